#pragma once

#include "core/model/Field.h"

namespace dryfire {

/// What all assets of one kind have in common.
struct AssetType
{
    AssetKind kind;
    /// Its section in the project file.
    std::string_view key;
    std::string_view label;
    std::string_view pluralLabel;
    /// An asset with every field at its default.
    std::shared_ptr<const Asset> defaults;
    std::vector<Field> fields;

    const Field *field(std::string_view fieldKey) const;
};

/// The types are in the order of the project file, where every kind comes after the others that it refers to.
const std::vector<AssetType> &assetTypes();
const AssetType &assetType(AssetKind kind);

} // namespace dryfire
