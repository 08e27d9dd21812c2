#include "core/formats/curves/CurveText.h"

#include "core/discovery/GameFile.h"
#include "core/formats/curves/KeyClipboard.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class CurveTextTest : public QObject
{
    Q_OBJECT

    Result<GameFile> read(const QString &name, const QByteArray &bytes) const
    {
        return readGameFile(test::writeBytes(m_folder.filePath(name), bytes));
    }

    QTemporaryDir m_folder;

private slots:
    void jsonHasExactlyUnrealsFields()
    {
        CurveAsset asset;
        asset.curve.channels[0].keys = {
            {0.25F, 2, Interpolation::Cubic, TangentMode::Break, WeightMode::Leave, 3, 4, 5, 6}};
        auto expected = nlohmann::json::parse(
            R"({"assetImportData": null, "floatCurves": [{"keys": [], "defaultValue": 3.4028234663852886e+38,
            "preInfinityExtrap": "RCCE_Constant", "postInfinityExtrap": "RCCE_Constant"}]})");
        expected["floatCurves"][1] = expected["floatCurves"][0];
        expected["floatCurves"][2] = expected["floatCurves"][0];
        expected["floatCurves"][0]["keys"][0] =
            nlohmann::json::parse(R"({"interpMode": "RCIM_Cubic", "tangentMode": "RCTM_Break",
            "tangentWeightMode": "RCTWM_WeightedLeave", "time": 0.25, "value": 2, "arriveTangent": 3, "arriveTangentWeight": 4,
            "leaveTangent": 5, "leaveTangentWeight": 6})");
        QCOMPARE(nlohmann::json::parse(formatCurveJson(asset).toStdString()).dump(), expected.dump());
    }

    void jsonAndTheClipboardAreLossless()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 50; ++round) {
            CurveAsset asset;
            asset.curve = test::randomCurve(random);
            QVERIFY(read("c.json", formatCurveJson(asset))->curve->curve == asset.curve);
            const KeyLists keys{{{}, asset.curve.channels[1].keys, asset.curve.channels[2].keys}};
            QVERIFY(parseCopiedKeys(formatCopiedKeys(keys)).value() == keys);
        }
    }

    void pastesKeysWithATimeOffset()
    {
        const Result<KeyLists> keys =
            parseCopiedKeys("Begin Object Class=/Script/CurveEditor.CurveEditorCopyBuffer Name=\"B\"\r\n"
                            " Begin Object Name=\"K\"\r\n  KeyPositions(0)=(OutputValue=2)\r\n"
                            "  KeyAttributes(0)=(bHasInterpMode=True,InterpMode=RCIM_Constant)\r\n"
                            "  ShortDisplayName=\"Y\"\r\n End Object\r\n TimeOffset=1.5\r\nEnd Object\r\n");
        VERIFY_OK(keys);
        QVERIFY(*keys == (KeyLists{{{}, {{1.5F, 2, Interpolation::Constant}}, {}}}));
        VERIFY_CONTAINS(test::messageOf(parseCopiedKeys("hello")), "no curve keys");
    }

    void csvAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString plain = "0,1,2,3\n0.5,-1.5,0,4\n";
        QTest::newRow("plain") << plain.toUtf8();
        QTest::newRow("mark and CRLF") << QByteArray("\xEF\xBB\xBF"
                                                     "0,1,2,3\r\n0.5,-1.5,0,4\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
        QTest::newRow("decimal commas") << QByteArray("0;1;2;3\n0,5;-1,5;0;4\n");
        QTest::newRow("quoted decimal commas") << QByteArray("0,1,2,3\n\"0,5\",\"-1,5\",0,4\n");
        QTest::newRow("tabs and a typographic minus") << QByteArray("0\t1\t2\t3\n0.5\t−1.5\t0\t4");
        QTest::newRow("legacy title and gaps")
            << QByteArray("\xB9\xDD\xB5\xBF,,,\n\nTime,X,Y,Z\n0,1,2,3\n,,,\n0.5,-1.5,0,4,\n");
        QTest::newRow("reordered with units")
            << QByteArray("note,ROLL,Time (ms),Pitch (deg),yaw\nfirst,3,0,1,2\n,4,500,-1.5,0\n");
        QTest::newRow("unsorted") << QByteArray("0.5, -1.5, 0, 4\n0, 1, 2, 3\n");
    }

    void csvAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const Result<GameFile> file = read("곡선.CSV", bytes);
        VERIFY_OK(file);
        const VectorCurve expected{{test::linearCurve({{0, 1}, {0.5, -1.5}}), test::linearCurve({{0, 2}, {0.5, 0}}),
                                    test::linearCurve({{0, 3}, {0.5, 4}})}};
        QVERIFY(file->curve && file->curve->curve == expected);
        QCOMPARE(file->curve->name, "곡선");
    }

    void twoColumnsAreACurveFloat()
    {
        QCOMPARE(read("f.csv", "0,1\n2,3\n")->curve->curveClass, CurveClass::CurveFloat);
        QVERIFY(read("f.csv", "pitch,yaw\n0,1\n2,3\n")->isUnrelated());
    }

    void neitherATotalNorAFenceBecomesARowOfACurveTable()
    {
        const QString table = "Name,0,1\nMin,1,2\nMax,3,4\n";
        QCOMPARE(parseCurveCsv("```csv\n" + table + "```\n").tableCurves.size(), 2U);
        VERIFY_CONTAINS(test::messageOf(read("a.csv", table.toUtf8() + "Total,4,6\n")),
                        "line 4: This row seems to sum up");
    }

    void mistakesAreNamedWithTheirPlace()
    {
        VERIFY_CONTAINS(test::messageOf(read("a.csv", "0,1,2,3\n1,x,2,3\n")),
                        "a.csv, line 2, column 2: \"x\" is not a number");
        VERIFY_CONTAINS(test::messageOf(read("a.csv", "0,nan\n1,2\n")), "line 1, column 2");
        VERIFY_CONTAINS(test::messageOf(read("a.csv", "0,1,2,3\n1,1\n")), "line 2, column 3: A number is missing");
        VERIFY_CONTAINS(test::messageOf(read("a.csv", "")), "no rows");
        VERIFY_CONTAINS(test::messageOf(read("a.json", "{\n\"floatCurves\": [,]}")), "a.json, line 2");
        VERIFY_CONTAINS(test::messageOf(read(
                            "a.json", R"({"floatCurve": {"keys": [{"time": 0, "value": 1, "interpMode": "Wavy"}]}})")),
                        "floatCurve.keys[0].interpMode");
        VERIFY_CONTAINS(test::messageOf(read("a.json", QByteArray(100'000, '['))), "nested");
    }
};

REGISTER_TEST(CurveTextTest)

} // namespace dryfire

#include "CurveTextTest.moc"
