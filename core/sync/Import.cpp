#include "core/sync/Import.h"

#include "core/analysis/level/LevelBuilder.h"
#include "core/files/Files.h"
#include "core/sync/ImportJob.h"
#include "core/files/Text.h"
#include "core/model/Variants.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

/// A project whose game is gone follows it only to a folder that has its assets.
void adoptFirstGame(Project &project, const ImportScan &scan)
{
    const QString own = toQString(settingsOf(project).gameFolder);
    if (QFileInfo(own).isDir() || scan.firstGame().isEmpty())
        return;
    if (const GameFolder found(scan.firstGame()); own.isEmpty() || holdsLinkedAssets(found, project))
        adoptGame(project, found);
}

std::string checksumOf(const MeshFile &file)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const MeshTree *tree : {file.drawn.get(), file.collision == file.drawn ? nullptr : file.collision.get()}) {
        if (tree)
            hash.addData(QByteArrayView(reinterpret_cast<const char *>(tree->mesh().triangles().data()),
                                        qsizetype(tree->mesh().triangles().size() * sizeof(Triangle))));
    }
    return hash.result().toHex().toStdString();
}

/// The project only names the file, and keeps a checksum of its geometry.
void importLevel(ImportJob &job, const std::string &path, const MeshFile &file)
{
    for (const LevelMesh *mesh : job.project.all<LevelMesh>()) {
        if (isSameFile(toQString(mesh->file), toQString(path))) {
            job.update(mesh->id, toQString(path), [&](Asset &asset) {
                static_cast<LevelMesh &>(asset).file = path;
                static_cast<LevelMesh &>(asset).sourceHash = checksumOf(file);
            });
            return;
        }
    }
    LevelMesh incoming;
    incoming.name = QFileInfo(toQString(path)).completeBaseName().toStdString();
    incoming.file = path;
    incoming.sourceHash = checksumOf(file);
    incoming.level = job.choice.level;
    if (incoming.name.empty())
        incoming.name = "Level";
    job.add(incoming, toQString(path));
}

/// The project only names the map too. A level follows its map to another copy of the game.
void importMap(ImportJob &job, const ScannedMap &map)
{
    const std::string path = map.file.toStdString();
    const std::string inGame = path.substr(map.game.toStdString().size());
    for (const LevelAsset *level : job.project.all<LevelAsset>()) {
        if (isSamePath(level->map, path) || (!map.game.isEmpty() && level->map.ends_with(inGame))) {
            job.update(level->id, map.file, [&](Asset &asset) {
                static_cast<LevelAsset &>(asset).sourceHash = map.fingerprint;
                if (std::string &known = static_cast<LevelAsset &>(asset).map; !QFileInfo::exists(toQString(known)))
                    known = path;
            });
            return;
        }
    }
    LevelAsset incoming;
    incoming.name = QFileInfo(map.file).completeBaseName().toStdString();
    incoming.map = path;
    incoming.sourceHash = map.fingerprint;
    if (incoming.name.empty())
        incoming.name = "Level";
    job.add(incoming, map.file);
}

} // namespace

Origin ImportJob::originOf(const GameFile &file) const
{
    if (file.game.isEmpty())
        return file.path.toStdString();
    return isOwnGame(project, file.game) ? Origin() : file.game.toStdString();
}

Take ImportJob::takeFor(const AssetName &asset) const
{
    return !choice.only || choice.only->contains(asset) ? choice.take : Take::Changes;
}

AssetId ImportJob::add(const Asset &incoming, const QString &file)
{
    const AssetId id = project.add(incoming);
    if (const std::string &name = project.find(id)->name; name != incoming.name)
        report.warnings.push_back(
            fmt::format("{}: The name {} is taken, so this one is {}.", file.toStdString(), incoming.name, name));
    claimed.insert(id);
    report.imported.push_back({id, file, ImportOutcome::Added});
    return id;
}

void ImportJob::update(AssetId id, const QString &file, const std::function<void(Asset &)> &change)
{
    const std::shared_ptr<Asset> before = project.find(id)->clone();
    project.updateAsset(id, change);
    claimed.insert(id);
    report.imported.push_back(
        {id, file, before->equals(*project.find(id)) ? ImportOutcome::Unchanged : ImportOutcome::Updated});
}

ImportReport importInto(Project &project, const ImportScan &scan, const ImportChoice &choice)
{
    adoptFirstGame(project, scan);
    ImportJob job{project, scan, choice};
    job.report.skipped = scan.skipped;
    for (const GameFile &file : scan.files) {
        if (file.curve)
            importCurve(job, file);
    }
    // The others come in only if a row turns out to need them.
    for (const GameFile &file : scan.referencedCurves) {
        if (curveToUpdate(job, file))
            importCurve(job, file);
    }
    project.setLink(job.link);
    for (const GameFile &file : scan.files) {
        if (!file.rows.empty())
            importRows(job, file);
    }
    importLinkedSettings(job);
    for (const ScannedMap &map : scan.maps)
        importMap(job, map);
    for (const auto &[path, file] : scan.levels.meshes)
        importLevel(job, path, *file);
    followBases(project);
    project.setLink(std::move(job.link));
    return std::move(job.report);
}

void noteAssumptions(const Project &project, const ImportScan &scan, ImportReport &report)
{
    for (const ImportedAsset &item : report.imported) {
        const auto *mesh = project.find<LevelMesh>(item.id);
        if (const std::string assumption = mesh ? assumptionAbout(*mesh, *scan.levels.meshes.at(mesh->file)) : "";
            !assumption.empty())
            report.warnings.push_back(fmt::format("{}: {}", mesh->name, assumption));
    }
}

} // namespace dryfire
