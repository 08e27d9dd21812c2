#include "core/world/HeightField.h"

#include "core/world/MeshTree.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class HeightFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void itAnswersAsItsTrianglesDo_data()
    {
        QTest::addColumn<int>("quads");
        for (const int quads : {1, 2, 7, 16, 31})
            QTest::addRow("%d", quads) << quads;
    }

    void itAnswersAsItsTrianglesDo()
    {
        QFETCH(int, quads);
        std::mt19937 random(quads);
        HeightField::Samples samples{quads, 2};
        for (int corner = 0; corner < (quads + 1) * (quads + 1); ++corner) {
            samples.heights.push_back(std::int16_t(test::uniform(random, -300, 300)));
            samples.holes.push_back(corner % 11 == 5);
        }
        const auto field = std::make_shared<HeightField>(samples);
        const Vector scale(50, 35, 20);
        const HeightFieldCollider ours(field, scale);
        const MeshCollider triangles(std::make_shared<MeshTree>(field->mesh()), scale, Sides::Both);
        int hits = 0;
        for (int round = 0; round < 4000; ++round) {
            const Vector start = ours.bounds().centre()
                + test::randomPoint(random, 0.7).cwiseProduct(ours.bounds().size() + Vector(0, 0, 200));
            const Vector move =
                round % 5 == 0 ? Vector(0, 0, -300) : test::randomPoint(random, round % 3 == 0 ? 2000 : 100);
            const Sweep sweep{start, move, round % 2 == 0 ? 0.0 : 34.0};
            const std::optional<Contact> expected = triangles.sweep(sweep, 1);
            const std::optional<Contact> found = ours.sweep(sweep, 1);
            QCOMPARE(found.has_value(), expected.has_value());
            QVERIFY(!found || (found->time == expected->time && found->normal == expected->normal));
            const Segment axis{start, start + Vector(0, 0, 100)};
            QCOMPARE(ours.nearestWithin(axis, 40).value_or(ClosestPoint()).distance,
                     triangles.nearestWithin(axis, 40).value_or(ClosestPoint()).distance);
            hits += found ? 1 : 0;
        }
        QVERIFY(hits > 100);
    }
};

REGISTER_TEST(HeightFieldTest)

} // namespace dryfire

#include "HeightFieldTest.moc"
