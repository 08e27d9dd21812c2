#pragma once

#include "tests/bench/Measurement.h"
#include "tests/bench/peers/Peer.h"

#include <QMap>

#include <random>

namespace dryfire::bench {

constexpr double sweptRadius = 5;

Float3 inMetres(const Vector &vector);

struct SweepRace
{
    /// These are the times and the shares of answers that agree.
    Measurements results;
    /// For each peer, this is its time over ours, as the geometric mean of both lengths.
    QMap<QString, double> ratios;
};

/// Times seeded sweeps of 1 m and of 20 m, in the world and in peers that have it about the centre of its bounds. The
/// keys of the results start with `prefix`.
SweepRace raceSweeps(const QString &prefix, const World &world, const std::vector<std::pair<QString, PeerQuery>> &peers,
                     const std::function<Vector(std::mt19937 &)> &randomStart);

} // namespace dryfire::bench
