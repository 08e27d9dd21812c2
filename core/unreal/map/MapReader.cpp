#include "core/unreal/map/MapReader.h"

#include "core/files/FileSystem.h"
#include "core/files/Files.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/map/ActorReader.h"
#include "core/unreal/map/Pawn.h"
#include "core/unreal/map/TailGeometry.h"
#include "core/unreal/package/TailReader.h"

#include <QDir>
#include <fmt/format.h>

#include <set>

namespace dryfire {

namespace unreal {

namespace {

Object persistentLevelOf(const Object &world)
{
    for (const Object &child : world ? world.children() : std::vector<Object>()) {
        if (child.className() == "Level")
            return child;
    }
    return {};
}

/// The actors that are stored in the level's own package.
std::vector<Object> listedActorsOf(const Object &level)
{
    constexpr int withoutListOwner = 510;
    TailReader tail(level.body().tail.bytes);
    // Very old levels name themselves before their list.
    if (level.package().package.version().ue4 >= withoutListOwner
        || tail.read<std::int32_t>() != ObjectRef::toExport(level.index()).number)
        tail.moveTo(0);
    const TailReader::Items references = tail.readArray(4);
    std::vector<Object> actors;
    for (std::int32_t index = 0; index < references.count; ++index) {
        const ObjectRef reference{references.at<std::int32_t>(index)};
        if (const Object actor = reference.isExport() ? level.package().resolve(reference) : Object())
            actors.push_back(actor);
    }
    return actors;
}

Object worldSettingsOf(const Object &level)
{
    if (const Object named = level.member("WorldSettings").object())
        return named;
    const std::vector<Object> actors = listedActorsOf(level);
    return actors.empty() ? Object() : actors.front();
}

/// A packed level actor also names a world, but already has that world's meshes as instances.
bool isLevelInstance(const Object &actor)
{
    const auto isInstanced = [](const Object &child) {
        return child.className().find("Instanced") != std::string::npos;
    };
    return actor.member("WorldAsset").isStored() && !actor.lineage().nativeClass.starts_with("Packed")
        && std::ranges::none_of(actor.children(), isInstanced) && !actor.member("bIsEditorOnlyActor").isTrue();
}

class MapReader
{
public:
    MapReader(PackageStore &store, const GameConfig &config, const MapConventions &conventions,
              const Progress &progress)
        : m_draft(store, config, conventions)
        , m_progress(progress)
    {
    }

    std::shared_ptr<const GameMap> read(const LoadedPackage &package)
    {
        const Object world = package.mainObject();
        const Object level = persistentLevelOf(world);
        if (!level)
            throw FileException(
                {}, world ? "It holds no level." : "It holds no level, or redirects to a map that is missing.",
                "Open one of the game's other maps.");
        const std::vector<Object> sublevels = streamingLevelsOf(world);
        m_layerCount = 1 + sublevels.size();
        m_draft.beginLayer(level.package().path, MapLayer::Loading::Always);
        addLevel(level, {});
        orUnresolved("WorldSettings", [&] { readWorldSettings(worldSettingsOf(level)); });
        for (const Object &streaming : sublevels) {
            const Member asset = streaming.member("WorldAsset");
            m_draft.beginLayer(asset.referredPackage(),
                               streaming.className() == "LevelStreamingAlwaysLoaded" ? MapLayer::Loading::Always
                                                                                     : MapLayer::Loading::ByGameLogic);
            orUnresolved(asset.referredPackage(),
                         [&] { addLevel(levelIn(asset), Transform::of(streaming.member("LevelTransform"))); });
        }
        return m_draft.finish();
    }

private:
    static std::vector<Object> streamingLevelsOf(const Object &world)
    {
        std::vector<Object> levels;
        std::set<std::string> packages{"", lowerCase(world.package().path)};
        for (const Object &child : world.children()) {
            if (child.className().starts_with("LevelStreaming")
                && packages.insert(lowerCase(child.member("WorldAsset").referredPackage())).second)
                levels.push_back(child);
        }
        return levels;
    }

    template <typename Step>
    void orUnresolved(const std::string &source, const Step &step)
    {
        try {
            step();
        } catch (const MapRefusal &) {
            throw;
        } catch (const FileException &failed) {
            m_draft.layer().unresolved.push_back({ObjectId::None, source, reasonOf(failed)});
        }
    }

    Object levelIn(const Member &worldAsset)
    {
        const Object level = persistentLevelOf(worldAsset.object());
        if (!level)
            throw FileException({}, m_draft.store.whyNotLoaded(worldAsset.referredPackage()), {});
        return level;
    }

    void readWorldSettings(const Object &settings)
    {
        if (settings.member("bGlobalGravitySet").isTrue())
            m_draft.map.ownGravity =
                std::clamp(-settings.member("GlobalGravityZ").number().value_or(0), -limits::gravity, limits::gravity)
                + 0.0;
        m_draft.map.killZ =
            settings.member("bEnableWorldBoundsChecks").isTrue(true) ? settings.member("KillZ").number() : std::nullopt;
        if (const Object pawn = pawnOf(m_draft, settings))
            m_draft.map.playerBlueprint = pawn.package().path;
    }

