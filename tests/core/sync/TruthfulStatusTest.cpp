#include "core/analysis/checks/Checks.h"
#include "core/analysis/spray/Solver.h"
#include "core/analysis/spray/Spray.h"
#include "core/model/AssetEdits.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ScenarioAssets.h"
#include "core/model/Variants.h"
#include "core/model/WeaponCurves.h"
#include "core/sync/bindings/Compare.h"
#include "core/unreal/curves/CurvePackage.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire {

/// Holds the status to its promise: it is empty only when a fresh import would give the same previews.
class TruthfulStatusTest : public QObject
{
    Q_OBJECT

    Project &project() { return m_game->project; }
    static QStringList namesIn(const SideEffects &effects)
    {
        QStringList names;
        std::ranges::transform(effects.names, std::back_inserter(names), QString::fromStdString);
        return names;
    }

    /// Adds a weapon that reads the game's CV_Gun, as the Blueprint of its name does.
    AssetId addReader(const std::string &name)
    {
        test::PackageDraft gun("/Game/" + name);
        gun.addBlueprint("Actor", {test::tags::object("Climb", gun.importAsset("/Game/CV_Gun"))});
        gun.writeInto(m_game->root);
        test::writeBytes(
            m_game->file("CV_Gun"),
            test::UassetBuilder({}, "/Game/CV_Gun").curveVector({{test::linearCurve({{0, 1}, {1, 2}, {2, 3}})}}));
        m_game->import();
        Weapon reader;
        reader.name = name;
        reader.model = RecoilModelId::Curve;
        reader.curves.clock = RecoilClock::Shots;
        reader.magazine = 3;
        reader.pitchCurve = project().findNamed<CurveAsset>("CV_Gun")->id;
        return project().add(reader);
    }

    /// Gives the game's pattern this many keys, as a teammate would.
    void setPatternLengthInGame(std::size_t keys)
    {
        GameFile read = readGameFile(m_game->file("Curves/CV_Test")).value();
        read.curve->curve.channels[0].keys.resize(keys);
        test::writeBytes(read.path, unreal::rewriteCurve(read.bytes, *read.curve));
    }

    bool hasError() { return std::ranges::count(checkRecoil(project()), Severity::Error, &Issue::severity) > 0; }

    std::optional<test::LinkedProject> m_game;

private slots:
    void init()
    {
        test::addShooterAssets(m_game.emplace().root);
        m_game->import();
    }

    void anEditToAnUnlinkedNumberIsLocal()
    {
        m_game->editRifle([](Weapon &rifle) {
            rifle.damage.headMultiplier = 3;
            rifle.magazine = 40;
        });
        QCOMPARE(m_game->status(), QStringList({"local Weapon.Rifle", "ours Weapon.Rifle"}));
        const ApplyPlan plan = m_game->apply().value();
        QCOMPARE(test::filesOf(plan), QStringList{"DA_Rifle.uasset"});
        VERIFY_CONTAINS(test::reasonsOf(plan), "head damage from unknown to 3. No number of the game is linked");
        QCOMPARE(m_game->status(), QStringList{"local Weapon.Rifle"});

        pullFromGame(project(), LinkedGame::of(project()).value(), {Take::FreshImport});
        QCOMPARE(m_game->weapon().damage.headMultiplier, 2.0);
        QCOMPARE(m_game->status(), QStringList());
    }

    void everySettingThatChangesAPreviewIsListed()
    {
        const Project imported = project();
        const LinkedGame game = LinkedGame::of(imported).value();
        int edited = 0;
        for (const auto &asset : imported.assets()) {
            for (const Field &field : assetType(asset->kind()).fields) {
                if (!asset->asImported || field.isEditorOnly || !canBeLinked(field) || field.key == "seed"
                    || !field.isShownFor(*asset))
                    continue;
                project() = imported;
                const double value = settingAsNumber(*asset, field);
                const double other = field.linksToSwitch() ? 1 - value
                    : value < field.maximum                ? std::min(value + 1, field.maximum)
                                                           : field.minimum;
                project().updateAsset(asset->id, [&](Asset &changed) { setAsNumber(changed, field, other); });
                const Bindings bindings = compareWithGame(project(), game);
                QVERIFY2(std::ranges::any_of(bindings,
                                             [](const auto &binding) { return binding->state() != ChangeState::Same; }),
                         (asset->name + ' ' + std::string(field.key)).c_str());
                ++edited;
            }
        }
        QVERIFY(edited > 50);
    }

