#include "core/analysis/audit/Audit.h"

#include "core/analysis/level/Ground.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/analysis/squad/SquadWarnings.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/Yard.h"

#include <tbb/global_control.h>

namespace dryfire {

class AuditTest : public QObject
{
    Q_OBJECT

    using Yard = test::Yard;

    static void digPit(Yard &yard, double depth)
    {
        yard.add("Floor", {-2000, -2000, -400}, {0, 2000, 0});
        yard.add("Pit", {0, -2000, -450}, {2000, 2000, -depth});
    }

    static AssetId addSquad(Yard &yard, const Vector &local, SquadRules rules)
    {
        Spawner spawner;
        spawner.name = "Squad";
        spawner.location = toPoint(yard.at(local));
        spawner.groups = {{AssetId::None, 12}};
        spawner.search.rules = rules;
        return yard.project.add(spawner);
    }

private slots:
    void initTestCase_data() { Yard::addSeedRows(); }

    void aSoundLevelHasNoFindings()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor().addPlayArea();
        yard.add("Good cover", {-600, -500, 0}, {-560, -200, 120});
        yard.add("Kerb", {-600, 500, 0}, {-500, 900, 30});
        yard.add("Stairs", {0, 0, 0}, {400, 180, 180}, ShapeForm::Stairs);
        yard.add("Terrace", {400, -250, 0}, {1000, 400, 180});
        QCOMPARE(yard.findings(), QStringList());
        QVERIFY(yard.audit().reach.placeNear(yard.at({550, 100, 180})) != Reach::nowhere);
    }

