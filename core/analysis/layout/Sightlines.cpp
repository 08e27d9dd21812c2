#include "core/analysis/layout/Sightlines.h"

#include "core/analysis/Wording.h"
#include "core/mechanics/Random.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

namespace dryfire {

namespace {

double lengthOfLine(const Segment &line)
{
    return (line.to - line.from).norm();
}

Vector eyeAt(const Sight &sight, const Reach &reach, Reach::Index place)
{
    return sight.eyeOver(reach.feetAt(place),
                         reach.places[place].room == Reach::Room::Crouched ? EyeLevel::Crouching : EyeLevel::Standing);
}

/// Those of some seeded pairs of eyes that see each other.
std::vector<Segment> seededSightlines(const Sight &sight, const std::vector<Vector> &eyes)
{
    constexpr std::size_t pairs = 100'000;
    const auto lineOf = [&](std::size_t pair) {
        const auto pick = [&](std::uint64_t index) {
            return eyes[std::size_t((randomSigned(1, index) + 1) / 2 * double(eyes.size()))];
        };
        return Segment{pick(2 * pair), pick(2 * pair + 1)};
    };
    std::vector<std::uint8_t> isClear(eyes.empty() ? 0 : pairs);
    tbb::parallel_for(std::size_t{0}, isClear.size(), [&](std::size_t pair) {
        const Segment line = lineOf(pair);
        isClear[pair] = line.from != line.to && sight.connects(line.from, line.to) ? 1 : 0;
    });
    std::vector<Segment> lines;
    for (std::size_t pair = 0; pair < isClear.size(); ++pair) {
        if (isClear[pair] != 0)
            lines.push_back(lineOf(pair));
    }
    return lines;
}

/// Takes them longest first.
std::vector<Segment> distinctLines(std::vector<Segment> lines, std::size_t most)
{
    std::ranges::stable_sort(lines, std::greater(), lengthOfLine);
    std::vector<Segment> kept;
    for (const Segment &line : lines) {
        const auto isAlike = [&](const Segment &other) {
            return std::min((line.from - other.from).norm() + (line.to - other.to).norm(),
                            (line.from - other.to).norm() + (line.to - other.from).norm())
                < 0.3 * lengthOfLine(other);
        };
        if (kept.size() < most && std::ranges::none_of(kept, isAlike))
            kept.push_back(line);
    }
    return kept;
}

/// Moves each end in turn to the furthest eye that the other sees.
void stretchLine(const Sight &sight, const std::vector<Vector> &eyes, Segment &line)
{
    const Body *blocker = nullptr;
    for (int turn = 0, idle = 0; turn < 8 && idle < 2; ++turn) {
        std::swap(line.from, line.to);
        ++idle;
        for (const Vector &eye : eyes) {
            if ((eye - line.from).squaredNorm() > (line.to - line.from).squaredNorm()
                && sight.connects(line.from, eye, blocker)) {
                line.to = eye;
                idle = 0;
            }
        }
    }
}

} // namespace

std::string Sightlines::describeRanges() const
{
    const auto metresUnder = [this](double share) {
        for (const RangeShare &band : ranges) {
            if (share -= band.share; share <= 0)
                return rounded((band.distance + RangeShare::width / 2) / 100);
        }
        return std::string();
    };
    return ranges.empty() ? "No two places see each other."
                          : fmt::format("Half of the sightlines are under {} m, and nine in ten under {} m.",
                                        metresUnder(0.5), metresUnder(0.9));
}

Sightlines sightlinesOf(const Scene &scene, const Audit &audit)
{
    const Reach &reach = audit.reach;
    const Sight sight(scene, reach.player);
    std::vector<Vector> eyes;
    for (Reach::Index place = 0; place < reach.places.size(); ++place) {
        if (audit.isPlayed(place))
            eyes.push_back(eyeAt(sight, reach, place));
    }
    Sightlines found{startsInSight(scene, reach.player)};
    const std::vector<Segment> lines = seededSightlines(sight, eyes);
    for (const Segment &line : lines) {
        const auto band = std::size_t(lengthOfLine(line) / RangeShare::width);
        while (found.ranges.size() <= band)
            found.ranges.push_back({(double(found.ranges.size()) + 0.5) * RangeShare::width});
        found.ranges[band].share += 1 / double(lines.size());
    }

    constexpr std::size_t mostEnds = 25'000;
    std::vector<Vector> ends;
    for (std::size_t index = 0; index < eyes.size(); index += 1 + eyes.size() / mostEnds)
        ends.push_back(eyes[index]);
    std::vector<Segment> seeds = distinctLines(lines, 16);
    tbb::parallel_for(std::size_t{0}, seeds.size(), [&](std::size_t seed) { stretchLine(sight, ends, seeds[seed]); });
    found.longest = distinctLines(seeds, 5);
    return found;
}

std::vector<Exposure> exposureTo(const Sight &sight, const Audit &audit, const Vector &eye)
{
    const Reach &reach = audit.reach;
    std::vector<Exposure> exposure(reach.places.size());
    tbb::parallel_for(tbb::blocked_range<Reach::Index>(0, Reach::Index(exposure.size())), [&](const auto &places) {
        const Body *blocker = nullptr;
        for (Reach::Index place = places.begin(); place < places.end(); ++place) {
            if (!audit.isPlayed(place) || !sight.connects(eye, eyeAt(sight, reach, place), blocker))
                continue;
            const bool canHide = reach.player.canCrouch()
                && !sight.connects(eye, sight.eyeOver(reach.feetAt(place), EyeLevel::Crouching), blocker);
            exposure[place] = canHide ? Exposure::OnlyStanding : Exposure::Always;
        }
    });
    return exposure;
}

std::string describeExposure(const Audit &audit, const std::vector<Exposure> &exposure)
{
    std::size_t played = 0;
    for (Reach::Index place = 0; place < exposure.size(); ++place)
        played += audit.isPlayed(place) ? 1 : 0;
    const auto seen = exposure.size() - std::size_t(std::ranges::count(exposure, Exposure::Hidden));
    return fmt::format("From here a player is seen on {:.0f} m², which is {:.0f}% of the floor.",
                       audit.reach.areaOf(seen), 100 * double(seen) / double(std::max<std::size_t>(played, 1)));
}

Lookout Lookout::along(const Sight &sight, const std::vector<RoutePoint> &path)
{
    constexpr double spacing = 50;
    Lookout lookout{{sight.eyeOver(path.front().feet)}};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Vector step = path[index].feet - path[index - 1].feet;
        const int pieces = path[index].move == MoveKind::Walk ? 1 + int(step.norm() / spacing) : 1;
        for (int piece = 1; piece <= pieces; ++piece)
            lookout.eyes.push_back(sight.eyeOver(path[index - 1].feet + step * piece / pieces));
    }
    return lookout;
}

bool Lookout::sees(const Sight &sight, const Vector &centre, const Capsule &capsule) const
{
    const Vector head = centre + 0.85 * capsule.reach() * Vector::UnitZ();
    return std::ranges::any_of(
        eyes, [&](const Vector &eye) { return sight.connects(eye, head) || sight.connects(eye, centre); });
}

} // namespace dryfire
