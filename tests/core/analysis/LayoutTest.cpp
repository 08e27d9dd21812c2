#include "core/analysis/layout/LevelChanges.h"
#include "core/analysis/layout/Race.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/analysis/layout/Stroll.h"
#include "core/model/AssetEdits.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/Yard.h"

#include <numbers>

namespace dryfire {

class LayoutTest : public QObject
{
    Q_OBJECT

    static test::Yard yardOf(unsigned seed)
    {
        test::Yard yard(seed);
        yard.withFloor().setPlayer([](ClimbSettingsData &player) { player.crouchedHalfHeight = 40; });
        return yard;
    }

    static Result<Route> routeIn(const test::Yard &yard, const Vector &from, const Vector &to)
    {
        const Audit audit = yard.audit();
        return RouteMap(audit.reach).between(yard.at(from), yard.at(to));
    }

    static void addObjective(test::Yard &yard, const Vector &local)
    {
        ObjectiveMarker flag;
        flag.name = "Flag";
        flag.location = toPoint(yard.at(local));
        yard.project.add(flag);
    }

private slots:
    void openFloorIsCrossedInAStraightLine_data() { test::Yard::addSeedRows(); }

    void openFloorIsCrossedInAStraightLine()
    {
        QFETCH(unsigned, seed);
        const test::Yard yard = yardOf(seed);
        const Audit audit = yard.audit();
        const RouteMap routes(audit.reach);
        const Reach::Index middle = audit.reach.placeAt(yard.at({0, 0, 0}));
        const std::vector<float> seconds = routes.secondsFrom({middle});
        for (int yaw = 0; yaw < 360; yaw += 7) {
            for (const double length : {150, 1100}) {
                const Vector end = yard.at(length * axesOf({0, double(yaw), 0}).col(0));
                const Route route = routes.between(yard.at({0, 0, 0}), end).value();
                VERIFY_NEAR(route.length / length, 1, 0.01);
                VERIFY_NEAR(route.seconds * 600 / length, 1, 0.01);
                const Reach::Index place = audit.reach.placeAt(end);
                VERIFY_NEAR(seconds[place] * 600 / (audit.reach.feetAt(place) - audit.reach.feetAt(middle)).norm(), 1,
                            0.03);
            }
        }
    }

    void aRouteGoesRoundAWall_data() { test::Yard::addSeedRows(8); }

    void aRouteGoesRoundAWall()
    {
        QFETCH(unsigned, seed);
        test::Yard yard = yardOf(seed);
        yard.add("Screen", {-10, -1200, 0}, {10, 600, 400});
        // The capsule's centre keeps its radius from the wall's end: two tangents, two arcs and the wall's thickness.
        const double radius = yard.audit().reach.walker.capsule.radius;
        const double toCorner = std::hypot(790, 600);
        const double turn = std::atan2(600, 790) + std::asin(radius / toCorner);
        const double shortest = 2 * (std::sqrt(toCorner * toCorner - radius * radius) + radius * turn) + 20;
        VERIFY_NEAR(routeIn(yard, {-800, 0, 0}, {800, 0, 0}).value().length / shortest, 1, 0.03);
    }

    void crouchingIsSlowAndAJumpIsListed()
    {
        test::Yard tunnel = yardOf(1);
        tunnel.add("Roof", {-300, -1200, 110}, {300, 1200, 400});
        // The capsule is under the roof for its width longer than the roof is.
        VERIFY_NEAR(routeIn(tunnel, {-800, 0, 0}, {800, 0, 0}).value().seconds, (1600 + 600 + 60) / 600.0, 0.12);
        test::Yard step = yardOf(1);
        step.add("Stage", {0, -1200, 0}, {1200, 1200, 80});
        VERIFY_CONTAINS(routeIn(step, {-800, 0, 0}, {800, 0, 80}).value().describe().c_str(), "jump");
    }

    void aSpotWithoutAWayIsNamed()
    {
        test::Yard yard = yardOf(2);
        yard.add("Tower", {400, 400, 0}, {1000, 1000, 300});
        VERIFY_CONTAINS(test::messageOf(routeIn(yard, {0, 0, 0}, {700, 700, 300})),
                        "cannot be reached by the player's moves");
        yard.addStart({700, 700, 300}, "");
        VERIFY_CONTAINS(test::messageOf(routeIn(yard, {0, 0, 0}, {700, 700, 300})),
                        "cannot be reached from the one at");
        VERIFY_OK(routeIn(yard, {700, 700, 300}, {0, 0, 0}));
    }

    void teamsMeetHalfwayAndSeeEachOther()
    {
        test::Yard yard = yardOf(3);
        yard.addStart({-900, 0, 0}, "Red");
        yard.addStart({900, 0, 0}, "Blue");
        addObjective(yard, {300, 0, 0});
        const Audit audit = yard.audit();
        const Race race = raceOf(yard.scene(), audit, RouteMap(audit.reach));
        VERIFY_NEAR(race.objectives.at(0).seconds.at(0).value(), 1, 0.08);
        VERIFY_NEAR(race.objectives.at(0).seconds.at(1).value(), 2, 0.1);
        VERIFY_NEAR(race.firstContact.value().seconds, 1.5, 0.08);
        QVERIFY(race.front.size() > 50);
        for (const Segment &piece : race.front)
            VERIFY_NEAR(yard.localOf((piece.from + piece.to) / 2).x(), 0, 70);
        QCOMPARE(yard.findings(), QStringList{"spawn_seen Start of Blue"});
        yard.add("Screen", {-10, -200, 0}, {10, 200, 300});
        QCOMPARE(yard.findings(), QStringList());
    }

