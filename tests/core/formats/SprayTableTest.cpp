#include "core/formats/spray/SprayTable.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/text/NumberChange.h"
#include "tests/support/core/Testing.h"

#include <QScopeGuard>

#include <array>

namespace dryfire {

class SprayTableTest : public QObject
{
    Q_OBJECT

private slots:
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

    void theSameShotsAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char *name, const char *bytes) { QTest::newRow(name) << QByteArray(bytes); };
        add("steps beside positions",
            "time,delta pitch,delta yaw,pitch,yaw\n0,0,0,0,0\n0.1,9,9,0.5,0.25\n0.2,9,9,1.125,-1");
        add("quoted line ends",
            "note,time,pitch,yaw\n\"a \"\"b\"\",\r\n1,2\",0,0,0\n5\" low,0.1,0.5,0.25\n,0.2,1.125,-1");
        add("degree signs", "time,pitch,yaw\n0,0°,0°\n0.1,0.5°,0.25 °\n0.2,1.125°,-1°");
        add("NumPy",
            "# recorded by the build of last week\n# time pitch yaw\n0e0 0e0 0e0\n1e-01 5e-01 2.5e-01\n2e-01 1.125e+00 "
            "-1e+00");
        add("units apart", "time (ms)  pitch (deg)  yaw (deg)\n0 0 0\n100 0.5 0.25\n200 1.125 -1");
        add("camel case", "timeMs,pitchDeg,yawDeg\n0,0,0\n100,0.5,0.25\n200,1.125,-1");
        add("a title with numbers", "Carbine,700,30\nRPM,700\ntime,pitch,yaw\n0,0,0\n0.1,0.5,0.25\n0.2,1.125,-1");
        add("decimal commas", "sep=;\rtime;pitch;yaw\r0;0;0\r0,1;0,5;0,25\r0,2;1,125;-1");
        add("spaces and decimal commas", "time pitch yaw\n0 0 0\n0,1 0,5 0,25\n0,2 1,125 -1");
        add("a sum beside the table", "time,pitch,yaw,,\n0,0,0,,17\n0.1,0.5,0.25,,\n0.2,1.125,-1,,");
        add("a legacy degree sign", "time,pitch (\xB0),yaw (\xB0)\n0,0,0\n0.1,0.5,0.25\n0.2,1.125,-1");
    }

    void theSameShotsAreRead()
    {
        QFETCH(QByteArray, bytes);
        const Result<SprayTable> table = readSprayText(textOf(bytes, "t", LostLetters::Allow).value(), "t", {});
        VERIFY_OK(table);
        QVERIFY(table->spray == (ReferenceSprayData{{0, 0.5, 1.125}, {0, 0.25, -1}, {0, 0.1, 0.2}}));
    }

    void doubtfulTablesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        const auto add = [](const char *text, const char *complaint) { QTest::newRow(complaint) << text << complaint; };
        add("shot,pitch,yaw\n1,0,0\n2,1,1\nAverage,0.5,0.5", "line 4: This row sums up");
        add("shot,pitch,yaw\n1,0,0\n2,1,1\n,0.5,0.5", "line 4, column 1");
        add("  time pitch yaw\n0 0 0 0\n1 0.1 1 1", "line 2: This row has 4 cells and the header has 3");
        add("pitch,yaw\n0,0\n0,6,0,1", "line 3: This row has 4 cells");
        add("pitch (px),yaw (px)\n0,0\n9,9", "--scale");
        add("Time (frames),pitch,yaw\n0,0,0\n6,1,1", "--fps");
        add("delta pitch,delta yaw\n1,1\n1,1", "--deltas");
        add("pitch A,pitch B,yaw\n0,0,0\n1,1,1", "Both \"pitch A\" and \"pitch B\"");
        add("time (ms);pitch;yaw\n0;0;0\n1,200;1;1", "write 1200 or 1.2");
        add("time (ms);pitch;yaw\n0;0;0\n1.200;1,5;1", "line 3, column 1");
        add("0,0\npitch,yaw\n1,1", "line 1: This row of numbers stands over");
        add("pitch,yaw,note\n0,0,\"open\n1,1,x", "line 2: A quoted cell");
    }

    void doubtfulTablesAreRefusedWithTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, complaint);
        VERIFY_CONTAINS(test::messageOf(readSprayText(text, "t", {})), complaint);
    }

    void aSlipInTheFirstRowIsNoHeader()
    {
        for (const QString first : {"O,O", "0.5x,0.1x", "O.5,0"})
            VERIFY_CONTAINS(test::messageOf(readSprayText(first + "\n1,1\n2,2", "t", {SprayColumns()})),
                            "line 1, column 1");
        QCOMPARE(readSprayText("up,right\n1,1\n2,2", "t", {SprayColumns()})->spray.pitch.size(), 2U);
    }

    void pixelsAndFramesAreConvertedWhenAsked()
    {
        const Result<SprayTable> table = readSprayText("Time (frames),pitch (px),yaw (px)\n0,0,0\n6,10,-4", "t",
                                                       {.pitchScale = 0.05, .yawScale = 0.05, .frameRate = 60});
        QVERIFY(table && table->spray == (ReferenceSprayData{{0, 0.5}, {0, -0.2}, {0, 0.1}}));
    }

    void theDialogIsNeverOfferedATimeAsAnAngle()
    {
        const SprayColumns columns =
            inspectSprayText("Shot,Time,Horizontal,Vertical\n1,0,0,0\n2,0.1,1,1", "t")->suggested;
        QCOMPARE((std::array{columns.pitch, columns.yaw, columns.time.value_or(-1)}), (std::array{3, 2, 1}));
    }

    void aCommaOfEitherKindFollowsTheLocaleOnlyInTheEditor()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const auto &[language, expected] : {std::pair(QLocale::English, 1200.0), {QLocale::German, 1.2}}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(parseNumberChange("1,200")->of(0), expected);
            QVERIFY(!parseNumber(u"1,200"));
        }
        for (const auto &[text, number] : {std::pair(u"0,200", 0.2),
                                           {u"1,25", 1.25},
                                           {u"1,200.5", 1200.5},
                                           {u"1.200,5", 1200.5},
                                           {u"-1,200,000", -1.2e6},
                                           {u"1234,567", 1234.567}})
            QCOMPARE(parseNumber(text), std::optional(number));
    }
};

REGISTER_TEST(SprayTableTest)

} // namespace dryfire

#include "SprayTableTest.moc"
