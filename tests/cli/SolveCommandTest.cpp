#include "core/io/spray/SprayTable.h"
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
        VERIFY_CONTAINS(wild.errors, "max_key");
        const test::ProgramRun slow = solve("AK-47.csv", m_negated + QStringList{"--rpm", "100"});
        QCOMPARE(slow.exitCode, 1);
        VERIFY_CONTAINS(slow.errors, "reset_time");
    }

    void tablesAreReadAsPeopleSaveThem()
    {
        const ReferenceSprayData expected{{0, 1.5, 3}, {0, -0.5, 0.25}, {0, 0.1, 0.25}};
        const Result<SprayTable> sheet = readSprayText("My rifle\r\n\r\nYAW (deg);Shot;Time (ms);Pitch "
                                                       "(deg)\r\n1;1;50;0\r\n0,5;2;150;1,5\r\n;;;\r\n1,25;3;300;3\r\n",
                                                       "t", {});
        QVERIFY(sheet && sheet->spray == expected && sheet->notes.size() == 1);
        const Result<SprayTable> steps =
            readSprayText("0.1\t−3\t1\n0.25\t−3\t−1.5", "t", {SprayColumns{1, 2, 0}, -0.5, -0.5, RowMeaning::Step});
        QVERIFY(steps && steps->spray == expected);
        const Result<SprayTable> units =
            readSprayText("time,pitch,yaw\n(ms),deg,deg\n０,0,0\n# tuned\n100,1.5,-0.5\n250,3,0.25", "t", {});
        QVERIFY(units && units->spray == expected);
        for (const QString spoiled : {"#DIV/0!", "NaN", "n/a", ""})
            VERIFY_CONTAINS(test::messageOf(readSprayText(spoiled + ",0\n1,1\n2,2", "t", {SprayColumns()})),
                            "line 1, column 1");
        VERIFY_CONTAINS(test::messageOf(readSprayText("1,2\n3,4", "t", {})), "--columns");
        VERIFY_CONTAINS(test::messageOf(readSprayText("pitch,yaw\n0,0\n1,x", "t", {})), "line 3, column 2");
        VERIFY_CONTAINS(test::messageOf(readSprayText("time,pitch,yaw\n0,0,0\n0,1,1", "t", {})), "line 3");
        VERIFY_CONTAINS(test::messageOf(readSprayText("a { bullet_0 \"1 2\"", "t", {})), "ends before");
    }
};

REGISTER_TEST(SolveCommandTest)

} // namespace dryfire

#include "SolveCommandTest.moc"
