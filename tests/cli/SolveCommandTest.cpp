#include "core/formats/spray/SprayTable.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class SolveCommandTest : public QObject
{
    Q_OBJECT

    test::ProgramRun solve(const QString &table, const QStringList &more) const
    {
        test::runProgram("dryfire-cli",
                         {"import", test::sample("game/Content"), "-o", m_folder.filePath("game.dryfire")});
        return test::runProgram("dryfire-cli",
                                QStringList{"solve", m_folder.filePath("game.dryfire"), "--weapon", "Weapon.Rifle.ACR",
                                            "--target", test::sample("sprays/" + table), "-o", m_solved, "--json"}
                                    + more);
    }

    nlohmann::json solvedShots() const
    {
        return nlohmann::json::parse(
                   test::runProgram("dryfire-cli", {"recoil", m_solved, "--weapon", "Weapon.Rifle.ACR", "--json"})
                       .output.toStdString())
            .at("shots");
    }

    QTemporaryDir m_folder;
    QString m_solved = m_folder.filePath("solved.dryfire");
    QStringList m_negated{"--columns", "pitch,yaw", "--scale", "-1,-1"};

private slots:
    void everySampleTableIsMet()
    {
        REQUIRE_SAMPLES();
        for (const QString name : {"AK-47.csv", "M4A4.csv", "Negev.csv", "apex-r301.csv", "apex-devotion.csv"}) {
            const int timed = int(name.startsWith("apex"));
            QCOMPARE(solve(name, timed ? QStringList() : m_negated).exitCode, 0);
            const QList<QByteArray> rows =
                test::readBytes(test::sample("sprays/" + name)).trimmed().split('\n').mid(timed);
            const nlohmann::json shots = solvedShots();
            QCOMPARE(qsizetype(shots.size()), rows.size());
            for (qsizetype row = 0; row < rows.size(); ++row) {
                const auto cell = [&](int column) {
                    return (rows[row].split(',')[column].toDouble() - rows[0].split(',')[column].toDouble())
                        * (timed ? 1 : -1);
                };
                const nlohmann::json &shot = shots[std::size_t(row)];
                VERIFY_NEAR(shot.at("pitch").get<double>(), cell(timed), 1e-4);
                VERIFY_NEAR(shot.at("yaw").get<double>(), cell(timed + 1), 1e-4);
                VERIFY_NEAR(shot.at("time").get<double>(), timed ? cell(0) : 0.1 * double(row), 1e-6);
            }
        }
    }

    void aViewkickLoopIsUnrolled()
    {
        REQUIRE_SAMPLES();
        QCOMPARE(solve("viewkick.txt", {}).exitCode, 2);
        QCOMPARE(solve("viewkick.txt", {"--pattern", "carbine"}).exitCode, 0);
        // Three opening steps, eight loops of three, and two more.
        VERIFY_NEAR(solvedShots().at(29).at("pitch").get<double>(), 1.65 + 8 * 0.3 + 0.35, 1e-4);
        VERIFY_NEAR(solvedShots().at(29).at("yaw").get<double>(), -0.25 + 8 * 0.05 + 0.5, 1e-4);
    }

    void missesAreBoundedAndExplained()
    {
        REQUIRE_SAMPLES();
        const test::ProgramRun wild =
            solve("AK-47.csv", m_negated + QStringList{"--rpm", "400", "--set", "kick=Recoil_DEMO"});
        QCOMPARE(wild.exitCode, 1);
        QVERIFY(nlohmann::json::parse(wild.output.toStdString()).at("largest_key").get<double>() <= 10);
        VERIFY_CONTAINS(wild.errors, "Raise the key limit");
        const test::ProgramRun slow = solve("AK-47.csv", m_negated + QStringList{"--rpm", "100"});
        QCOMPARE(slow.exitCode, 1);
        VERIFY_CONTAINS(slow.errors, "reset_time");
    }
};

REGISTER_TEST(SolveCommandTest)

} // namespace dryfire

#include "SolveCommandTest.moc"
