#include "tests/bench/Measurement.h"

#include <QElapsedTimer>
#include <QFile>

#include <algorithm>

namespace dryfire::bench {

Measurements timeSteps(const QString &key, const QString &description, int count, const std::function<void(int)> &step)
{
    constexpr int warmUp = 5;
    std::vector<double> milliseconds;
    for (int i = 0; i < warmUp + count; ++i) {
        QElapsedTimer timer;
        timer.start();
        step(i);
        if (i >= warmUp)
            milliseconds.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    return {{key + "_median_ms", description + ", median (ms)", milliseconds[milliseconds.size() / 2]},
            {key + "_p95_ms", description + ", 95th percentile (ms)", milliseconds[milliseconds.size() * 95 / 100]}};
}

double secondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e9;
}

double bestSeconds(const std::function<void()> &work, int rounds)
{
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round)
        best = std::min(best, secondsOf(work));
    return best;
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
        ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024
        : 0;
}

double resetPeakMegabytes()
{
    if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly))
        reset.write("5");
    return peakMegabytes();
}

} // namespace dryfire::bench