    void whatTheGameWouldNotUseStaysOut()
    {
        m_game->project = loadProject(test::sourcePath("resources/example.dryfire")).value();
        // The example has a pistol of the same name as the game's.
        QCOMPARE(m_game->import().conflicts.at(0).asset.name, "Weapon.Pistol");
        m_game->import({Take::Theirs});
        const AssetId plain = createAsset(project(), AssetKind::Weapon);
        project().update<Weapon>(plain, [](Weapon &weapon) { weapon.model = RecoilModelId::None; });
        addVariant(project(), m_game->weapon().id, createAsset(project(), AssetKind::Modifier));
        createAsset(project(), AssetKind::Curve);
        const test::FolderContent before = m_game->gameFiles();
        QCOMPARE(test::filesOf(m_game->apply().value()), QStringList());
        QCOMPARE(m_game->gameFiles(), before);
        QVERIFY(m_game->status().contains("local Weapon.Carbine"));
        QCOMPARE(m_game->status().filter("local ").size(), m_game->status().size());

        project().update<CurveAsset>(project().findNamed<CurveAsset>("Curve_New")->id, [](CurveAsset &curve) {
            curve.curve = test::triangleKick();
            curve.gamePath = "/Game/Mine";
        });
        QCOMPARE(test::filesOf(m_game->apply().value()), QStringList{"Mine.uasset"});
        VERIFY_OK(m_game->apply({std::set<AssetName>{{AssetKind::Weapon, "Weapon.Carbine"}}}));
        QVERIFY(test::importedFrom(m_game->uproject).findNamed<Weapon>("Weapon.Carbine"));
    }

    void aSharedCurveIsCopiedOnlyWhereTheGameCanFollow()
    {
        const AssetId rifle = addReader("BP_Rifle");
        addReader("BP_Carbine");
        const Project readers = project();
        const auto drag = [](std::vector<Rotator> &holes) { holes[1].pitch = 4; };
        VERIFY_CONTAINS(editHoles(project(), rifle, drag).notes.at(0).c_str(), "this changes BP_Carbine too");
        QCOMPARE(project().all<CurveAsset>().size(), readers.all<CurveAsset>().size());
        QCOMPARE(namesIn(m_game->changeOf("CV_Gun").alsoChanges), QStringList({"BP_Carbine", "BP_Rifle"}));

        project() = readers;
        linkToCurve(project(), rifle, slotOf(&WeaponData::pitchCurve).field(), {{"/Game/BP_Rifle", {}, "Climb"}},
                    project().find<Weapon>(rifle)->pitchCurve);
        editHoles(project(), rifle, drag);
        const ApplyPlan plan = m_game->apply().value();
        QCOMPARE(test::filesOf(plan), QStringList({"CV_Gun_2.uasset", "BP_Rifle.uasset"}));
        unreal::PackageStore store{GameFolder(m_game->root)};
        const std::string written =
            *readStoredValue(store, {"/Game/BP_Rifle", {}, "Climb"}, unreal::StoredKind::Reference).reference;
        QCOMPARE(readGameFile(store.game().fileOf(written))->curve->curve.channels[0].evaluate(0), 4.0);
        QCOMPARE(readGameFile(m_game->file("CV_Gun"))->curve->curve.channels[0].evaluate(0), 1.0);
    }

    void aParentNamesItsHeirsAndTheyFollow()
    {
        test::PackageDraft unimported("/Game/BP_Cluster");
        unimported.addBlueprint("/Game/Weapons/BP_Sticky");
        unimported.writeInto(m_game->root);
        const auto speedOf = [&](const char *name) { return project().findNamed<Projectile>(name)->initialSpeed; };
        project().update<Projectile>(project().findNamed<Projectile>("BP_Grenade")->id,
                                     [](Projectile &grenade) { grenade.initialSpeed = 900; });
        QCOMPARE(namesIn(m_game->changeOf("BP_Grenade").alsoChanges), QStringList({"BP_Cluster", "BP_Sticky"}));

        VERIFY_OK(m_game->apply());
        QCOMPARE(speedOf("BP_Sticky"), 900.0);
        QCOMPARE(m_game->status(), QStringList());
        VERIFY_OK(m_game->restore());
        QCOMPARE(speedOf("BP_Sticky"), 1500.0);
        QCOMPARE(m_game->status(), QStringList{"ours BP_Grenade"});
    }

