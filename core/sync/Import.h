#pragma once

#include "core/discovery/ImportScan.h"
#include "core/model/Project.h"

#include <set>

namespace dryfire {

enum class ImportOutcome { Added, Updated, Unchanged };

struct ImportedAsset
{
    AssetId id = AssetId::None;
    QString file;
    ImportOutcome outcome = ImportOutcome::Added;
};

/// An asset that both sides have changed. The project keeps its own version until the designer chooses.
struct ImportConflict
{
    AssetName asset;
    QString file;
    std::string summary;
};

struct ImportReport
{
    std::vector<ImportedAsset> imported;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> warnings;
    std::vector<ImportConflict> conflicts;
    /// These have edits that the files do not have yet.
    std::vector<AssetName> kept;
};

enum class Take {
    /// Whoever changed an asset has their way, and a conflict is only reported.
    Changes,
    /// Conflicts are settled for the project's version.
    Ours,
    /// All edits to what the files hold are discarded.
    Theirs
};

struct ImportChoice
{
    Take take = Take::Changes;
    /// It limits the choice to these assets.
    std::optional<std::set<AssetName>> only = {};
    /// The level that new meshes go into.
    AssetId level = AssetId::None;
};

/// Adds what was scanned, and merges it into the assets that the project already has from the same place. A project
/// without a game takes the first one that the files lie in.
ImportReport importInto(Project &project, const ImportScan &scan, const ImportChoice &choice = {});

/// Warns of each imported level whose units or up axis are still assumed.
void noteAssumptions(const Project &project, const ImportScan &scan, ImportReport &report);

} // namespace dryfire
