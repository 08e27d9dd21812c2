#pragma once

#include "core/model/AssetType.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

/// The game's own fields keep a table to themselves, so that it fits the struct that the game already has.
enum class TableFields { OfTheGame, Ours };

/// One of Unreal's DataTables, with a row for each asset of a kind.
struct DataTable
{
    std::string name;
    AssetKind kind;
    TableFields fields = TableFields::Ours;

    std::string fileName() const { return name + ".json"; }
    std::string rowStruct() const { return "Dryfire" + name + "Row"; }
    std::vector<const Field *> columns() const;
    /// The game's own table of weapons leaves out those that have no pattern and kick to put there.
    std::vector<const Asset *> rows(const Project &project) const;
};

std::vector<DataTable> dataTables();

/// Turns "fire_rate" into "FireRate".
std::string pascalCase(std::string_view key);
/// The field's name in the row struct.
std::string memberName(const Field &field);

} // namespace dryfire
