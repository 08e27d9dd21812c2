#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class CurveTest : public QObject
{
    Q_OBJECT

    /// Walks the Bezier backwards in small steps, so it meets the largest root first.
    static double bruteForceWeighted(const CurveKey &a, const CurveKey &b, double time)
    {
        const auto reach = [&](bool isWeighted, double weight, double slope) {
            return isWeighted ? weight * std::cos(std::atan(slope)) : (double(b.time) - a.time) / 3;
        };
        const double out = reach(a.hasLeaveWeight(), a.leaveWeight, a.leaveTangent);
        const double in = reach(b.hasArriveWeight(), b.arriveWeight, b.arriveTangent);
        const auto at = [](std::array<double, 4> p, double u) {
            for (std::size_t points = 3; points > 0; --points) {
                for (std::size_t i = 0; i < points; ++i)
                    p[i] += u * (p[i + 1] - p[i]);
            }
            return p[0];
        };
        double u = 1;
        for (const double step : {1e-4, 1e-7}) {
            while (at({a.time, a.time + out, b.time - in, b.time}, u - step) > time)
                u -= step;
        }
        return at({a.value, a.value + out * a.leaveTangent, b.value - in * b.arriveTangent, b.value}, u);
    }

private slots:
    void withoutTwoKeysItIsFlat()
    {
        Curve curve;
        QCOMPARE(curve.evaluate(3), 0.0);
        curve.defaultValue = 7;
        QCOMPARE(curve.evaluate(3), 7.0);
        curve.keys = {{1, 2}};
        curve.after = Extrapolation::Linear;
        QCOMPARE(curve.evaluate(3), 2.0);
    }

    void theEarlierKeyShapesASegment()
    {
        Curve curve = test::linearCurve({{0, 1}, {0.2, 3}, {1, 5}});
        VERIFY_NEAR(curve.evaluate(0.05), 1.5, 1e-6);
        curve.keys[0].interpolation = Interpolation::Constant;
        QCOMPARE(curve.evaluate(0.1999), 1.0);
        QCOMPARE(curve.evaluate(0.2), 3.0);
    }

    void cubicKeysReproduceACubic()
    {
        for (const Interpolation mode : {Interpolation::Cubic, Interpolation::None}) {
            const Curve curve{{{.time = 1, .value = 1, .interpolation = mode, .leaveTangent = 3},
                               {.time = 3, .value = 27, .arriveTangent = 27}}};
            for (const double t : {1.25, 2.0, 2.75})
                VERIFY_NEAR(curve.evaluate(t), t * t * t, 1e-9);
        }
    }

    void keysAtOneTimeMakeAJump()
    {
        const Curve curve = test::linearCurve({{0, 0}, {1, 1}, {1, 5}, {2, 7}});
        QCOMPARE(curve.evaluate(0.5), 0.5);
        QCOMPARE(curve.evaluate(1), 5.0);
        QCOMPARE(curve.evaluate(1.5), 6.0);
    }

    void weightedSegmentsEqualBruteForce()
    {
        std::mt19937 random(1);
        const auto number = [&](float low, float high) {
            return std::uniform_real_distribution<float>(low, high)(random);
        };
        for (int round = 0; round < 400; ++round) {
            // Handles of up to three times the segment's length fold time back on itself.
            const CurveKey a{1, number(-2, 2), Interpolation::Cubic, TangentMode::Break, WeightMode(random() % 4), 0,
                             0, number(-2, 2), number(0, 6)};
            const CurveKey b{3,
                             number(-2, 2),
                             Interpolation::Linear,
                             TangentMode::Break,
                             WeightMode(random() % 4),
                             number(-2, 2),
                             number(0, 6)};
            const float time = number(1.001F, 2.999F);
            const Curve curve{{a, b}};
            VERIFY_NEAR(curve.evaluate(time), bruteForceWeighted(a, b, time), 1e-5);
        }
    }

    void extrapolates_data()
    {
        QTest::addColumn<Extrapolation>("mode");
        QTest::addColumn<QList<double>>("values");
        // At -3.5, -1, 0.5, 3.5, 5 and 5.5.
        QTest::newRow("constant") << Extrapolation::Constant << QList<double>{10, 10, 10, 16, 16, 16};
        QTest::newRow("linear") << Extrapolation::Linear << QList<double>{-8, 2, 8, 17, 20, 21};
        QTest::newRow("cycle") << Extrapolation::Cycle << QList<double>{15, 10, 15, 12, 16, 12};
        QTest::newRow("none") << Extrapolation::None << QList<double>{15, 10, 15, 12, 16, 12};
        QTest::newRow("offset") << Extrapolation::CycleWithOffset << QList<double>{-3, 4, 9, 18, 22, 24};
        QTest::newRow("oscillate") << Extrapolation::Oscillate << QList<double>{12, 16, 12, 15, 10, 12};
    }

    void extrapolates()
    {
        QFETCH(Extrapolation, mode);
        QFETCH(QList<double>, values);
        Curve curve = test::linearCurve({{1, 10}, {2, 14}, {3, 16}});
        curve.keys.front().arriveTangent = curve.keys.back().leaveTangent = 99;
        curve.before = curve.after = mode;
        for (const double time : {-3.5, -1.0, 0.5, 3.5, 5.0, 5.5})
            QCOMPARE(curve.evaluate(time), values.takeFirst());
    }

    void anEmptyChannelStretchesTheRangeToZero()
    {
        const Curve late = test::linearCurve({{2, 0}, {5, 0}});
        VectorCurve curve{{late, late, test::linearCurve({{3, 0}, {6, 0}})}};
        QCOMPARE(curve.timeRange().begin, 2.0);
        QCOMPARE(curve.timeRange().end, 6.0);
        curve.channels[2] = {};
        QCOMPARE(curve.timeRange().begin, 0.0);
        QCOMPARE(curve.timeRange().end, 5.0);
    }
};

REGISTER_TEST(CurveTest)

} // namespace dryfire

#include "CurveTest.moc"