    void anAuditAfterAnEditEqualsAFreshOne()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed, 130);
        yard.withFloor().addPlayArea();
        yard.add("Low cover", {-600, -500, 0}, {-560, -200, 90});
        yard.add("Roof", {0, 0, 250}, {600, 600, 270});
        Shape crate;
        crate.name = "Crate";
        crate.size = {100, 200, 120};
        const AssetId id = yard.project.add(crate);
        const auto describe = [](const Audit &audit) {
            std::vector<std::tuple<std::string, Vector, std::size_t>> lines{
                {"moves", Vector::Zero(), audit.reach.moves.size()}};
            for (const Reach::Place &place : audit.reach.places)
                lines.emplace_back("place", place.footing.feet, place.arrival);
            for (const AuditFinding &finding : audit.findings)
                lines.emplace_back(finding.message, finding.position, finding.stretch.size());
            return lines;
        };
        Audit earlier = yard.audit();
        const auto verifyAudit = [&](double mostTraced) {
            const Audit fresh = yard.audit();
            earlier = auditLevel(yard.scene(), {}, &earlier).value();
            QVERIFY(describe(earlier) == describe(fresh));
            QVERIFY(double(earlier.reach.tracedCount) <= mostTraced * double(fresh.reach.tracedCount));
        };
        verifyAudit(0);
        for (const Vector &place : {Vector(300, 300, 0), {-400, -350, 0}, {1100, 0, 0}}) {
            yard.project.update<Shape>(id, [&](Shape &shape) { shape.location = toPoint(yard.at(place)); });
            verifyAudit(0.25);
        }
        yard.project.remove(id);
        verifyAudit(0.25);
        ClimbSettingsAsset jumper;
        jumper.jumpHeight = 140;
        yard.project.add(jumper);
        verifyAudit(1);
    }

    void aThinLowWallIsAWayOut()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Inner wall", {0, -1200, 0}, {5, 0, 400});
        yard.add("Inner wall", {0, 90, 0}, {5, 1200, 400});
        yard.add("Fence", {0, 0, 0}, {5, 90, 150});
        Shape area = playAreaShape(toPoint(yard.at({-600, 0, -100})), {1210, 2440, 1000});
        area.rotation = yard.project.all<LevelMesh>().front()->rotation;
        yard.project.add(area);
        const Audit audit = yard.audit();
        QCOMPARE(yard.findings().filter("leaves"), QStringList{"leaves_play_area Fence"});
        const AuditFinding &finding = audit.findings.front();
        QVERIFY((finding.route.front().feet - yard.at({-1000, -1000, 0})).norm() < 1
                && finding.route.back().move == MoveKind::Vault);

        Character character;
        character.location = toPoint(finding.position);
        character.rotation.yaw = finding.yaw;
        QVERIFY(reviewClimb(yard.scene(), character).vault.passes);
    }

    void aDoorwayLetsThroughExactlyWhatFits()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const double width : {80, 88}) {
            for (const double thickness : {2, 300}) {
                Yard yard(seed);
                yard.withFloor();
                yard.add("Left", {0, -1200, 0}, {thickness, 0, 400});
                yard.add("Right", {0, width, 0}, {thickness, 1200, 400});
                QCOMPARE(yard.audit().reach.placeNear(yard.at({800, 0, 0})) != Reach::nowhere, width > 84);
            }
        }
    }

    void anOpenEdgeIsAFall()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.add("Floor", {-2000, -2000, -50}, {500, 2000, 0});
        QCOMPARE(yard.findings(), QStringList{"leaves_play_area Floor"});
    }

    void aPitIsATrapUnlessAMoveLeadsOut()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const auto &[depth, isTrap] :
             {std::pair(44.0, false), {89.0, false}, {94.0, true}, {150.0, false}, {250.0, true}}) {
            Yard yard(seed);
            digPit(yard, depth);
            QCOMPARE(yard.findings().filter("trap"), isTrap ? QStringList{"trap Pit"} : QStringList());
        }
        Yard yard(seed);
        digPit(yard, 350);
        ClimbSettingsAsset climber;
        climber.climbsWalls = true;
        yard.project.add(climber);
        QCOMPARE(yard.findings().filter("trap"), QStringList());
    }

    void aGapIsJumpedUpToTheJumpLength()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const double length : {190, 210}) {
            Yard yard(seed);
            yard.add("Near", {-2000, -2000, -50}, {0, 2000, 0});
            yard.add("Far", {200, -2000, -50}, {2000, 2000, 0});
            ClimbSettingsAsset jumper;
            jumper.jumpLength = length;
            yard.project.add(jumper);
            QCOMPARE(yard.audit().reach.placeNear(yard.at({800, 0, 0})) != Reach::nowhere, length > 200);
        }
    }

    void lowCoverIsListedOnceWithTheReason()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Crate", {0, 0, 0}, {60, 300, 90});
        QCOMPARE(yard.findings(), QStringList{"cover_not_vaultable Crate"});
        VERIFY_CONTAINS(yard.audit().findings.front().message.c_str(), "is 90 cm high and the probe reaches 98 to 198");
    }

    void thePlinthOfAPillarIsNoCover()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Plinth", {0, 0, 0}, {60, 60, 80});
        yard.add("Pillar", {10, 10, 80}, {50, 50, 500});
        QVERIFY(!yard.findings().contains("cover_not_vaultable Plinth"));
    }

    void vaultsThatLetAPlayerDownAreListed()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard ceiling(seed);
        ceiling.withFloor();
        ceiling.add("Cover", {0, -100, 0}, {30, 100, 120});
        ceiling.add("Ceiling", {-300, -400, 200}, {330, 400, 220});
        QCOMPARE(ceiling.findings(), QStringList{"path_blocked Cover"});

        Yard steep(seed);
        steep.withFloor();
        steep.add("Cover", {0, -100, 0}, {10, 100, 120});
        steep.add("Bank", {280, -300, 0}, {380, 300, 180}, ShapeForm::Ramp);
        QVERIFY(steep.findings().contains("steep_landing Cover"));
    }

    void theInsideOfAClosedMeshIsNeverReached()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Cover", {0, -100, 0}, {10, 100, 120});
        yard.add("Tank", {150, -400, -10}, {800, 400, 400});
        QCOMPARE(yard.audit().reach.placeNear(yard.at({500, 0, 0})), Reach::nowhere);
        addSquad(yard, {100, 250, 50}, SquadRules::Classic);
        QVERIFY(yard.findings().contains("sealed_in Tank"));
    }

    void walkableRulesKeepMembersOutOfAPit()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const SquadRules rules : {SquadRules::Robust, SquadRules::Walkable}) {
            Yard yard(seed);
            digPit(yard, 85);
            addSquad(yard, {-45, 0, 10}, rules);
            const SquadRun run = spawnSquads(yard.scene()).front();
            const auto isInPit = [&](const SquadMember &member) { return yard.localOf(member.centre).z() < 50; };
            QCOMPARE(run.placement.unplaced, 0);
            QCOMPARE(std::ranges::any_of(run.placement.members, isInPit), rules == SquadRules::Robust);
            QCOMPARE(yard.findings().contains("cut_off Pit"), rules == SquadRules::Robust);
        }
    }

    void walkableRulesStandMembersOnStairs()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Stairs", {-300, -600, 0}, {300, 600, 240}, ShapeForm::Stairs);
        addSquad(yard, {30, 0, 200}, SquadRules::Walkable);
        const Scene scene = yard.scene();
        const SquadPlacement placement = spawnSquads(scene).front().placement;
        QCOMPARE(placement.members.size(), 12U);
        for (const SquadMember &member : placement.members) {
            QVERIFY(std::abs(yard.localOf(member.centre).x()) < 300
                    && !scene.world().overlapCapsule(member.centre, member.capsule, {}));
            QVERIFY(scene.world().overlapCapsule(member.centre - Vector::UnitZ(), member.capsule, {}));
        }
    }

    void aDismissalHoldsWhileItsFindingStaysNear()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Crate", {0, 0, 0}, {60, 300, 90});
        Note note;
        note.dismissedCode = "cover_not_vaultable";
        note.dismissedObject = "Crate";
        note.location = toPoint(yard.at({0, 10, 0}));
        const AssetId id = yard.project.add(note);
        QCOMPARE(dismissalsOf(yard.scene(), yard.audit().findings).at(0), id);
        yard.project.update<LevelMesh>(yard.project.findNamed<LevelMesh>("Crate")->id,
                                       [&](LevelMesh &crate) { crate.location = toPoint(yard.at({600, 0, 0})); });
        QCOMPARE(dismissalsOf(yard.scene(), yard.audit().findings).at(0), AssetId::None);
    }

    void aThrowThatMissesItsTargetIsListed()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        Shape zone;
        zone.collides = false;
        zone.size = {200, 200, 100};
        zone.location = toPoint(yard.at({0, 0, 0}));
        Launcher smoke;
        smoke.name = "Smoke";
        smoke.location = toPoint(yard.at({0, 0, 150}));
        smoke.rotation.pitch = -90;
        smoke.speed = 10;
        smoke.target = yard.project.add(zone);
        const AssetId id = yard.project.add(smoke);
        QCOMPARE(yard.findings(), QStringList());
        yard.project.update<Launcher>(id, [](Launcher &moved) { moved.location.x += 400; });
        QCOMPARE(yard.findings(), QStringList{"line_up_misses Smoke"});
    }

    void oneThreadFindsTheSame()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed, 150);
        yard.withFloor().addPlayArea();
        const Audit withAll = yard.audit();
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        QCOMPARE(withAll.findings.at(0).object, "Far wall");
        QCOMPARE(yard.audit().findings.at(0).position, withAll.findings.at(0).position);
        QCOMPARE(yard.audit().reach.moves.size(), withAll.reach.moves.size());
    }
};

REGISTER_TEST(AuditTest)

} // namespace dryfire

#include "AuditTest.moc"
