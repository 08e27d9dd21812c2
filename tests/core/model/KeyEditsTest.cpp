#include "core/model/KickShapes.h"
#include "core/model/TangentEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class KeyEditsTest : public QObject
{
    Q_OBJECT

    static VectorCurve hill()
    {
        VectorCurve curve{{test::linearCurve({{0, 0}, {1, 5}, {4, 2}})}};
        for (CurveKey &key : curve.channels[0].keys) {
            key.interpolation = Interpolation::Cubic;
            key.arriveTangent = key.leaveTangent = 9;
        }
        curve.channels[1] = curve.channels[0];
        return curve;
    }

    static KeySet firstChannel(const VectorCurve &curve)
    {
        KeySet keys;
        for (std::size_t index = 0; index < curve.channels[0].keys.size(); ++index)
            keys.insert({0, index});
        return keys;
    }

private slots:
    void anEditRecomputesAutoTangentsOfItsChannelOnly()
    {
        VectorCurve curve = hill();
        transformKeys(curve, {{0, 2}}, {.offset = {0, 1}});
        const std::vector<CurveKey> &keys = curve.channels[0].keys;
        QCOMPARE(keys[0].leaveTangent, 0.0F);
        QCOMPARE(keys[1].arriveTangent, 0.75F);
        QCOMPARE(keys[1].leaveTangent, 0.75F);
        QCOMPARE(keys[2].arriveTangent, 0.0F);
        QVERIFY(curve.channels[1] == hill().channels[1]);
    }

    void aMoveOfNothingKeepsStaleTangents()
    {
        VectorCurve curve = hill();
        transformKeys(curve, {{0, 1}}, {.offset = {0.2, 0}, .snap = {1, 0}});
        QVERIFY(curve == hill());
    }

    void constantKeysFlattenTheirTangents()
    {
        VectorCurve curve = hill();
        setInterpolation(curve, {{0, 1}}, Interpolation::Constant);
        QCOMPARE(keyAt(curve, {0, 1}).leaveTangent, 0.0F);
        QCOMPARE(keyAt(curve, {0, 1}).arriveTangent, 9.0F);
        setInterpolation(curve, {{0, 0}}, Interpolation::Linear);
        QCOMPARE(keyAt(curve, {0, 1}).arriveTangent, 0.0F);
    }

    void smartAutoTangentsStayAsStored()
    {
        VectorCurve curve = hill();
        curve.channels[0].keys[1].tangentMode = TangentMode::SmartAuto;
        transformKeys(curve, {{0, 2}}, {.offset = {1, 1}});
        QCOMPARE(keyAt(curve, {0, 1}).leaveTangent, 9.0F);
    }

    void aKeyPassesOthersAndReplacesTheOneItLandsOn()
    {
        VectorCurve curve{{test::linearCurve({{0, 10}, {1, 11}, {2, 12}, {3, 13}})}};
        QVERIFY(transformKeys(curve, {{0, 0}}, {.offset = {1.5, 0}}) == KeySet({{0, 1}}));
        QVERIFY(transformKeys(curve, {{0, 1}}, {.offset = {1.4, 0}, .snap = {1, 0}}) == KeySet({{0, 2}}));
        QVERIFY(curve.channels[0] == test::linearCurve({{1, 11}, {2, 12}, {3, 10}}));
    }

    void scalingEveryKeyScalesTheCurve()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 50; ++round) {
            VectorCurve curve = test::randomCurve(random);
            setTangentMode(curve, firstChannel(curve), TangentMode::Break);
            const Curve before = curve.channels[0];
            transformKeys(curve, firstChannel(curve), {.scale = {2, -4}});
            const double time = before.timeRange().begin + 0.37 * before.timeRange().length();
            VERIFY_NEAR(curve.channels[0].evaluate(2 * time), -4 * before.evaluate(time), 1e-3);
        }
    }

    void userHandlesAreTiedAndBrokenOnesAreNot()
    {
        VectorCurve curve = hill();
        moveHandle(curve, {0, 1}, HandleSide::Arrive, {-0.5, 1});
        QCOMPARE(keyAt(curve, {0, 1}).tangentMode, TangentMode::User);
        QCOMPARE(keyAt(curve, {0, 1}).leaveTangent, -2.0F);
        setTangentMode(curve, {{0, 1}}, TangentMode::Break);
        setWeightMode(curve, {{0, 1}}, WeightMode::Both);
        moveHandle(curve, {0, 1}, HandleSide::Leave, {4, 3});
        QCOMPARE(keyAt(curve, {0, 1}).arriveTangent, -2.0F);
        QCOMPARE(keyAt(curve, {0, 1}).leaveTangent, 0.75F);
        QCOMPARE(keyAt(curve, {0, 1}).leaveWeight, 5.0F);
        straightenTangents(curve, {{0, 1}});
        QCOMPARE(keyAt(curve, {0, 1}).arriveTangent, -0.625F);
    }

    void turningWeightsOnKeepsTheShape()
    {
        VectorCurve curve = hill();
        setTangentMode(curve, firstChannel(curve), TangentMode::User);
        const Curve before = curve.channels[0];
        setWeightMode(curve, firstChannel(curve), WeightMode::Both);
        for (const double time : {0.3, 1.5, 3.2})
            VERIFY_NEAR(curve.channels[0].evaluate(time), before.evaluate(time), 1e-5);
    }

    void aNewKeyIsLinearUnlessItSplitsAnotherKind()
    {
        VectorCurve curve = hill();
        QCOMPARE(keyAt(curve, addKey(curve, 2, {1, 1})).interpolation, Interpolation::Linear);
        QCOMPARE(keyAt(curve, addKey(curve, 0, {2, 1})).interpolation, Interpolation::Cubic);
    }

    void startingShapesLiftTheAimAndReturn()
    {
        for (const Rotator scale : {legacyInputScale, Rotator{1, 1, 1}}) {
            for (const KickShape shape : {KickShape::Snap, KickShape::Heavy, KickShape::Circle}) {
                const VectorCurve kick = kickCurve(shape, scale);
                QVERIFY(evaluateRotator(kick, 0) == Rotator{} && evaluateRotator(kick, 1) == Rotator{});
                QVERIFY((evaluateRotator(kick, 0.25) * scale).pitch > 0.5);
            }
        }
        const Curve downward = test::triangleKick().channels[0];
        QVERIFY(orientedLike(kickCurve(KickShape::Snap, {1, 1, 1}).channels[0], downward).evaluate(0.2) < 0);
    }
};

REGISTER_TEST(KeyEditsTest)

} // namespace dryfire

#include "KeyEditsTest.moc"
