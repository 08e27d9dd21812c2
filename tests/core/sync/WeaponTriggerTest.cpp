#include "core/analysis/balance/Balance.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AssetType.h"
#include "core/model/UnknownNumbers.h"
#include "tests/support/core/OtherShooter.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class WeaponTriggerTest : public QObject
{
    Q_OBJECT

    /// Gives a text such as "semi, Stored".
    QString triggerOf(const std::string &name) const
    {
        const Weapon &weapon = m_game->weapon(name);
        const QString source =
            QString::fromUtf8(labelOfSource(weapon, *assetType(AssetKind::Weapon).field(triggerKey)));
        return isUnknown(weapon, triggerKey) ? source
                                             : (weapon.fireMode == FireMode::Auto ? "auto, " : "semi, ") + source;
    }

    void addGunInCpp(const QByteArray &members) const
    {
        test::writeBytes(m_game->root + "/Source/Gun.h",
                         "enum class EFireMode : uint8 { Single UMETA(DisplayName = \"One\"), Burst, FullAuto };"
                         "class AGun : public AActor { UPROPERTY(EditAnywhere) float FireRate = 600;"
                             + members + "};");
        m_game->addBlueprint("BP_Pistol", "Guns.Gun", {});
    }

    std::optional<test::OtherShooter> m_game;

private slots:
    void init() { m_game.emplace(); }

    void aSwitchForTheTriggerIsLinkedAndWritten_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<bool>("isOnForAutomatic");
        QTest::newRow("full auto") << QByteArray("bFullAuto") << true;
        QTest::newRow("is automatic") << QByteArray("IsAutomatic") << true;
        QTest::newRow("semi") << QByteArray("bIsSemiAutomatic") << false;
    }

    void aSwitchForTheTriggerIsLinkedAndWritten()
    {
        QFETCH(QByteArray, name);
        QFETCH(bool, isOnForAutomatic);
        addGunInCpp("UPROPERTY(EditAnywhere) bool " + name + (isOnForAutomatic ? " = false;" : " = true;"));
        m_game->addBlueprint("BP_Rifle", "Guns.Gun", {test::tags::flag(name.toStdString(), isOnForAutomatic)});
        m_game->import();
        QCOMPARE(triggerOf("BP_Pistol"), "semi, Set in C++");
        QCOMPARE(triggerOf("BP_Rifle"), "auto, Stored");
        QCOMPARE(m_game->status(), QStringList());
        m_game->type("BP_Pistol", triggerKey, int(FireMode::Auto));
        m_game->type("BP_Rifle", triggerKey, int(FireMode::Semi));
        const QString file = m_game->root + "/Tuning.dryfire";
        m_game->project = parseProject(QString::fromUtf8(formatProject(m_game->project, file)), file).value();
        QCOMPARE(m_game->status(), QStringList({"ours BP_Pistol", "ours BP_Rifle"}));
        VERIFY_OK(m_game->apply());
        m_game->importAfresh();
        QCOMPARE(triggerOf("BP_Pistol"), "auto, Stored");
        QCOMPARE(triggerOf("BP_Rifle"), "semi, Stored");
    }

    void anEnumForTheTriggerIsRead()
    {
        using test::tags::word;
        addGunInCpp("UPROPERTY(EditAnywhere) EFireMode FireMode;");
        m_game->addBlueprint("BP_Rifle", "Guns.Gun", {word("FireMode", "EFireMode::FullAuto")});
        m_game->addBlueprint("BP_Carbine", "Guns.Gun", {word("FireMode", "EFireMode::Burst")});
        m_game->import();
        QCOMPARE(triggerOf("BP_Pistol"), "semi, Read from the game");
        QCOMPARE(triggerOf("BP_Rifle"), "auto, Read from the game");
        QCOMPARE(triggerOf("BP_Carbine"), "Unknown");
        QCOMPARE(m_game->status(), QStringList());
        addGunInCpp("UPROPERTY(EditAnywhere) EFireMode FireMode = EFireMode::FullAuto;");
        m_game->import();
        QCOMPARE(triggerOf("BP_Pistol"), "auto, Read from the game");
        m_game->type("BP_Carbine", triggerKey, int(FireMode::Auto));
        QCOMPARE(triggerOf("BP_Carbine"), "auto, Typed");
    }

    void aBlueprintEnumIsReadByTheNamesThatTheEditorShows()
    {
        test::PackageDraft modes("/Game/E_Modes");
        // The designer has moved the value that was added last to the top.
        modes.addEnum({{"NewEnumerator1", "Semi Auto"}, {"NewEnumerator0", "Automatic"}});
        modes.writeInto(m_game->root);
        test::PackageDraft pistol("/Game/BP_Pistol");
        pistol.addVariable(pistol.addBlueprint("Actor", {test::tags::number("FireRate", 300)}), "FireMode", "byte", {},
                           pistol.importAsset("/Game/E_Modes", "UserDefinedEnum"));
        pistol.writeInto(m_game->root);
        m_game->addBlueprint("BP_Rifle", "/Game/BP_Pistol", {test::tags::word("FireMode", "E_Modes::NewEnumerator0")});
        m_game->import();
        QCOMPARE(triggerOf("BP_Pistol"), "semi, Read from the game");
        QCOMPARE(triggerOf("BP_Rifle"), "auto, Read from the game");
    }

    void aTriggerThatIsUnclearStaysUnknown_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::newRow("no sign") << QByteArray("bool bAutoReload = true; bool bAutomaticScope = true;");
        QTest::newRow("signs that disagree") << QByteArray("bool bAutomatic = true; EFireMode FireMode;");
        QTest::newRow("set in play") << QByteArray("bool bAutomatic; void BeginPlay() { bAutomatic = Roll(); }");
    }

    void aTriggerThatIsUnclearStaysUnknown()
    {
        QFETCH(QByteArray, members);
        addGunInCpp(members);
        m_game->import();
        QCOMPARE(triggerOf("BP_Pistol"), "Unknown");
        VERIFY_CONTAINS(QString::fromStdString(describeAssumptions(m_game->weapon("BP_Pistol"))), "is automatic");
    }
};

REGISTER_TEST(WeaponTriggerTest)

} // namespace dryfire

#include "WeaponTriggerTest.moc"
