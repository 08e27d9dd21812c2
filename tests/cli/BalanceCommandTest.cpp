#include "core/formats/project/ProjectFile.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dryfire {

class BalanceCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_project = m_folder.filePath("p.dryfire");

    test::ProgramRun run(const QString &command, const QStringList &options) const
    {
        return test::runProgram("dryfire-cli", QStringList{command, m_project, "--json"} + options);
    }

private slots:
    void initTestCase()
    {
        Project project = test::curveWeaponProject(
            "pitch_scale=0.5 spread=heat spread_angle=Bloom cooling=Four falloff=Falloff spread_aiming=0.5");
        Weapon formula = test::firstWeapon(project);
        formula.name = "=SUM(1,2)";
        project.add(formula);
        VERIFY_OK(saveProject(project, {m_project}));
    }

    void recoilGivesTheSpreadOfAStance()
    {
        const auto shots =
            nlohmann::json::parse(
                run("recoil", {"--weapon", "Weapon.Test", "--stance", "still,Aiming"}).output.toStdString())
                .at("shots");
        VERIFY_NEAR(shots.at(1).at("spread").get<double>(), 0.56, 1e-6);
        VERIFY_NEAR(shots.at(1).at("pitch").get<double>(), 0.5, 1e-6);
    }

    void balanceGivesTimesAndNullForNoKill()
    {
        const QString csv = m_folder.filePath("out.csv");
        const test::ProgramRun result =
            run("balance", {"--distances", "1000,5000", "--player", "casual", "--csv", csv});
        const auto ranges = nlohmann::json::parse(result.output.toStdString()).at("weapons").at(1).at("ranges");
        QCOMPARE(ranges.at(0).at("median_ttk").dump(), "0.3");
        QCOMPARE(ranges.at(1).at("ideal_ttk").dump(), "0.7");
        QVERIFY(ranges.at(1).at("median_ttk").is_null() && ranges.at(1).at("p90_ttk").is_null());
        VERIFY_CONTAINS(test::readBytes(csv), "p90_ttk\n\"'=SUM(1,2)\",1000,0.3,");
    }

    void badInputNamesTheRemedy()
    {
        for (const auto &[options, remedy] :
             {std::pair(QStringList{"--player", "god"}, "casual, regular or expert"),
              {{"--stance", "prone"}, "crouching"},
              {{"--distances", "-5"}, "above 0"},
              {{"--weapon", "Nope"}, "Weapon.Test"},
              {{"--set", "pitch_reading=per_frame", "--set", "clock=shots"}, "what X counts"}}) {
            const test::ProgramRun result = run("balance", options);
            QCOMPARE(result.exitCode, 2);
            VERIFY_CONTAINS(result.errors, remedy);
        }
    }
};

REGISTER_TEST(BalanceCommandTest)

} // namespace dryfire

#include "BalanceCommandTest.moc"
