#pragma once

#include "core/model/Error.h"
#include "core/model/KeyEdits.h"

#include <QString>

// These functions read and write keys in the clipboard text of Unreal's curve editor.
namespace dryfire {

QString formatCopiedKeys(const KeyLists &keys);

/// The keys at the times they were copied from. A curve named X, Y or Z goes to that channel, and others fill the
/// free channels in order.
Result<KeyLists> parseCopiedKeys(const QString &text);

} // namespace dryfire
