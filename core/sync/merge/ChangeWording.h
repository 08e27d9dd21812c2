#pragma once

#include "core/model/Field.h"
#include "core/model/RecoilAssets.h"
#include "core/sync/merge/Binding.h"

// Says in a designer's words how something differs between the game and the project.

namespace dryfire {

/// Gives a phrase such as "loop end" or "kick curve".
std::string fullLabelOf(const Field &field);

/// Gives a sentence such as "Changed here: loop end from 28 to 12." The values are in the units of the fields.
std::string describeFields(ChangeState side, const std::vector<const Field *> &fields, const GameValues &ours,
                           const GameValues &theirs);
/// Gives a sentence such as "Has 3 pitch keys changed, 1 yaw key added."
std::string describeCurves(ChangeState side, const CurveData &ours, const CurveData &theirs);

/// Says in whole sentences how the sides of a binding differ, or which of them lacks it.
std::string summaryOf(const Binding &binding, ChangeState side);

} // namespace dryfire
