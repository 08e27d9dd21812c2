#pragma once

#include "core/model/Field.h"
#include "core/model/GameRows.h"

// Turns assets into the values that a game holds of them.
namespace dryfire {

/// Only a gameplay tag has to be registered.
enum class RowKey { GameplayTag, Other };

/// A weapon or an aim punch as a data asset has it.
struct DataRow
{
    AssetKind kind;
    std::string name;
    /// There is a value for each of the kind's game fields.
    GameValues values;
    RowKey key = RowKey::GameplayTag;
};

/// The fields that the game's data asset has.
const std::vector<const Field *> &gameFieldsOf(AssetKind kind);

/// `pathOf` gives the package path of a curve, and an empty one for none.
GameValues rowValues(const Asset &asset, const std::function<std::string(AssetId)> &pathOf);
/// The same for a row of a project. Where the game refers to a curve by a path from which it has since been moved, and
/// the project uses the moved curve, the row keeps that path.
GameValues rowValues(const Project &project, const Asset &row, const Ancestor *ancestor,
                     const std::function<std::string(const CurveAsset &)> &pathOf);
/// The curve paths among a row's values, by the keys of their fields.
std::map<std::string, std::string> curvePathsIn(const GameValues &values);
/// A curve is one value, a digest of its class and its channels, since half of two curves is nobody's work.
GameValues curveValues(const CurveData &curve);

/// A game's number as an Integer or Number field takes it.
FieldValue numberFor(const Field &field, double number);

} // namespace dryfire
