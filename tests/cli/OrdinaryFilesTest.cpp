#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/files/text/Json.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace dryfire {

class OrdinaryFilesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString &name, const QByteArray &bytes) const
    {
        return test::writeBytes(m_folder.filePath(name), bytes);
    }
    QString writeProject(const QString &name, const Project &project) const
    {
        return write(name, formatProject(project, m_folder.filePath(name)));
    }
    static test::ProgramRun cli(const QStringList &arguments) { return test::runProgram("dryfire-cli", arguments); }

private slots:
    void aProjectThatIsNotUtf8IsRefusedAndKept()
    {
        const QByteArray bytes = formatProject(test::weaponProject(), {}).replace("Weapon.Test", "Caf\xE9");
        const QString path = write("legacy.dryfire", bytes);
        const test::ProgramRun run = cli({"import", write("c.csv", "0,1\n1,2"), "-o", path});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.errors, QRegularExpression("legacy.dryfire, line \\d+: .*save it with the encoding UTF-8"));
        QCOMPARE(test::readBytes(path), bytes);
    }

    void flagsAskAboutACommaOfEitherKind()
    {
        const QString path = writeProject("comma.dryfire", test::weaponProject());
        for (const QStringList &flags : {QStringList{"--set", "fire_rate=1,200"}, {"--rpm", "1,200"}})
            VERIFY_CONTAINS(cli(QStringList{"recoil", path, "--weapon", "Weapon.Test"} + flags).errors,
                            "write 1200 or 1.2");
    }

    void anOutputReplacesOnlyItsOwnKind()
    {
        const QString project = writeProject("own.dryfire", test::weaponProject());
        const QString table = write("spray.csv", "pitch,yaw\n0,0\n1,0");
        const QString level = write("floor.obj", test::TestLevel().floor().objText());
        const QString notes = write("notes.txt", "Do not lose this.");
        const QStringList solve{"solve", project, "--weapon", "Weapon.Test", "--target", table, "-o"};
        const QStringList survey{"climb-map", "--level", level, "--spacing", "2000", "--csv"};
        for (const QStringList &command :
             {solve + QStringList{table}, solve + QStringList{notes}, survey + QStringList{level},
              survey + QStringList{project}, survey + QStringList{notes},
              QStringList{"balance", project, "--runs", "1", "--csv", project}}) {
            const QByteArray before = test::readBytes(command.back());
            const test::ProgramRun run = cli(command);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, "left alone");
            QCOMPARE(test::readBytes(command.back()), before);
        }
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(cli(survey + QStringList{m_folder.filePath("rows.out")}).exitCode, 0);
            QCOMPARE(cli(solve + QStringList{m_folder.filePath("solved.json")}).exitCode, 0);
        }
    }

    void aFailedWriteToStandardOutputIsExit2()
    {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(QCoreApplication::applicationDirPath() + "/dryfire-cli", {"settings"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
    }

    void runningOutOfMemoryNamesTheFile()
    {
        VERIFY_CONTAINS(test::messageOf(catchErrors("big.obj", []() -> int { throw std::bad_alloc(); })),
                        "big.obj: There is not enough memory");
    }

    void aCurveTableGivesItsCurvesAndADataTableNone()
    {
        const QString curves = write("Game/Content/CT_Kick.csv", "Name,0,1,3\nUp,0,2,3\nRight,1,,-2\n");
        write("Game/Content/DT_Guns.csv", "---,Damage,Range,Cost\n1,10,500,3\n2,20,900,5\n");
        write("Game/Content/DT_Names.csv", "Name,Title\nRifle,\"Long, loud\"\n");
        // It stands for an asset of object version 300.
        write("Game/Content/Old.uasset",
              QByteArray("\xC1\x83\x2A\x9E\xFD\xFF\xFF\xFF\0\0\0\0\x2C\1\0\0", 16) + QByteArray(99, 0));
        QCOMPARE(Json::parse(cli({"curve", curves, "--at", "2", "--json"}).output.toStdString())["values"].dump(),
                 "[[2.5,-1.0]]");
        for (const char *outcome : {"added", "unchanged"}) {
            const test::ProgramRun run =
                cli({"import", m_folder.filePath("Game/Content"), "-o", m_folder.filePath("tables.dryfire")});
            QCOMPARE(run.errors, "");
            QCOMPARE(run.output.count(outcome), 2);
            VERIFY_CONTAINS(run.output, "Imported 2, skipped 3.");
        }
    }

    void aChangedMeshIsLoggedAsUpdated()
    {
        for (const auto &[height, outcome] : {std::pair("1", "added"), {"1", "unchanged"}, {"2", "updated"}}) {
            const QString mesh = write("changing.obj", QByteArray("v 0 0 0\nv 1 0 0\nv 0 ") + height + " 1\nf 1 2 3");
            VERIFY_CONTAINS(cli({"import", mesh, "-o", m_folder.filePath("changing.dryfire")}).output, outcome);
        }
    }

    void aProjectKeepsItsMeshesThroughSymbolicLinks()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt makes shortcuts here, and not symbolic links.");
#endif
        const QString mesh = write("studio/art/yard.obj", test::TestLevel().floor().objText());
        Project project;
        LevelMesh yard;
        yard.name = "Yard";
        yard.file = mesh.toStdString();
        project.add(yard);
        const QString real = writeProject("studio/design/p.dryfire", project);
        const QByteArray bytes = test::readBytes(real);
        QVERIFY(QFile::link(real, m_folder.filePath("file.dryfire"))
                && QFile::link(m_folder.filePath("studio/design"), m_folder.filePath("folder")));
        for (const QString &path : {m_folder.filePath("file.dryfire"), m_folder.filePath("folder/p.dryfire")}) {
            const OpenedProject opened = openProject(path).value();
            QCOMPARE(QFileInfo(toQString(opened.project.findNamed<LevelMesh>("Yard")->file)), QFileInfo(mesh));
            VERIFY_OK(saveProject(opened.project, opened.source));
            QCOMPARE(test::readBytes(real), bytes);
        }
    }

    void aCurveOfManyBendsIsNamedAndExported()
    {
        Project project;
        CurveAsset noise;
        noise.name = "Noise";
        for (int key = 0; key < 5000; ++key)
            noise.curve.channels[0].keys.push_back(
                {float(key), key % 2 ? 1.0F : -1.0F, Interpolation::Cubic, TangentMode::User});
        project.add(noise);
        const test::ProgramRun run =
            cli({"export", writeProject("noise.dryfire", project), "-o", m_folder.filePath("export")});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.errors, "Noise: It has too many bends");
        const Json values =
            Json::parse(cli({"curve", m_folder.filePath("export/Curves/Noise.csv"), "--at", "4998.25", "--json"})
                            .output.toStdString())["values"];
        // A flat cubic from -1 to 1 is at 2 (3 t² - 2 t³) - 1.
        VERIFY_NEAR(values[0][0].get<double>(), -0.6875, 0.02);
    }

    void installingWaitsForAptsLock()
    {
#ifdef Q_OS_WIN
        QSKIP("The scripts are for Debian.");
#endif
        // The stand-in for apt-get reports the lock once, and sudo only passes its command on.
        const QString log = m_folder.filePath("apt.log");
        for (const auto &[name, script] : {std::pair<QString, QString>("sudo", "exec \"$@\""),
                                           {"apt-get",
                                            "echo $1 >>'" + log + "'; [ $(wc -l <'" + log
                                                + "') -gt 1 ] || { echo 'E: Could not get lock'; exit 100; }"}})
            QFile::setPermissions(write("bin/" + name, "#!/bin/sh\n" + script.toUtf8()),
                                  QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(QProcess::execute("bash",
                                   {"-c", "PATH=$1:$PATH; source \"$2\"; install_packages no-such-package", "-",
                                    m_folder.filePath("bin"), test::sourcePath("scripts/common.sh")}),
                 0);
        QCOMPARE(test::readBytes(log), "update\nupdate\ninstall\n");
    }
};

REGISTER_TEST(OrdinaryFilesTest)

} // namespace dryfire

#include "OrdinaryFilesTest.moc"
