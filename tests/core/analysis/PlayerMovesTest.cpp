#include "core/analysis/squad/SquadWarnings.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/Yard.h"

namespace dryfire {

class PlayerMovesTest : public QObject
{
    Q_OBJECT

    using Yard = test::Yard;

    /// The floor has a rectangular hole in it, from the origin to a corner.
    static void addFloorAround(Yard &yard, double length, double width)
    {
        yard.add("Floor", {-2000, -2000, -50}, {0, 2000, 0});
        yard.add("Floor", {length, -2000, -50}, {2000, 2000, 0});
        yard.add("Floor", {0, -2000, -50}, {length, 0, 0});
        yard.add("Floor", {0, width, -50}, {length, 2000, 0});
    }

    static void addPit(Yard &yard, const std::string &name, double y)
    {
        yard.add(name, {600, y, -350}, {1200, y + 1180, -300});
    }

    static Yard withTwoPits(unsigned seed)
    {
        Yard yard(seed);
        yard.setPlayer();
        yard.add("Floor", {-2000, -2000, -400}, {600, 2000, 0});
        yard.add("Divider", {600, -20, -400}, {1200, 20, 400});
        addPit(yard, "Bed", -1200);
        addPit(yard, "Bed", 20);
        return yard;
    }

    static void addTraversal(Yard &yard, TraversalKind kind, const Vector &from, const Vector &to)
    {
        Traversal traversal;
        traversal.type = kind;
        traversal.location = toPoint(yard.at(from));
        traversal.rotation = yard.rotation();
        traversal.offset = toPoint(yard.at(to) - yard.at(from));
        traversal.isTwoWay = false;
        yard.project.add(traversal);
    }

private slots:
    void initTestCase_data() { Yard::addSeedRows(2); }

    void theJumpIsThatOfTheEngine()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.setPlayer();
        const Jump usual = playerOf(yard.scene()).jump;
        QVERIFY(std::abs(usual.height() - 90) < 0.01 && std::abs(usual.length() - 514.29) < 0.01);
        yard.setPlayer([](ClimbSettingsData &player) {
            player.jumpSpeed = 1600;
            player.gravityScale = 3;
        });
        QVERIFY(std::abs(playerOf(yard.scene()).jump.height() - 1600.0 * 1600 / (2 * 3 * 980)) < 1e-9);
    }

