#include "tests/bench/SweepRace.h"

#include "tests/support/core/TestLevel.h"

namespace dryfire::bench {

namespace {

std::vector<Sweep> freeSweeps(const World &world, const std::function<Vector(std::mt19937 &)> &randomStart,
                              double length)
{
    std::mt19937 random(1);
    std::vector<Sweep> sweeps;
    while (sweeps.size() < 20'000) {
        const Vector start = randomStart(random);
        const Vector move = length * test::randomDirection(random);
        if (!world.sweepSphere(start, start, sweptRadius + 1, {}))
            sweeps.push_back({start, move, sweptRadius});
    }
    return sweeps;
}

struct Contender
{
    QString key;
    /// Answers every sweep, with the fraction of its hit.
    std::function<void(std::vector<double> &)> run;
    std::vector<double> answers = {};
    double nanoseconds = std::numeric_limits<double>::infinity();
};

/// The contenders take turns, so that a busy moment of the machine does not fall on one of them. The best round counts.
void race(std::vector<Contender> &contenders, std::size_t count)
{
    for (int round = 0; round < 9; ++round) {
        for (Contender &contender : contenders) {
            contender.answers.resize(count);
            if (round < 3 || contender.nanoseconds < 5000)
                contender.nanoseconds = std::min(
                    contender.nanoseconds, secondsOf([&] { contender.run(contender.answers); }) * 1e9 / double(count));
        }
    }
}

} // namespace

Float3 inMetres(const Vector &vector)
{
    return {float(vector.x() / 100), float(vector.y() / 100), float(vector.z() / 100)};
}

SweepRace raceSweeps(const QString &prefix, const World &world, const std::vector<std::pair<QString, PeerQuery>> &peers,
                     const std::function<Vector(std::mt19937 &)> &randomStart)
{
    const Vector centre = world.bounds().centre();
    Measurements results;
    QMap<QString, double> ratios;
    for (const int metres : {1, 20}) {
        const std::vector<Sweep> sweeps = freeSweeps(world, randomStart, 100 * metres);
        std::vector<std::pair<Float3, Float3>> floats(sweeps.size());
        std::ranges::transform(sweeps, floats.begin(), [&](const Sweep &sweep) {
            return std::pair(inMetres(sweep.start - centre), inMetres(sweep.move));
        });
        std::vector<Contender> contenders{{"dryfire", [&](std::vector<double> &answers) {
                                               std::ranges::transform(sweeps, answers.begin(), [&](const Sweep &sweep) {
                                                   const std::optional<Hit> hit =
                                                       world.sweepSphere(sweep.start, sweep.at(1), sweptRadius, {});
                                                   return hit ? hit->time : 2;
                                               });
                                           }}};
        for (const auto &peer : peers)
            contenders.push_back({peer.first, [&](std::vector<double> &answers) {
                                      std::ranges::transform(floats, answers.begin(), [&](const auto &sweep) {
                                          return peer.second(sweep.first, sweep.second);
                                      });
                                  }});
        race(contenders, sweeps.size());
        for (const Contender &contender : contenders) {
            results.push_back({prefix + QString("%1_%2m_ns").arg(contender.key).arg(metres),
                               prefix + QString("%1, %2 m (ns)").arg(contender.key).arg(metres),
                               contender.nanoseconds});
            ratios[contender.key] =
                ratios.value(contender.key, 1) * std::sqrt(contender.nanoseconds / contenders.front().nanoseconds);
            if (contender.key == "dryfire" || contender.key == "ray")
                continue;
            double agreeing = 0;
            for (std::size_t i = 0; i < sweeps.size(); ++i)
                agreeing +=
                    double(std::abs(std::min(contender.answers[i], 1.0) - std::min(contenders.front().answers[i], 1.0))
                               * 100 * metres
                           <= 0.1);
            results.push_back({prefix + QString("%1_%2m_agreement").arg(contender.key).arg(metres),
                               "  its answers within 1 mm of ours (%)", 100 * agreeing / double(sweeps.size())});
        }
    }
    return {results, ratios};
}

} // namespace dryfire::bench
