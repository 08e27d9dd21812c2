#include "tests/support/core/MapGame.h"

#include "core/formats/level/LevelReader.h"
#include "tests/support/core/Testing.h"

namespace dryfire::test {

void MapGame::startGame()
{
    writeBytes(m_folder.emplace().filePath("Game.uproject"), "{}");
    m_map.emplace("/Game/Arena");
    m_project = {};
    m_level = AssetId::None;
}

Scene MapGame::open()
{
    if (m_level == AssetId::None) {
        LevelAsset level;
        level.map = m_map->writeInto(game()).toStdString();
        m_level = m_project.add(level);
    }
    m_files = readLevels(m_project, {m_level});
    require(m_files.maps.begin()->second.map([](const auto &) {}));
    return sceneOf(m_project, m_files, m_level);
}

QString MapGame::trace(const Scene &scene, const Vector &from, const Vector &to, const std::string &channel)
{
    const std::optional<Hit> hit =
        scene.level->collision.on({*scene.level->channels().find(channel)}).traceLine(from, to, {});
    if (!hit)
        return "nothing";
    const Vector at = (hit->location * 100).array().round() / 100 + 0.0;
    return QString("%1 %2 %3 %4").arg(scene.nameOf(hit->object).c_str()).arg(at.x()).arg(at.y()).arg(at.z());
}

QString MapGame::down(const Scene &scene, double x, double y, const std::string &channel)
{
    return trace(scene, {x, y, 5000}, {x, y, -5000}, channel);
}

void MapGame::writeMesh(const std::string &path, const Properties &geometry, Properties setup) const
{
    PackageDraft mesh(path);
    setup.push_back(tags::record("AggGeom", geometry));
    mesh.add("BodySetup", "BodySetup_0", mesh.addAsset("StaticMesh"), setup);
    mesh.writeInto(game());
}

} // namespace dryfire::test
