#pragma once

#include "core/io/importing/ImportScan.h"
#include "core/model/Project.h"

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
};

/// Adds what was scanned. A curve from the same file or game path, and a weapon or aim punch with the same tag, is
/// updated in place and keeps the settings that the game does not have.
ImportReport importInto(Project &project, const ImportScan &scan);

/// Warns of each imported level whose units or up axis are still assumed.
void noteAssumptions(const Project &project, const ImportScan &scan, ImportReport &report);

} // namespace dryfire