    void sightAgreesWithTheGeometry_data() { test::Yard::addSeedRows(2); }

    void sightAgreesWithTheGeometry()
    {
        QFETCH(unsigned, seed);
        test::Yard yard = yardOf(seed);
        yard.add("Cover", {-10, -400, 0}, {10, 400, 130});
        const Audit audit = yard.audit();
        const Sight sight(yard.scene(), audit.reach.player);
        const Vector eye = sight.eyeOver(yard.at({-600, 0, 0}));
        const auto isBlocked = [&](const Vector &other) {
            return Bounds{{-10, -400, 0}, {10, 400, 130}}
                .clip(yard.localOf(eye), yard.localOf(other) - yard.localOf(eye), 0)
                .has_value();
        };
        const std::vector<Exposure> exposure = exposureTo(sight, audit, eye);
        for (Reach::Index place = 0; place < exposure.size(); ++place) {
            const Vector &feet = audit.reach.feetAt(place);
            QCOMPARE(exposure[place],
                     isBlocked(sight.eyeOver(feet))                            ? Exposure::Hidden
                         : isBlocked(sight.eyeOver(feet, EyeLevel::Crouching)) ? Exposure::OnlyStanding
                                                                               : Exposure::Always);
        }
        QVERIFY(std::ranges::count(exposure, Exposure::OnlyStanding) > 100);

        // Two random points of a unit square lie 0.5214 apart on average.
        const Sightlines lines = sightlinesOf(yard.scene(), audit);
        const double side = 2400 - 2 * audit.reach.walker.capsule.radius;
        double mean = 0;
        for (const auto &[distance, share] : lines.ranges)
            mean += distance * share;
        VERIFY_NEAR(mean / side, 0.5214, 0.015);
        VERIFY_NEAR((lines.longest.at(0).to - lines.longest.at(0).from).norm() / side, std::numbers::sqrt2, 0.03);
    }

    void aLookoutOnARouteSeesRoundTheCorner()
    {
        test::Yard yard = yardOf(1);
        yard.add("Screen", {-10, -300, 0}, {10, 300, 400});
        const Sight sight(yard.scene(), playerOf(yard.scene()));
        const auto sees = [&](const std::vector<RoutePoint> &path) {
            return Lookout::along(sight, path).sees(sight, yard.at({200, 0, 88}), {});
        };
        QVERIFY(!sees({{yard.at({-200, 0, 0})}}));
        QVERIFY(sees({{yard.at({-200, 0, 0})}, {yard.at({-200, 900, 0})}}));
    }

    void winsAreWeightedByTheMapsRanges()
    {
        const auto weapon = [](const char *name, double near, double far) {
            return WeaponBalance{{},
                                 name,
                                 {{.distance = 500, .killed = 1, .fastTime = near, .medianTime = near},
                                  {.distance = 3000, .killed = 1, .fastTime = far, .medianTime = far}}};
        };
        const MapRanges ranges{"Yard", {{375, 0.6}, {2875, 0.3}, {9125, 0.1}}};
        QCOMPARE(QString::fromStdString(describeWins(ranges, {weapon("Rifle", 0.5, 0.6), weapon("Shotgun", 0.1, 3)})),
                 "Wins on Yard: Shotgun 60%, Rifle 30%. 10% of its ranges lie beyond the chart.");
    }

    void changesNameActorsFindingsAndTimes()
    {
        const auto build = [](double farWall, double screenEnd, const char *extra) {
            test::Yard yard(1, farWall);
            yard.withFloor().setPlayer();
            yard.add("Screen", {-10, -1200, 0}, {10, screenEnd, 400});
            yard.add(extra, {-600, 600, 0}, {-500, 700, 400});
            addObjective(yard, {1000, -1000, 0});
            return yard;
        };
        const test::Yard before = build(80, -900, "Old pillar");
        const test::Yard after = build(280, 600, "New pillar");
        QStringList listed;
        for (const std::vector<LevelChange> changes =
                 changesOfLevel(before.scene(), after.scene(), after.audit()).value();
             const LevelChange &change : changes)
            listed.push_back(QString::fromStdString(std::string(keyOf(change.kind)) + ' ' + change.subject));
        for (const char *expected : {"fixed_finding Way out", "figure Any start to Flag", "added New pillar",
                                     "moved Far wall", "moved Screen", "removed Old pillar"})
            VERIFY_CONTAINS(listed.join(u'\n'), expected);
        QCOMPARE(listed.filter("moved ").size() - listed.filter("removed ").size(), 2);
        QVERIFY(changesOfLevel(after.scene(), after.scene(), after.audit()).value().empty());
    }

    void aStrollRunsStopsAtWallsAndJumpsOntoAStage()
    {
        test::Yard yard = yardOf(4);
        yard.add("Stage", {0, -1200, 0}, {1200, 1200, 80});
        Stroll stroll = Stroll::at(std::make_shared<Audit>(yard.audit()), yard.at({-900, 0, 0})).value();
        const Vector forward = axesOf(yard.rotation()).col(0);
        const auto run = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame)
                stroll.advance(1.0 / 60, {forward});
            return yard.localOf(stroll.eye());
        };
        const double eyeHeight = run(0).z();
        VERIFY_NEAR(run(60).x(), -300, 2);
        VERIFY_NEAR(run(60).x(), -playerOf(yard.scene()).settings.capsule.radius, 3);
        stroll.advance(1.0 / 60, {forward, true});
        VERIFY_NEAR(run(120).z(), eyeHeight + 80, 1);
    }
};

REGISTER_TEST(LayoutTest)

} // namespace dryfire

#include "LayoutTest.moc"
