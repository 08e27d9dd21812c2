#include "tests/support/core/Yard.h"

#include "core/model/AuditAssets.h"

#include <QTest>

#include <random>

namespace dryfire::test {

Yard::Yard(unsigned seed, double farWallHeight)
{
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> any(-180, 180);
    m_yaw = any(random);
    m_origin = {any(random), any(random), any(random)};
    add("Wall", {-1220, -1220, -400}, {-1200, 1220, 400});
    add("Wall", {-1220, -1220, -400}, {1220, -1200, 400});
    add("Wall", {-1220, 1200, -400}, {1220, 1220, 400});
    add("Far wall", {1200, -1200, -400}, {1220, 1200, farWallHeight});
    addStart({-1000, -1000, 0}, "");
}

void Yard::addSeedRows(unsigned count)
{
    QTest::addColumn<unsigned>("seed");
    for (unsigned seed = 1; seed <= std::max(count, qEnvironmentVariable("DRYFIRE_AUDIT_SEEDS").toUInt()); ++seed)
        QTest::addRow("%u", seed) << seed;
}

void Yard::add(const std::string &name, const Vector &low, const Vector &high, ShapeForm form, double yaw)
{
    LevelMesh part;
    part.name = name;
    part.file = std::to_string(m_files.meshes.size());
    part.location = toPoint(at({(low.x() + high.x()) / 2, (low.y() + high.y()) / 2, low.z()}));
    part.rotation.yaw = m_yaw + yaw;
    project.add(part);
    const auto tree = std::make_shared<MeshTree>(meshOf({form, high - low, 8}));
    m_files.meshes.emplace(part.file, MeshFile{tree, tree, 1});
}

Yard &Yard::withFloor()
{
    add("Floor", {-2000, -2000, -50}, {2000, 2000, 0});
    return *this;
}

void Yard::addPlayArea()
{
    Shape area = playAreaShape(toPoint(at({0, 0, -500})), {2440, 2440, 1500});
    area.rotation = rotation();
    project.add(area);
}

AssetId Yard::addStart(const Vector &local, const std::string &team)
{
    StartMarker start;
    start.name = "Start" + (team.empty() ? "" : " of " + team);
    start.location = toPoint(at(local));
    start.team = team;
    return project.add(start);
}

void Yard::setPlayer(const std::function<void(ClimbSettingsData &)> &change)
{
    ClimbSettingsAsset player;
    player.vault.isEnabled = false;
    player.jumpSpeed = 420;
    if (change)
        change(player);
    choosePlayer(project, AssetId::None, project.add(player));
}

QStringList Yard::findings() const
{
    QStringList list;
    for (const AuditFinding &finding : audit().findings)
        list.push_back(QString::fromStdString(std::string(keyOf(finding.code)) + ' ' + finding.object));
    return list;
}

} // namespace dryfire::test
