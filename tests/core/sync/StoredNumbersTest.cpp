#include "core/discovery/GameSearch.h"
#include "core/model/LinkedSettings.h"
#include "core/sync/apply/GameplayTags.h"
#include "core/unreal/IniFile.h"
#include "core/unreal/package/PackageFile.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/PackageDraft.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire {

/// What Unreal does to the numbers that it saves, and what only looks like one.
class StoredNumbersTest : public QObject
{
    Q_OBJECT

    std::map<std::string, double> numbersOf(const std::string &package) const
    {
        std::map<std::string, double> numbers;
        for (const unreal::ListedNumber &number : listGameNumbers(GameFolder(m_game->root)).numbers) {
            if (number.address.package == package)
                numbers[number.address.part + ':' + number.address.property] = number.value;
        }
        return numbers;
    }

    void writeGun(const test::Properties &defaults, const std::string &pendingDefault = {})
    {
        test::PackageDraft gun("/Game/BP_Gun");
        const test::PackageDraft::Blueprint blueprint = gun.addBlueprint("Actor", defaults);
        gun.addVariable(blueprint, "Range", "real", pendingDefault);
        gun.addVariable(blueprint, "Stats", "struct", {}, gun.importAsset("/Game/S_Stats"));
        gun.writeInto(m_game->root);
    }

    void linkRange(const Address &address, double stored)
    {
        linkToNumber(m_game->project, m_game->weapon().id, *assetType(AssetKind::Weapon).field("max_range"), {address},
                     stored);
    }

    void applyRange(double range)
    {
        m_game->editRifle([=](Weapon &rifle) { rifle.damage.maxRange = range; });
        QCOMPARE(test::reasonsOf(m_game->apply().value()), "");
    }

    const std::string m_reach = "Reach_2_" + std::string(32, 'A');
    std::optional<test::LinkedProject> m_game;

private slots:
    void init()
    {
        test::PackageDraft stats("/Game/S_Stats");
        stats.addStruct({{m_reach, "float", "70.000000"}});
        stats.writeInto(m_game.emplace().root);
    }

    void aSoftReferenceInAContainerIsNoNumber()
    {
        using unreal::Name;
        test::PackageDraft list("/Game/DA_List");
        const unreal::Value soft{list.listSoftPath("/Game/T_Wall")};
        const unreal::PropertyType type{Name("SoftObjectProperty")};
        list.addAsset("Shooter.List",
                      {{{Name("Icons"), {Name("ArrayProperty"), {type}}}, {unreal::Array{{soft, soft}}}},
                       {{Name("ByName"), {Name("MapProperty"), {{Name("NameProperty")}, type}}},
                        {unreal::Map{{}, {{Name("Wall")}}, {soft}}}},
                       test::tags::whole("Count", 2)});
        list.writeInto(m_game->root);
        QVERIFY(numbersOf("/Game/DA_List") == (std::map<std::string, double>{{":Count", 2}}));

        const test::FolderContent before = m_game->gameFiles();
        linkRange({"/Game/DA_List", {}, "Icons/1"}, 5);
        VERIFY_CONTAINS(test::reasonsOf(m_game->apply().value()), "no longer stores");
        QCOMPARE(m_game->gameFiles(), before);
    }

    void aLinkSurvivesASaveThatOmitsItsValue()
    {
        writeGun({test::tags::number("Range", 5)});
        linkRange({"/Game/BP_Gun", {}, "Range"}, 5);
        applyRange(0);
        writeGun({});
        QCOMPARE(m_game->status(), QStringList());
        applyRange(0.1);
        QCOMPARE(numbersOf("/Game/BP_Gun").at(":Range"), 0.1);
        QVERIFY(test::readBytes(m_game->file("BP_Gun")).contains("DoubleProperty"));
    }

