#include "core/discovery/RowValues.h"

#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurveDigest.h"

#include <cmath>
#include <limits>

namespace dryfire {

const std::vector<const Field *> &gameFieldsOf(AssetKind kind)
{
    static const auto byKind = [] {
        std::map<AssetKind, std::vector<const Field *>> all;
        for (const AssetType &type : assetTypes()) {
            std::vector<const Field *> &fields = all[type.kind];
            for (const Field &field : type.fields) {
                if (field.isInRow)
                    fields.push_back(&field);
            }
        }
        return all;
    }();
    return byKind.at(kind);
}

GameValues rowValues(const Asset &asset, const std::function<std::string(AssetId)> &pathOf)
{
    GameValues values;
    for (const Field *field : gameFieldsOf(asset.kind())) {
        const FieldValue value = field->get(asset);
        GameValue &stored = values[std::string(field->key)];
        if (const auto *curve = std::get_if<AssetId>(&value))
            stored = pathOf(*curve);
        else
            stored = field->type == FieldType::Integer ? double(std::get<int>(value)) : std::get<double>(value);
    }
    return values;
}

GameValues rowValues(const Project &project, const Asset &row, const Ancestor *ancestor,
                     const std::function<std::string(const CurveAsset &)> &pathOf)
{
    GameValues values = rowValues(row, [&](AssetId id) {
        const auto *curve = project.find<CurveAsset>(id);
        return curve ? pathOf(*curve) : std::string();
    });
    for (const auto &[key, path] : curvePathsIn(values)) {
        const auto *former =
            ancestor && ancestor->values.contains(key) ? std::get_if<std::string>(&ancestor->values.at(key)) : nullptr;
        if (!former || *former == path || assetNameOf(*former) != assetNameOf(path))
            continue;
        const CurveAsset *used = findCurveAt(project, {path});
        if (used && !used->sourceFile.empty() && !findCurveAt(project, {*former}) && !project.ancestor({}, {*former}))
            values[key] = *former;
    }
    return values;
}

std::map<std::string, std::string> curvePathsIn(const GameValues &values)
{
    std::map<std::string, std::string> paths;
    for (const auto &[key, value] : values) {
        if (const auto *path = std::get_if<std::string>(&value); path && !path->empty())
            paths[key] = *path;
    }
    return paths;
}

FieldValue numberFor(const Field &field, double number)
{
    constexpr double largest = 2e9;
    return field.type == FieldType::Integer ? FieldValue(int(std::fmin(std::fmax(number, -largest), largest)))
                                            : FieldValue(number);
}

GameValues curveValues(const CurveData &curve)
{
    return {{"keys", unreal::digestOf(curve)}};
}

} // namespace dryfire
