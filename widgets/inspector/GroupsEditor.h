#pragma once

#include "widgets/inspector/FieldEditors.h"

namespace dryfire {

/// A row for each of a spawner's groups, to change, reorder or remove.
FieldEditor makeGroupsEditor(Document &document, AssetId asset, const Field &field);

} // namespace dryfire
