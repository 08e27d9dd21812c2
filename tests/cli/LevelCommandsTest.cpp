#include "tests/support/core/Fixtures.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class LevelCommandsTest : public QObject
{
    Q_OBJECT

    test::ProgramRun run(const QString &words) const
    {
        return test::runProgram("dryfire-cli",
                                words.split(u' ')
                                    .replaceInStrings("LEVEL", m_level)
                                    .replaceInStrings("EXAMPLE", test::sourcePath("resources/example.dryfire"))
                                    .replaceInStrings("NEW", m_folder.filePath("new.dryfire"))
                                    .replaceInStrings("~", " "));
    }

    nlohmann::json resultOf(const QString &words) const
    {
        return nlohmann::json::parse(run(words + " --json").output.toStdString());
    }

    static Vector vectorOf(const nlohmann::json &json)
    {
        return {json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>()};
    }

    QTemporaryDir m_folder;
    QString m_level = test::writeBytes(m_folder.filePath("level.obj"),
                                       test::TestLevel().floor().box({1060, -200, 0}, {1140, 200, 110}).objText());

private slots:
    void bounceListsHitsAndTheEnd()
    {
        const QString command =
            "bounce --level LEVEL --from -100,0,105 --velocity -1000,0,-1000 --time 0.2 --set gravity_scale=0";
        const nlohmann::json result = resultOf(command);
        VERIFY_AT(vectorOf(result.at("hits").at(0).at("position")), -200, 0, 5, 1e-4);
        VERIFY_AT(vectorOf(result.at("hits").at(0).at("velocity")), -800, 0, 600, 1e-4);
        QVERIFY(result.at("end").at("reason") == "lifetime");
        VERIFY_CONTAINS(run(command).errors, "metres and Y up");
        QVERIFY(resultOf(command + " --set max_bounces=0").at("end").at("reason") == "max_bounces");
        QVERIFY(resultOf(command + " --level-units cm --level-up y").at("hits").empty());
    }

    void climbTakesTheCentreAsGiven()
    {
        const nlohmann::json result = resultOf("climb --level LEVEL --at 1200,0,96 --yaw -180 --climb-speed 50");
        VERIFY_AT(vectorOf(result.at("vault").at("start")), 1100, 0, 110, 1e-3);
        VERIFY_AT(vectorOf(result.at("vault").at("land")), 800, 0, 0, 1e-3);
        QVERIFY(result.at("reached_ledge").at("ok") == true);
        QVERIFY(result.at("down_ledge").at("ok") == false);
        QVERIFY(result.at("warnings").empty());
    }

    void squadPlacesGroupsInOrder()
    {
        const QString command = "squad --level LEVEL --at 0,0,50 --group 3,42,96 --group 2,60,120";
        const nlohmann::json last = resultOf(command).at("placed").at(4);
        VERIFY_AT(vectorOf(last.at("position")), 0, 214, 120, 1e-4);
        QVERIFY(last.at("group") == 1);
        VERIFY_AT(vectorOf(resultOf(command + " --set rules=robust").at("placed").at(4).at("position")), -125, 0, 120,
                  1e-4);
        QVERIFY(resultOf(command + " --set max_ground_distance=10").at("unplaced") == 5);
    }

    void theExampleShowsPassesAndFailures()
    {
        QVERIFY(resultOf("bounce EXAMPLE --launcher Bank~shot").at("end").at("reason") == "pawn");
        QVERIFY(resultOf("bounce EXAMPLE A~grenade~throw").at("end").at("reason") == "at_rest");
        QVERIFY(resultOf("bounce EXAMPLE Corridor~ricochet").at("hits").size() > 3);
        QVERIFY(resultOf("climb EXAMPLE --character At~the~crate").at("vault").at("ok") == true);
        QVERIFY(resultOf("climb EXAMPLE Before~the~wall").at("warnings").at(0).at("code") == "path_blocked");
        QVERIFY(resultOf("climb EXAMPLE Up~the~tower").at("reached_ledge").at("ok") == true);
        QVERIFY(resultOf("squad EXAMPLE --spawner Ambush").at("unplaced") > 0);
        QVERIFY(resultOf("squad EXAMPLE Ambush --set rules=robust").at("unplaced") == 0);
    }

    void aFoundThrowForgivesWhatItSays()
    {
        const nlohmann::json best = resultOf("bank-shots EXAMPLE Bank~shot --flights 1500").at("rows").at(0);
        const QString aim =
            QString(
                "ricochet-fan EXAMPLE Bank~shot --flights 200 --set rotation=%1,%2,0 --set aim_error=%3 --csv NEW.csv")
                .arg(best.at(0).get<double>())
                .arg(best.at(1).get<double>())
                .arg(0.9 * best.at(3).get<double>());
        VERIFY_CONTAINS(run(aim).output, "100% of 200 flights");
        QCOMPARE(test::readBytes(m_folder.filePath("new.dryfire.csv")).count('\n'), 201);
    }

    void anImportedLevelIsNamedByARelativePath()
    {
        QVERIFY(resultOf("import LEVEL -o NEW --level-units 2.54").at("imported").at(0).at("outcome") == "added");
        QVERIFY(resultOf("import LEVEL -o NEW").at("imported").at(0).at("outcome") == "unchanged");
        const nlohmann::json mesh =
            nlohmann::json::parse(test::readBytes(m_folder.filePath("new.dryfire")).toStdString()).at("meshes").at(0);
        QVERIFY(mesh.at("file") == "level.obj");
        QVERIFY(mesh.at("units") == "custom");
    }

    void badInputIsExitTwo()
    {
        for (const char *words :
             {"bounce --level LEVEL --from 0,0,9 --time 1",
              "bounce --level gone.obj --from 0,0,9 --velocity 1,0,0 --time 1", "bounce EXAMPLE Nobody", "bounce",
              "climb --level LEVEL --at 0,0 --yaw 0", "climb --level LEVEL --at 0,0,1e30",
              "climb --level LEVEL --at 0,0,0 --level-units feet", "squad --level LEVEL --at 0,0,0 --group 1.5,42,96",
              "squad --level LEVEL --at 0,0,0 --group 1,0,96", "squad EXAMPLE Ambush --set rules=best"}) {
            const test::ProgramRun refused = run(words);
            QVERIFY2(refused.exitCode == 2 && refused.output.isEmpty() && !refused.errors.isEmpty(), words);
        }
    }
};

REGISTER_TEST(LevelCommandsTest)

} // namespace dryfire

#include "LevelCommandsTest.moc"
