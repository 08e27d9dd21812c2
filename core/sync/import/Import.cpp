#include "core/sync/import/Import.h"

#include "core/analysis/level/LevelBuilder.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/project/SourcePaths.h"
#include "core/model/GameRows.h"
#include "core/sync/bindings/ConfigBindings.h"
#include "core/sync/import/ImportJob.h"
#include "core/sync/merge/WholeWeapons.h"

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
    // What a project had before it met any game, such as the example's weapons, was not made for this one.
    for (const Asset *row : own.isEmpty() ? rowsOf(project) : std::vector<const Asset *>()) {
        if (locationOf(*row).dataAsset.empty())
            project.updateAsset(row->id, [](Asset &earlier) { locationOf(earlier).isKeptOut = true; });
    }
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

bool hasAnyLevel(const Project &project)
{
    return !project.all(AssetKind::Level).empty() || !project.all(AssetKind::Shape).empty()
        || !project.all(AssetKind::LevelMesh).empty();
}

/// The project only names the file, and keeps a checksum of its geometry.
void importLevel(ImportJob &job, const std::string &path, const MeshFile &file)
{
    for (const LevelMesh *mesh : job.project.all<LevelMesh>()) {
        if (isSameFile(toQString(mesh->file), toQString(path))) {
            job.claim(mesh->id, toQString(path));
            job.project.updateAsset(mesh->id, [&](Asset &asset) {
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

    if (incoming.name.empty())
        incoming.name = "Level";
    if (job.choice.newMeshes == ImportChoice::NewMeshes::InOwnLevels && hasAnyLevel(job.project)) {
        LevelAsset level;
        level.name = incoming.name;
        incoming.level = job.project.add(level);
    }
    job.add(incoming, toQString(path));
}

/// The project only names the map too. A level follows its map to another copy of the game.
void importMap(ImportJob &job, const ScannedMap &map)
{
    const std::string path = map.file.toStdString();
    const std::string inGame = path.substr(map.game.toStdString().size());
    for (const LevelAsset *level : job.project.all<LevelAsset>()) {
        if (isSamePath(level->map, path) || (!map.game.isEmpty() && level->map.ends_with(inGame))) {
            job.claim(level->id, map.file);
            job.project.updateAsset(level->id, [&](Asset &asset) {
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

void recallSources(Project &project, const ImportScan &scan)
{
    std::set<QString> sources{scan.firstGame()};
    for (const GameFile &file : scan.files) {
        if (!isOwnGame(project, file.game))
            sources.insert({file.path, file.game});
    }
    for (const QString &source : sources)
        recallSource(project, source.toStdString());
}

void mergeBindings(ImportJob &job, const Project &before)
{
    keepWeaponsWhole(job.project, job.bindings);
    PullReport pulled = pull(job.project, job.bindings, {job.choice.take, job.choice.only});
    for (const auto &entry : job.importedValues)
        job.project.updateAsset(entry.first, [&](Asset &asset) { asset.asImported = entry.second; });
    const bool hadGame = !settingsOf(before).gameFolder.empty();
    std::erase_if(pulled.arrived, [&](const PulledChange &change) {
        const Asset *earlier = before.find(change.asset.kind, change.asset.name);
        return !earlier || (earlier->as<CurveAsset>() && earlier->as<CurveAsset>()->isPlaceholder())
            || (earlier->id == Project::settingsId && !hadGame);
    });
    job.report.arrived = std::move(pulled.arrived);
    job.report.conflicts = std::move(pulled.conflicts);
    job.report.kept = std::move(pulled.kept);
    std::erase_if(job.report.unlikeCopy, [&](const AssetName &asset) {
        return std::ranges::count(job.report.conflicts, asset, &PulledChange::asset) == 0;
    });
}

} // namespace

Origin ImportJob::originOf(const GameFile &file) const
{
    if (file.game.isEmpty())
        return file.path.toStdString();
    return isOwnGame(project, file.game) ? Origin() : file.game.toStdString();
}

bool ImportJob::isForeign(const GameFile &file) const
{
    return !settingsOf(project).gameFolder.empty() && isUassetFile(file.path) && !originOf(file).empty();
}

bool ImportJob::discardsOurs(const AssetName &asset) const
{
    return PullChoice{choice.take, choice.only}.takeFor(asset) == Take::Theirs;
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

void ImportJob::claim(AssetId id, const QString &file)
{
    if (claimed.insert(id).second)
        report.imported.push_back({id, file, ImportOutcome::Unchanged});
}

void ImportJob::bind(std::unique_ptr<Binding> binding, bool isFromElsewhere)
{
    // Another copy may be older or newer than the game, so nothing tells that its values are changes.
    if (isFromElsewhere && binding->ancestor && binding->theirs) {
        std::erase_if(binding->ancestor->values,
                      [&](const auto &entry) { return !holds(*binding->theirs, entry.first, entry.second); });
        binding->decide();
        report.unlikeCopy.insert(binding->asset);
    }
    bindings.push_back(std::move(binding));
}

ImportReport importInto(Project &project, const ImportScan &scan, const ImportChoice &choice)
{
    const Project before = project;
    recallSources(project, scan);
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

    for (const GameFile &file : scan.files) {
        if (!file.rows.empty())
            importRows(job, file);
    }
    importFindings(job);
    if (job.ownGame && isOwnGame(project, scan.firstGame()))
        bindConfig(project, *job.ownGame, job.bindings);
    mergeBindings(job, before);
    for (const ScannedMap &map : scan.maps)
        importMap(job, map);
    for (const auto &[path, file] : scan.levels.meshes)
        importLevel(job, path, *file);
    for (ImportedAsset &item : job.report.imported) {
        const Asset *now = project.find(item.id);
        if (item.outcome == ImportOutcome::Unchanged && now && !now->equals(*before.find(item.id)))
            item.outcome = ImportOutcome::Updated;
    }
    std::erase_if(job.report.imported, [&](const ImportedAsset &item) { return !project.find(item.id); });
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
