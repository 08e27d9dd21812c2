#include "core/formats/settings/Overrides.h"

#include "core/files/Text.h"
#include "core/formats/profile/Profile.h"
#include "core/formats/project/FieldJson.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/model/Variants.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {
namespace {

Json typedValue(const Field &field, const std::string &text)
{
    if (field.type == FieldType::Reference && text.empty())
        return {};
    if (field.type == FieldType::Numbers || field.type == FieldType::List || field.type == FieldType::References) {
        Json parts = Json::array();
        for (const QString &part : toQString(text).split(u',', Qt::SkipEmptyParts))
            parts.push_back(part.toStdString());
        return parts;
    }
    if (field.type == FieldType::Switch) {
        const std::string word = lowerCase(text);
        if (word == "true" || word == "on" || word == "1")
            return true;
        if (word == "false" || word == "off" || word == "0")
            return false;
    }
    return toQString(text).toStdString();
}

void applyOverride(Project &project, const std::vector<AssetId> &assets, const std::string &assignment)
{
    const std::string place = "--set " + assignment;
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos)
        throw FileException(place, "There is no value.", "Write KEY=VALUE.");
    const std::string key = lowerCase(assignment.substr(0, equals));

    std::vector<std::string_view> known;
    for (const AssetId id : assets) {
        for (const Field &field : assetType(project.find(id)->kind()).fields) {
            known.push_back(field.key);
            if (key != field.key && (!field.isInRow || key != lowerCase(shippedProfile().memberOf(field))))
                continue;
            const Json json = typedValue(field, assignment.substr(equals + 1));
            const FieldValue value = fieldFromJson(field, JsonNode(json, place), {project, ProjectFolder()});
            for (const AssetId target : assets) {
                if (project.find(target)->kind() == project.find(id)->kind())
                    project.updateAsset(target, [&](Asset &asset) {
                        field.set(asset, value);
                        asset.unknown.erase(std::string(field.key));
                    });
            }
            // Any other setting of a variant stays as it is given here.
            if (field.key == "base" || field.key == "modifiers")
                followBases(project);
            return;
        }
    }
    throw FileException(place, "There is no such setting.", fmt::format("Use one of: {}.", fmt::join(known, ", ")));
}

} // namespace

Result<Project> applyOverrides(Project project, const std::vector<AssetId> &assets,
                               const std::vector<std::string> &assignments)
{
    return catchErrors({}, [&] {
        for (const std::string &assignment : assignments)
            applyOverride(project, assets, assignment);
        return project;
    });
}

} // namespace dryfire
