#pragma once

#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/import/Import.h"

// An import only works out which of the project's assets each file holds, and adds the others. The merge does the rest.

namespace dryfire {

struct ImportJob
{
    Project &project;
    const ImportScan &scan;
    const ImportChoice &choice;
    Result<LinkedGame> ownGame = LinkedGame::of(project);
    /// The other copy of the game that the findings are from, if they are.
    std::optional<LinkedGame> copy = {};
    ImportReport report = {};
    /// Two files of one import never land on the same asset.
    std::set<AssetId> claimed = {};
    /// They are merged together at the end.
    Bindings bindings = {};
    /// Each of these assets gets these values as its imported ones, after that.
    std::map<AssetId, GameValues> importedValues = {};

    Origin originOf(const GameFile &file) const;
    /// Whether the project has a game, and this asset is from another one or from nowhere.
    bool isForeign(const GameFile &file) const;
    bool discardsOurs(const AssetName &asset) const;
    /// These two report the asset as imported.
    AssetId add(const Asset &incoming, const QString &file);
    void claim(AssetId id, const QString &file);
    void bind(std::unique_ptr<Binding> binding, bool isFromElsewhere);
};

/// Gives null unless the project has this curve, at its present path or a former one.
const CurveAsset *curveToUpdate(const ImportJob &job, const GameFile &file);
AssetId importCurve(ImportJob &job, const GameFile &file);
/// The curve that a row refers to, which is imported or stood in for if need be.
AssetId resolveCurve(ImportJob &job, const std::string &path, const GameFile &referrer);
void importRows(ImportJob &job, const GameFile &file);
/// Adds and links what was recognised in the game, and binds the links into the packages that were searched.
void importFindings(ImportJob &job);

} // namespace dryfire