    void aRunningJumpCrossesWhatItsArcCovers()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const double height : {0, 60, -150}) {
            const double length = 600 * (420 + std::sqrt(420 * 420 - 2 * 980 * height)) / 980;
            for (const double gap : {0.9 * length, length + 84 + 10}) {
                Yard yard(seed);
                yard.setPlayer();
                yard.add("Near", {-2000, -2000, -50}, {0, 2000, 0});
                yard.add("Far", {gap, -2000, height - 50}, {2000, 2000, height});
                QCOMPARE(yard.reaches({1100, 0, height}), gap < length);
            }
        }
    }

    void aWallInTheArcStopsTheJump()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.setPlayer();
        yard.add("Near", {-2000, -2000, -50}, {0, 2000, 0});
        yard.add("Far", {300, -2000, -50}, {2000, 2000, 0});
        yard.add("Curtain", {145, -2000, 100}, {155, 2000, 900});
        QVERIFY(!yard.reaches({1100, 0, 0}));
    }

    void aHoleIsFoundIfTheCapsuleFitsThrough()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const double width : {80, 94}) {
            Yard yard(seed);
            yard.setPlayer();
            addFloorAround(yard, width, width);
            QCOMPARE(yard.findings(), width > 84 ? QStringList{"leaves_play_area Floor"} : QStringList());
        }
    }

    void twoSteepSlopesWedgeThePlayer()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.setPlayer();
        yard.add("Floor", {-2000, -2000, -400}, {0, 2000, 0});
        yard.add("Floor", {300, -2000, -400}, {2000, 2000, 0});
        yard.add("Slope", {0, -2000, -300}, {150, 2000, 0}, ShapeForm::Ramp, 180);
        yard.add("Slope", {150, -2000, -300}, {300, 2000, 0}, ShapeForm::Ramp);
        QCOMPARE(yard.findings().size(), 1);
        VERIFY_CONTAINS(yard.findings().front(), "trap Slope");
        QVERIFY(std::abs(yard.localOf(yard.audit().findings.front().position).x() - 150) < 5);
    }

    void aLowOpeningNeedsACrouch()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const double sill : {0, 80}) {
            for (const double crouched : {0, 60}) {
                Yard yard(seed);
                yard.withFloor().setPlayer([&](ClimbSettingsData &player) { player.crouchedHalfHeight = crouched; });
                yard.add("Sill", {0, -1200, -10}, {20, 1200, sill});
                yard.add("Lintel", {0, -1200, sill + 130}, {20, 1200, 600});
                QCOMPARE(yard.reaches({600, 0, 0}), crouched > 0);
            }
        }
    }

    void noVaultLeadsThroughAWall()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.withFloor();
        yard.add("Cover", {-40, -1200, 0}, {0, 1200, 120});
        yard.add("Inner wall", {0, -1200, 0}, {10, 1200, 600});
        QVERIFY(!yard.reaches({600, 0, 0}));
    }

    void aDeadlyPitIsNoTrap()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard = withTwoPits(seed);
        Shape lava;
        lava.isDeadly = true;
        lava.collides = false;
        lava.location = toPoint(yard.at({900, 610, -300}));
        lava.rotation = yard.rotation();
        lava.size = {600, 1180, 50};
        yard.project.add(lava);
        QCOMPARE(yard.findings(), QStringList{"trap Bed"});
        QVERIFY(yard.localOf(yard.audit().findings.front().position).y() < 0);
    }

    void aLadderOrATeleporterLeadsOutOfAPit()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard = withTwoPits(seed);
        addTraversal(yard, TraversalKind::Ladder, {660, 600, -300}, {500, 600, 0});
        QCOMPARE(yard.findings(), QStringList{"trap Bed"});
        addTraversal(yard, TraversalKind::Teleporter, {900, -600, -300}, {-900, 0, 0});
        QCOMPARE(yard.findings(), QStringList());
    }

    void aJumpPadThrowsThePlayerAlongItsArc()
    {
        QFETCH_GLOBAL(unsigned, seed);
        // At 1000 cm/s upwards, the feet come down through 300 cm after 1.675 s, which is 1005 cm on.
        for (const double start : {-500, -1000}) {
            Yard yard(seed);
            yard.withFloor().setPlayer();
            yard.add("Tower", {400, -150, 0}, {650, 150, 300});
            addTraversal(yard, TraversalKind::JumpPad, {start, 0, 0}, {});
            QCOMPARE(yard.reaches({520, 0, 300}), start == -500);
        }
    }

    void dismissingOneTrapLeavesTheOther()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard = withTwoPits(seed);
        const std::vector<AuditFinding> findings = yard.audit().findings;
        QCOMPARE(findings.size(), 2U);
        QVERIFY(findings[0].title != findings[1].title);
        Note note;
        note.dismissedCode = "trap";
        note.dismissedObject = "Bed";
        note.location = toPoint(findings[1].position);
        const AssetId id = yard.project.add(note);
        QCOMPARE(dismissalsOf(yard.scene(), findings), std::vector({AssetId::None, id}));
    }

    void theOfferedPlayAreaChangesNoFinding()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard = withTwoPits(seed);
        const Bounds played = playedBoundsOf(yard.audit());
        yard.project.add(
            playAreaShape({played.centre().x(), played.centre().y(), played.low.z()}, toPoint(played.size())));
        QCOMPARE(yard.findings().size(), 2);
        QCOMPARE(yard.findings().filter("trap Bed").size(), 2);
    }

    void oneJumpToAWallIsOneFindingAtItsTakeOff()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed, 250);
        yard.setPlayer();
        yard.add("Floor", {-1220, -1220, -50}, {1220, 1220, 0});
        yard.add("Ramp", {0, -100, 0}, {600, 100, 250}, ShapeForm::Ramp);
        yard.add("Tower", {600, -100, 0}, {800, 100, 250});
        const std::vector<AuditFinding> findings = yard.audit().findings;
        QCOMPARE(findings.size(), 1U);
        VERIFY_CONTAINS(findings[0].message.c_str(), "Tower");
        VERIFY_CONTAINS(findings[0].message.c_str(), "Far wall");
        QVERIFY(std::abs(yard.localOf(findings[0].position).z() - 250) < 1);
        VERIFY_CONTAINS(reportOf(findings[0], playerOf(yard.scene())).c_str(), "\nBugItGo ");
    }

    void aStartIsSettledAsTheEngineSettlesIt()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const Vector &start : {Vector(0, 0, 900), {0, 0, -60}, {-1185, 0, 0}}) {
            Yard yard(seed);
            yard.withFloor().project.remove(yard.project.all<StartMarker>().front()->id);
            yard.addStart(start, "");
            QVERIFY(yard.reaches({600, 600, 0}));
        }
    }

    void addingACharacterKeepsThePlayer()
    {
        QFETCH_GLOBAL(unsigned, seed);
        Yard yard(seed);
        yard.setPlayer();
        ClimbSettingsAsset giant;
        giant.runSpeed = 2000;
        Character character;
        character.settings = yard.project.add(giant);
        yard.project.add(character);
        QCOMPARE(playerOf(yard.scene()).settings.runSpeed, 600);
    }

    void noSquadWalksOverABottomlessSlot()
    {
        QFETCH_GLOBAL(unsigned, seed);
        for (const SquadRules rules : {SquadRules::Walkable, SquadRules::Robust}) {
            Yard yard(seed);
            yard.add("Near", {-2000, -2000, -50}, {0, 2000, 0});
            yard.add("Far", {98, -2000, -50}, {2000, 2000, 0});
            Spawner spawner;
            spawner.location = toPoint(yard.at({-60, 0, 10}));
            spawner.groups = {{AssetId::None, 40}};
            spawner.search.rules = rules;
            yard.project.add(spawner);
            const SquadRun run = spawnSquads(yard.scene()).front();
            QCOMPARE(
                std::ranges::any_of(run.placement.members,
                                    [&](const SquadMember &member) { return yard.localOf(member.centre).x() > 49; }),
                rules == SquadRules::Robust);
            QCOMPARE(std::ranges::count(squadWarnings(yard.scene(), run), IssueCode::CutOff, &SquadWarning::code) > 0,
                     rules == SquadRules::Robust);
        }
    }
};

REGISTER_TEST(PlayerMovesTest)

} // namespace dryfire

#include "PlayerMovesTest.moc"
