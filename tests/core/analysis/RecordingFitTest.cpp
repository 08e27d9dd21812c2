#include "core/analysis/spray/RecordingFit.h"

#include "core/analysis/spray/Spray.h"
#include "core/formats/spray/RecordingCsv.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class RecordingFitTest : public QObject
{
    Q_OBJECT

    /// The curve climbs quickly and then slowly, and wanders sideways.
    static Project withReading(const QString &settings)
    {
        Project project = test::curveWeaponProject();
        test::addFloatCurve(project, "Up", {{0, 0.1}, {0.3, 2}, {1, 4.5}, {2, 6}, {3.5, 6.5}});
        test::addFloatCurve(project, "Side", {{0, 0}, {0.7, 1}, {1.6, -1}, {3.5, 1}});
        return test::withSettings(project, "pitch_curve=Up yaw_curve=Side yaw_channel=x " + settings);
    }

    /// The game starts a second into the recording, from an aim at which both angles wrap around.
    static AimRecording recordingOf(const Project &game, double frameRate, bool notesTrigger)
    {
        const Weapon &weapon = test::firstWeapon(game);
        const Spray spray = fireWeapon(game, weapon, {shotTimesOf(weapon, weapon.magazine), frameRate});
        std::mt19937 random(5);
        std::uniform_real_distribution noise(-0.02, 0.02);
        AimRecording recording;
        for (int frame = -int(frameRate); frame < 5 * frameRate; ++frame) {
            const double time = frame / frameRate;
            const Rotator aim = frame < 0 ? Rotator() : spray.aimAt(time + 1e-6);
            recording.push_back(
                {70 + time + noise(random) / 20,
                 {std::fmod(359 + aim.pitch + noise(random), 360), std::fmod(359.9 + aim.yaw + noise(random), 360)},
                 notesTrigger && frame >= -1 && time < spray.shots.back().time + 0.05});
        }
        return recording;
    }

    static RecordingFit fitOf(const Project &project, const AimRecording &recording)
    {
        return fitRecording(project, test::firstWeapon(project), burstIn(recording).value());
    }

private slots:
    void eachReadingIsFoundThroughNoise_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<bool>("notesTrigger");
        QTest::addColumn<double>("frameRate");
        for (const char *settings :
             {"clock=burst_seconds pitch_scale=2.5 yaw_scale=-1.5",
              "clock=shots x_start=0.1 x_step=0.1 pitch_scale=1.7 fire_rate=750",
              "clock=shots x_step=0.1 pitch_reading=step yaw_reading=step pitch_scale=0.1 yaw_scale=0.3 fire_rate=520",
              "clock=burst_seconds pitch_reading=step yaw_reading=step pitch_scale=0.1 yaw_scale=0.3 fire_rate=840",
              "clock=burst_seconds pitch_reading=per_frame yaw_reading=per_frame pitch_scale=0.02 yaw_scale=0.05",
              "clock=shot_seconds pitch_scale=0.7 yaw_scale=1.2 fire_rate=450",
              "clock=shot_seconds pitch_reading=per_frame yaw_reading=per_frame pitch_scale=0.2 fire_rate=400",
              "clock=shots x_start=0.1 x_step=0.1 yaw_reading=step pitch_scale=2 yaw_scale=0.4 fire_rate=690"}) {
            QTest::addRow("%s, with the trigger", settings) << settings << true << 60.0;
            QTest::addRow("%s, without", settings) << settings << false << 90.0;
        }
    }

    void eachReadingIsFoundThroughNoise()
    {
        QFETCH(QString, settings);
        QFETCH(bool, notesTrigger);
        QFETCH(double, frameRate);
        const Project game = withReading(settings);
        const Weapon &real = test::firstWeapon(game);
        const RecordingFit fit = fitOf(withReading({}), recordingOf(game, frameRate, notesTrigger));
        QVERIFY(fit.better);
        const Weapon &found = fit.better->weapon;
        QCOMPARE(found.curves.clock, real.curves.clock);
        QCOMPARE(found.curves.pitch.reading, real.curves.pitch.reading);
        QCOMPARE(found.curves.yaw.reading, real.curves.yaw.reading);
        VERIFY_NEAR(found.curves.pitch.scale / real.curves.pitch.scale, 1, 0.03);
        VERIFY_NEAR(found.curves.yaw.scale / real.curves.yaw.scale, 1, 0.05);
        VERIFY_NEAR(found.fireRate / real.fireRate, 1, 0.01);
        std::vector<Rotator> holes = fireWeapon(game, real, {shotTimesOf(real, real.magazine), frameRate}).holes();
        QVERIFY(fit.holes().holes().size() > 10);
        holes.resize(fit.holes().holes().size());
        std::size_t near = 0;
        for (std::size_t shot = 0; shot < holes.size(); ++shot)
            near += test::worstGap({holes[shot]}, {fit.holes().holes()[shot]}) < 0.2 ? 1 : 0;
        // A shot that is due between two frames may be put into the wrong one.
        QVERIFY(10 * near >= 9 * holes.size());
    }

    void aPatternGetsItsFireRateAndInputScale()
    {
        Project game = test::withSettings(test::weaponProject(6, 25), "fire_rate=480");
        game.update<ProjectSettings>(Project::settingsId,
                                     [](ProjectSettings &settings) { settings.inputScale = {-1, 1, 1}; });
        Project project = test::weaponProject(6, 25);
        adoptFit(project, fitOf(project, recordingOf(game, 60, true)).better.value());
        VERIFY_NEAR(test::firstWeapon(project).fireRate, 480, 4);
        VERIFY_NEAR(inputScaleOf(project).pitch, -1, 0.03);
    }

    void aRightPreviewIsLeftAloneAndAWanderingMouseFitsNothing()
    {
        const Project game = withReading("clock=shots x_step=0.1");
        AimRecording recording = recordingOf(game, 60, true);
        const RecordingFit same = fitOf(game, recording);
        QVERIFY(!same.better && same.preview.meanGap < 0.03);
        for (AimSample &sample : recording)
            sample.aim.yaw += 6 * std::sin(7 * sample.time);
        const RecordingFit wild = fitOf(game, recording);
        QVERIFY(!wild.better);
        VERIFY_CONTAINS(wild.describe().back().c_str(), "No reading that Dryfire knows");
        for (AimSample &sample : recording)
            sample.aim = {10, 20};
        VERIFY_CONTAINS(test::messageOf(burstIn(recording)), "does not move");
    }

    void aRecordingIsToldFromASprayTable()
    {
        const AimRecording recording = recordingOf(withReading({}), 60, true);
        const QString text = QString::fromStdString(formatRecordingCsv(recording));
        QVERIFY(isRecordingCsv(text) && !isRecordingCsv("time,pitch,yaw\n0,0,0\n0.1,1,0\n"));
        const AimRecording read =
            readRecordingCsv(QString(text).replace(u',', u';').replace(u'.', u','), "r.csv").value();
        QCOMPARE(read.size(), recording.size());
        VERIFY_NEAR(read[100].aim.pitch, recording[100].aim.pitch, 1e-6);
        QVERIFY(read[100].isFiring && !read[0].isFiring);
        VERIFY_CONTAINS(test::messageOf(readRecordingCsv("time,pitch,yaw\n0,0,0\n1,x,0\n", "r.csv")), "r.csv, line 3");
    }
};

REGISTER_TEST(RecordingFitTest)

} // namespace dryfire

#include "RecordingFitTest.moc"