    /// World Partition keeps each actor in a file, two folders down, and the map does not list them.
    QStringList externalActorFilesOf(const Object &level)
    {
        const std::string &path = level.package().path;
        const std::size_t afterMount = path.find('/', 1);
        const QString root = m_draft.store.game().fileOf(
            path.substr(0, afterMount) + "/__ExternalActors__" + path.substr(afterMount), {});
        const auto foldersIn = [&](const QString &folder) {
            m_draft.map.sources.push_back(folder.toStdString());
            // A longer name is that of a map in a folder that is named like this one.
            return QDir(folder).entryInfoList({"?", "??"}, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        };
        QStringList files;
        for (const QFileInfo &outer : root.isEmpty() ? QFileInfoList() : foldersIn(root)) {
            for (const QFileInfo &inner : foldersIn(outer.filePath())) {
                m_draft.map.sources.push_back(inner.filePath().toStdString());
                for (const QString &name : QDir(inner.filePath()).entryList({"*.uasset"}, QDir::Files, QDir::Name))
                    files.push_back(inner.filePath() + '/' + name);
            }
        }
        if (files.isEmpty())
            throw FileException(
                {}, "The map's actors could not be found: its folder under __ExternalActors__ is missing or empty.",
                "Get it from version control.");
        return files;
    }

    void addExternalActor(const QString &file, const Transform &transform)
    {
        const Result<const LoadedPackage *> loaded = m_draft.store.open(file);
        if (!loaded)
            throw FileException({}, loaded.error().message(), {});
        const Package &tables = (*loaded)->package;
        for (const std::size_t index : (*loaded)->outermost) {
            const ObjectRef outer = tables.exports[index].outer;
            if (outer.isImport() && tables.imports[outer.index()].className == "Level")
                addActorOrInstance({**loaded, index}, transform);
        }
    }

    void addLevel(const Object &level, const Transform &transform)
    {
        const std::string &path = level.package().path;
        if (std::ranges::count(m_openLevels, level) > 0)
            throw FileException({}, fmt::format("{} contains an instance of itself.", path),
                                "Remove that instance in Unreal.");
        if (std::ssize(m_openLevels) > limits::levelNesting || ++m_levelCount > limits::mapLevels)
            throw MapRefusal({},
                             fmt::format("The map has level instances more than {} deep, or more than {} of them.",
                                         limits::levelNesting, limits::mapLevels),
                             "Open one of its level instances by itself.");
        const std::vector<Object> actors = listedActorsOf(level);
        QStringList files;
        if (level.member("bUseExternalActors").isTrue())
            orUnresolved(path, [&] { files = externalActorFilesOf(level); });
        const std::size_t count = actors.size() + std::size_t(files.size());
        m_actorCount += count;
        if (m_actorCount > limits::mapActors)
            throw MapRefusal({}, fmt::format("The map has more than {} actors.", limits::mapActors),
                             "Open one of its sublevels or level instances by itself.");

        // Nothing but a refusal, which ends the reading, is thrown from here on.
        m_openLevels.push_back(level);
        for (std::size_t index = 0; index < count; ++index) {
            reportProgress(double(index) / double(count));
            if (index < actors.size()) {
                orUnresolved(labelOfActor(actors[index]), [&] { addActorOrInstance(actors[index], transform); });
            } else {
                const QString &file = files[qsizetype(index - actors.size())];
                orUnresolved(m_draft.store.game().packageAt(file), [&] { addExternalActor(file, transform); });
            }
        }
        orUnresolved(path + ":BSP", [&] {
            if (const Object model = level.member("Model").object())
                m_draft.addBsp(readBsp(model), transform);
        });
        m_openLevels.pop_back();
    }

    void addActorOrInstance(const Object &actor, const Transform &ofLevel)
    {
        addActor(m_draft, actor, ofLevel);
        if (!isLevelInstance(actor) || actor.member("WorldAsset").referredPackage().empty())
            return;
        const Transform ofActor = transformOfComponent(rootComponentOf(actor), ofLevel);
        try {
            const Object level = levelIn(actor.member("WorldAsset"));
            const Member pivot = worldSettingsOf(level).member("LevelInstancePivotOffset");
            addLevel(level, ofActor.apply(Transform{pivot.vector().value_or(Vector::Zero())}));
        } catch (const MapRefusal &) {
            throw;
        } catch (const FileException &failed) {
            m_draft.layer().unresolved.push_back({m_draft.addActor(labelOfActor(actor)),
                                                  actor.member("WorldAsset").referredPackage(),
                                                  reasonOf(failed),
                                                  {ofActor.pose()}});
        }
    }

    void reportProgress(double shareOfLevel)
    {
        if (m_openLevels.size() == 1)
            m_done = (double(m_draft.map.layers.size() - 1) + shareOfLevel) / double(m_layerCount);
        if (m_progress && !m_progress(m_done))
            throw MapRefusal({}, "Reading it was cancelled.", {});
    }

    MapDraft m_draft;
    const Progress &m_progress;
    /// The level that is being read, after those that it is an instance in.
    std::vector<Object> m_openLevels;
    std::size_t m_layerCount = 1;
    std::size_t m_levelCount = 0;
    std::size_t m_actorCount = 0;
    double m_done = 0;
};

} // namespace

Result<std::shared_ptr<const GameMap>> readMapIn(const LoadedPackage &package, const MapConventions &conventions,
                                                 const Progress &progress)
{
    return readGameConfig(package.store->game()).and_then([&](const GameConfig &config) {
        return catchErrors(package.file,
                           [&] { return MapReader(*package.store, config, conventions, progress).read(package); });
    });
}

} // namespace unreal

Result<std::shared_ptr<const GameMap>> readMap(const QString &file, const Progress &progress,
                                               const unreal::MapConventions &conventions)
{
    const QString path = absolutePathOf(withCaseOnDisk(file));
    const QString game = GameFolder::around(path);
    unreal::PackageStore store(GameFolder(game.isEmpty() ? QFileInfo(path).path() : game));
    return store.open(path).and_then(
        [&](const unreal::LoadedPackage *package) { return unreal::readMapIn(*package, conventions, progress); });
}

} // namespace dryfire
