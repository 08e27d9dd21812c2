#include "core/analysis/drawing/ThrowDrawing.h"

#include "core/analysis/Wording.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/drawing/BounceDrawing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

DrawList drawBlast(const Scene &scene, const Flight &flight)
{
    const double radius = flight.settings.blastRadius;
    if (radius <= 0)
        return {};
    const World world = scene.world();
    // A grenade that lies on the floor still sees over a crack in it.
    const Vector centre = flight.last.position + Vector::UnitZ();
    DrawList list{.legend = {{{ink::warning}, "The blast, where it is not blocked"}}};
    constexpr int rays = 72;
    std::vector<Vector> rim;
    for (int ray = 0; ray < rays; ++ray) {
        const Probe sight = probeLevel(world, centre, radius * axesOf({0, 360.0 * ray / rays, 0}).col(0));
        rim.push_back(sight.hit ? sight.hit->location : sight.end);
        list.lines.push_back({centre, rim.back(), ink::warning.faded(0.25), 1});
    }
    for (std::size_t ray = 0; ray < rim.size(); ++ray)
        list.lines.push_back({rim[ray], rim[(ray + 1) % rim.size()], ink::warning, 2});

    std::vector<std::string> reached;
    std::vector<std::string> sheltered;
    for (const Shape *pawn : scene.placed<Shape>()) {
        const Vector body = toVector(pawn->location) + axesOf(pawn->rotation).col(2) * pawn->size.z / 2;
        if (pawn->form != ShapeForm::Pawn || (body - centre).norm() > radius)
            continue;
        const bool isSeen = !probeLevel(world, centre, body - centre).hit;
        (isSeen ? reached : sheltered).push_back(pawn->name);
        list.lines.push_back({centre, body, ink::warning, 2, isSeen ? Stroke::Solid : Stroke::Dashed});
    }
    std::string text = fmt::format("The blast of {} cm reaches {}.", rounded(radius),
                                   reached.empty() ? "no pawn" : fmt::format("{}", fmt::join(reached, ", ")));
    if (!sheltered.empty())
        text += fmt::format(" Cover shelters {}.", fmt::join(sheltered, ", "));
    list.captions.push_back({Glyph::Ring, ink::warning, text});
    return list;
}

DrawList drawGroundShadow(const World &world, const Flight &flight)
{
    constexpr std::size_t mostSamples = 300;
    constexpr double highestStep = 40;
    constexpr Colour shadow{0x10, 0x12, 0x16};
    DrawList list;
    std::optional<Vector> last;
    for (std::size_t index = 0; index < flight.path.size(); index += 1 + flight.path.size() / mostSamples) {
        const std::optional<Hit> ground =
            probeLevel(world, flight.path[index].position, -100'000 * Vector::UnitZ()).hit;
        const std::optional<Vector> point =
            ground ? std::optional<Vector>(ground->location + Vector::UnitZ()) : std::nullopt;
        if (point && last && std::abs(point->z() - last->z()) < highestStep)
            list.lines.push_back({*last, *point, shadow.faded(0.55), 2.5});
        last = point;
    }
    return list;
}

DrawList drawOtherThrows(const Scene &scene, AssetId except)
{
    // Every one is flown again after each edit.
    constexpr std::size_t mostThrows = 12;
    DrawList list;
    for (const Launcher *launcher : scene.placed<Launcher>()) {
        if (launcher->id == except || list.marks.size() == mostThrows)
            continue;
        const Flight flight = Thrower(scene, *launcher).flightAlong(axesOf(launcher->rotation).col(0));
        drawPath(flight, ink::marker.faded(0.6), 1.2, list);
        list.marks.push_back({flight.last.position, Glyph::Dot, ink::marker});
    }
    return list;
}

} // namespace dryfire
