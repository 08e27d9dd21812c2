#include "core/connection/MapCheck.h"

#include "core/analysis/Wording.h"
#include "core/connection/Showing.h"
#include "core/files/Text.h"
#include "core/mechanics/Random.h"
#include "core/model/RecoilAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr std::size_t checkedTraces = 400;
constexpr double checkedLength = 4000;
constexpr double sameHitTolerance = 2;

/// The designer's own shapes and meshes are not in the game.
bool isOfMap(const Scene &scene, ObjectId object)
{
    const auto *mesh = scene.project.find<LevelMesh>(scene.assetOf(object));
    return scene.assetOf(object) == AssetId::None || (mesh && !mesh->standsInFor.empty());
}

/// Each trace begins somewhere along an earlier one, so that all begin in the open and spread from the starts.
std::vector<Probe> seededProbes(const Scene &scene)
{
    const World &world = scene.level->collision;
    std::vector<Vector> origins;
    std::ranges::transform(scene.level->playerStarts(), std::back_inserter(origins), &PlayerStart::location);
    if (const Bounds all = world.bounds(); origins.empty() && !all.isEmpty())
        origins.emplace_back(all.centre().x(), all.centre().y(), all.high.z() + 100);
    std::vector<Probe> probes;
    std::uint64_t draws = 0;
    const auto draw = [&] { return (randomSigned(1, draws++) + 1) / 2; };
    for (std::size_t tries = 0; !origins.empty() && probes.size() < checkedTraces && tries < 20 * checkedTraces;
         ++tries) {
        const Vector start = origins[std::size_t(draw() * double(origins.size()))];
        const double pitch = -60 + 80 * draw();
        const Probe probe = probeLevel(world, start, checkedLength * axesOf({pitch, 360 * draw(), 0}).col(0));
        if (probe.hit && (probe.hit->startsInside || !isOfMap(scene, probe.hit->object)))
            continue;
        probes.push_back(probe);
        if (probe.hit && probe.hit->time * checkedLength > 200)
            origins.emplace_back(start + (probe.hit->location - start) * (0.4 + 0.4 * draw()));
    }
    return probes;
}

MapCheck compareProbes(const Scene &scene, const std::vector<Probe> &probes, const std::vector<JsonNode> &hits)
{
    MapCheck check{probes.size()};
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const Probe &probe = probes[index];
        const JsonNode &hit = hits.at(index);
        const double ours = checkedLength * (probe.hit ? probe.hit->time : 1);
        const double theirs = hit.value().is_null() ? checkedLength : hit["distance"].number();
        if (theirs < ours - sameHitTolerance)
            check.differences.push_back({TraceDifference::Side::OnlyInUnreal, hit["actor"].text(), probe.start,
                                         probe.start + (probe.end - probe.start) * theirs / checkedLength});
        else if (probe.hit && ours < theirs - sameHitTolerance)
            check.differences.push_back({TraceDifference::Side::OnlyInDryfire, scene.nameOf(probe.hit->object),
                                         probe.start, probe.hit->location});
    }
    std::ranges::stable_sort(check.differences, {},
                             [](const TraceDifference &each) { return std::tie(each.side, each.actor); });
    return check;
}

} // namespace

std::string MapCheck::describe() const
{
    const std::string all = counted(std::int64_t(traces), "trace");
    if (differences.empty())
        return fmt::format("All {} end within {} cm of Unreal's.", all, sameHitTolerance);
    return fmt::format("{} of {} end more than {} cm from Unreal's. Unreal traces the map as it is on its screen, "
                       "with unsaved edits, and without cells or sublevels that are not loaded.",
                       differences.size(), all, sameHitTolerance);
}

DrawList MapCheck::draw() const
{
    DrawList list;
    for (const TraceDifference &each : differences) {
        const Colour colour = each.side == TraceDifference::Side::OnlyInUnreal ? ink::fail : ink::other;
        list.lines.push_back({each.start, each.hit, colour, 1, Stroke::Dashed});
        list.marks.push_back({each.hit, Glyph::Cross, colour, each.actor, Emphasis::Quiet});
    }
    if (!differences.empty())
        list.legend = {{{ink::fail}, "Blocks only in Unreal", Stroke::Solid, Glyph::Cross},
                       {{ink::other}, "Blocks only here", Stroke::Solid, Glyph::Cross}};
    return list;
}

Result<MapCheck> checkMapInUnreal(const Scene &scene, const Patience &patience, const Progress &progress)
{
    const std::vector<Probe> probes = seededProbes(scene);
    Json lines = Json::array();
    for (const auto &[start, end, hit] : probes)
        lines.push_back({{start.x(), start.y(), start.z()}, {end.x(), end.y(), end.z()}});
    const auto ask = [&](const std::string &map) -> Result<Json> {
        if (probes.empty())
            return failure({{},
                            {},
                            "No open air was found in this map to trace through.",
                            "See the Map tab for what could not be read."});
        return askAnyEditor(toQString(settingsOf(scene.project).gameFolder), "trace", {{"map", map}, {"lines", lines}},
                            patience, progress);
    };
    return readAnswer(mapPackageOf(scene).and_then(ask),
                      [&](const JsonNode &answer) { return compareProbes(scene, probes, answer["hits"].items()); });
}

} // namespace dryfire
