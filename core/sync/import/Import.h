#pragma once

#include "core/discovery/ImportScan.h"
#include "core/model/Project.h"
#include "core/sync/import/WeaponChoices.h"
#include "core/sync/merge/Pull.h"

#include <set>

namespace dryfire {

enum class ImportOutcome { Added, Updated, Unchanged };

struct ImportedAsset
{
    AssetId id = AssetId::None;
    QString file;
    ImportOutcome outcome = ImportOutcome::Added;
};

struct ImportReport
{
    std::vector<ImportedAsset> imported;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> warnings;
    /// The project had these already, and has taken the files' values for them.
    std::vector<PulledChange> arrived;
    std::vector<PulledChange> conflicts;
    /// These have edits that the files do not have yet.
    std::vector<AssetName> kept;
    /// These linked assets differ from files of another game or copy, and stay as they are. They are conflicts too.
    std::set<AssetName> unlikeCopy;
    std::vector<ImportedWeapon> weapons;
};

struct ImportChoice
{
    Take take = Take::Changes;
    /// It limits the choice to these assets.
    std::optional<std::set<AssetName>> only = {};
    /// The first mesh of a project that has no geometry yet goes into the main level either way.
    enum class NewMeshes { InMainLevel, InOwnLevels };
    NewMeshes newMeshes = NewMeshes::InMainLevel;
};

/// Adds what was scanned, and merges it into the assets that the project already has from the same place. A project
/// without a game takes the first one that the files lie in. Files from anywhere else change a linked asset only if the
/// choice says so.
ImportReport importInto(Project &project, const ImportScan &scan, const ImportChoice &choice = {});

/// Warns of each imported level whose units or up axis are still assumed.
void noteAssumptions(const Project &project, const ImportScan &scan, ImportReport &report);

} // namespace dryfire
