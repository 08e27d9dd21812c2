#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class AuditCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    /// A floor at height 0 up to X = 45, a cliff, and a pit 85 cm deep beyond it.
    QString m_level =
        test::writeBytes(m_folder.filePath("pit.obj"),
                         "o Top\nv -900 -900 0\nv 45 -900 0\nv 45 900 0\nv -900 900 0\nf 1 2 3 4\n"
                         "o =Pit\nv 45 -900 -85\nv 900 -900 -85\nv 900 900 -85\nv 45 900 -85\nf 5 6 7 8\nf 2 3 8 5\n");

    test::ProgramRun run(const QString &command, const QStringList &options) const
    {
        return test::runProgram(
            "dryfire-cli",
            QStringList{command, "--json", "--level", m_level, "--level-units", "cm", "--level-up", "z"} + options);
    }

    static QStringList codesOf(const test::ProgramRun &run, const char *list)
    {
        QStringList codes;
        const nlohmann::json report = nlohmann::json::parse(run.output.toStdString());
        for (const nlohmann::json &entry : report.at(list))
            codes.push_back(QString::fromStdString(entry.at("code")));
        codes.removeDuplicates();
        return codes;
    }

private slots:
    void aRouteHasItsLengthOrNone()
    {
        const auto route = [&](const QString &to) {
            return nlohmann::json::parse(run("route", {"--from", "-800,-400,0", "--to", to}).output.toStdString());
        };
        VERIFY_NEAR(route("-200,400,0").at("length"), 1000, 1);
        VERIFY_NEAR(route("-200,400,0").at("seconds"), 1000 / 600.0, 0.01);
        QVERIFY(route("5000,0,0").at("length").is_null());
        QCOMPARE(run("route", {"--from", "1,2"}).exitCode, 2);
    }

    void startsAreCountedInTheOrderOfTheirFlags()
    {
        // The second falls off the level.
        const test::ProgramRun done =
            run("sight", {"--start", "-800,0,0", "--start", "5000,0,0", "--start", "-200,800,0"});
        const nlohmann::json pairs = nlohmann::json::parse(done.output.toStdString()).at("pairs");
        QCOMPARE(pairs.size(), 1U);
        QCOMPARE(pairs[0].at("b").get<int>(), 2);
        VERIFY_NEAR(pairs[0].at("distance"), 1000, 1);
    }

    void anEarlierCopyIsCompared()
    {
        const QString deeper =
            test::writeBytes(m_folder.filePath("old.obj"), test::readBytes(m_level).replace("-85", "-285"));
        const QString output = run("audit", {"--start", "-300,0,0", "--before", deeper}).output;
        VERIFY_CONTAINS(output, "fixed_finding");
        VERIFY_CONTAINS(output, "Its size went from 855, 1800, 285 cm to 855, 1800, 85 cm.");
    }

    void findingsFollowThePlayersSettings()
    {
        QCOMPARE(codesOf(run("audit", {"--start", "-300,0,0"}), "findings"), QStringList{"leaves_play_area"});
        const QString csv = m_folder.filePath("out.csv");
        const test::ProgramRun weak = run("audit", {"--start", "-300,0,0", "--set", "jump_speed=300", "--csv", csv});
        QCOMPARE(weak.exitCode, 0);
        QCOMPARE(codesOf(weak, "findings"), QStringList({"leaves_play_area", "trap"}));
        VERIFY_CONTAINS(test::readBytes(csv), ",'=Pit,");
    }

    void aPlayAreaBoundsTheSearch()
    {
        const test::ProgramRun done = run("audit", {"--start", "-300,0,0", "--play-area", "-500,-200,0,-100,200,300"});
        VERIFY_CONTAINS(done.output, "walk out of the play area on Top");
        QVERIFY(!done.output.contains("fall off"));
    }

    void aLevelWithoutAStartSaysHowToGiveOne()
    {
        const test::ProgramRun done = run("audit", {});
        QCOMPARE(done.exitCode, 2);
        VERIFY_CONTAINS(done.errors, "--start");
    }

    void aPartOfAMeshFileCanBeLeftOut()
    {
        const QStringList weak{"--start", "-300,0,0", "--set", "jump_speed=300"};
        QCOMPARE(codesOf(run("audit", weak + QStringList{"--set", "leave_out==Pit"}), "findings"),
                 QStringList{"leaves_play_area"});
    }

    void aReviewIsWrittenWithoutADisplay()
    {
        const QString page = m_folder.filePath("review.html");
        QCOMPARE(run("review", {"--start", "-300,0,0", "-o", page}).exitCode, 0);
        const QByteArray text = test::readBytes(page);
        for (const QByteArray &part :
             {QByteArray("pit"), QByteArray::number(QDate::currentDate().year()), QByteArray("runs at 600 cm/s"),
              QByteArray("BugItGo "), QByteArray("data:image/")})
            QVERIFY2(text.contains(part), part);
        const QString other = m_folder.filePath("review.docx");
        QCOMPARE(run("review", {"--start", "-300,0,0", "-o", other}).exitCode, 2);
        QVERIFY(!QFile::exists(other));
    }

    void aSquadWarnsOfMembersWhoAreCutOff()
    {
        const QStringList squad{"--at", "0,0,10", "--group", "6,42,96", "--set"};
        QCOMPARE(codesOf(run("squad", squad + QStringList{"rules=robust"}), "warnings"), QStringList{"cut_off"});
        QCOMPARE(codesOf(run("squad", squad + QStringList{"rules=walkable"}), "warnings"), QStringList());
    }
};

REGISTER_TEST(AuditCommandTest)

} // namespace dryfire

#include "AuditCommandTest.moc"
