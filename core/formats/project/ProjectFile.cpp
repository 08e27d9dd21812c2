#include "core/formats/project/ProjectFile.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/Outputs.h"
#include "core/formats/curves/ChannelJson.h"
#include "core/formats/project/FieldJson.h"
#include "core/formats/project/Format2.h"
#include "core/formats/project/LinkJson.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/ProjectLimits.h"
#include "core/model/RecoilAssets.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/Variants.h"

#include <fmt/format.h>

#include <unordered_set>

namespace dryfire {
namespace {

constexpr std::string_view formatName = "dryfire-project";
constexpr std::array<std::string_view, channelCount> channelKeys{"x", "y", "z"};

Json assetToJson(const Asset &asset, const FieldContext &context)
{
    Json json = Json::object();
    if (asset.kind() != AssetKind::Settings)
        json["name"] = asset.name;
    for (const Field &field : assetType(asset.kind()).fields)
        json[std::string(field.key)] = fieldToJson(field, field.get(asset), context);
    if (const auto *curve = asset.as<CurveAsset>()) {
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            if (curve->curve.channels[channel] != Curve{})
                json[std::string(channelKeys[channel])] =
                    channelToJson(curve->curve.channels[channel], Dialect::Dryfire);
        }
    }
    if (!asset.links.empty())
        json["links"] = settingLinksToJson(asset);
    for (const std::string &key : asset.unknown) {
        if (isUnknown(asset, key))
            json["unknown"].push_back(key);
    }
    if (asset.asImported)
        json["as_imported"] = valuesToJson(*asset.asImported);
    return json;
}

void readAsset(const JsonNode &node, const FieldContext &context, Asset &asset)
{
    std::vector<std::string_view> known{"links", "as_imported", "unknown"};
    for (const JsonNode &key : node.has("unknown") ? node["unknown"].items() : std::vector<JsonNode>())
        asset.unknown.insert(key.text());
    if (node.has("as_imported"))
        asset.asImported = valuesFromJson(node["as_imported"]);
    if (node.has("links"))
        settingLinksFromJson(node["links"], asset);
    for (const Field &field : assetType(asset.kind()).fields) {
        known.push_back(field.key);
        if (node.has(field.key))
            field.set(asset, fieldFromJson(field, node[field.key], context));
    }
    if (asset.kind() == AssetKind::Curve) {
        auto &curve = static_cast<CurveAsset &>(asset);
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            known.push_back(channelKeys[channel]);
            if (node.has(channelKeys[channel]))
                curve.curve.channels[channel] = channelFromJson(node[channelKeys[channel]], Dialect::Dryfire);
        }
    }
    if (asset.kind() != AssetKind::Settings)
        known.emplace_back("name");
    node.allowOnly(known);
}

/// Adds a section's assets with nothing but their names, and returns each with its node.
std::vector<std::pair<AssetId, JsonNode>> nameAssets(const JsonNode &section, const AssetType &type, Project &project)
{
    if (type.kind == AssetKind::Settings)
        return {{Project::settingsId, section}};
    if (const Result<> fits = checkAssetCount(project.assets().size() + section.value().size()); !fits)
        section.fail(fits.error().problem, fits.error().remedy);
    std::unordered_set<std::string> names;
    std::vector<std::pair<AssetId, JsonNode>> assets;
    for (const JsonNode &node : section.items()) {
        std::shared_ptr<Asset> asset = type.defaults->clone();
        asset->name = node["name"].text();
        if (asset->name.empty() || !names.insert(asset->name).second)
            node["name"].fail(fmt::format("The name \"{}\" is empty or taken.", asset->name),
                              "Give each its own name.");
        assets.emplace_back(project.addUnique(std::move(asset)), node);
    }
    return assets;
}

void readAssets(const JsonNode &root, const ProjectFolder &folder, Project &project)
{
    // An asset may refer to a later one, so all of them are named before any is read.
    std::vector<std::pair<AssetId, JsonNode>> assets;
    for (const AssetType &type : assetTypes()) {
        if (root.has(type.key))
            std::ranges::move(nameAssets(root[type.key], type, project), std::back_inserter(assets));
    }
    for (const auto &entry : assets)
        project.updateAsset(entry.first, [&](Asset &asset) { readAsset(entry.second, {project, folder}, asset); });
}

