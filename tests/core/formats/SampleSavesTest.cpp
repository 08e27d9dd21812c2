#include "core/discovery/Uasset.h"
#include "core/files/FileException.h"
#include "core/files/text/JsonNode.h"
#include "core/formats/profile/Profile.h"
#include "core/model/KeyEdits.h"
#include "core/sync/bindings/DataAssetWriter.h"
#include "core/unreal/curves/CurveEnumNames.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/curves/NewCurvePackage.h"
#include "core/unreal/package/Blake3.h"
#include "core/unreal/package/PackageFile.h"
#include "tests/support/core/Testing.h"

#include <QDirIterator>

namespace dryfire {

/// The writer, against files that Unreal saved.
class SampleSavesTest : public QObject
{
    Q_OBJECT

    static QByteArray saved(const Json &path)
    {
        return test::readBytes(test::sample("saves/" + QString::fromStdString(path)));
    }

    static std::string packageOf(const std::string &objectPath) { return objectPath.substr(0, objectPath.find('.')); }

    static CurveData wantedCurve(const Json &wanted)
    {
        CurveData data{.curveClass =
                           wanted["class"] == "CurveFloat" ? CurveClass::CurveFloat : CurveClass::CurveVector};
        for (std::size_t index = 0; index < wanted["channels"].size(); ++index) {
            const Json &channel = wanted["channels"][index];
            Curve &curve = data.curve.channels[index];
            curve.before = parseEnum<Extrapolation>(channel["before"].get<std::string>(), Dialect::Unreal, {});
            curve.after = parseEnum<Extrapolation>(channel["after"].get<std::string>(), Dialect::Unreal, {});
            for (const Json &k : channel["keys"])
                curve.keys.push_back({k[3], k[4], k[0], k[1], k[2], k[5], k[6], k[7], k[8]});
        }
        return data;
    }

    static std::vector<unreal::RowEdit> wantedRows(const Json &wanted)
    {
        const AssetKind kind = wanted["class"] == "AimPunchData" ? AssetKind::AimPunch : AssetKind::Weapon;
        std::vector<unreal::RowEdit> edits;
        for (const auto &[tag, row] : wanted["properties"]["Data"].items()) {
            GameValues values;
            for (const Field *field : gameFieldsOf(kind)) {
                const Json &value = row[shippedProfile().memberOf(*field)];
                values[std::string(field->key)] =
                    value.is_string() ? GameValue(packageOf(value)) : GameValue(value.get<double>());
            }
            edits.push_back({kind, tag, values});
        }
        return edits;
    }

    /// Between the two saves of one pair, a programmer reordered the row's struct. An apply keeps the file's own order.
    static QByteArray withMembersInOrder(const QByteArray &file, const Json &example)
    {
        return unreal::editPackage(file, [&](unreal::Package &package) {
            for (unreal::Export &object : package.exports) {
                unreal::Property *data = unreal::findProperty(object.body->properties, "Data");
                for (std::size_t row = 0; data && row < data->value.as<unreal::Map>()->values.size(); ++row)
                    std::ranges::sort(*data->value.as<unreal::Map>()->values[row].as<unreal::Properties>(), {},
                                      [&](const unreal::Property &member) {
                                          return std::distance(example.begin(), example.find(member.name.text()));
                                      });
            }
        });
    }

    /// One pair is of a class that Dryfire does not know, and is edited through the package's own value.
    static void addInputAction(unreal::Package &package, const Json &wanted)
    {
        const std::string path = packageOf(wanted["InputAction"]);
        const unreal::ObjectRef action =
            package.importObject(path, path.substr(path.rfind('/') + 1), "/Script/EnhancedInput", "InputAction");
        auto &items = unreal::findProperty(package.exports[0].body->properties, "NativeInputActions")
                          ->value.as<unreal::Array>()
                          ->items;
        items.push_back(unreal::Value(items.back()));
        auto &members = *items.back().as<unreal::Properties>();
        members[0].value.as<unreal::Properties>()->at(0).value = {
            unreal::Name(wanted["InputTag"]["TagName"].get<std::string>())};
        members[1].value = {action};
    }

    static QByteArray writtenFor(const Json &pair)
    {
        const Json &wanted = pair["wanted"];
        if (pair.contains("sibling"))
            return unreal::writeNewCurve(saved(pair["sibling"]), wanted["package"], wantedCurve(wanted));
        if (wanted.contains("channels"))
            return unreal::rewriteCurve(saved(pair["before"]), wantedCurve(wanted));
        if (wanted["properties"].contains("Data"))
            return withMembersInOrder(unreal::rewriteRows(saved(pair["before"]), wantedRows(wanted)).bytes,
                                      wanted["properties"]["Data"].front());
        return unreal::editPackage(saved(pair["before"]), [&](unreal::Package &package) {
            addInputAction(package, wanted["properties"]["NativeInputActions"].back());
        });
    }

