#include "core/io/FileSystem.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>

namespace dryfire {

bool flushToDisk(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return false;
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    // Some network and virtual file systems cannot flush at all.
    return fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

bool isHeldByAnotherProgram(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return true;
#ifdef Q_OS_WIN
    return false;
#else
    // Unix has two kinds of lock, which do not see each other.
    struct flock region = {};
    region.l_type = F_WRLCK;
    if (fcntl(file.handle(), F_GETLK, &region) == 0 && region.l_type != F_UNLCK)
        return true;
    return flock(file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
}

} // namespace dryfire
