#pragma once

#include "core/sync/LinkedGame.h"
#include "core/sync/Import.h"
#include "core/sync/LinkedValues.h"

// The state that the parts of an import share.
namespace dryfire {

struct ImportJob
{
    Project &project;
    const ImportScan &scan;
    const ImportChoice &choice;
    /// The project gets this link at the end.
    GameLink link = project.link();
    /// The project's own game, in which to look whether an asset has moved.
    Result<LinkedGame> game = LinkedGame::of(project);
    ImportReport report = {};
    /// Two files of one import never land on the same asset.
    std::set<AssetId> claimed = {};

    Origin originOf(const GameFile &file) const;
    Take takeFor(const AssetName &asset) const;
    /// These two report the asset as imported.
    AssetId add(const Asset &incoming, const QString &file);
    void update(AssetId id, const QString &file, const std::function<void(Asset &)> &change);
};

/// Gives null unless the project has this curve, at its present path or a former one.
const CurveAsset *curveToUpdate(const ImportJob &job, const GameFile &file);
AssetId importCurve(ImportJob &job, const GameFile &file);
/// The curve that a row refers to, which is imported or stood in for if need be.
AssetId resolveCurve(ImportJob &job, const std::string &path, const GameFile &referrer);

void importRows(ImportJob &job, const GameFile &file);
/// Adds and links what was recognised in the game, and then merges the values of all links.
void importLinkedSettings(ImportJob &job);

} // namespace dryfire
