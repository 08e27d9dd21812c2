#include "core/analysis/squad/SquadWording.h"
#include "core/mechanics/Angles.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class SquadTest : public QObject
{
    Q_OBJECT

    static Scene build(const test::TestLevel &level)
    {
        QFETCH_GLOBAL(bool, asMesh);
        return level.scene(asMesh ? test::Building::Mesh : test::Building::Solids);
    }

    static SquadPlacement spawnIn(const test::TestLevel &level, SquadRules rules,
                                  const std::vector<SquadGroup> &groups = {{{}, 9}})
    {
        return placeSquad(build(level).world(), {0, 0, 50}, groups, {rules});
    }

    static test::TestLevel holed()
    {
        return test::TestLevel()
            .box({-900, -900, -9}, {70, 900, 0})
            .box({110, -900, -9}, {900, 900, 0})
            .box({70, -900, -9}, {110, -20, 0})
            .box({70, 20, -9}, {110, 900, 0});
    }

    static void verifyApart(const std::vector<SquadMember> &members, const TriangleMesh &level)
    {
        for (const SquadMember &member : members) {
            const auto onAxis = [&](double share) -> Vector {
                return member.centre + Vector(0, 0, (2 * share - 1) * member.capsule.halfAxis());
            };
            for (const Triangle &triangle : level.triangles()) {
                if (test::distanceTo(triangle, member.centre) < member.capsule.reach())
                    QVERIFY(
                        test::minimise([&](double share) { return test::distanceTo(triangle, onAxis(share)); }).first
                        >= member.capsule.radius - 0.0101);
            }
            for (const SquadMember &other : members) {
                const Vector half(0, 0, other.capsule.halfAxis());
                const auto gap = [&](double share) {
                    return (onAxis(share).cwiseMax(other.centre - half).cwiseMin(other.centre + half) - onAxis(share))
                        .norm();
                };
                QVERIFY(&other == &member
                        || test::minimise(gap).first >= member.capsule.radius + other.capsule.radius - 0.0101);
            }
        }
    }

private slots:
    void initTestCase_data() { test::addBuildingRows(); }

    void nineStandInASpiral()
    {
        constexpr std::array<std::array<int, 2>, 9> cells{
            {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
        for (const SquadRules rules : {SquadRules::Classic, SquadRules::Robust}) {
            const SquadPlacement placement = spawnIn(test::TestLevel().floor(), rules);
            QCOMPARE(placement.members.size(), 9U);
            for (std::size_t i = 0; i < 9; ++i)
                VERIFY_AT(placement.members[i].centre, 89.0 * cells[i][0], 89.0 * cells[i][1], 96, 1e-6);
        }
    }

    void onlyClassicGroupsStartAtTheCursor()
    {
        const std::vector<SquadGroup> groups{{{}, 3}, {{60, 120}, 2}};
        const SquadPlacement classic = spawnIn(test::TestLevel().floor(), SquadRules::Classic, groups);
        VERIFY_AT(classic.members.at(3).centre, 125, 214, 120, 1e-6);
        VERIFY_AT(classic.members.at(4).centre, 0, 214, 120, 1e-6);
        const SquadPlacement robust = spawnIn(test::TestLevel().floor(), SquadRules::Robust, groups);
        VERIFY_AT(robust.members.at(3).centre, -125, 125, 120, 1e-6);
        VERIFY_AT(robust.members.at(4).centre, -125, 0, 120, 1e-6);
    }

    void theLimitDoesNotStopAGroupOnOpenGround()
    {
        for (const SquadRules rules : {SquadRules::Classic, SquadRules::Robust})
            QCOMPARE(spawnIn(test::TestLevel().floor(), rules, {{{}, 500}}).unplaced, 0);
    }

    void aHoleEndsAClassicGroup()
    {
        QCOMPARE(spawnIn(holed(), SquadRules::Classic).unplaced, 8);
        QCOMPARE(spawnIn(holed(), SquadRules::Robust).unplaced, 0);
    }

    void onlyRobustStandsOnASlope()
    {
        const auto ramp = [](double angle) {
            return test::TestLevel().shape(ShapeForm::Ramp, {0, 0, -3000 * std::tan(radians(angle))},
                                           {6000, 6000, 6000 * std::tan(radians(angle))});
        };
        QCOMPARE(spawnIn(ramp(20), SquadRules::Classic).unplaced, 9);
        const SquadPlacement robust = spawnIn(ramp(20), SquadRules::Robust);
        QCOMPARE(robust.unplaced, 0);
        VERIFY_AT(robust.members[0].centre, 0, 0, 98.70, 0.005);
        QCOMPARE(spawnIn(ramp(45), SquadRules::Robust).cells.at(0).verdict, CellVerdict::TooSteep);
    }

    void onlyRobustKeepsInsideARoom()
    {
        const auto level = test::TestLevel().floor().room({-135, -135, 0}, {135, 135, 300});
        const SquadPlacement robust = spawnIn(level, SquadRules::Robust, {{{}, 12}});
        QCOMPARE(robust.unplaced, 3);
        QVERIFY(std::ranges::count(robust.cells, CellVerdict::Unreachable, &SquadCell::verdict) > 0);
        QCOMPARE(spawnIn(level, SquadRules::Classic, {{{}, 12}}).unplaced, 0);
    }

    void afterGivingUpBlockedCellsStillMoveTheCursor()
    {
        const SquadPlacement placement = spawnIn(test::TestLevel().floor().box({-5000, -5000, 150}, {5000, 5000, 160}),
                                                 SquadRules::Classic, {{{}, 3}, {{20, 40}, 1}});
        // Step 400 ends at cell (-10, 10), and the two members who remain each take one more.
        QCOMPARE(placement.unplaced, 3);
        VERIFY_AT(placement.members.at(0).centre, -890, 712, 40, 1e-6);
    }

    void spawnersGoInOrderAndExplainThemselves()
    {
        test::TestLevel level = holed();
        Spawner spawner;
        spawner.name = "A";
        spawner.location = {0, 0, 50};
        spawner.groups = {{.count = 9}};
        const AssetId first = level.project.add(spawner);
        Scene scene = build(level);
        QCOMPARE(describeSquad(scene, reviewSquads(scene, *scene.project.find<Spawner>(first))),
                 "Placed 1 of 9. No ground at cell 2, so the rest were dropped. Robust rules place all 9.");
        spawner.name = "B";
        spawner.order = -1;
        level.project.add(spawner);
        scene = build(level);
        const SquadReview review = reviewSquads(scene, *scene.project.find<Spawner>(first));
        QCOMPARE(describeCell(scene, review, review.run(), review.run().placement.cells.at(0)),
                 "Blocked by member 1 of B");
    }

    void membersNeverOverlapAndRobustOnesStandOnWalkableGround()
    {
        std::mt19937 random(4);
        std::size_t placed = 0;
        for (int round = 0; round < 24; ++round) {
            test::TestLevel level;
            level.box({-700, -700, -20}, {700, 700, 0});
            for (int i = 0; i < 9; ++i)
                level.shape(i % 2 ? ShapeForm::Ramp : ShapeForm::Box,
                            {test::uniform(random, -400, 400), test::uniform(random, -400, 400), 0},
                            toPoint(test::randomPoint(random, 200).cwiseAbs() + Vector::Constant(5)),
                            {0, test::uniform(random, 0, 360), 0});
            const SquadRules rules = round % 2 ? SquadRules::Robust : SquadRules::Classic;
            const SquadPlacement placement =
                spawnIn(level, rules, {{{}, 8}, {{test::uniform(random, 15, 70), 100}, 8}});
            QCOMPARE(int(placement.members.size()) + placement.unplaced, 16);
            placed += placement.members.size();
            const TriangleMesh mesh = level.mesh();
            verifyApart(placement.members, mesh);
            for (const SquadMember &member : placement.members) {
                const auto carries = [&](const Triangle &triangle) {
                    const double cosine = std::abs(triangle.areaNormal().normalized().z());
                    return cosine >= 0.71 - 1e-3
                        && test::distanceTo(
                               triangle,
                               member.centre - Vector(0, 0, member.capsule.halfAxis() + member.capsule.radius / cosine))
                        < 1e-3;
                };
                QVERIFY(rules == SquadRules::Classic || std::ranges::any_of(mesh.triangles(), carries));
            }
        }
        QVERIFY(placed > 200);
    }
};

REGISTER_TEST(SquadTest)

} // namespace dryfire

#include "SquadTest.moc"