    void anAbsentMemberIsItsStructsDefault()
    {
        writeGun({});
        test::PackageDraft table("/Game/DT_Guns");
        table.bodyOf(table.addAsset("DataTable", {test::tags::object("RowStruct", table.importAsset("/Game/S_Stats"))}))
            .table = {{}, {{unreal::Name("Rifle"), {}}}};
        table.writeInto(m_game->root);
        for (const Address &address :
             {Address{"/Game/BP_Gun", {}, "Stats/" + m_reach}, Address{"/Game/DT_Guns", "Rifle", m_reach}}) {
            const std::string key = address.part + ':' + address.property;
            QCOMPARE(numbersOf(address.package).at(key), 70.0);
            linkRange(address, 70);
            applyRange(90);
            QCOMPARE(numbersOf(address.package).at(key), 90.0);
        }
    }

    void aPendingDefaultWinsAndIsClearedByAnApply()
    {
        writeGun({test::tags::number("Range", 5)}, "10.000000");
        QCOMPARE(numbersOf("/Game/BP_Gun").at(":Range"), 10.0);
        linkRange({"/Game/BP_Gun", {}, "Range"}, 10);
        applyRange(25);
        QCOMPARE(numbersOf("/Game/BP_Gun").at(":Range"), 25.0);
        QVERIFY(!test::readBytes(m_game->file("BP_Gun")).contains("10.000000"));
    }

    void aHealthyFileThatCannotBeReadIsUnsupported()
    {
        test::PackageDraft rig("/Game/CR_Feet");
        rig.addAsset("Rigs.Rig", {test::tags::whole("Marker", 0x7A7A7A7A)});
        // Its class saves something else where the properties should be.
        QByteArray bytes = rig.bytes();
        const unreal::Export entry = unreal::readObjectTables(bytes).exports.front();
        test::writeBytes(m_game->file("CR_Feet"), bytes.replace(entry.offset, entry.size, QByteArray(entry.size, 1)));
        test::writeBytes(m_game->file("BP_Cut"), rig.bytes().left(200));

        std::map<QString, SkipCause> causes;
        for (const SkippedFile &file : m_game->import().skipped)
            causes[QFileInfo(file.path).baseName()] = file.cause;
        QCOMPARE(causes["CR_Feet"], SkipCause::Unsupported);
        QCOMPARE(causes["BP_Cut"], SkipCause::Unreadable);
        const std::map<QString, Error> skipped = listGameNumbers(GameFolder(m_game->root)).skipped;
        QCOMPARE(skipped.size(), 2U);
        QVERIFY(skipped.at(m_game->file("CR_Feet")).message().find("damaged") == std::string::npos);
    }

    void oneMatchingMemberMakesNoAimPunch()
    {
        test::UassetBuilder quakes({}, "/Game/DA_Quakes");
        const QByteArray row = quakes.floatProperty("BaseMagnitude", 6) + quakes.floatProperty("Duration", 20);
        test::writeBytes(m_game->file("DA_Quakes"), quakes.dataAsset({{"Quake.Large", row}}));
        QVERIFY(readGameFile(m_game->file("DA_Quakes"))->rows.empty());
    }

    void tagsAreFoundInSubfolders()
    {
        test::writeBytes(m_game->root + "/Config/Tags/Weapons/Guns.ini", "GameplayTagList=(Tag=\"Weapon.LMG\")\n");
        QVERIFY(isTagRegistered(GameFolder(m_game->root), "Weapon.LMG"));
    }

    void aTrailingCommentIsNoPartOfAValue()
    {
        const unreal::IniFile ini(
            "[S]\nA=-500.0 // moon\nB=False; off\nC=\"x//y z\" ; quoted\n+D=(Name=\"a)\",N=1) ; why\n");
        QCOMPARE(QStringList({ini.value("S", "A"), ini.value("S", "B"), ini.value("S", "C")}),
                 QStringList({"-500.0", "False", "x//y z"}));
        QCOMPARE(ini.values("S", "D"), QStringList{"(Name=\"a)\",N=1)"});
    }
};

REGISTER_TEST(StoredNumbersTest)

} // namespace dryfire

#include "StoredNumbersTest.moc"
