#include "tests/fuzz/Parsers.h"

#include "core/discovery/BlueprintAssets.h"
#include "core/discovery/Uasset.h"
#include "core/discovery/weapons/WeaponFinder.h"
#include "core/discovery/weapons/WeaponRules.h"
#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/formats/curves/CurveText.h"
#include "core/formats/curves/KeyClipboard.h"
#include "core/formats/level/ActorClipboard.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/spray/RecordingCsv.h"
#include "core/formats/spray/SprayTable.h"
#include "core/sync/bindings/DataAssetWriter.h"
#include "core/unreal/config/CollisionProfiles.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/map/MapReader.h"
#include "core/unreal/mesh/MeshTriangles.h"
#include "core/unreal/oodle/Kraken.h"
#include "core/unreal/values/ValueWriter.h"
#include "core/world/World.h"

namespace dryfire::fuzz {

namespace {

QByteArray editedUasset(const QByteArray &bytes)
{
    GameFile file = parseUasset(bytes);
    if (!file.rows.empty())
        return unreal::rewriteRows(bytes, {{file.rows[0].kind, "Added", file.rows[0].values}}).bytes;
    if (!file.curve)
        return bytes;
    for (std::size_t channel = 0; channel < file.curve->usedChannels(); ++channel)
        file.curve->curve.channels[channel].keys = {{0, 1}};
    return unreal::rewriteCurve(bytes, *file.curve);
}

void traceThrough(const GameMap &map)
{
    for (const MapLayer &layer : map.layers) {
        for (const BodyGroup &group : layer.groups)
            World(World::Trees{group.bodies}).sweepSphere({0, 0, 500}, {700, 10, -500}, 5, {});
    }
}

/// Takes the bytes for a map, a static mesh, a Blueprint or a table, in a game that has no other files.
bool acceptsGamePackage(const QByteArray &bytes)
{
    const GameFolder game("/no/game");
    unreal::PackageStore store(game);
    const Result<const unreal::LoadedPackage *> loaded = store.substitute("/Game/Fuzzed", bytes);
    if (!loaded)
        return false;
    const unreal::LoadedPackage &package = **loaded;
    return readMapIn(package, shippedProfile().maps).map([](const auto &map) { traceThrough(*map); }).has_value()
        || catchErrors({}, [&] {
               const unreal::Object asset = package.mainObject();
               if (!asset || asset.className() == "StaticMesh")
                   return asset && !readMeshTriangles(asset).mesh.triangles().empty();
               BlueprintAssets(shippedProfile(), {}).assetsOf(asset);
               GameOutline outline;
               outline.add(shippedProfile(), asset);
               WeaponFinder(shippedProfile(), outline, legacyInputScale).findAll();
               WeaponRules(shippedProfile()).look(asset);
               std::vector<unreal::ValueEdit> edits;
               for (const unreal::ListedNumber &number : listNumbers(package))
                   edits.push_back({number.address, 1.0});
               for (const unreal::ListedCurve &curve : listCurves(package))
                   edits.push_back(
                       {curve.address,
                        readStoredValue(store, curve.address, unreal::StoredKind::Curve).curve.value_or(CurveData())});
               // Each write goes through the whole package, so only the first and the last are made.
               return !edits.empty()
                   && !rewriteValue(store, rewriteValue(store, bytes, edits.front()), edits.back()).isEmpty();
           }).value_or(false);
}

/// The first three bytes give the unpacked size. A container's CRC would keep most damage from reaching the decoder.
bool acceptsKrakenBlock(const QByteArray &bytes)
{
    return catchErrors({},
                       [&] {
                           unreal::oodle::ByteReader reader(
                               {reinterpret_cast<const std::uint8_t *>(bytes.constData()), std::size_t(bytes.size())});
                           std::vector<std::uint8_t> raw(1 + reader.littleEndian(3) % (1 << 18));
                           unreal::oodle::decodeKrakenBlock(
                               reader.rest().first(std::min(raw.size(), reader.rest().size())), raw);
                           return true;
                       })
        .has_value();
}

bool acceptsProject(const QString &text)
{
    const Result<Project> project = parseProject(text, "p.dryfire");
    if (project && !parseProject(QString::fromUtf8(formatProject(*project, "p.dryfire")), "p.dryfire"))
        qFatal("A project that opened did not open again once saved.");
    return catchErrors({}, [&] { return parseCurveJson(text); }).has_value() || project.has_value();
}

} // namespace

QStringList parserNames()
{
    return {"uasset", "package", "config", "project", "table", "viewkick", "pasted", "cpp", "profile", "oodle"};
}

bool accepts(const QString &parser, const QByteArray &bytes)
{
    if (parser == "uasset")
        return catchErrors({}, [&] { return editedUasset(bytes); }).has_value();
    if (parser == "package")
        return acceptsGamePackage(bytes);
    if (parser == "oodle")
        return acceptsKrakenBlock(bytes);
    const QString text = decodeText(bytes).text;
    if (parser == "config")
        return catchErrors({},
                           [&] {
                               unreal::Redirects().add(unreal::IniFile(text));
                               return unreal::CollisionProfiles(unreal::IniFile(text)).findPreset("Glass") != nullptr;
                           })
            .value_or(false);
    if (parser == "cpp") {
        unreal::CppSource source;
        source.addText(std::string_view(bytes.constData(), std::size_t(bytes.size())), "Gun.h");
        return source.defaultOf(source.findClass("Gun"), "Stats/Delay").has_value();
    }
    if (Profile profile; parser == "profile")
        return addProfile(profile, text, "Dryfire.json").has_value();
    if (parser == "project")
        return acceptsProject(text);
    if (parser == "pasted")
        return int(parseActors(text).has_value()) + int(parseCopiedKeys(text).has_value()) > 0;
    std::ignore = readRecordingCsv(text, {}).and_then(burstIn);
    const bool isCurve = parser == "table" && catchErrors({}, [&] { return parseCurveCsv(text); }).has_value();
    return (inspectSprayText(text, {}) && readSprayText(text, {}, {.rows = RowMeaning(bytes.size() % 2)})) || isCurve;
}

} // namespace dryfire::fuzz
