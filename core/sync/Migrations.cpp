#include "core/sync/Migrations.h"

#include "core/discovery/ImportScan.h"
#include "core/files/Text.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/apply/Journal.h"
#include "core/sync/bindings/LinkedGame.h"

#include <QFileInfo>

#include <iterator>

namespace dryfire {
namespace {

QString gameOfCurves(const Project &project)
{
    for (const CurveAsset *curve : project.all<CurveAsset>()) {
        const QString source = toQString(curve->sourceFile);
        if (!isUassetFile(source) || !QFileInfo::exists(source))
            continue;
        if (QString game = GameFolder::around(source, curve->gamePath); !game.isEmpty())
            return game;
    }
    return {};
}

class Format1Migration
{
public:
    Format1Migration(Project &project, const QString &game)
        : m_project(project)

    {
        if (!game.isEmpty())
            adoptGame(project, m_folder.emplace(game));
    }

    void run()
    {
        for (const CurveAsset *curve : m_project.all<CurveAsset>())
            linkCurve(*curve);
        if (m_folder)
            linkRows();
    }

private:
    Result<GameFile> readLocated(const QString &path) const
    {
        Result<GameFile> file = readGameFile(path);
        if (file && m_folder)
            locateIn(*m_folder, *file);
        return file;
    }

    void linkCurve(const CurveAsset &curve)
    {
        const QString source = toQString(curve.sourceFile);
        if (m_project.ancestors().contains(curve.sourceFile))
            return;
        const bool hasMoved = m_folder && isUassetFile(source) && !QFileInfo::exists(source);
        const Result<GameFile> file = readLocated(hasMoved ? m_folder->fileOf(curve.gamePath) : source);
        if (!file || !file->curve)
            return;
        const bool isAsImported = !curve.sourceHash.empty() && file->curve->sourceHash == curve.sourceHash;

        if (isAsImported || curveValues(curve) == curveValues(*file->curve))
            m_project.setAncestor(file->game.isEmpty() ? curve.sourceFile : Origin(),
                                  {file->game.isEmpty() ? std::string() : file->packagePath},
                                  Ancestor{AssetKind::Curve, curveValues(*file->curve)});
        // Format 1 put a plugin's curves under /Game.
        if (!file->game.isEmpty()) {
            m_project.update<CurveAsset>(curve.id, [&](CurveAsset &linked) {
                linked.gamePath = file->packagePath;
                linked.sourceFile = file->path.toStdString();
            });
        }
    }

    /// Format 1 remembered only the last data asset of each kind, so the game is searched unless those hold every row.
    std::vector<GameFile> dataAssets() const
    {
        std::vector<GameFile> files;
        for (const AssetKind kind : rowKinds) {
            if (Result<GameFile> file = readLocated(m_folder->fileOf(settingsOf(m_project).*defaultDataAsset(kind))))
                files.push_back(std::move(*file));
        }
        const auto isHeld = [&](const Asset *row) {
            return std::ranges::any_of(files, [&](const GameFile &file) { return file.findRow(row->name) != nullptr; });
        };
        if (!std::ranges::all_of(rowsOf(m_project), isHeld))
            std::ranges::copy(scanGameAssets(*m_folder).files, std::back_inserter(files));
        return files;
    }

    void linkRows()
    {
        const std::vector<GameFile> files = dataAssets();
        for (const Asset *row : rowsOf(m_project)) {
            const auto file = std::ranges::find_if(files, [&](const GameFile &each) {
                return each.findRow(row->name) && each.findRow(row->name)->kind == row->kind();
            });
            if (file == files.end())
                continue;
            Ancestor agreed{row->kind(), file->findRow(row->name)->values};
            const GameValues ours =
                rowValues(m_project, *row, &agreed, [](const CurveAsset &curve) { return curve.gamePath; });
            std::erase_if(agreed.values, [&](const auto &field) { return !holds(ours, field.first, field.second); });
            m_project.setAncestor({}, {file->packagePath, row->name}, agreed);
            m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
                if (std::string &named = settings.*defaultDataAsset(row->kind());
                    !QFileInfo::exists(m_folder->fileOf(named)))
                    named = file->packagePath;
            });
            m_project.updateAsset(row->id, [&](Asset &linked) {
                locationOf(linked).dataAsset = file->packagePath;
                linked.asImported.emplace();
                if (linked.kind() == AssetKind::Weapon)
                    markUnknownNumbers(linked);
            });
        }
    }

    Project &m_project;
    std::optional<GameFolder> m_folder;
};

void learnReplacedValues(Project &project)
{
    const Result<LinkedGame> game = LinkedGame::of(project);
    if (!game || !isLinked(project))
        return;
    // From the latest apply back, each must have left what the one after it started from.
    std::map<Address, GameValues> oldest;
    for (const Result<Journal> &journal : readJournals(backupsFolderOf(project, *game), *game)) {
        for (const Journal::File &file :
             journal && !journal->isRestored ? journal->files : std::vector<Journal::File>()) {
            for (const Agreement &made : file.agreements) {
                const Ancestor *present = project.ancestor(made.origin, made.address);
                if (!present || !made.before || !made.after
                    || !agree(oldest.try_emplace(made.address, present->values).first->second, made.after->values))
                    continue;
                oldest[made.address] = made.before->values;
                Ancestor learnt = *present;
                learnt.replaced.insert(learnt.replaced.begin(), made.before->values);
                project.setAncestor(made.origin, made.address, learnt);
            }
        }
    }
}

} // namespace

Result<OpenedProject> openLinkedProject(const QString &path, const QString &otherCopy)
{
    return openProject(path).map([&](OpenedProject opened) {
        Project &project = opened.project;
        const auto wasImported = [](const CurveAsset *curve) { return !curve->sourceFile.empty(); };
        if (!isLinked(project) && std::ranges::any_of(project.all<CurveAsset>(), wasImported)) {
            QString game = gameOfCurves(project);
            if (game.isEmpty() && QFileInfo::exists(otherCopy))
                game = otherCopy;
            Format1Migration(project, game).run();
        } else if (opened.formatVersion == 2) {
            learnReplacedValues(project);
        }
        return opened;
    });
}

} // namespace dryfire
