#pragma once

#include "core/files/text/NumberChange.h"
#include "core/model/Field.h"
#include "widgets/document/Document.h"

namespace dryfire {

// An edit to a field of one selected asset is made to all selected assets that have that field.

/// Gives `asset` alone unless it is selected, and for a field that must differ from asset to asset.
std::vector<const Asset *> assetsEditedWith(const Project &project, const Selection &selection, AssetId asset,
                                            const Field &field);

/// `valueFor` gets each asset's present value.
void changeField(EditState &state, AssetId asset, const Field &field,
                 const std::function<FieldValue(const FieldValue &)> &valueFor);
/// Changes a field that holds one number. The results are kept within the field's limits.
void changeNumber(EditState &state, AssetId asset, const Field &field, const NumberChange &change);

/// The text of the undo step.
QString editLabel(const Field &field);

} // namespace dryfire
