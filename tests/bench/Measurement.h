#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace dryfire::bench {

struct Measurement
{
    /// Its name in the JSON.
    QString key;
    QString description;
    double value = 0;
};

using Measurements = std::vector<Measurement>;

/// Times each of `count` calls, after a few to warm up, and gives the median and the 95th percentile.
Measurements timeSteps(const QString &key, const QString &description, int count, const std::function<void(int)> &step);

Measurements measureKeyDrag();
Measurements measureHoleDrag();

} // namespace dryfire::bench
