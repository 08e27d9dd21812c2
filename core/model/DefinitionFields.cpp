#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

namespace {

/// Only an import or a duplication sets these.
template <auto member>
Field bindDefinitionField(Field field)
{
    field.group = "In the game";
    field.isEditorOnly = true;
    field.appliesTo = [](const Asset &) { return false; };
    return bindField<Weapon, &Weapon::definition, member>(std::move(field));
}

} // namespace

std::vector<Field> definitionFields()
{
    return {
        bindDefinitionField<&Definition::kind>({.key = "defined_by",
                                                .label = "Defined by",
                                                .choices = {{"none", "Nothing"},
                                                            {"blueprint", "A Blueprint"},
                                                            {"row", "A row"},
                                                            {"data_asset", "A data asset"}},
                                                .help = "What makes the weapon in its game."}),
        bindDefinitionField<&Definition::package>({.key = "defined_in",
                                                   .label = "Defined in",
                                                   .help = "The package of that Blueprint, table or data asset."}),
        bindDefinitionField<&Definition::part>(
            {.key = "defined_part", .label = "Part", .help = "Its row or its component."}),
        bindDefinitionField<&Definition::copyOf>(
            {.key = "copy_of", .label = "Copy of", .help = "The row or the package that Apply copies to make it."}),
    };
}

} // namespace dryfire
