#include "core/sync/bindings/LinkedGame.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/project/SourcePaths.h"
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
    return at(project, GameFolder(own));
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
    recallSource(project, folder.path().toStdString());
    if (!QFileInfo(ownGameOf(project)).isDir())
        adoptGame(project, folder);
    return at(project, folder);
}

Result<LinkedGame> LinkedGame::at(const Project &project, const GameFolder &folder)
{
    Result<Profile> profile = profileOfGame(folder.path());
    if (!profile)
        return failure(profile.error());
    LinkedGame game;
    game.m_profile = std::make_shared<Profile>(std::move(*profile));
    game.watch(profileFileOf(folder.path()));
    game.m_folder = folder;
    game.m_origin = isOwnGame(project, folder.path()) ? Origin() : folder.path().toStdString();
    return game;
}

QString LinkedGame::fileOfCurve(const Project &project, const CurveData &curve) const
{
    if (!m_folder)
        return isUassetFile(toQString(curve.sourceFile)) ? toQString(curve.sourceFile) : QString();
    const QString file = m_folder->fileOf(curve.gamePath);
    const GameFile *source =
        m_folder->isBare() && !read(file) ? readCurve(counterpartOf(curve.sourceFile, project, *m_folder)) : nullptr;
    return source && source->packagePath == curve.gamePath ? source->path : file;
}

QString LinkedGame::fileOfDataAsset(const Project &project, const std::string &package) const
{
    if (m_folder)
        return m_folder->fileOf(package);
    for (const auto &[origin, ancestors] : project.ancestors()) {
        const auto next = ancestors.upper_bound({package});
        if (next != ancestors.end() && equalIgnoringCase(next->first.package, package))
            return toQString(origin);
    }
    return {};
}

const Result<GameFile> *LinkedGame::read(const QString &file) const
{
    if (file.isEmpty())
        return nullptr;
    const auto [entry, isNew] = m_files.try_emplace(file);
    std::optional<Result<GameFile>> &known = entry->second;
    if (const QString holder = m_folder ? m_folder->holderOf(file) : file; isNew && QFileInfo::exists(holder)) {
        known = readGameFile(file, *m_profile, holder);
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

std::optional<QByteArray> LinkedGame::bytesOf(const QString &file) const
{
    if (const auto known = m_files.find(file);
        known != m_files.end() && known->second && *known->second && !(*known->second)->bytes.isEmpty())
        return (*known->second)->bytes;
    const Result<const unreal::LoadedPackage *> package =
        m_folder && QFileInfo::exists(file) ? packages().open(file) : failure({});
    return package ? std::optional((*package)->package.file) : std::nullopt;
}

unreal::PackageStore &LinkedGame::packages() const
{
    if (!m_packages)
        m_packages = std::make_shared<unreal::PackageStore>(*m_folder, unreal::PackageStore::Lifetime::Lasting);
    return *m_packages;
}

const Result<unreal::GameConfig> &LinkedGame::config() const
{
    if (!m_config)
        m_config = unreal::readGameConfig(*m_folder, m_profile->controllers);
    return *m_config;
}

void LinkedGame::watch(const QString &file) const
{
    if (!file.isEmpty())
        m_watched.insert(file);
}

QStringList LinkedGame::filesRead() const
{
    QStringList files = m_packages ? m_packages->filesRead() : QStringList();
    if (m_config && *m_config)
        files += (*m_config)->files;
    files += QStringList(m_watched.begin(), m_watched.end());
    for (const auto &entry : m_files)
        files.push_back(entry.first);
    return files;
}

std::optional<Ancestor> ancestorAt(const Project &project, const Origin &origin, const Address &address)
{
    if (const Ancestor *known = project.ancestor(origin, address))
        return *known;
    const Ancestor *own = project.ancestor({}, address);
    return own ? std::optional(Ancestor{own->kind, own->values}) : std::nullopt;
}

bool isLinked(const Project &project)
{
    return !ownGameOf(project).isEmpty() || std::ranges::any_of(project.ancestors(), [](const auto &entry) {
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
    const auto own = project.ancestors().find({});
    return own != project.ancestors().end() && std::ranges::any_of(own->second, [&](const auto &entry) {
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
    const Origin asCopy = folder.path().toStdString();
    if (const auto copy = project.ancestors().find(asCopy); copy != project.ancestors().end()) {
        for (const auto &[address, ancestor] : std::map(copy->second)) {
            project.setAncestor(asCopy, address, std::nullopt);
            project.setAncestor({}, address, ancestor);
        }
    }
    project.update<ProjectSettings>(
        Project::settingsId, [&](ProjectSettings &settings) { settings.gameFolder = folder.path().toStdString(); });
}

} // namespace dryfire
