#pragma once

#include "core/model/Error.h"
#include "core/model/Progress.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

// Every file that Dryfire writes goes through these functions.
namespace dryfire {

enum class MissingFolder { Make, Refuse };

struct FileWrite
{
    QString path;
    /// Without content, the file is removed.
    std::optional<QByteArray> content;
    /// The fingerprint that the file must still have, which is empty if it must be absent. It keeps another writer's
    /// work from being lost.
    std::optional<std::string> expected = {};
    MissingFolder missingFolder = MissingFolder::Make;
};

/// The hidden file in which a new content waits. Its name is always the same, so that what a kill leaves can be found.
QString stagedFileOf(const QString &path);

/// Finds what would stop writeTogether() from starting: a file that is read-only, locked or not as expected.
Result<> checkWrites(const std::vector<FileWrite> &writes);

/// Writes all the files or none. One that already has its content is left untouched, even if it is read-only.
///
/// The new contents first go into hidden files beside their targets. Each then takes its target's place in one rename,
/// in the given order, so a kill leaves every file either old or new. `progress` is called before each operation.
Result<> writeTogether(const std::vector<FileWrite> &writes, const Progress &progress = {});

/// Writes one file into a folder that exists.
Result<> writeFile(const QString &path, const QByteArray &bytes);

} // namespace dryfire
