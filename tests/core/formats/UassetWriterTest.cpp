#include "core/discovery/Uasset.h"
#include "core/files/FileException.h"
#include "core/sync/bindings/DataAssetWriter.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/curves/NewCurvePackage.h"
#include "core/unreal/package/Blake3.h"
#include "core/unreal/package/Checksums.h"
#include "core/unreal/package/PackageFile.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

namespace dryfire {

class UassetWriterTest : public QObject
{
    Q_OBJECT

    /// The pistol has a member that Dryfire does not edit, and with `hasOpaqueBytes` one that it cannot even read.
    static QByteArray recoilAsset(test::EngineVersion version = {}, bool hasOpaqueBytes = false)
    {
        test::UassetBuilder builder(version, "/Game/DA");
        const auto row = [&](const QString &pattern, int loopEnd) {
            return builder.curveReference("PatternSequence", pattern) + builder.intProperty("LoopEndOffset", loopEnd)
                + builder.floatProperty("SingleRecoilDuration", 0.5F);
        };
        const QByteArray extra = builder.floatProperty("StudioExtra", 77.5F)
            + (hasOpaqueBytes ? builder.unknownProperty("Secret", "opaque bytes") : QByteArray());
        return builder.dataAsset(
            {{"Weapon.Rifle", row("/Game/CV_Rifle", 4)}, {"Weapon.Pistol", row("/Game/CV_Pistol", 2) + extra}});
    }

    static unreal::RowEdit weaponEdit(const std::string &name, const std::optional<GameValues> &values)
    {
        return {AssetKind::Weapon, name, values};
    }

    static QString refusalOf(const QByteArray &file, const std::vector<unreal::RowEdit> &edits)
    {
        return test::messageOf(catchErrors("DA.uasset", [&] { return unreal::rewriteRows(file, edits); }));
    }

    static QStringList namesOf(const QByteArray &file)
    {
        QStringList names;
        const unreal::Package package = unreal::readPackage(file);
        for (const unreal::NameEntry &entry : package.names)
            names.push_back(QString::fromStdString(entry.text));
        return names;
    }

    static QByteArray identityOf(const QByteArray &file)
    {
        const unreal::Summary summary = unreal::readPackage(file).summary;
        return QByteArrayView(summary.guid).toByteArray() + QByteArrayView(summary.savedHash).toByteArray();
    }

private slots:
    void hashesMatchThePublishedValues()
    {
        // BLAKE3's test vectors hash the bytes 0 to 250, repeated. These lengths cross a chunk and a level of its tree.
        const std::map<int, const char *> vectors{
            {0, "af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262"},
            {1, "2d3adedff11b61f14c886e35afa036736dcd87a74d27b5c1510225d0f592e213"},
            {1024, "42214739f095a406f3fc83deb889744ac00df831c10daa55189b5d121c855af7"},
            {1025, "d00278ae47eb27b34faecf67b4fe263f82d5412916c1ffd97c8cb7fb814b8444"},
            {2049, "5f4d72f40d7a5f82b15ca2b2e44b1de3c2ef86c426c95c1af0b6879522563030"},
            {3073, "7124b49501012f81cc7f11ca069ec9226cecb8a2c850cfe644e327d22d3e1cd3"}};
        for (const auto &[length, expected] : vectors) {
            QByteArray input;
            for (int index = 0; index < length; ++index)
                input += char(index % 251);
            QCOMPARE(QByteArrayView(unreal::blake3(input)).toByteArray().toHex(), expected);
        }
        QCOMPARE(unreal::nameHashes("None"), 0x0DC503F4U);
        QCOMPARE(unreal::sourceChecksum("CV_SniperTEMP"), 2058274897U);
    }

    void anUneditedPackageIsWrittenBackUnchanged()
    {
        std::mt19937 random(5);
        for (const test::EngineVersion version : test::engineVersions()) {
            for (const QByteArray &file :
                 {test::UassetBuilder(version, "/Game/반동_2").curveVector(test::randomCurve(random)),
                  recoilAsset(version), recoilAsset(version, true)})
                QCOMPARE(unreal::writePackage(unreal::readPackage(file)), file);
        }
    }

    void aCurveTakesAnyChangeAndANewIdentity()
    {
        std::mt19937 random(6);
        for (const test::EngineVersion version : test::engineVersions()) {
            const QByteArray original = test::UassetBuilder(version, "/Game/Kick").curveVector(test::triangleKick());
            CurveData curve{test::randomCurve(random)};
            curve.curve.channels[1] = {};
            const QByteArray written = unreal::rewriteCurve(original, curve);
            QVERIFY(parseUasset(written).curve->curve == curve.curve);
            QVERIFY(namesOf(written).contains("SomethingUnknown"));
            QVERIFY(identityOf(written) != identityOf(original));
            QCOMPARE(unreal::rewriteCurve(original, curve), written);
            QCOMPARE(unreal::rewriteCurve(written, curve), written);
        }
    }

