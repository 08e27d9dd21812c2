#include "core/analysis/drawing/BounceDrawing.h"

#include "core/analysis/bounce/FlightWording.h"
#include "core/analysis/bounce/Throws.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Beyond these a drawing is a blur anyway. The table still lists every hit.
constexpr std::size_t mostSegments = 30'000;
constexpr std::size_t mostContacts = 200;
constexpr std::size_t mostTickMarks = 600;

constexpr std::array speedColours{Colour{0x4f, 0x8c, 0xff}, Colour{0x3f, 0xe0, 0xd0}, Colour{0xff, 0xe8, 0x5a},
                                  Colour{0xff, 0x60, 0x40}};

template <typename Draw>
void forEachSegment(const Flight &flight, const Draw &draw)
{
    const std::size_t stride = flight.path.size() / mostSegments + 1;
    std::size_t from = 0;
    for (std::size_t to = 1; to < flight.path.size() && from < stride * mostSegments; ++to) {
        const bool isNeeded = (flight.path[to].kind == FlightSample::Kind::Hit && flight.hits.size() < mostSegments)
            || to + 1 == flight.path.size();
        if (isNeeded || to - from >= stride)
            draw(flight.path[std::exchange(from, to)], flight.path[to]);
    }
}

void drawContacts(const Flight &flight, const BounceView &view, DrawList &list)
{
    const double radius = flight.settings.radius;
    const auto drawHit = [&](std::size_t index, Colour colour) {
        const ProjectileHit &hit = flight.hits[index];
        const Hit &contact = hit.contact;
        list.addSphere(contact.location, radius, colour.faded(0.6));
        list.addArrow(contact.impactPoint, contact.location + (radius + 30) * contact.normal, colour.faded(0.8), 1.2);
        list.marks.push_back({contact.location,
                              hit.isCorner                    ? Glyph::Warning
                                  : index == view.selectedHit ? Glyph::Ring
                                                              : Glyph::Dot,
                              hit.isCorner ? ink::warning : colour, std::to_string(index + 1)});
    };
    if (view.selectedHit && *view.selectedHit < flight.hits.size())
        drawHit(*view.selectedHit, ink::selected);
    for (std::size_t index = 0; index < std::min(flight.hits.size(), mostContacts); ++index) {
        if (flight.hits[index].time <= view.time && index != view.selectedHit)
            drawHit(index, ink::plain);
    }
}

Caption endingOf(const Flight &flight)
{
    switch (*flight.last.end) {
    case FlightEnd::AtRest:
        return {Glyph::Square, ink::pass};
    case FlightEnd::Pawn:
        return {Glyph::Check, ink::pass};
    case FlightEnd::Lifetime:
    case FlightEnd::Impact:
        return {Glyph::Diamond, ink::plain};
    default:
        return {Glyph::Cross, ink::fail};
    }
}

} // namespace

void drawPath(const Flight &flight, Colour colour, double width, DrawList &list)
{
    forEachSegment(flight, [&](const FlightSample &from, const FlightSample &to) {
        list.lines.push_back({from.position, to.position, colour, width});
    });
}

double topSpeedOf(const Flight &flight)
{
    return std::max(1.0, std::ranges::max(flight.path, {}, &FlightSample::speed).speed);
}

Colour speedColour(double shareOfTopSpeed)
{
    const double place = std::clamp(shareOfTopSpeed, 0.0, 0.9999) * (speedColours.size() - 1);
    const Colour low = speedColours[std::size_t(place)];
    const Colour high = speedColours[std::size_t(place) + 1];
    const auto mix = [&](double a, double b) { return std::uint8_t(std::lerp(a, b, place - std::floor(place))); };
    return {mix(low.red, high.red), mix(low.green, high.green), mix(low.blue, high.blue)};
}

Bounds boundsOf(const Flight &flight, const Bounds &level)
{
    const Vector start = flight.path.front().position;
    Bounds nearby = Bounds::around(start, Vector::Constant(500));
    nearby.add(level);
    Bounds bounds = Bounds::around(start, Vector::Constant(100));
    for (const FlightSample &sample : flight.path) {
        if (nearby.overlaps({sample.position, sample.position}))
            bounds.add(sample.position);
    }
    return bounds;
}

DrawList drawBounce(const Scene &scene, const BounceReview &review, const BounceView &view)
{
    const Flight &flight = review.flight;
    const double topSpeed = topSpeedOf(flight);
    DrawList list;
    Caption ending = endingOf(flight);
    ending.text = describeEnd(scene, flight);
    if (const auto *launcher = scene.project.find<Launcher>(review.launcher);
        launcher && scene.level->find(launcher->target)) {
        const bool reaches = Thrower(scene, *launcher).judge(flight).reaches;
        ending = {reaches ? Glyph::Check : Glyph::Cross, reaches ? ink::pass : ink::fail,
                  fmt::format("It {} {}. {}", reaches ? "reaches" : "misses",
                              scene.project.find(launcher->target)->name, ending.text)};
    }
    list.captions.push_back(ending);
    if (const std::string caveat = describePhysics(scene.project, review.launcher); !caveat.empty()) {
        list.captions.push_back({Glyph::Warning, ink::warning, caveat});
        list.marks.push_back(
            {flight.positionAt(flight.last.age / 4), Glyph::None, ink::warning, "Estimate: it simulates physics"});
    }
    list.marks.push_back({flight.last.position, ending.glyph, ending.colour,
                          fmt::format("{}, {:.2f} s", labelOf(*flight.last.end), flight.last.age)});
    list.legend.push_back({{speedColours.begin(), speedColours.end()},
                           fmt::format("{}, 0 to {:.0f} cm/s", labelOf(flight.settings.rules), topSpeed)});
    drawContacts(flight, view, list);

    if (view.showsOtherRules) {
        const Flight &other = review.other;
        forEachSegment(other, [&](const FlightSample &from, const FlightSample &to) {
            list.lines.push_back({from.position, to.position, ink::other.faded(from.time < view.time ? 1 : 0.25), 1.5});
        });
        list.lines.push_back({flight.last.position, other.last.position, ink::other, 1, Stroke::Dashed});
        list.marks.push_back({other.last.position, Glyph::Ring, ink::other,
                              fmt::format("{:.0f} cm apart", review.distanceBetweenEndings())});
        list.addSphere(other.positionAt(view.time), flight.settings.radius, ink::other.faded(0.6));
        list.captions.push_back({Glyph::Ring, ink::other, describeDifference(review)});
        list.legend.push_back({{ink::other}, std::string(labelOf(other.settings.rules))});
    }
    forEachSegment(flight, [&](const FlightSample &from, const FlightSample &to) {
        list.lines.push_back({from.position, to.position,
                              speedColour(from.speed / topSpeed).faded(from.time < view.time ? 1 : 0.25), 3});
        if (to.kind == FlightSample::Kind::Tick && to.time <= view.time && list.marks.size() < mostTickMarks)
            list.marks.push_back({to.position, Glyph::Speck, ink::plain});
    });
    list.addSphere(flight.positionAt(view.time), flight.settings.radius, ink::plain);
    if (view.time < flight.last.age)
        list.marks.push_back({flight.positionAt(view.time), Glyph::Ring, ink::plain});
    if (const std::string corners = describeCorners(flight); !corners.empty())
        list.captions.push_back({Glyph::Warning, ink::warning, corners});
    return list;
}

} // namespace dryfire
