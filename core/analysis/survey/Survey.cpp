#include "core/analysis/level/Placing.h"
#include "core/analysis/survey/SurveyJob.h"
#include "core/mechanics/Angles.h"
#include "core/model/AssetEdits.h"
#include "core/model/Limits.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <atomic>

namespace dryfire {

bool SurveyJob::forEach(std::size_t count, double share, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> isCancelled = false;
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, std::clamp<std::size_t>(count / 256, 1, 64)),
        [&](const auto &range) {
            for (std::size_t index = range.begin(); index != range.end() && !isCancelled; ++index)
                work(index);
            const std::size_t finishedNow = finished += range.size();
            if (m_progress && !m_progress(std::lerp(m_done, share, double(finishedNow) / double(count))))
                isCancelled = true;
        },
        tbb::simple_partitioner());
    m_done = share;
    return !isCancelled;
}

Result<std::vector<WalkableSpot>> SurveyJob::walkableSpots(const Capsule &capsule)
{
    const Bounds &bounds = scene.world().bounds();
    if (bounds.isEmpty())
        return {};
    const Vector first = (bounds.low / options.spacing - Vector::Constant(0.5)).array().ceil();
    const Vector counts = (bounds.high / options.spacing - first + Vector::Constant(0.5)).array().floor();
    if (counts.x() * counts.y() > limits::surveyColumns)
        return failure({{},
                        {},
                        fmt::format("At {} cm the level has {:.0f} spots, and the limit is {}.", options.spacing,
                                    counts.x() * counts.y(), limits::surveyColumns),
                        "Raise the spacing."});

    const double leastCosine = std::cos(radians(SquadSettings().maxSlope));
    std::vector<std::vector<WalkableSpot>> lines(std::size_t(counts.y()));
    const bool isDone = forEach(lines.size(), 0.2, [&](std::size_t row) {
        for (int column = 0; column < int(counts.x()); ++column) {
            // Off the round coordinates, on which a blockout's edges lie.
            Vector from = (first + Vector(column + 0.5, double(row) + 0.5, 0)) * options.spacing;
            from.z() = bounds.high.z() + 1;
            for (int storey = 0; storey < 1000 && from.z() >= bounds.low.z(); ++storey) {
                const std::optional<Hit> hit =
                    scene.world().traceLine(from, {from.x(), from.y(), bounds.low.z() - 1}, levelOnly);
                if (!hit)
                    break;
                const double height = capsule.reach() + slopeLift(capsule.radius, hit->impactNormal) + 1;
                if (!hit->startsInside && hit->impactNormal.z() >= leastCosine
                    && !scene.world().overlapCapsule(hit->location + height * Vector::UnitZ(), capsule, levelOnly))
                    lines[row].push_back({column, int(row), *hit});
                // Nobody could stand on a floor that is closer under this one.
                from.z() = hit->location.z() - capsule.reach();
            }
        }
    });
    if (!isDone)
        return cancelled();
    std::vector<WalkableSpot> spots;
    for (const std::vector<WalkableSpot> &line : lines)
        spots.insert(spots.end(), line.begin(), line.end());
    return spots;
}

void SurfacePaint::addTriangle(Colour colour, const Vector &point, const Vector &normal,
                               const std::array<Vector, 3> &corners)
{
    auto mesh = std::ranges::find(m_meshes, colour, &decltype(m_meshes)::value_type::first);
    if (mesh == m_meshes.end())
        mesh = m_meshes.insert(mesh, {colour, {}});
    constexpr double lift = 4;
    const Matrix wall = axesOf(rotatorFacing(normal));
    const auto laid = [&](const Vector &offset) -> Vector {
        return point + lift * normal
            + (std::abs(normal.z()) > 0.5 ? Vector(offset - offset.dot(normal) / normal.z() * Vector::UnitZ())
                                          : Vector(wall * Vector(0, offset.x(), offset.y())));
    };
    mesh->second.add({laid(corners[0]), laid(corners[1]), laid(corners[2])});
}

void SurfacePaint::addSquare(Colour colour, const Vector &point, const Vector &normal, double size, double turn)
{
    const Vector corner = axesOf({0, turn, 0}) * Vector(size / 2, size / 2, 0);
    const Vector next = cross(Vector::UnitZ(), corner);
    addTriangle(colour, point, normal, {corner, next, -corner});
    addTriangle(colour, point, normal, {corner, -corner, -next});
}

void SurfacePaint::moveInto(DrawList &list)
{
    for (auto &[colour, mesh] : std::exchange(m_meshes, {}))
        list.solids.push_back({{}, {}, colour, Finish::Paint, std::make_shared<TriangleMesh>(std::move(mesh))});
}

Result<SurveyReport> runSurvey(SurveyKind kind, const Scene &scene, const Asset &subject, const SurveyOptions &options,
                               const SurveyProgress &progress)
{
    SurveyJob job(scene, options, progress);
    Result<SurveyReport> report = kind == SurveyKind::ClimbMap ? surveyClimbs(job, *subject.as<Character>())
        : kind == SurveyKind::SpawnMap                         ? surveySpawns(job, *subject.as<Spawner>())
        : kind == SurveyKind::RicochetFan                      ? surveyFan(job, *subject.as<Launcher>())
                                                               : surveyBankShots(job, *subject.as<Launcher>());
    if (report)
        report->drawing.findings.push_back({Glyph::Dot, ink::dim, report->summary});
    return report;
}

bool isSameSurvey(SurveyKind kind, const Scene &scene, AssetId subject, const Scene &otherScene, AssetId otherSubject)
{
    const Asset *asset = scene.project.find(subject);
    const Asset *other = otherScene.project.find(otherSubject);
    if (!asset || !other || scene.level != otherScene.level)
        return !asset && !other && scene.level == otherScene.level;
    const std::shared_ptr<Asset> moved = other->clone();
    Placement &placement = *placementOf(moved.get());
    if (kind != SurveyKind::RicochetFan)
        placement.rotation = placementOf(asset)->rotation;
    if (kind == SurveyKind::ClimbMap
        || (kind == SurveyKind::SpawnMap
            && std::abs(hoverHeightOf(scene, *asset) - hoverHeightOf(otherScene, *other)) < 0.01))
        placement.location = placementOf(asset)->location;
    // Spawners see one another's members and their unit types.
    return moved->equals(*asset) && std::ranges::all_of(scene.project.assets(), [&](const auto &part) {
               const bool matters = referencesOf(*asset).contains(part->id)
                   || (kind == SurveyKind::SpawnMap && part->id != subject && part->kind() >= AssetKind::UnitType);
               return !matters || otherScene.project.find(part->id) == part.get();
           });
}

} // namespace dryfire
