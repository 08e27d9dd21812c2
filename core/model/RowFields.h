#pragma once

#include "core/model/FieldBinding.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

/// Adds the fields that say where the game keeps a weapon or an aim punch.
template <typename T>
void addLocationFields(std::vector<Field> &fields)
{
    fields.push_back(bindField<T, &T::location, &RowLocation::dataAsset>(
        {.key = "data_asset",
         .label = "Data asset",
         .group = "In the game",
         .isEditorOnly = true,
         .help = "The package that holds its row. When empty, it goes into the one in the project settings."}));
    fields.push_back(bindField<T, &T::location, &RowLocation::tag>(
        {.key = "game_tag",
         .label = "Tag",
         .group = "In the game",
         .isEditorOnly = true,
         .appliesTo = [](const Asset &asset) { return !asset.as<T>()->location.tag.empty(); },
         .help = "The tag of its row, where another data asset has a row of the same name. When empty, its name is "
                 "its tag."}));
    fields.push_back(bindField<T, &T::location, &RowLocation::isKeptOut>(
        {.key = "keep_out",
         .label = "Keep out",
         .group = "In the game",
         .isEditorOnly = true,
         .appliesTo = [](const Asset &asset) { return asset.as<T>()->location.isKeptOut; },
         .help = "It came from elsewhere, so Apply leaves it out unless you select it or give it a data asset."}));
}

} // namespace dryfire
