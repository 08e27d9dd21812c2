#pragma once

#include "core/mechanics/ClimbSettings.h"

#include <vector>

namespace dryfire {

/// The outcomes run from worst to best.
enum class VaultOutcome { None, WithWarning, OntoTop, Over };

/// What a standing character can do with a box on a flat floor, from the best of several distances.
struct VaultChart
{
    static constexpr int columns = 30;
    static constexpr int rows = 60;

    ClimbSettings settings;
    /// The size of each column and each row, in centimetres. A cell is judged at its middle.
    double depthStep = 0;
    double heightStep = 0;
    /// The heights that the start probe reaches.
    double lowest = 0;
    double highest = 0;
    /// The cells are listed row by row, from the lowest.
    std::vector<VaultOutcome> cells = {};

    VaultOutcome at(int column, int row) const { return cells[std::size_t(row) * columns + std::size_t(column)]; }
};

VaultOutcome tryVault(const ClimbSettings &settings, double height, double depth);
VaultChart chartVaults(const ClimbSettings &settings);

} // namespace dryfire
