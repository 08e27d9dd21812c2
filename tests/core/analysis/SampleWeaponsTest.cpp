#include "core/analysis/spray/CurveReadings.h"
#include "core/analysis/spray/Spray.h"
#include "core/model/KeyEdits.h"
#include "core/sync/import/Import.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dryfire {

class SampleWeaponsTest : public QObject
{
    Q_OBJECT

    using Document = nlohmann::json;

    static Document expected()
    {
        return Document::parse(test::readBytes(test::sample("weapons/expected.json")).toStdString());
    }

    /// Gives each member as "prefix + key=value".
    static QString settingsOf(const Document &members, const std::string &prefix = {})
    {
        std::string settings;
        for (const auto &[key, value] : members.items()) {
            if (value.is_primitive() && key != "file")
                settings +=
                    fmt::format(" {}{}={}", prefix, key, value.is_string() ? value.get<std::string>() : value.dump());
        }
        return QString::fromStdString(settings);
    }

    static Project projectOf(const Document &settings)
    {
        Project project = test::curveWeaponProject(settingsOf(settings));
        for (const std::string axis : {"pitch", "yaw"}) {
            const QString file = test::sample("weapons/" + QString::fromStdString(settings.at(axis).at("file")));
            importInto(project, scanForImport({file}).value());
            project = test::withSettings(project,
                                         QString::fromStdString(axis + "_curve=") + QFileInfo(file).baseName()
                                             + settingsOf(settings.at(axis), axis + '_'));
        }
        return project;
    }

    static AssetId addKeys(Project &project, const std::string &name, const Document &keys)
    {
        const AssetId id = test::addFloatCurve(project, name, {});
        project.update<CurveAsset>(id, [&](CurveAsset &curve) {
            for (const Document &key : keys)
                curve.curve.channels[0].keys.push_back({.time = key.at(1),
                                                        .value = key.at(2),
                                                        .interpolation = Interpolation(key.at(0).get<int>()),
                                                        .arriveTangent = key.at(3),
                                                        .leaveTangent = key.at(4)});
        });
        return id;
    }

private slots:
    void init() { REQUIRE_SAMPLES(); }

    void otherGamesCurvesGiveTheirHoles()
    {
        const Document all = expected();
        QVERIFY(!all.at("recoil").empty());
        for (const Document &entry : all.at("recoil")) {
            const Project project = projectOf(entry.at("settings"));
            for (const Document &run : entry.at("runs")) {
                std::vector<Rotator> aims;
                for (const Document &aim : run.at("aims"))
                    aims.push_back({aim.at(0), aim.at(1)});
                const FiringPlan plan{steadyFire(int(aims.size()), run.at("rpm")),
                                      run.at("fps").is_null() ? std::nullopt
                                                              : std::optional(run.at("fps").get<double>())};
                VERIFY_NEAR(test::worstGap(fireWeapon(project, test::firstWeapon(project), plan).holes(), aims), 0,
                            all.at("tolerance").get<double>());
            }
        }
    }

    void eachGamesReadingIsAmongTheFirstOffered()
    {
        const Document all = expected();
        for (const Document &entry : all.at("recoil")) {
            const Project project = projectOf(entry.at("settings"));
            const Weapon &real = test::firstWeapon(project);
            // A game's tick order may shift a per-frame curve by a frame, which the wall cannot show.
            CurveRecoilSettings wanted = real.curves;
            wanted.xStart = wanted.clock == RecoilClock::Shots ? wanted.xStart : 0;
            const std::vector<PlausibleReading> readings =
                plausibleReadings(project, real.pitchCurve, partnerOf(project, real.pitchCurve), {});
            const auto found = std::ranges::find_if(readings, [&](const PlausibleReading &reading) {
                return reading.weapon.curves == wanted && reading.weapon.yawCurve == real.yawCurve;
            });
            QVERIFY2(found != readings.end() && found - readings.begin() < 8, entry.at("weapon").dump().c_str());
        }
    }

    void heatCurvesGiveTheirAngles()
    {
        const Document all = expected();
        QVERIFY(!all.at("spread").empty());
        for (const Document &entry : all.at("spread")) {
            const Document &settings = entry.at("settings");
            Project project = test::curveWeaponProject();
            for (const char *curve : {"angle", "heat_per_shot", "cooling"})
                addKeys(project, curve, settings.at(curve));
            project = test::withSettings(project,
                                         "spread=heat spread_angle=angle heat_per_shot=heat_per_shot cooling=cooling"
                                             + settingsOf(settings).replace(" exponent", " spread_exponent")
                                             + settingsOf(settings.at("multipliers"), "spread_"));
            for (const Document &run : entry.at("runs")) {
                const auto has = [&](const char *word) {
                    return std::ranges::count(run.at("stance").get<std::vector<std::string>>(), word) > 0;
                };
                const Spray spray =
                    fireWeapon(project, test::firstWeapon(project),
                               {.dueTimes = run.at("times"),
                                .stance = {has("aiming"), has("still"), has("crouching"), has("airborne")}});
                for (std::size_t shot = 0; shot < spray.shots.size(); ++shot)
                    VERIFY_NEAR(spray.shots[shot].spread, run.at("angles").at(shot).get<double>(),
                                all.at("tolerance").get<double>());
            }
            const AssetId falloff = addKeys(project, "falloff", entry.value("falloff", Document::array()));
            for (const Document &point : entry.value("falloff_at", Document::array()))
                VERIFY_NEAR((DamageData{{.perPellet = 1}, curveOf(project, falloff)}.damageAt(point.at(0))),
                            point.at(1).get<double>(), 1e-3);
        }
    }

    void theSampleGameLinksItsSpreadAndDamage()
    {
        const Project project = test::importedFrom(test::sample("projects/NL_GAS"));
        const Weapon &rifle = *project.findNamed<Weapon>("Weapon.Rifle.ACR");
        const Spray spray =
            fireWeapon(project, rifle, {.dueTimes = shotTimesOf(rifle, rifle.magazine), .stance = {.isStill = true}});
        VERIFY_NEAR(spray.shots[0].spread, 4, 1e-6);
        VERIFY_NEAR(spray.shots[1].spread, 4.4, 1e-6);
        VERIFY_NEAR(spray.shots.back().spread, 7.2, 1e-6);
        VERIFY_NEAR(damageDataOf(project, rifle).damageAt(100), 21, 1e-6);
        VERIFY_NEAR(damageDataOf(project, rifle).damageAt(2000), 17, 1e-6);
        QVERIFY(std::ranges::any_of(project.all<Weapon>(), [](const Weapon *weapon) {
            return weapon->spread.pellets > 1 && weapon->links.contains("pellets");
        }));
    }
};

REGISTER_TEST(SampleWeaponsTest)

} // namespace dryfire

#include "SampleWeaponsTest.moc"
