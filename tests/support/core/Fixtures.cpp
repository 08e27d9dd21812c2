#include "tests/support/core/Fixtures.h"

#include "core/formats/project/ProjectFile.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/AssetType.h"
#include "tests/support/core/Testing.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace dryfire::test {

Curve linearCurve(const std::vector<CurvePoint> &points)
{
    Curve curve;
    for (const CurvePoint point : points)
        curve.keys.push_back({float(point.time), float(point.value)});
    return curve;
}

VectorCurve triangleKick()
{
    const Curve up = linearCurve({{0, 0}, {0.2, 1}, {1, 0}});
    return {{linearCurve({{0, 0}, {0.2, -1}, {1, 0}}), up, up}};
}

VectorCurve randomCurve(std::mt19937 &random)
{
    const auto number = [&](float low, float high) { return std::uniform_real_distribution<float>(low, high)(random); };
    VectorCurve curve;
    for (Curve &channel : curve.channels) {
        channel.before = Extrapolation(random() % 6);
        channel.after = Extrapolation(random() % 6);
        if (random() % 2 == 0)
            channel.defaultValue = number(-5, 5);
        float time = number(-2, 2);
        for (auto left = 2 + random() % 6; left > 0; --left) {
            time += number(0.01F, 2);
            channel.keys.push_back({time, number(-3, 3), Interpolation(random() % 4), TangentMode(random() % 5),
                                    WeightMode(random() % 4), number(-9, 9), number(0, 2), number(-9, 9),
                                    number(0, 2)});
        }
    }
    return curve;
}

Project weaponProject(int lastKey, int magazine)
{
    Project project;
    CurveAsset pattern;
    pattern.name = "Pattern";
    for (int shot = 0; shot <= lastKey; ++shot) {
        pattern.curve.channels[0].keys.push_back({float(shot), float(4 + shot) / 10});
        pattern.curve.channels[1].keys.push_back({float(shot), shot % 2 == 0 ? -0.2F : -0.3F});
    }
    CurveAsset kick;
    kick.name = "Kick";
    kick.curve = triangleKick();
    Weapon weapon;
    weapon.name = "Weapon.Test";
    weapon.pattern = project.add(pattern);
    weapon.kick = project.add(kick);
    weapon.recoil = {.kickDuration = 0.5, .resetTime = 0.2, .loopStart = 2, .loopEnd = 4};
    weapon.magazine = magazine;
    project.add(weapon);
    return project;
}

bool haveSameContent(const Project &a, const Project &b)
{
    const auto twinOf = [&](const Asset *asset) { return asset ? b.find(asset->kind(), asset->name) : nullptr; };
    for (const auto &asset : a.assets()) {
        const std::shared_ptr<Asset> translated = asset->clone();
        for (const Field &field : assetType(asset->kind()).fields) {
            const auto translate = [&](AssetId &id) {
                id = twinOf(a.find(id)) ? twinOf(a.find(id))->id : AssetId::None;
            };
            FieldValue value = field.get(*asset);
            if (auto *id = std::get_if<AssetId>(&value)) {
                translate(*id);
            } else if (auto *ids = std::get_if<std::vector<AssetId>>(&value)) {
                std::ranges::for_each(*ids, translate);
            } else if (auto *groups = std::get_if<UnitGroups>(&value)) {
                for (UnitGroup &group : *groups)
                    translate(group.unit);
            }
            field.set(*translated, value);
        }
        if (const Asset *twin = twinOf(asset.get()); !twin || !twin->equals(*translated))
            return false;
    }
    return a.assets().size() == b.assets().size();
}

QString complaintAboutProject(const QString &members)
{
    return messageOf(parseProject(R"({"format": "dryfire-project", "version": 1, )" + members + "}", "p.dryfire"));
}

ProgramRun runProgram(const QString &name, const QStringList &arguments)
{
    QProcess process;
    process.start(QDir(QCoreApplication::applicationDirPath()).filePath(name), arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, process.errorString()};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Project recoveringWeaponProject()
{
    Project project = weaponProject();
    project.update<Weapon>(firstWeapon(project).id, [](Weapon &weapon) {
        weapon.model = RecoilModelId::KickAndRecover;
        weapon.recoil.kickDuration = 0.03;
        weapon.recovery = {0.02, 10, 4};
    });
    project.update<CurveAsset>(firstWeapon(project).kick,
                               [](CurveAsset &kick) { kick.curve.channels.fill(linearCurve({{0, 0}, {1, 1}})); });
    return project;
}

AssetId addFloatCurve(Project &project, const std::string &name, const std::vector<CurvePoint> &points)
{
    CurveAsset curve;
    curve.name = name;
    curve.curveClass = CurveClass::CurveFloat;
    curve.curve.channels[0] = linearCurve(points);
    return project.add(curve);
}

Project withSettings(const Project &project, const QString &settings)
{
    std::vector<std::string> assignments;
    for (const QString &assignment : settings.split(u' ', Qt::SkipEmptyParts))
        assignments.push_back(assignment.toStdString());
    const Result<Project> changed = applyOverrides(project, {firstWeapon(project).id}, assignments);
    require(changed.map([](const Project &) {}));
    return *changed;
}

Project curveWeaponProject(const QString &settings)
{
    Project project;
    project.update<CurveAsset>(addFloatCurve(project, "Line", {{0, 0}, {1, 10}}),
                               [](CurveAsset &line) { line.curve.channels[0].after = Extrapolation::Linear; });
    addFloatCurve(project, "Bloom", {{0, 1}, {10, 3}});
    addFloatCurve(project, "Four", {{0, 4}});
    addFloatCurve(project, "Falloff", {{2000, 1}, {4000, 0.5}});
    Weapon weapon;
    weapon.name = "Weapon.Test";
    project.add(weapon);
    return withSettings(project, "model=curve pitch_curve=Line " + settings);
}

const Weapon &firstWeapon(const Project &project)
{
    return *project.all<Weapon>().front();
}

double worstGap(const std::vector<Rotator> &a, const std::vector<Rotator> &b)
{
    double worst = a.size() == b.size() ? 0 : 1e9;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        worst = std::max({worst, std::abs(a[i].pitch - b[i].pitch), std::abs(a[i].yaw - b[i].yaw)});
    return worst;
}

} // namespace dryfire::test
