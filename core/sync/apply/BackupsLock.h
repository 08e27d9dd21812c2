#pragma once

#include "core/files/FileWrites.h"

#include <QLockFile>
#include <QStringList>

namespace dryfire {

/// Lets one apply or restore at a time work on a game, and clears away what a killed one has left there.
class BackupsLock
{
public:
    explicit BackupsLock(const QString &backups);
    ~BackupsLock();
    Q_DISABLE_COPY_MOVE(BackupsLock)

    /// Waits for any other Dryfire to finish.
    Result<> acquire();
    /// Works like writeTogether(), after noting where the temporary files will lie.
    Result<> write(const std::vector<FileWrite> &writes, const Progress &progress);

private:
    void removeLeftovers() const;

    QString m_backups;
    /// The folders that were made for the lock are removed again if they stay empty. The deepest is first.
    QStringList m_madeFolders;
    QLockFile m_lock;
};

} // namespace dryfire
