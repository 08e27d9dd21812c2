#include "core/analysis/audit/Audit.h"
#include "core/formats/level/LevelReader.h"
#include "core/mechanics/Random.h"
#include "core/model/AuditAssets.h"
#include "tests/bench/Measurement.h"
#include "tests/bench/peers/Peer.h"

#include <QDir>
#include <tbb/global_control.h>

namespace dryfire::bench {

#ifdef DRYFIRE_RECAST

namespace {

/// Of some seeded spots, it starts from the one that reaches the most floor.
Scene withBestStart(const Scene &scene)
{
    const Bounds all = scene.world().bounds();
    std::pair<std::size_t, Scene> best{0, scene};
    for (std::uint64_t draw = 0, tried = 0; draw < 400 && tried < 4; draw += 2) {
        Vector under =
            all.centre() + Vector(randomSigned(3, draw), randomSigned(3, draw + 1), -1).cwiseProduct(all.size() / 2);
        under.z() -= 1;
        const std::optional<Hit> floor =
            scene.world().traceLine(under, under + (all.size().z() + 2) * Vector::UnitZ(), {});
        StartMarker start;
        start.location = toPoint(floor ? floor->location : under);
        Scene started = scene;
        started.project.add(start);
        if (const Result<Audit> audit = floor ? auditLevel(started) : failure({})) {
            ++tried;
            if (audit->reach.places.size() > best.first)
                best = {audit->reach.places.size(), started};
        }
    }
    return best.second;
}

} // namespace

Measurements measureAuditAgainstRecast(const QString &folder)
{
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    Measurements all;
    double product = 1;
    const QFileInfoList files = folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.obj"});
    for (const QFileInfo &file : files) {
        Project project;
        LevelMesh mesh;
        mesh.file = file.absoluteFilePath().toStdString();
        project.add(mesh);
        const Scene scene = withBestStart(sceneOf(project, readLevels(project, {AssetId::None})));
        const LevelObject &object = scene.level->objects.front();
        const Vector centre = scene.world().bounds().centre();
        std::vector<Float3> corners;
        for (const Triangle &triangle : object.file->collision->mesh().triangles()) {
            for (const Vector &corner : {triangle.a, triangle.c, triangle.b}) {
                const Eigen::Vector3f point = ((object.pose.apply(corner) - centre) / 100).cast<float>();
                corners.push_back({point.x(), point.z(), point.y()});
            }
        }
        const Walker walker = playerOf(scene).walker();
        const PeerWalker peer{float(walker.capsule.radius / 100), float(walker.capsule.reach() / 50),
                              float(walker.stepHeight / 100), float(walker.maxSlope)};
        const double recast = bestSeconds([&] {
            if (buildRecastMesh(corners, peer, 0.19F) < 20)
                qFatal("Recast has found hardly any floor.");
        });
        const double ratio = bestSeconds([&] { auditLevel(scene).value(); }) / recast;
        const Audit audit = auditLevel(scene).value();
        all.push_back({"audit_vs_recast_" + file.baseName(),
                       QString("times as long as Recast to audit %1, with %2 m²")
                           .arg(file.fileName())
                           .arg(std::lround(audit.reach.areaOf(audit.reach.places.size()))),
                       ratio});
        product *= ratio;
    }
    if (!files.isEmpty())
        all.push_back(
            {"audit_vs_recast", "times as long, as the geometric mean", std::pow(product, 1.0 / double(files.size()))});
    return all;
}

#else

Measurements measureAuditAgainstRecast(const QString &)
{
    return {};
}

#endif

} // namespace dryfire::bench
