#include "core/analysis/drawing/ClimbDrawing.h"

#include "core/analysis/climb/ClimbWording.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

namespace {

/// A probe is drawn solid as far as it got, and dashed where it was stopped short or hit nothing.
void drawProbe(const NamedProbe &named, DrawList &list)
{
    const auto &[start, end, hit] = named.probe;
    const bool isUnused = named.role == ProbeRole::Unused;
    const Colour colour = colourOf(named.check).faded(isUnused ? 0.5 : 1);
    const double width = isUnused ? 1.2 : 2.5;
    if (hit)
        list.lines.push_back({start, hit->location, colour, width});
    list.lines.push_back(
        {hit ? hit->location : start, end, colour.faded(hit ? 0.45 : 1), hit ? 1.2 : width, Stroke::Dashed});
    const bool isAsNeeded = hit.has_value() == (named.role == ProbeRole::MustHit);
    if (!isUnused && !isAsNeeded)
        list.marks.push_back({hit ? hit->location : end, Glyph::Cross, ink::fail});
    else
        list.marks.push_back({hit ? hit->location : end, hit ? Glyph::Dot : Glyph::Ring, colour});
}

void drawVaultPath(const ClimbReview &review, DrawList &list)
{
    const bool isBlocked = std::ranges::count(review.warnings, ClimbCheck::Vault, &ClimbWarning::check) > 0;
    const Colour colour = isBlocked ? ink::warning : ink::pass;
    const auto &[overStart, overLanding, atLanding] = review.path->corners;
    const auto addBend = [&](const Vector &from, const Vector &corner, const Vector &to) {
        constexpr int parts = 10;
        const auto at = [&](double share) -> Vector {
            return (1 - share) * (1 - share) * from + 2 * share * (1 - share) * corner + share * share * to;
        };
        for (int part = 0; part < parts; ++part)
            list.lines.push_back({at(double(part) / parts), at(double(part + 1) / parts), colour, 3});
    };
    const Vector &centre = review.climber.centre;
    const Vector bendStart = overLanding
        + (overStart - overLanding).normalized()
            * std::min((overLanding - atLanding).norm(), (overStart - overLanding).norm()) / 2;
    addBend(centre, {centre.x(), centre.y(), overStart.z()}, overStart);
    list.lines.push_back({overStart, bendStart, colour, 3});
    addBend(bendStart, overLanding, (overLanding + atLanding) / 2);
    list.addArrow((overLanding + atLanding) / 2, review.vault.land->impactPoint, colour, 3);
    list.addCapsule(standingCentre(*review.vault.land, review.settings), review.settings.capsule, colour.faded(0.2));
    list.marks.push_back({review.vault.start->impactPoint, Glyph::None, colour, "Start"});
    list.marks.push_back({review.vault.land->impactPoint, Glyph::None, colour, "Landing"});
}

} // namespace

Colour colourOf(ClimbCheck check)
{
    return std::array{Colour{0x58, 0xd0, 0xff}, Colour{0xff, 0xe8, 0x5a}, Colour{0xdd, 0x8c, 0xff}}[std::size_t(check)];
}

std::vector<NamedProbe> listProbes(const ClimbReview &review)
{
    std::vector<NamedProbe> probes;
    const VaultSettings &vault = review.settings.vault;
    for (int i = 0; i < int(review.vault.probeCount); ++i) {
        const std::string use = i == vault.startProbe ? ", start" : i == vault.landProbe ? ", landing" : "";
        probes.push_back({ClimbCheck::Vault, fmt::format("Probe {}{}", i, use),
                          use.empty() ? ProbeRole::Unused : ProbeRole::MustHit, review.vault.traced[std::size_t(i)]});
    }
    if (review.isEnabled(ClimbCheck::DownLedge)) {
        probes.push_back({ClimbCheck::DownLedge, "Walkable probe", ProbeRole::MustHit, review.downLedge.walkable});
        probes.push_back({ClimbCheck::DownLedge, "Ledge probe", ProbeRole::MustMiss, review.downLedge.ledge});
    }
    if (!review.isEnabled(ClimbCheck::ReachedLedge) || review.isIdle(ClimbCheck::ReachedLedge))
        return probes;
    probes.push_back({ClimbCheck::ReachedLedge, "Eye probe", ProbeRole::MustMiss, review.reachedLedge.eye});
    if (review.reachedLedge.top)
        probes.push_back({ClimbCheck::ReachedLedge, "Top probe", ProbeRole::MustHit, *review.reachedLedge.top});
    return probes;
}

