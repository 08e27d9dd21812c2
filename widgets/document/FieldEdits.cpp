#include "widgets/document/FieldEdits.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"

namespace dryfire {

std::vector<const Asset *> assetsEditedWith(const Project &project, const Selection &selection, AssetId asset,
                                            const Field &field)
{
    const Asset *own = project.find(asset);
    if (!own)
        return {};
    const bool isUnique = field.key == "game_tag" || field.key == "game_path" || field.key == "base";
    if (isUnique || std::ranges::count(selection.assets, asset) == 0)
        return {own};
    std::vector<const Asset *> assets;
    for (const AssetId id : selection.assets) {
        if (const Asset *other = project.find(id);
            other == own || (other && other->kind() == own->kind() && field.isShownFor(*other)))
            assets.push_back(other);
    }
    return assets;
}

void changeField(EditState &state, AssetId asset, const Field &field,
                 const std::function<FieldValue(const FieldValue &)> &valueFor)
{
    const Project before = state.project;
    for (const Asset *target : assetsEditedWith(before, state.selection, asset, field))
        state.project.updateAsset(target->id,
                                  [&](Asset &changed) { editValue(changed, field, valueFor(field.get(changed))); });
}

void changeNumber(EditState &state, AssetId asset, const Field &field, const NumberChange &change)
{
    // A multiple of a number that nobody knows is not known either.
    if (const Asset *own = state.project.find(asset); own && change.isRelative() && isUnknown(*own, field.key))
        return;
    const Project before = state.project;
    for (const Asset *target : assetsEditedWith(before, state.selection, asset, field))
        setShownNumber(state.project, target->id, field, change.of(shownNumber(before, *target, field)));
}

QString editLabel(const Field &field)
{
    return QObject::tr("Set %1").arg(toQString(field.label).toLower());
}

} // namespace dryfire
