#include "core/sync/bindings/RowBinding.h"

#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/bindings/DataAssetWriter.h"
#include "core/sync/merge/ChangeWording.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

RowBinding::RowBinding(const Project &project, AssetKind kind, const Place &place)
    : m_profile(*place.profile)
{
    asset = {kind, place.address.part};
    origin = place.origin;
    address = place.address;
    file = place.file;
    ancestor = ancestorAt(project, origin, address);
    if (place.row)
        theirs = place.row->values;
    decide();
}

RowBinding::RowBinding(const Project &project, const Asset &row, const Place &place, const CurvePaths &pathOf)
    : RowBinding(project, row.kind(), place)
{
    asset.name = row.name;
    id = row.id;
    ours = rowValues(project, row, ancestor ? &*ancestor : nullptr, pathOf);
    for (const auto &[key, path] : curvePathsIn(*ours)) {
        const auto &curve = *project.find<CurveAsset>(std::get<AssetId>(assetType(row.kind()).field(key)->get(row)));
        curves[key] = curve.id;
        m_curveClasses[path] = curve.curveClass;
        if (!curve.links.empty())
            obstacle =
                fmt::format("It uses {}, which lies inside another asset, where a data asset cannot refer to it. "
                            "Duplicate the curve, and use the copy.",
                            curve.name);
    }
    isUnplayable = row.as<Weapon>() && row.as<Weapon>()->model != RecoilModelId::ControlShake;
    if (isUnplayable)
        obstacle =
            "The game plays control shakes, and cannot play this model. Set Retiming to keep the holes and switch "
            "Model back, or use File > Export.";
    decide();
}

AssetId RowBinding::addTo(Project &project) const
{
    const std::shared_ptr<Asset> added = assetType(asset.kind).defaults->clone();
    added->name = asset.name;
    added->asImported.emplace();
    locationOf(*added) = {address.package, project.find(asset.kind, asset.name) ? asset.name : std::string()};
    if (asset.kind == AssetKind::Weapon)
        markUnknownNumbers(*added);
    return project.add(*added);
}

void RowBinding::take(Project &project, const ValueKeys &keys) const
{
    const AssetId row = ours ? id : addTo(project);
    for (const Field *field : gameFieldsOf(asset.kind)) {
        if (ours && std::ranges::count(keys, field->key) == 0)
            continue;
        const GameValue &value = theirs->at(std::string(field->key));
        const auto *path = std::get_if<std::string>(&value);
        const FieldValue taken =
            path ? FieldValue(referred.idIn(project, *path)) : numberFor(*field, std::get<double>(value));
        project.updateAsset(row, [&](Asset &changed) { field->set(changed, taken); });
    }
}

void RowBinding::makePlayable(Project &project) const
{
    project.update<Weapon>(id, [](Weapon &weapon) { weapon.model = RecoilModelId::ControlShake; });
}

void RowBinding::write(FileEdit &edit) const
{
    const unreal::RewrittenRows rewritten = unreal::rewriteRows(
        *edit.bytes, {{asset.kind, address.part, ours ? std::optional(valuesToWrite()) : std::nullopt, m_curveClasses}},
        m_profile);
    edit.bytes = rewritten.bytes;
    edit.notes.insert(edit.notes.end(), rewritten.notes.begin(), rewritten.notes.end());
    if (!ours)
        edit.notes.push_back(
            fmt::format("Remove whatever else still uses {}. Its tag and its curves stay in the game.", asset.name));
}

std::string RowBinding::describe(ChangeState side) const
{
    std::vector<const Field *> fields = gameFieldsOf(asset.kind);
    std::erase_if(fields, [&](const Field *field) { return std::ranges::count(keysOf(side), field->key) == 0; });
    return describeFields(side, fields, *ours, *theirs);
}

std::function<void(Project &)> RowBinding::followUp(const QByteArray *) const
{
    if (!ours)
        return {};
    return [row = id, kind = asset.kind, package = address.package, isOwn = origin.empty()](Project &project) {
        project.updateAsset(row, [&](Asset &changed) {
            if (changed.kind() != kind || (!isOwn && locationOf(changed).isKeptOut))
                return;
            if (locationOf(changed).dataAsset.empty())
                locationOf(changed).dataAsset = package;
            locationOf(changed).isKeptOut = false;
            changed.asImported = changed.asImported.value_or(GameValues());
        });
    };
}

} // namespace dryfire
