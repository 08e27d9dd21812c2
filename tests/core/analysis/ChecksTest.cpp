#include "core/analysis/checks/Checks.h"

#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ChecksTest : public QObject
{
    Q_OBJECT

    static std::vector<Issue> issuesWith(const Project &project, std::string_view code)
    {
        std::vector<Issue> issues = checkProject(project, {});
        std::erase_if(issues, [&](const Issue &issue) { return keyOf(issue.code) != code; });
        return issues;
    }

    enum class Fix { Offered, None };

    /// The sound project lacks the issue, the spoiled one has it, and its fix removes it.
    static void verifyCheck(Project project, std::string_view code, Fix fix,
                            const std::function<void(Project &)> &spoil)
    {
        const QByteArray name(code.data(), qsizetype(code.size()));
        QVERIFY2(issuesWith(project, code).empty(), name);
        spoil(project);
        const std::vector<Issue> found = issuesWith(project, code);
        QVERIFY2(found.size() == 1, name);
        QVERIFY2(found[0].fix.has_value() == (fix == Fix::Offered), name);
        if (fix == Fix::Offered) {
            found[0].fix->apply(project);
            QVERIFY2(issuesWith(project, code).empty(), name);
        }
    }

    template <typename T>
    static std::function<void(Project &)> change(const std::string &name, const std::function<void(T &)> &apply)
    {
        return [=](Project &project) { project.update<T>(project.findNamed<T>(name)->id, apply); };
    }

private slots:
    void recoilFaultsAreFoundAndFixed()
    {
        Project project = test::weaponProject(12, 30);
        createAsset(project, AssetKind::Sway);
        const auto weapon = [](const std::function<void(Weapon &)> &apply) {
            return change<Weapon>("Weapon.Test", apply);
        };
        weapon([](Weapon &sound) { sound.recoil = {0.5, 0.2, 11, 12}; })(project);
        verifyCheck(project, "kick_start_not_zero", Fix::Offered,
                    change<CurveAsset>("Kick", [](CurveAsset &kick) { kick.curve.channels[1].keys[0].value = 0.2F; }));
        verifyCheck(project, "kick_end_not_zero", Fix::Offered,
                    change<CurveAsset>("Kick", [](CurveAsset &kick) { kick.curve.channels[0].keys[2].time = 1.5; }));
        verifyCheck(project, "sway_jump", Fix::Offered, change<CurveAsset>("Sway_Breathing", [](CurveAsset &sway) {
                        sway.curve.channels[0].keys.back().value = 1;
                    }));
        verifyCheck(project, "keys_off_shots", Fix::Offered, change<CurveAsset>("Pattern", [](CurveAsset &pattern) {
                        pattern.curve.channels[0].keys[3].time = 3.25;
                    }));
        verifyCheck(project, "loop_jump", Fix::Offered, weapon([](Weapon &spoiled) { spoiled.recoil.loopStart = 0; }));
        verifyCheck(project, "loop_outside_pattern", Fix::Offered,
                    weapon([](Weapon &spoiled) { spoiled.recoil.loopEnd = 40; }));
        verifyCheck(project, "keys_never_played", Fix::None, weapon([](Weapon &spoiled) { spoiled.magazine = 5; }));
        verifyCheck(project, "reset_tripped", Fix::Offered, weapon([](Weapon &spoiled) { spoiled.fireRate = 200; }));
        verifyCheck(project, "missing_reference", Fix::None,
                    weapon([](Weapon &spoiled) { spoiled.kick = AssetId::None; }));
    }

    void levelFaultsAreFoundAndFixed()
    {
        Project project = test::TestLevel().floor().box({1060, -99, 0}, {1140, 99, 400}).project;
        for (const AssetKind kind : {AssetKind::Launcher, AssetKind::Character, AssetKind::Spawner})
            project.updateAsset(createAsset(project, kind), [](Asset &asset) { placementOf(&asset)->location.z = 50; });
        verifyCheck(project, "started_inside", Fix::Offered,
                    change<Launcher>("Launcher", [](Launcher &launcher) { launcher.location.z = 2; }));
        verifyCheck(project, "squad_loses_members", Fix::Offered,
                    change<Spawner>("Spawner", [](Spawner &spawner) { spawner.location.x = 4990; }));
        change<Character>("Character", [](Character &character) { character.location.x = 1000; })(project);
        QVERIFY(!issuesWith(project, "starts_inside").empty());
    }
};

REGISTER_TEST(ChecksTest)

} // namespace dryfire

#include "ChecksTest.moc"
