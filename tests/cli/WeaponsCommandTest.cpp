#include "tests/support/core/Fixtures.h"
#include "tests/support/core/OtherShooter.h"
#include "tests/support/core/Testing.h"

#include <nlohmann/json.hpp>

namespace dryfire {

class WeaponsCommandTest : public QObject
{
    Q_OBJECT

    static nlohmann::json run(const QStringList &arguments)
    {
        return nlohmann::json::parse(
            test::runProgram("dryfire-cli", arguments + QStringList{"--json"}).output.toStdString());
    }

private slots:
    void unknownStaysUnknownAndOutOfBalance()
    {
        const test::OtherShooter game;
        game.addUnclearGuns();
        game.addWeaponTable();
        QFile::remove(game.file("BP_Rifle"));
        QFile::remove(game.file("BP_Pistol"));
        game.addBlueprint("BP_Revolver", "/Game/BP_WeaponBase", {test::tags::number("FireRate", 4)});
        QCOMPARE(run({"import", game.uproject, "-o", game.path}).at("doubtful").dump(),
                 "[{\"asset\":\"BP_Revolver\",\"setting\":\"fire_rate\"}]");
        const nlohmann::json weapons = run({"weapons", game.path}).at("weapons");
        QCOMPARE(weapons.size(), 3);
        const nlohmann::json &unclear = weapons.at(0).at("numbers").at("fire_rate");
        QVERIFY(unclear.at("value").is_null() && unclear.at("source") == "unknown");
        const nlohmann::json &rifle = weapons.at(2);
        QVERIFY(rifle.at("package") == "/Game/DT_Weapons" && rifle.at("row") == "Rifle");
        const nlohmann::json &rate = rifle.at("numbers").at("fire_rate");
        QVERIFY(rate.at("value") == 480 && rate.at("source") == "stored" && rate.at("property") == "TimeBetweenShots");

        const nlohmann::json balance = run({"balance", game.path, "--runs", "10"});
        QCOMPARE(balance.at("weapons").size(), 2);
        QCOMPARE(balance.at("left_out").dump(), "[{\"name\":\"BP_Revolver\",\"needs\":[\"fire_rate\"]}]");
        QCOMPARE(run({"balance", game.path, "--runs", "10", "--set", "fire_rate=600"}).at("weapons").size(), 3);
    }
};

REGISTER_TEST(WeaponsCommandTest)

} // namespace dryfire

#include "WeaponsCommandTest.moc"