    void aNewCurveHasItsSiblingsVersion()
    {
        std::mt19937 random(7);
        for (const test::EngineVersion version : test::engineVersions()) {
            const QByteArray sibling = test::UassetBuilder(version, "/Game/Kick").curveVector(test::triangleKick());
            const CurveData curve{{{test::randomCurve(random).channels[0]}}, CurveClass::CurveFloat};
            const QByteArray written = unreal::writeNewCurve(sibling, "/Game/New/Heat_2", curve);
            const CurveAsset read = *parseUasset(written).curve;
            QCOMPARE(read.name, "Heat_2");
            QVERIFY(read.curve == curve.curve && read.curveClass == CurveClass::CurveFloat);
            const unreal::Package package = unreal::readEditablePackage(written);
            QCOMPARE(package.version().ue4, version.ue4);
            QCOMPARE(package.version().ue5, version.ue5);
            QVERIFY(namesOf(written).contains("Heat") && !namesOf(written).contains("Heat_2"));
        }
    }

    void rowsAreAddedChangedAndRemoved()
    {
        for (const test::EngineVersion version : test::engineVersions()) {
            const QByteArray written =
                unreal::rewriteRows(recoilAsset(version),
                                    {weaponEdit("Weapon.Rifle", std::nullopt),
                                     weaponEdit("weapon.pistol", GameValues{{"loop_end", 9.0}}),
                                     weaponEdit("Weapon.LMG_2", GameValues{{"pattern", "/Game/CV_LMG"}})})
                    .bytes;
            const GameFile read = parseUasset(written);
            QCOMPARE(read.rows.size(), 2U);
            QCOMPARE(read.rows[0].name, "Weapon.Pistol");
            QVERIFY(agree(read.rows[0].values.at("loop_end"), 9.0));
            QCOMPARE(read.rows[1].name, "Weapon.LMG_2");
            QVERIFY(agree(read.rows[1].values.at("pattern"), GameValue("/Game/CV_LMG")));
            QVERIFY(namesOf(written).contains("StudioExtra") && !namesOf(written).contains("/Game/CV_Rifle"));
        }
    }

    void besideOpaqueBytesNoIndexMoves()
    {
        const QByteArray original = recoilAsset({}, true);
        const QByteArray written =
            unreal::rewriteRows(original, {weaponEdit("Weapon.Rifle", GameValues{{"pattern", "/Game/AA_First"}})})
                .bytes;
        QCOMPARE(namesOf(written), namesOf(original) + QStringList({"/Game/AA_First", "AA_First"}));
        QVERIFY(written.contains("opaque bytes"));
        const unreal::Package before = unreal::readPackage(original);
        const unreal::Package after = unreal::readPackage(written);
        for (std::size_t index = 0; index < before.imports.size(); ++index)
            QCOMPARE(after.imports.at(index).name.text(), before.imports[index].name.text());
    }

    void whatTheGameCannotHoldIsRefused()
    {
        unreal::RowEdit single = weaponEdit("Weapon.Rifle", GameValues{{"pattern", "/Game/Heat"}});
        single.curveClasses["/Game/Heat"] = CurveClass::CurveFloat;
        VERIFY_CONTAINS(refusalOf(recoilAsset(), {single}), "Heat is a CurveFloat");
        VERIFY_CONTAINS(refusalOf(recoilAsset(), {weaponEdit("Weapon.Rifle", GameValues{{"reset_time", 0.1}})}),
                        "no RecoilOffsetResetTime");
        VERIFY_CONTAINS(refusalOf(recoilAsset(), {weaponEdit("Weapon.Rifle", {}), weaponEdit("Weapon.Pistol", {})}),
                        "last row");
        VERIFY_CONTAINS(refusalOf(recoilAsset({-9, 522, 1019}), {weaponEdit("Weapon.Rifle", {})}), "newer Unreal");
        QByteArray padded = recoilAsset({-7, 522, 0});
        padded.insert(padded.size() - 4, "bulk");
        VERIFY_CONTAINS(refusalOf(padded, {weaponEdit("Weapon.Rifle", {})}), "cannot reproduce");
    }
};

REGISTER_TEST(UassetWriterTest)

} // namespace dryfire

#include "UassetWriterTest.moc"
