#include "core/sync/apply/BackupsLock.h"

#include "core/files/Files.h"

#include <QDir>

namespace dryfire {

namespace {

constexpr auto stagingList = "staging.txt";

} // namespace

BackupsLock::BackupsLock(const QString &backups)
    : m_backups(backups)
    , m_lock(backups + "/lock")
{
}

BackupsLock::~BackupsLock()
{
    m_lock.unlock();
    for (const QString &folder : std::as_const(m_madeFolders))
        QDir().rmdir(folder);
}

Result<> BackupsLock::acquire()
{
    constexpr int staleMilliseconds = 1000;
    constexpr int patienceMilliseconds = 30'000;
    // A lock that its holder still has open is never taken for stale, however old it is.
    m_lock.setStaleLockTime(staleMilliseconds);
    // Another Dryfire that has just finished may remove the empty folder, so making it is tried again.
    for (int attempt = 0; attempt < 3 && !m_lock.isLocked(); ++attempt) {
        for (QFileInfo folder(m_backups); !folder.exists() && !folder.isRoot(); folder.setFile(folder.absolutePath()))
            m_madeFolders.push_back(folder.absoluteFilePath());
        QDir().mkpath(m_backups);
        if (!m_lock.tryLock(patienceMilliseconds) && m_lock.error() == QLockFile::LockFailedError)
            return failure({m_lock.fileName().toStdString(),
                            {},
                            "Another Dryfire is still writing to this game.",
                            "Let it finish, and try again."});
    }
    // Where no lock can be made, no backup can be written either, and that will be the error.
    if (m_lock.isLocked())
        removeLeftovers();
    return {};
}

void BackupsLock::removeLeftovers() const
{
    const QDir backups(m_backups);
    for (const QString &line :
         readTextFile(backups.filePath(stagingList)).value_or(QString()).split(u'\n', Qt::SkipEmptyParts))
        QFile::remove(stagedFileOf(QDir::cleanPath(backups.absoluteFilePath(line))));
    QFile::remove(backups.filePath(stagingList));
}

Result<> BackupsLock::write(const std::vector<FileWrite> &writes, const Progress &progress)
{
    QFile list(QDir(m_backups).filePath(stagingList));
    if (!writes.empty() && list.open(QIODevice::WriteOnly)) {
        for (const FileWrite &write : writes)
            list.write(QDir(m_backups).relativeFilePath(absolutePathOf(write.path)).toUtf8() + '\n');
        list.close();
    }
    const Result<> written = writeTogether(writes, progress);
    list.remove();
    return written;
}

} // namespace dryfire
