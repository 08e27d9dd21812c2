#include "core/sync/LinkedGame.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/LevelAssets.h"

#include <QDir>

#include <set>

namespace dryfire {
namespace {

QString ownGameOf(const Project &project)
{
    return toQString(settingsOf(project).gameFolder);
}

/// The same file in another copy of the project's game, or nothing for a file outside that game.
QString counterpartOf(const std::string &file, const Project &project, const GameFolder &copy)
{
    const QString own = ownGameOf(project);
    const QString path = toQString(file);
    return !own.isEmpty() && isInside(path, own) ? copy.path() + path.mid(own.size()) : QString();
}

} // namespace

Result<LinkedGame> LinkedGame::of(const Project &project)
{
    LinkedGame game;
    const QString own = ownGameOf(project);
    if (own.isEmpty())
        return game;
    if (!QFileInfo(own).isDir())
        return failure({own.toStdString(),
                        {},
                        "The project's game is no longer in this folder.",
                        "Import it from where it is now, or name that folder with --game."});
    game.m_folder.emplace(own);
    return game;
}

Result<LinkedGame> LinkedGame::ofCopy(Project &project, const QString &path)
{
    const GameFolder folder(path);
    const bool mayBeAnyFolder = folder.content() == folder.path();
    if (!QFileInfo::exists(path) || (mayBeAnyFolder && !holdsLinkedAssets(folder, project)))
        return failure({path.toStdString(),
                        {},
                        QFileInfo::exists(path) ? "This is not a game's folder." : "There is no such folder.",
                        "Name the folder that holds the .uproject, or its Content folder."});
    if (!QFileInfo(ownGameOf(project)).isDir())
        adoptGame(project, folder);
    LinkedGame game;
    game.m_folder = folder;
    game.m_origin = isOwnGame(project, folder.path()) ? Origin() : folder.path().toStdString();
    return game;
}

std::optional<GamePlace> LinkedGame::placeOfCurve(const Project &project, const CurveData &curve) const
{
    if (!m_folder) {
        const QString source = toQString(curve.sourceFile);
        return isUassetFile(source) ? std::optional(GamePlace{curve.sourceFile, {}, source}) : std::nullopt;
    }
    GamePlace place{m_origin, {curve.gamePath}, m_folder->fileOf(curve.gamePath)};
    if (m_folder->isBare() && !read(place.file)) {
        const GameFile *source = readCurve(counterpartOf(curve.sourceFile, project, *m_folder));
        if (source && source->packagePath == curve.gamePath)
            place.file = source->path;
    }
    return place;
}

std::optional<GamePlace> LinkedGame::placeOfRow(const Project &project, const GameAddress &address) const
{
    if (m_folder)
        return GamePlace{m_origin, address, m_folder->fileOf(address.package)};
    for (const auto &[origin, bases] : project.link().origins) {
        const auto next = bases.upper_bound({address.package});
        if (next != bases.end() && GameAddress{next->first.package} == GameAddress{address.package})
            return GamePlace{origin, address, toQString(origin)};
    }
    return std::nullopt;
}

std::vector<GamePlace> LinkedGame::dataAssets(const Project &project) const
{
    std::set<GameAddress> packages;
    for (const Asset *row : rowsOf(project))
        packages.insert({addressOfRow(project, *row).package});
    for (const auto &[origin, bases] : project.link().origins) {
        for (const auto &[address, base] : bases) {
            if (address.isOfRow() && (!m_folder || origin.empty() || origin == m_origin))
                packages.insert({address.package});
        }
    }
    std::vector<GamePlace> places;
    for (const GameAddress &package : packages) {
        if (const std::optional<GamePlace> place = placeOfRow(project, package))
            places.push_back(*place);
    }
    return places;
}

const Result<GameFile> *LinkedGame::read(const QString &file) const
{
    if (file.isEmpty())
        return nullptr;
    const auto [entry, isNew] = m_files.try_emplace(file);
    std::optional<Result<GameFile>> &known = entry->second;
    if (isNew && QFileInfo::exists(file)) {
        known = readGameFile(file);
        if (*known && m_folder)
            locateIn(*m_folder, **known);
    }
    return known ? &*known : nullptr;
}

const GameFile *LinkedGame::readCurve(const QString &file) const
{
    const Result<GameFile> *result = read(file);
    return result && *result && (*result)->curve ? &**result : nullptr;
}

const GameFile *LinkedGame::readRows(const QString &file) const
{
    const Result<GameFile> *result = read(file);
    return result && *result && !(*result)->rows.empty() ? &**result : nullptr;
}

unreal::PackageStore &LinkedGame::packages() const
{
    if (!m_packages)
        m_packages = std::make_shared<unreal::PackageStore>(*m_folder, unreal::PackageStore::Lifetime::Lasting);
    return *m_packages;
}

QStringList LinkedGame::filesRead() const
{
    QStringList files = m_packages ? m_packages->filesRead() : QStringList();
    for (const auto &entry : m_files)
        files.push_back(entry.first);
    return files;
}

bool isLinked(const Project &project)
{
    return !ownGameOf(project).isEmpty() || std::ranges::any_of(project.link().origins, [](const auto &entry) {
        return isUassetFile(toQString(entry.first));
    });
}

bool isOwnGame(const Project &project, const QString &folder)
{
    const QString own = ownGameOf(project);
    return !own.isEmpty() && (own == folder || (QFileInfo::exists(own) && QFileInfo(own) == QFileInfo(folder)));
}

bool holdsLinkedAssets(const GameFolder &folder, const Project &project)
{
    const auto own = project.link().origins.find({});
    return own != project.link().origins.end() && std::ranges::any_of(own->second, [&](const auto &entry) {
               return QFileInfo::exists(folder.fileOf(entry.first.package));
           });
}

void adoptGame(Project &project, const GameFolder &folder)
{
    for (const CurveAsset *curve : project.all<CurveAsset>()) {
        if (const QString moved = counterpartOf(curve->sourceFile, project, folder); QFileInfo::exists(moved))
            project.update<CurveAsset>(curve->id, [&](CurveAsset &each) { each.sourceFile = moved.toStdString(); });
    }
    for (const LevelAsset *level : project.all<LevelAsset>()) {
        if (const QString moved = counterpartOf(level->map, project, folder); QFileInfo::exists(moved))
            project.update<LevelAsset>(level->id, [&](LevelAsset &each) { each.map = moved.toStdString(); });
    }
    GameLink link = project.link();
    if (const auto copy = link.origins.extract(folder.path().toStdString())) {
        for (const auto &[address, base] : copy.mapped())
            link.set({}, address, base);
    }
    project.setLink(std::move(link));
    project.update<ProjectSettings>(
        Project::settingsId, [&](ProjectSettings &settings) { settings.gameFolder = folder.path().toStdString(); });
}

} // namespace dryfire
