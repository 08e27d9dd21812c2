#include "core/io/unreal/UassetWriter.h"

#include "core/analysis/Baking.h"
#include "core/io/ReadFailure.h"
#include "core/io/exporting/UassetExport.h"
#include "core/io/importing/Import.h"
#include "core/io/unreal/CurveText.h"
#include "core/io/unreal/Properties.h"
#include "core/io/unreal/Uasset.h"
#include "core/model/KeyEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace dryfire {

class UassetWriterTest : public QObject
{
    Q_OBJECT

    /// Exports lie end to end, each one's tags fill it, and what came after them has only moved.
    static void verifyLayout(const QByteArray &original, const QByteArray &written)
    {
        const Package before(original);
        const Package after(written);
        const std::int64_t growth = written.size() - original.size();
        const auto numberAt = [](const QByteArray &bytes, std::int64_t at) {
            return ByteReader(bytes).at(at).read<std::int64_t>();
        };
        std::int64_t end = before.exports().front().body.position();
        QByteArray header = written.left(end);
        const auto forgive = [&](std::int64_t at) { header.replace(at, 8, original.mid(at, 8)); };
        for (std::size_t index = 0; index < after.exports().size(); ++index) {
            const Package::Export &was = before.exports()[index];
            const Package::Export &now = after.exports()[index];
            QCOMPARE(now.body.position(), end);
            end += now.body.remaining();
            const bool isCurve = now.className == "CurveVector" || now.className == "CurveFloat";
            QCOMPARE(now.body.remaining(), was.body.remaining() + (isCurve ? growth : 0));
            QVERIFY(isCurve
                    || written.mid(now.body.position(), now.body.remaining())
                        == original.mid(was.body.position(), was.body.remaining()));
            for (const std::int64_t at : {now.sizeAt, now.sizeAt + 8, now.scriptEndAt.value_or(now.sizeAt)})
                forgive(at);
            if (!isCurve)
                continue;
            const ByteReader last = readProperties(after, now).back().value;
            QCOMPARE(last.position() + last.remaining() + 8 + 4, end);
            QCOMPARE(now.scriptEndAt ? now.body.position() + numberAt(written, *now.scriptEndAt) + 4 : end, end);
        }
        QCOMPARE(numberAt(written, after.trailingOffsetPositions().front()), end);
        for (const std::int64_t at : after.trailingOffsetPositions()) {
            QCOMPARE(written.mid(numberAt(written, at)), original.mid(numberAt(original, at)));
            forgive(at);
        }
        QCOMPARE(header, original.left(header.size()));
    }

    static void verifyRoundTrips(const QByteArray &original)
    {
        CurveAsset asset = *parseUasset(original).curve;
        QCOMPARE(rewriteCurveUasset(original, asset.curve), original);
        const VectorCurve saved = asset.curve;
        for (const bool adds : {true, false}) {
            for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel) {
                if (adds)
                    addKey(asset.curve, channel, {0.123, 4});
                else if (asset.curve.channels[channel].keys.size() > 2)
                    deleteKeys(asset.curve, {{channel, 0}, {channel, 1}});
            }
            const QByteArray written = rewriteCurveUasset(original, asset.curve);
            QVERIFY(parseUasset(written).curve->curve == asset.curve);
            QVERIFY(parseCurveJson(formatCurveJson(asset)).curve->curve == asset.curve);
            verifyLayout(original, written);
            QCOMPARE(rewriteCurveUasset(written, saved), original);
        }
    }

private slots:
    void everySampleSurvivesNewKeys()
    {
        REQUIRE_SAMPLES();
        int curves = 0;
        for (QDirIterator file(test::samplesFolder(), {"*.uasset"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            if (const QByteArray bytes = test::readBytes(file.next()); parseUasset(bytes).curve) {
                ++curves;
                verifyRoundTrips(bytes);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.filePath()));
            }
        }
        QCOMPARE(curves, 25);
    }

    void aMissingNameIsRefusedWithTheOtherRoute()
    {
        VectorCurve curve = test::triangleKick();
        const QByteArray original = test::UassetBuilder({}, "/Game/Kick").curveVector(curve);
        curve.channels[0].after = Extrapolation::Oscillate;
        VERIFY_CONTAINS(test::messageOf(guardedRead("k", [&] { return rewriteCurveUasset(original, curve); })),
                        "Import from JSON");
    }

    void anOriginalIsReplacedOnlyIfItIsAsImported()
    {
        const QTemporaryDir folder;
        const QByteArray original = test::UassetBuilder({}, "/Game/Kick").curveVector(test::triangleKick());
        const QString path = test::writeBytes(folder.filePath("Content/Kick.uasset"), original);
        Project project;
        const AssetId id = importInto(project, scanForImport({path}).value()).imported.at(0).id;
        const auto planWith = [&](float value) {
            project.update<CurveAsset>(id, [=](CurveAsset &kick) { kick.curve.channels[0].keys[1].value = value; });
            return planExport(project, {.uassets = UassetSource()}).value();
        };
        VERIFY_CONTAINS(test::messageOf(writeExport(planWith(-2), folder.path())), "would overwrite");
        VERIFY_OK(replaceOriginals(project, planWith(-2)));
        QCOMPARE(parseUasset(test::readBytes(path)).curve->curve.channels[0].keys[1].value, -2.0F);
        QCOMPARE(test::readBytes(QDir(folder.filePath("Content")).entryInfoList({"*.bak"}).at(0).filePath()), original);
        test::writeBytes(path, original);
        VERIFY_CONTAINS(test::messageOf(replaceOriginals(project, planWith(-3))), "changed since it was imported");
    }

    void bakedCurvesStayWithinATenthOfAPercent()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 20; ++round) {
            Project project;
            CurveAsset asset;
            asset.name = "C";
            asset.curve = test::randomCurve(random);
            for (Curve &channel : asset.curve.channels)
                channel.before = channel.after = Extrapolation::Constant;
            project.add(asset);
            const VectorCurve baked = parseCurveCsv(planExport(project)->files.at(1).content.bytes).curve->curve;
            for (std::size_t channel = 0; channel < channelCount; ++channel) {
                const Curve &curve = asset.curve.channels[channel];
                double peak = 0;
                double worst = 0;
                for (int step = 0; step <= 5000; ++step) {
                    const double time = std::lerp(curve.timeRange().begin, curve.timeRange().end, step / 5000.0);
                    peak = std::max(peak, std::abs(curve.evaluate(time)));
                    worst = std::max(worst, std::abs(curve.evaluate(time) - baked.channels[channel].evaluate(time)));
                }
                VERIFY_NEAR(worst, 0, 0.001 * peak);
            }
        }
    }
};

REGISTER_TEST(UassetWriterTest)

} // namespace dryfire

#include "UassetWriterTest.moc"
