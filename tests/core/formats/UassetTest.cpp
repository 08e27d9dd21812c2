#include "core/discovery/Uasset.h"

#include "core/files/FileException.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire {

using test::UassetBuilder;

class UassetTest : public QObject
{
    Q_OBJECT

    static Result<GameFile> parse(const QByteArray &bytes)
    {
        return catchErrors("Some.uasset", [&] { return parseUasset(bytes); });
    }

    static QByteArray kickAsset(test::EngineVersion version = {})
    {
        return UassetBuilder(version, "/Game/Kick").curveVector(test::triangleKick());
    }

    const std::vector<test::EngineVersion> &m_versions = test::engineVersions();

private slots:
    void readsCurvesOfEveryVersion()
    {
        std::mt19937 random(3);
        for (const test::EngineVersion version : m_versions) {
            VectorCurve curve = test::randomCurve(random);
            curve.channels[1] = {};
            const Result<GameFile> vector = parse(UassetBuilder(version, "/Game/반동_2").curveVector(curve));
            VERIFY_OK(vector);
            QVERIFY(vector->curve->curve == curve);
            QCOMPARE(vector->curve->name, "반동_2");

            const Result<GameFile> single = parse(UassetBuilder(version, "/Game/One").curveFloat(curve.channels[0]));
            VERIFY_OK(single);
            QCOMPARE(single->curve->curveClass, CurveClass::CurveFloat);
            QVERIFY(single->curve->curve.channels[0] == curve.channels[0]);
        }
    }

    void readsDataAssetsOfEveryVersionWithDefaults()
    {
        for (const test::EngineVersion version : m_versions) {
            UassetBuilder builder(version, "/Game/DA");
            const QByteArray rifle = builder.curveReference("PatternSequence", "/Game/A/CV")
                + builder.floatProperty("SingleRecoilDuration", 0.2F) + builder.floatProperty("StudioExtra", 1)
                + builder.intProperty("LoopEndOffset_12_0A1B2C3D0A1B2C3D0A1B2C3D0A1B2C3D", 9);
            const Result<GameFile> file = parse(builder.dataAsset({{"Weapon.Empty", {}}, {"Weapon.Rifle", rifle}}));
            VERIFY_OK(file);
            const auto row = [](const char *pattern, double duration, double loopEnd) {
                return GameValues{{"pattern", pattern}, {"kick", ""},        {"kick_duration", duration},
                                  {"reset_time", 0.5},  {"loop_start", 0.0}, {"loop_end", loopEnd}};
            };
            QCOMPARE(file->rows.size(), 2U);
            QVERIFY(agree(file->rows[0].values, row("", 1, 0)));
            QVERIFY(agree(file->rows[1].values, row("/Game/A/CV", 0.2, 9)));
            QCOMPARE(file->rows[1].name, "Weapon.Rifle");
        }
    }

    void otherAssetsAreUnrelated()
    {
        UassetBuilder builder({}, "/Game/DA_Buffs");
        QVERIFY(parse(builder.dataAsset({{"Buff.Speed", builder.floatProperty("Duration", 3)}}))->isUnrelated());
        VERIFY_CONTAINS(parse(UassetBuilder({}, "/Game/C").package("CurveLinearColor", {}))->whyUnrelated.c_str(),
                        "CurveLinearColor");
    }

    void refusesByName()
    {
        VERIFY_CONTAINS(test::messageOf(parse(kickAsset({-8, 0, 0}))), "Some.uasset: This asset is cooked");
        VERIFY_CONTAINS(test::messageOf(parse(kickAsset({-7, 300, 0}))), "too old");
        VERIFY_CONTAINS(test::messageOf(parse(kickAsset({-10, 522, 1030}))), "newer");
        VERIFY_CONTAINS(test::messageOf(parse("version https://git-lfs.github.com/spec/v1\n")), "git lfs pull");
        VERIFY_CONTAINS(test::messageOf(parse("just some text")), "not an Unreal asset");
        VectorCurve infinite = test::triangleKick();
        infinite.channels[0].keys[1].value = INFINITY;
        VERIFY_CONTAINS(test::messageOf(parse(UassetBuilder({}, "/Game/K").curveVector(infinite))), "not finite");
    }

    void everyCutIsRefused()
    {
        const QByteArray whole = kickAsset();
        for (qsizetype size = 0; size < whole.size(); ++size)
            VERIFY_CONTAINS(test::messageOf(parse(whole.left(size))), "Some.uasset");
    }

    void damageIsRefusedOrLeavesASoundCurve()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 6000; ++round) {
            QByteArray bytes = kickAsset(m_versions[random() % m_versions.size()]);
            for (int flips = 0; flips < 3; ++flips)
                bytes[qsizetype(random() % bytes.size())] = char(random());
            const Result<GameFile> file = parse(bytes);
            if (file && file->curve)
                QVERIFY(std::isfinite(evaluateRotator(file->curve->curve, 0.3).pitch));
        }
    }
};

REGISTER_TEST(UassetTest)

} // namespace dryfire

#include "UassetTest.moc"
