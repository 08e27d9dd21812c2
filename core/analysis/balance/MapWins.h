#pragma once

#include "core/analysis/balance/Balance.h"

namespace dryfire {

/// The share of a map's sightlines whose length lies in one band.
struct RangeShare
{
    static constexpr double width = 250;

    /// It is the middle of the band, in centimetres.
    double distance = 0;
    double share = 0;

    bool operator==(const RangeShare &) const = default;
};

struct MapRanges
{
    std::string map;
    std::vector<RangeShare> shares;

    bool operator==(const MapRanges &) const = default;
};

struct MapWins
{
    /// There is one for each result. Those who tie divide a share.
    std::vector<double> shares;
    /// These are the ranges at which nothing kills, and those beyond the furthest distance that was tried.
    double unwon = 0;
    double untried = 0;
};

/// Each range goes to whoever wins at the nearest distance that was tried.
MapWins winsOn(const MapRanges &ranges, const std::vector<WeaponBalance> &results);
std::string describeWins(const MapRanges &ranges, const std::vector<WeaponBalance> &results);

} // namespace dryfire
