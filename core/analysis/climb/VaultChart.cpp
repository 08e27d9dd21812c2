#include "core/analysis/climb/VaultChart.h"

#include "core/analysis/climb/ClimbReview.h"

namespace dryfire {

VaultOutcome tryVault(const ClimbSettings &settings, double height, double depth)
{
    constexpr double wide = 1e7;
    static const auto floor = solidsOf({ShapeForm::Box, {wide, wide, 100}}).front();
    const auto box = solidsOf({ShapeForm::Box, {depth, 4 * settings.capsule.radius, height}}).front();
    const World world(std::vector<Body>{{floor, {0, 0, -100}}, {box, {depth / 2, 0, 0}}});

    ClimbSettings vaultOnly = settings;
    vaultOnly.downLedge.isEnabled = vaultOnly.reachedLedge.isEnabled = false;
    // The start probe comes down on the box from these distances, where the capsule leaves room for that.
    const double furthest = settings.vault.spacing * (settings.vault.startProbe + 1);
    const double nearest = std::max(settings.capsule.radius, furthest - depth);
    VaultOutcome best = VaultOutcome::None;
    for (const double share : {0.001, 0.5, 0.999}) {
        const Vector centre(-std::lerp(nearest, furthest, share), 0, settings.capsule.reach() + settings.floorGap);
        const ClimbReview review = reviewClimb(world, {centre}, vaultOnly);
        if (nearest > furthest || !review.vault.passes)
            continue;
        best = std::max(best,
                        !review.warnings.empty()                              ? VaultOutcome::WithWarning
                            : review.vault.land->impactPoint.z() > height / 2 ? VaultOutcome::OntoTop
                                                                              : VaultOutcome::Over);
    }
    return best;
}

VaultChart chartVaults(const ClimbSettings &settings)
{
    const VaultSettings &vault = settings.vault;
    VaultChart chart{settings};
    chart.highest = settings.capsule.reach() + settings.floorGap + vault.height;
    chart.lowest = chart.highest - vault.depthStep * (vault.startProbe + 1);
    chart.heightStep = std::max(1.0, std::ceil(1.2 * chart.highest / VaultChart::rows));
    chart.depthStep = std::max(1.0, std::ceil(1.1 * vault.spacing * (vault.landProbe + 1) / VaultChart::columns));
    for (int row = 0; row < VaultChart::rows; ++row) {
        for (int column = 0; column < VaultChart::columns; ++column)
            chart.cells.push_back(tryVault(settings, (row + 0.5) * chart.heightStep, (column + 0.5) * chart.depthStep));
    }
    return chart;
}

} // namespace dryfire