    void takingTheirPatternTakesTheirLoop_data()
    {
        QTest::addColumn<bool>("namesCurve");
        QTest::newRow("the curve is named") << true;
        QTest::newRow("the weapon is named") << false;
    }

    void takingTheirPatternTakesTheirLoop()
    {
        QFETCH(bool, namesCurve);
        project().update<CurveAsset>(m_game->weapon().pattern, [](CurveAsset &curve) {
            curve.curve.channels[0] = test::linearCurve({{0, 1}, {9, 2}});
        });
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.loopEnd = 9; });
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 1, 4);
        m_game->import({Take::Theirs,
                        std::set{namesCurve ? AssetName{AssetKind::Curve, "CV_Test"}
                                            : AssetName{AssetKind::Weapon, "Weapon.Rifle"}}});
        QCOMPARE(m_game->weapon().recoil.loopEnd, 2);
        QCOMPARE(m_game->status(), QStringList());
    }

    void aShorterPatternDoesNotArriveUnderOurLoop()
    {
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.loopEnd = 3; });
        setPatternLengthInGame(2);
        QCOMPARE(m_game->import().conflicts.size(), 1U);
        QVERIFY(!hasError());
        pullFromGame(project(), LinkedGame::of(project()).value(),
                     {Take::Theirs, std::set<AssetName>{{AssetKind::Curve, "CV_Test"}}});
        QVERIFY(!hasError());
        QCOMPARE(m_game->status(), QStringList());
    }

    void anAssetWithAnErrorIsHeldBack()
    {
        const test::FolderContent before = m_game->gameFiles();
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.loopEnd = 99; });
        VERIFY_CONTAINS(test::reasonsOf(m_game->apply().value()), "It has an error, which Issues lists: The loop");
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.loopEnd = 2; });
        project().update<CurveAsset>(m_game->weapon().pattern,
                                     [](CurveAsset &curve) { curve.curve.channels[0].keys.resize(1); });
        VERIFY_CONTAINS(test::reasonsOf(m_game->apply().value()), "CV_Test: It belongs with Weapon.Rifle");
        QCOMPARE(m_game->gameFiles(), before);
    }

    void anUnplayableModelLetsTheNumbersThrough()
    {
        for (const RecoilModelId model : {RecoilModelId::KickAndRecover, RecoilModelId::Curve, RecoilModelId::None}) {
            m_game->editRifle([&](Weapon &rifle) {
                rifle.model = model;
                rifle.magazine = 40 + int(model);
            });
            VERIFY_CONTAINS(test::reasonsOf(m_game->apply().value()), "cannot play another recoil model");
            QCOMPARE(test::importedFrom(m_game->uproject).findNamed<Weapon>("Weapon.Rifle")->magazine, 40 + int(model));
        }
    }

    void aChangeInTheConfigShows()
    {
        test::writeBytes(m_game->root + "/Config/DefaultEngine.ini",
                         "[/Script/Engine.PhysicsSettings]\nDefaultGravityZ=-1500 ; heavy\n");
        QCOMPARE(m_game->status(), QStringList{"theirs Project settings"});
        pullFromGame(project(), LinkedGame::of(project()).value());
        QCOMPARE(settingsOf(project()).gravity, 1500.0);
        project().update<ProjectSettings>(Project::settingsId,
                                          [](ProjectSettings &settings) { settings.gravity = 900; });
        QCOMPARE(m_game->status(), QStringList{"local Project settings"});
    }

    void aLinkedNumberKnowsTheGamesValue()
    {
        m_game->editRifle([](Weapon &rifle) {
            rifle.fireRate = 100;
            rifle.recoil.loopEnd = 1;
        });
        const AssetType &type = assetType(AssetKind::Weapon);
        QVERIFY(gameValueOf(project(), m_game->weapon(), *type.field("fire_rate")) == FieldValue(840.0));
        QVERIFY(gameValueOf(project(), m_game->weapon(), *type.field("loop_end")) == FieldValue(2));
    }
};

REGISTER_TEST(TruthfulStatusTest)

} // namespace dryfire

#include "TruthfulStatusTest.moc"
