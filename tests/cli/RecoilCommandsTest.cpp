#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class RecoilCommandsTest : public QObject
{
    Q_OBJECT

    static nlohmann::json jsonOf(const QStringList &arguments)
    {
        return nlohmann::json::parse(
            test::runProgram("dryfire-cli", arguments + QStringList{"--json"}).output.toStdString());
    }

    nlohmann::json rifleShots(const QStringList &options) const
    {
        return jsonOf(QStringList{"recoil", m_project, "--weapon", "Weapon.Rifle"} + options).at("shots");
    }

    QTemporaryDir m_folder;
    QString m_content = test::writeGameFolder(m_folder.filePath("게임"));
    QString m_project = m_folder.filePath("p.dryfire");

private slots:
    void initTestCase()
    {
        const nlohmann::json report = jsonOf({"import", m_content, "-o", m_project});
        QCOMPARE(report.at("imported").size(), 5U);
        VERIFY_CONTAINS(report.at("skipped").at(0).at("reason").dump().c_str(), "Texture2D");
    }

    void curveTakesNegativeTimes()
    {
        const QString csv = test::writeBytes(m_folder.filePath("c.csv"), "-1,0\n1,4\n");
        QCOMPARE(jsonOf({"curve", csv, "--at", "-0.5,0.5"}).at("values").dump(), "[[1.0],[3.0]]");
        QCOMPARE(jsonOf({"curve", m_content + "/Curves/Kick_1.uasset", "--at", "0.2"}).at("values").dump(),
                 "[[-1.0,1.0,1.0]]");
    }

    void recoilObeysItsFlags()
    {
        QCOMPARE(rifleShots({}).size(), 30U);
        QCOMPARE(rifleShots({"--shots", "3", "--seed", "7"}).size(), 3U);
        VERIFY_NEAR(rifleShots({}).at(1).at("pitch").get<double>(), 1, 1e-6);
        VERIFY_NEAR(rifleShots({"--rpm", "1200"}).at(1).at("pitch").get<double>(), 0.5, 1e-6);
        VERIFY_NEAR(rifleShots({"--times", "0,0.11", "--fps", "20"}).at(1).at("time").get<double>(), 0.15, 1e-9);
        VERIFY_NEAR(
            rifleShots({"--set", "input_scale=-1,1,1", "--set", "kick_duration=1"}).at(1).at("pitch").get<double>(),
            0.2, 1e-6);
    }

    void anExportedCurveEvaluatesAsItsSource()
    {
        const nlohmann::json file = jsonOf({"export", m_project, "-o", m_folder.filePath("out")}).at("files").at(0);
        QCOMPARE(file.dump(),
                 R"({"asset":"CV_Test","format":"curve-json","max_error":0.0,"path":"Curves/CV_Test.json"})");
        VERIFY_NEAR(jsonOf({"curve", m_folder.filePath("out/Curves/CV_Test.json"), "--at", "1.5"})
                        .at("values")
                        .at(0)
                        .at(0)
                        .get<double>(),
                    0.55, 1e-6);
    }

    void badInputExitsWithTwoAndWritesNothing()
    {
        const QByteArray before = test::readBytes(m_project);
        const QString cut = test::writeBytes(m_folder.filePath("Cut.uasset"), "\xC1\x83\x2A\x9E");
        const QStringList rifle{"recoil", m_project, "--weapon", "Weapon.Rifle"};
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"import", m_content, cut, "-o", m_project}, "Cut.uasset"},
            {{"import", m_content, "-o", cut}, "Cut.uasset"},
            {{"recoil", m_project, "--weapon", "Nope"}, "Weapon.Pistol, Weapon.Rifle"},
            {rifle + QStringList{"--rpm", "nan"}, "--rpm"},
            {rifle + QStringList{"--times", "1,0"}, "--times"},
            {rifle + QStringList{"--set", "colour=red"}, "fire_rate"},
            {{"curve", m_folder.filePath("absent.json"), "--at", "0"}, "absent.json"},
            {{}, "subcommand"}};
        for (const auto &[arguments, mention] : cases) {
            const test::ProgramRun run = test::runProgram("dryfire-cli", arguments);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.output, "");
            VERIFY_CONTAINS(run.errors, mention);
        }
        QCOMPARE(test::readBytes(m_project), before);
    }

    void theSettingsPageIsCurrent()
    {
        QCOMPARE(QString::fromUtf8(test::readBytes(test::sourcePath("docs/settings.md"))),
                 test::runProgram("dryfire-cli", {"settings"}).output.remove(u'\r'));
    }
};

REGISTER_TEST(RecoilCommandsTest)

} // namespace dryfire

#include "RecoilCommandsTest.moc"
