#include "tests/fuzz/Parsers.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/PackedMesh.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

#include <QDir>

namespace dryfire {

class FuzzTest : public QObject
{
    Q_OBJECT

    static QList<QByteArray> seedsOf(const QString &parser)
    {
        if (parser == "uasset")
            return {test::UassetBuilder({}, "/Game/Kick").dataAsset({{"Weapon.A", {}}}),
                    test::UassetBuilder({-9, 522, 1017}, "/Game/Kick").curveVector(test::triangleKick())};
        if (parser == "package")
            return {test::arenaMap().bytes(), test::grenadeBlueprint().bytes(), test::curveTable().bytes(),
                    test::packedMesh("/Game/Fuzzed", {{{{0, 0, 0}, {0, 9, 0}, {9, 0, 0}}}}).bytes()};
        QList<QByteArray> seeds;
        for (const auto &[block, raw] : parser == "oodle" ? test::krakenExamples() : std::vector<test::KrakenExample>())
            seeds.push_back(test::packed(std::int32_t(raw.size() - 1)).first(3) + block);
        for (const QFileInfo &file :
             QDir(test::sourcePath(parser == "project" ? "tests/fixtures" : "tests/fuzz/seeds/" + parser))
                 .entryInfoList(QDir::Files))
            seeds.push_back(test::readBytes(file.filePath()));
        return seeds;
    }

private slots:
    void damagedInputIsAcceptedOrRefused()
    {
        std::mt19937 random(11);
        const QList<QByteArray> scraps{
            "", "-", "9e99", "\"", "{", "(", "\n", QByteArray(4, '\xff'), QByteArray(4, '\0'), "1"};
        for (const QString &parser : fuzz::parserNames()) {
            const QList<QByteArray> seeds = seedsOf(parser);
            QSet<bool> outcomes;
            for (int round = 0; round < 1500; ++round) {
                QByteArray bytes = seeds.at(round % seeds.size());
                for (unsigned edits = 1 + random() % 3; edits > 0; --edits) {
                    const QByteArray &scrap = scraps[qsizetype(random() % scraps.size())];
                    bytes.replace(qsizetype(random() % bytes.size()),
                                  random() % 2 ? scrap.size() : qsizetype(random() % 9), scrap);
                }
                outcomes.insert(fuzz::accepts(parser, bytes));
            }
            QVERIFY2(outcomes.size() == 2, qPrintable(parser));
        }
    }
};

REGISTER_TEST(FuzzTest)

} // namespace dryfire

#include "FuzzTest.moc"