void checkFormat(const JsonNode &root)
{
    if (!root.value().is_object() || !root.has("format") || !root["format"].value().is_string()
        || lowerCase(root["format"].text()) != formatName)
        root.fail("This is not a Dryfire project.", "Open a .dryfire file, or import this one into a project.");
    const double version = root["version"].number();
    if (version > projectFormatVersion) {
        root["version"].fail(
            fmt::format("The project has format {}, and this Dryfire reads up to {}.", version, projectFormatVersion),
            "Open it with a newer Dryfire.");
    }
    if (version < 1 || version != std::trunc(version))
        root["version"].fail(fmt::format("There is no format {}.", version), "Restore the file from version control.");
}

Result<OpenedProject> parseWithVersion(const QString &text, const QString &path)
{
    return catchErrors(path, [&] {
        const Json json = parseJson(text);
        const JsonNode root(json);
        checkFormat(root);
        Project project;
        std::vector<std::string_view> known{"format", "version", "link"};
        for (const AssetType &type : assetTypes())
            known.push_back(type.key);
        root.allowOnly(known);
        readAssets(root, ProjectFolder(path), project);
        if (root.has("link"))
            ancestorsFromJson(root["link"], ProjectFolder(path), project);
        if (root["version"].number() == 2)
            migrateFormat2(project);
        if (root["version"].number() <= 2)
            choosePlayersByCharacters(project);
        followSharedValues(project);
        followBases(project);
        if (const Result<> fits = checkLimits(project); !fits)
            throw FileException(fits.error().place, fits.error().problem, fits.error().remedy);
        return OpenedProject{project, {path}, int(root["version"].number())};
    });
}

} // namespace

Result<Project> parseProject(const QString &text, const QString &path)
{
    return parseWithVersion(text, path).map([](const OpenedProject &opened) { return opened.project; });
}

QByteArray formatProject(const Project &project, const QString &path)
{
    const FieldContext context{project, ProjectFolder(path)};
    Json json{{"format", formatName}, {"version", projectFormatVersion}};
    for (const AssetType &type : assetTypes()) {
        for (const Asset *asset : project.all(type.kind)) {
            Json &section = json[std::string(type.key)];
            if (type.kind == AssetKind::Settings)
                section = assetToJson(*asset, context);
            else
                section.push_back(assetToJson(*asset, context));
        }
    }
    if (!project.ancestors().empty())
        json["link"] = ancestorsToJson(context);
    return formatJson(json);
}

Result<OpenedProject> openProject(const QString &path)
{
    return readSmallFile(path).and_then([&](const QByteArray &bytes) {
        return textOf(bytes, path)
            .and_then([&](const QString &text) { return parseWithVersion(text, path); })
            .map([&](OpenedProject opened) {
                opened.source.fingerprint = fingerprintOf(bytes);
                return opened;
            });
    });
}

Result<Project> loadProject(const QString &path)
{
    return openProject(path).map([](const OpenedProject &opened) { return opened.project; });
}

Result<FileWrite> planSave(const Project &project, const ProjectSource &file)
{
    const QByteArray bytes = formatProject(project, file.path);
    if (bytes.size() > limits::textFileBytes)
        return failure(
            {file.path.toStdString(),
             {},
             fmt::format("The project is larger than {} MB, and would not open again.", limits::textFileBytes >> 20),
             "Delete curves or keys that are not needed."});
    if (const Result<> isFree = file.fingerprint ? Result<>() : checkIsSameKind(file.path, OutputKind::Project, bytes);
        !isFree)
        return failure(isFree.error());
    return parseProject(QString::fromUtf8(bytes), file.path).map([&](const Project &) {
        return FileWrite{file.path, bytes, file.fingerprint, MissingFolder::Refuse};
    });
}

Result<> saveProject(const Project &project, const ProjectSource &file)
{
    return planSave(project, file).and_then([](const FileWrite &write) { return writeTogether({write}); });
}

} // namespace dryfire
