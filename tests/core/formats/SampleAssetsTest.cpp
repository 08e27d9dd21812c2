#include "core/formats/curves/CurveText.h"
#include "core/sync/import/Import.h"
#include "core/unreal/objects/Enums.h"
#include "core/unreal/objects/PackageStore.h"
#include "tests/support/core/Testing.h"

#include <nlohmann/json.hpp>

namespace dryfire {

/// Tests real files from other people's games, against values that were decoded from them by other means.
class SampleAssetsTest : public QObject
{
    Q_OBJECT

    static nlohmann::json expected(const QString &file)
    {
        return nlohmann::json::parse(test::readBytes(test::sample(file)).toStdString());
    }

    static Curve expectedChannel(const nlohmann::json &json)
    {
        const QStringList modes{"RCCE_Cycle",  "RCCE_CycleWithOffset", "RCCE_Oscillate",
                                "RCCE_Linear", "RCCE_Constant",        "RCCE_None"};
        const auto mode = [&](const char *key) {
            return Extrapolation(modes.indexOf(json.value(key, "RCCE_Constant").c_str()));
        };
        Curve curve{.before = mode("PreInfinityExtrap"), .after = mode("PostInfinityExtrap")};
        for (const nlohmann::json &k : json["keys"])
            curve.keys.push_back({k[3], k[4], k[0], k[1], k[2], k[5], k[6], k[7], k[8]});
        if (json.contains("DefaultValue"))
            curve.defaultValue = json["DefaultValue"].get<float>();
        return curve;
    }

    static double pitchOf(const QString &curve, double time)
    {
        return readGameFile(test::sample("game/Content/Blueprints/Curve/" + curve + ".uasset"))
            ->curve->curve.channels[0]
            .evaluate(time);
    }

private slots:
    void init() { REQUIRE_SAMPLES(); }

    void aBlueprintEnumBeginsWithTheValueThatWasMovedToItsTop()
    {
        const GameFolder game(test::sample("games/GT3_FPS"));
        unreal::PackageStore store(game);
        const unreal::Object states = store.load("/Game/Blueprints/Weapons/BA-RPP99/States")->mainObject();
        QCOMPARE(unreal::zeroEnumeratorOf(states), "NewEnumerator4");
        QCOMPARE(unreal::shownNameOf(states, "NewEnumerator4"), "None");
        QCOMPARE(unreal::shownNameOf(states, "NewEnumerator1"), "Slow");
    }

    void everyCurveEqualsItsExpectedKeysAndSurvivesJson()
    {
        const nlohmann::json curves = expected("expected-keys.json");
        QCOMPARE(curves.size(), 25U);
        for (const auto &[path, channels] : curves.items()) {
            const Result<GameFile> file = readGameFile(test::sample(QString::fromStdString(path)));
            VERIFY_OK(file);
            QCOMPARE(file->curve->usedChannels(), channels.size());
            for (std::size_t channel = 0; channel < channels.size(); ++channel)
                QVERIFY2(file->curve->curve.channels[channel] == expectedChannel(channels[channel]), path.c_str());
            QVERIFY(parseCurveJson(formatCurveJson(*file->curve)).curve->curve == file->curve->curve);
        }
    }

    void curvesGiveTheWorkedValues()
    {
        VERIFY_NEAR(pitchOf("Recoil/Recoil_Default", 0.1), -0.84253, 6e-6);
        VERIFY_NEAR(pitchOf("Recoil/Recoil_Default", 0.6), -0.66178, 6e-6);
        VERIFY_NEAR(pitchOf("Loop/LoopShake_Idle", 1), -0.11068, 6e-6);
        VERIFY_NEAR(pitchOf("Loop/LoopShake_Idle", 3.3), -0.11496, 6e-6);
    }

    void dataAssetsEqualTheirExpectedFields()
    {
        Project project;
        const ImportReport report = importInto(project, scanForImport({test::sample("game/Content")}).value());
        QCOMPARE(report.skipped.size(), 1U);
        VERIFY_CONTAINS(report.skipped[0].path, "DA_WeaponInfoList");

        nlohmann::json found;
        for (const Weapon *weapon : project.all<Weapon>()) {
            found["weapons"][weapon->name] = {{"PatternSequence", project.find(weapon->pattern)->name},
                                              {"SingleRecoilCurve", project.find(weapon->kick)->name},
                                              {"LoopStartOffset", weapon->recoil.loopStart},
                                              {"LoopEndOffset", weapon->recoil.loopEnd},
                                              {"RecoilOffsetResetTime", weapon->recoil.resetTime},
                                              {"SingleRecoilDuration", weapon->recoil.kickDuration}};
        }
        for (const AimPunch *punch : project.all<AimPunch>()) {
            found["aim_punches"][punch->name] = {{"ControlShakeCurve", project.find(punch->curve)->name},
                                                 {"Duration", punch->punch.duration},
                                                 {"BaseMagnitude", punch->punch.baseMagnitude},
                                                 {"CriticalMagnitude", punch->punch.criticalMagnitude}};
        }
        QCOMPARE(found.dump(), expected("expected-data-assets.json").dump());
    }

    void curvesOfOneNameFromTwoVersionsBothComeIn()
    {
        Project project;
        for (int repeat = 0; repeat < 2; ++repeat) {
            importInto(project, scanForImport({test::sample("curves")}).value());
            QCOMPARE(project.all<CurveAsset>().size(), 14U);
        }
    }
};

REGISTER_TEST(SampleAssetsTest)

} // namespace dryfire

#include "SampleAssetsTest.moc"
