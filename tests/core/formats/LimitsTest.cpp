#include "core/files/FileException.h"
#include "core/formats/curves/CurveText.h"
#include "core/formats/level/ActorClipboard.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/spray/SprayTable.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>

namespace dryfire {

/// The numbers are those of docs/formats.md.
class LimitsTest : public QObject
{
    Q_OBJECT

    static QString complaintAboutSpray(const QString &text)
    {
        return test::messageOf(readSprayText(text, "s.txt", {.columns = SprayColumns()}));
    }

    static QString spawnerWith(int groups, int count)
    {
        const QString group = QString(R"({"unit": null, "count": %1})").arg(count);
        return R"("spawners": [{"name": "S", "groups": [)" + QStringList(groups, group).join(u',') + "]}]";
    }

private slots:
    void aHugeTableIsRefusedWhereItPassesTheLimit()
    {
        VERIFY_CONTAINS(complaintAboutSpray(QString("1\n").repeated(1000001)),
                        "s.txt, line 1000001: There are more than 1000000 cells");
        VERIFY_CONTAINS(complaintAboutSpray("1,2\r\n" + QString("1,").repeated(1000000)),
                        "line 2: There are more than 1000000 cells");
        VERIFY_CONTAINS(complaintAboutSpray("p { bullet_0 \"1 1\"\n" + QString("a b ").repeated(500000)),
                        "line 2: There are more than 1000000 words");
    }

    void aSpreadsheetsPaddingCountsForNothing()
    {
        const QString padded = QString(",,\r\n").repeated(300)
            + QString("0,5;1%1\r\n").arg(QString(16383, u';')).repeated(100) + QString(";;\r\n").repeated(1048576);
        const Result<CurveText> file = catchErrors("c.csv", [&] { return parseCurveCsv(padded); });
        VERIFY_OK(file);
        QVERIFY(file->curve.value().curve.channels[0].keys == std::vector<CurveKey>(100, {0.5F, 1}));
    }

    void aHugeProjectIsRefusedByItsField()
    {
        VERIFY_CONTAINS(
            test::complaintAboutProject(R"("weapons": [{"shot_times": [)" + QString("0,").repeated(3000000)),
            "shot_times: The JSON has more than 3000000 values");
        VERIFY_CONTAINS(test::complaintAboutProject(R"("shapes": [)" + QString("{},").repeated(20000) + "{}]"),
                        "shapes: A project holds at most 20000 assets");
        VERIFY_CONTAINS(test::complaintAboutProject("\"shapes\": [{\"name\": \"" + QString(100001, u'x') + "\"}]"),
                        "name: A text is longer than 100000 bytes");
        VERIFY_CONTAINS(test::complaintAboutProject(spawnerWith(33, 1)), "S.groups: A spawner has at most 32 groups");
        VERIFY_CONTAINS(test::complaintAboutProject(spawnerWith(6, 2000)), "at most 10000 members");
        QCOMPARE(test::complaintAboutProject(spawnerWith(5, 2000)), "");
    }

    void tooManyPastedActorsAreRefused()
    {
        VERIFY_CONTAINS(test::messageOf(parseActors(QString("Begin Actor\nEnd Actor\n").repeated(20001))),
                        "more than 20000 actors");
    }

    void whatWouldNotOpenAgainIsNotSaved()
    {
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath("p.dryfire"), "old");
        Project project;
        Spawner spawner;
        spawner.name = "S";
        spawner.groups.resize(33);
        project.add(spawner);
        VERIFY_CONTAINS(test::messageOf(saveProject(project, {path})), "at most 32 groups");
        QCOMPARE(test::readBytes(path), "old");
    }
};

REGISTER_TEST(LimitsTest)

} // namespace dryfire

#include "LimitsTest.moc"