    /// Hands over only the fields that the pair lists as free to differ.
    static void takeFreeFields(unreal::Package &ours, const unreal::Package &theirs, const Json &free)
    {
        const auto take = [&](const char *field, auto &to, const auto &from) {
            if (free.contains(field))
                to = from;
        };
        take("guid", ours.summary.guid, theirs.summary.guid);
        take("saved_hash", ours.summary.savedHash, theirs.summary.savedHash);
        take("persistent_guid", ours.summary.persistentGuid, theirs.summary.persistentGuid);
        take("saved_by", ours.summary.savedBy, theirs.summary.savedBy);
        take("localization_id", ours.summary.localisationId, theirs.summary.localisationId);
        take("thumbnail_images", ours.thumbnails, theirs.thumbnails);
        take("build_dependencies", ours.buildDependencies, theirs.buildDependencies);
        std::optional<unreal::Metadata> &inBody = ours.exports.back().body->metadata;
        for (unreal::MetadataPair &entry : inBody ? inBody->root : ours.metadata.root)
            take("localization_id_in_metadata", entry.value, theirs.summary.localisationId);
    }

    static void forEachPackage(const std::function<void(const QString &, const QByteArray &)> &visit)
    {
        QDirIterator file(test::samplesFolder(), {"*.uasset", "*.umap"}, QDir::Files, QDirIterator::Subdirectories);
        while (file.hasNext() && !QTest::currentTestFailed()) {
            const QString path = file.next();
            visit(path, test::readBytes(path));
        }
    }

private slots:
    void init() { REQUIRE_SAMPLES(); }

    void theTenSavesComeOutByteForByte()
    {
        const Json pairs = Json::parse(saved("pairs.json").toStdString())["pairs"];
        QCOMPARE(pairs.size(), 10U);
        for (const Json &pair : pairs) {
            const QByteArray after = saved(pair["after"]);
            unreal::Package ours = unreal::readPackage(writtenFor(pair));
            takeFreeFields(ours, unreal::readPackage(after), pair["may_differ"]);
            QVERIFY2(unreal::writePackage(ours) == after, pair["name"].get<std::string>().c_str());
        }
    }

    void everyPackageThatIsAcceptedIsWrittenBackUnchanged()
    {
        int accepted = 0;
        forEachPackage([&](const QString &path, const QByteArray &bytes) {
            const Result<unreal::Package> package = catchErrors(path, [&] { return unreal::readPackage(bytes); });
            accepted += package ? 1 : 0;
            QVERIFY2(!package || unreal::writePackage(*package) == bytes, qPrintable(path));
            QVERIFY2(package || package.error().fault == Fault::Unsupported, qPrintable(test::messageOf(package)));
        });
        QVERIFY(accepted > 800);
    }

    void theSavedHashIsUnrealsOwn()
    {
        int hashed = 0;
        forEachPackage([&](const QString &path, const QByteArray &bytes) {
            Result<unreal::Package> package = catchErrors(path, [&] { return unreal::readEditablePackage(bytes); });
            if (!package || package->version().ue5 < unreal::ue5::savedHash || !path.contains("/saves/"))
                return;
            ++hashed;
            const auto expected = std::exchange(package->summary.savedHash, {});
            const unreal::Blake3Hash hash =
                unreal::blake3(unreal::writePackage(*package).chopped(package->trailer.size()));
            QVERIFY2(std::equal(expected.begin(), expected.end(), hash.begin()), qPrintable(path));
        });
        QCOMPARE(hashed, 4);
    }

    void everyCurveSurvivesNewKeys()
    {
        forEachPackage([](const QString &path, const QByteArray &bytes) {
            const Result<GameFile> file = catchErrors(path, [&] { return parseUasset(bytes); });
            if (!file || !file->curve)
                return;
            CurveAsset edited = *file->curve;
            QVERIFY2(unreal::rewriteCurve(bytes, edited) == bytes, qPrintable(path));
            for (std::size_t channel = 0; channel < edited.usedChannels(); ++channel) {
                addKey(edited.curve, channel, {0.123, 4});
                edited.curve.channels[channel].after = Extrapolation::Oscillate;
            }
            QVERIFY2(parseUasset(unreal::rewriteCurve(bytes, edited)).curve->curve == edited.curve, qPrintable(path));
        });
    }
};

REGISTER_TEST(SampleSavesTest)

} // namespace dryfire

#include "SampleSavesTest.moc"
