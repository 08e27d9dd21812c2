#include "core/sync/FirstUse.h"

#include "core/sync/LinkedGame.h"
#include "core/discovery/ImportScan.h"
#include "core/files/Text.h"

#include <QDateTime>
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

class FirstLink
{
public:
    FirstLink(Project &project, const QString &game)
        : m_project(project)
        , m_link(project.link())
    {
        if (!game.isEmpty())
            adoptGame(project, m_folder.emplace(game));
    }

    void run(const QDateTime &projectSaved)
    {
        for (const CurveAsset *curve : m_project.all<CurveAsset>())
            linkCurve(*curve);
        if (m_folder)
            linkRows(projectSaved);
        m_project.setLink(std::move(m_link));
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
        if (m_link.origins.contains(curve.sourceFile))
            return;
        const bool hasMoved = m_folder && isUassetFile(source) && !QFileInfo::exists(source);
        const Result<GameFile> file = readLocated(hasMoved ? m_folder->fileOf(curve.gamePath) : source);
        if (!file || !file->curve)
            return;
        const bool isAsImported = !curve.sourceHash.empty() && file->curve->sourceHash == curve.sourceHash;
        if (isAsImported)
            m_newestCurve = std::max(m_newestCurve, QFileInfo(file->path).lastModified());
        if (isAsImported || curveValues(curve) == curveValues(*file->curve))
            m_link.set(file->game.isEmpty() ? curve.sourceFile : Origin(),
                       {file->game.isEmpty() ? std::string() : file->packagePath},
                       Base{AssetKind::Curve, curveValues(*file->curve)});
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

    void linkRows(const QDateTime &projectSaved)
    {
        constexpr int secondsToCopyAGame = 2;
        const std::vector<GameFile> files = dataAssets();
        for (const Asset *row : rowsOf(m_project)) {
            const auto file = std::ranges::find_if(files, [&](const GameFile &each) {
                return each.findRow(row->name) && each.findRow(row->name)->kind == row->kind();
            });
            if (file == files.end())
                continue;
            const Base theirs{row->kind(), file->findRow(row->name)->values};
            const GameValues ours =
                rowValues(m_project, *row, &theirs, [](const CurveAsset &curve) { return curve.gamePath; });
            const QDateTime changed = QFileInfo(file->path).lastModified();
            const bool isAsImported = changed <= projectSaved && changed <= m_newestCurve.addSecs(secondsToCopyAGame);
            m_link.set({}, {file->packagePath, row->name},
                       isAsImported ? theirs : Base{row->kind(), agreedValues(ours, theirs.values, nullptr)});
            m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
                if (std::string &named = settings.*defaultDataAsset(row->kind());
                    !QFileInfo::exists(m_folder->fileOf(named)))
                    named = file->packagePath;
            });
            m_project.updateAsset(row->id, [&](Asset &linked) { locationOf(linked).dataAsset = file->packagePath; });
        }
    }

    Project &m_project;
    std::optional<GameFolder> m_folder;
    GameLink m_link;
    QDateTime m_newestCurve = QDateTime::fromSecsSinceEpoch(0);
};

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
            FirstLink(project, game).run(QFileInfo(path).lastModified());
        }
        return opened;
    });
}

} // namespace dryfire
