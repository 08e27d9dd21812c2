#pragma once

#include "core/mechanics/Rotator.h"

#include <QString>

#include <vector>

namespace dryfire {

struct ViewkickPattern
{
    QString name;
    /// The step from each bullet to the next, in degrees up and right.
    std::vector<Rotator> steps = {};
    /// Where the steps carry on once they run out.
    std::size_t loopStart = 0;

    Rotator step(std::size_t bullet) const
    {
        return steps[bullet < steps.size() ? bullet : loopStart + (bullet - steps.size()) % (steps.size() - loopStart)];
    }
};

bool looksLikeViewkick(const QString &text);
/// Gives at least one pattern, each with steps. Throws FileException.
std::vector<ViewkickPattern> parseViewkick(const QString &text);

} // namespace dryfire