DrawList drawChecks(const Scene &scene, const ClimbReview &review)
{
    DrawList list;
    for (const ClimbCheck check : climbChecks) {
        if (!review.isEnabled(check))
            continue;
        if (review.isIdle(check)) {
            list.captions.push_back(
                {Glyph::Dot, ink::dim,
                 "To try climbing onto a ledge, set Stance to Clinging and give it a climb speed."});
            continue;
        }
        const bool passes = review.passes(check);
        list.captions.push_back({passes ? Glyph::Check : Glyph::Cross, passes ? ink::pass : ink::fail,
                                 describeVerdict(scene, review, check)});
        list.legend.push_back({{colourOf(check)}, std::string(labelOf(check))});
        for (const ClimbWarning &warning : review.warnings) {
            if (warning.check != check)
                continue;
            list.captions.push_back({Glyph::Warning, ink::warning, describeWarning(scene, review, warning)});
            list.marks.push_back({warning.at, Glyph::Warning, ink::warning, std::string(labelOf(warning.code))});
        }
    }
    list.legend.push_back({{ink::dim}, "Probe past its hit, or without one", Stroke::Dashed});
    // Backwards, since the vault's probes share their lines with the others and matter most.
    const std::vector<NamedProbe> probes = listProbes(review);
    std::for_each(probes.rbegin(), probes.rend(), [&](const NamedProbe &probe) { drawProbe(probe, list); });
    if (review.path)
        drawVaultPath(review, list);
    return list;
}

DrawList drawStrips(const ClimbReview &review, const ApproachStrip &approach, const std::vector<PassRange> &wall)
{
    DrawList list;
    const Climber &climber = review.climber;
    const Vector forward = alongPlane(climber.forward, Vector::UnitZ()).normalized();
    const Vector aside = cross(Vector::UnitZ(), forward) * (review.settings.capsule.radius + 14);
    const Vector lift = Vector::UnitZ();
    const auto addRun = [&](double begin, double end, Colour colour, double width) {
        std::vector<Vector> run;
        std::ranges::copy_if(approach.ground, std::back_inserter(run), [&](const Vector &point) {
            const double ahead = (point - climber.centre).dot(forward);
            return ahead >= begin - 1 && ahead <= end + 1;
        });
        constexpr std::size_t stride = 10;
        for (std::size_t i = 0; i < run.size(); i += stride)
            list.lines.push_back(
                {run[i] + aside + lift, run[std::min(i + stride, run.size() - 1)] + aside + lift, colour, width});
        return run.empty() ? climber.centre : Vector(run[run.size() / 2] + aside);
    };
    addRun(-1e9, 1e9, ink::plain.faded(0.5), 2);
    for (const PassRange &range : approach.ranges)
        list.marks.push_back({addRun(range.begin, range.end, colourOf(range.check), 9), Glyph::Dot,
                              colourOf(range.check), describeApproach(approach, range)});
    for (const PassRange &range : wall) {
        const auto at = [&](double height) -> Vector {
            return Vector(climber.centre.x(), climber.centre.y(), review.floorHeight + height) + aside;
        };
        list.lines.push_back({at(0), at(range.end), ink::plain.faded(0.5), 2});
        list.lines.push_back({at(range.begin), at(range.end), colourOf(range.check), 9});
        list.marks.push_back({at(range.end), Glyph::Dot, colourOf(range.check), describeWallRange(range)});
    }
    return list;
}

Bounds boundsOf(const ClimbReview &review)
{
    const Capsule &capsule = review.settings.capsule;
    Bounds bounds = Bounds::around(review.climber.centre, {capsule.radius, capsule.radius, capsule.reach()});
    for (const NamedProbe &named : listProbes(review)) {
        bounds.add(named.probe.start);
        if (named.role != ProbeRole::Unused)
            bounds.add(named.probe.hit ? named.probe.hit->location : named.probe.end);
    }
    return bounds;
}

} // namespace dryfire
