#include "tests/support/core/BuildPaths.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QProcess>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class EmbedTest : public QObject
{
    Q_OBJECT

    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool succeeded = process.waitForFinished(110'000) && process.exitCode() == 0;
        return (succeeded ? "" : "FAILED ") + QString::fromUtf8(process.readAll());
    }

    QTemporaryDir m_folder;
    QString m_export = m_folder.filePath("export");

private slots:
    void initTestCase()
    {
        const test::ProgramRun run =
            test::runProgram("dryfire-cli", {"export", test::sourcePath("tests/embed/range.dryfire"), "-o", m_export});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.errors, "cannot play kick and recover");
    }

    void aGameWithItsOwnCollisionMatchesTheEditor()
    {
        const QString build = m_folder.filePath("build");
        for (const QStringList &step :
             {QStringList{"--install", test::buildFolder, "--component", "mechanics", "--prefix", m_folder.path()},
              {"-S", test::sourcePath("tests/embed"), "-B", build, "-GNinja", "-DCMAKE_PREFIX_PATH=" + m_folder.path(),
               "-DEXPORT_FOLDER=" + m_export},
              {"--build", build}}) {
            const QString output = outputOf(test::cmakeProgram, step);
            QVERIFY2(!output.startsWith("FAILED"), qPrintable(output));
        }
        QStringList lines = outputOf(build + "/game", {}).split(u'\n');
        const auto verifyLine = [&](const QString &label, const nlohmann::json &numbers) {
            const QStringList words = lines.isEmpty() ? QStringList() : lines.takeFirst().split(u' ');
            QCOMPARE(words.value(0), label);
            for (int part = 0; part < 3; ++part)
                VERIFY_NEAR(words.value(part + 1).toDouble(), numbers.at(std::size_t(part)).get<double>(), 1e-3);
        };
        const nlohmann::json expected =
            nlohmann::json::parse(test::readBytes(m_export + "/expected.json").toStdString());
        for (const nlohmann::json &weapon : expected.at("weapons")) {
            for (const nlohmann::json &shot : weapon.at("shots")) {
                verifyLine("shot", {shot.at("time"), shot.at("pitch"), shot.at("yaw")});
                verifyLine("spread", {shot.at("spread"), 0, 0});
            }
        }
        for (const nlohmann::json &hit : expected.at("launchers").at(0).at("hits"))
            verifyLine("hit", hit.at("position"));
        verifyLine("end", expected.at("launchers").at(0).at("end").at("position"));
        verifyLine("vault", expected.at("characters").at(0).at("vault").at("land"));
        for (const nlohmann::json &member : expected.at("spawners").at(0).at("placed"))
            verifyLine("member", member.at("position"));
        QCOMPARE(lines.mid(0, 2),
                 QStringList({"allocations 0",
                              "curve Kick \"*/ ?"
                              "?/ 반동\\"}));
    }
};

REGISTER_TEST(EmbedTest)

} // namespace dryfire

#include "EmbedTest.moc"
