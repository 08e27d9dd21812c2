#include "core/io/FileSystem.h"

#include <QDir>
#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#endif

namespace dryfire {

#ifdef Q_OS_WIN

namespace {

/// With this prefix, Windows takes a path of more than 260 characters.
std::wstring extendedPathOf(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native).toStdWString();
}

std::error_code errorUnless(bool hasSucceeded)
{
    return {hasSucceeded ? 0 : int(GetLastError()), std::system_category()};
}

} // namespace

bool flushToDisk(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) && _commit(file.handle()) == 0;
}

bool isHeldByAnotherProgram(const QString &path)
{
    // Windows replaces no file that is open, even only for reading, so this asks to have it alone.
    const HANDLE file = CreateFileW(extendedPathOf(path).c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    return file == INVALID_HANDLE_VALUE || !CloseHandle(file);
}

std::error_code replaceFile(const QString &from, const QString &to)
{
    return errorUnless(
        MoveFileExW(extendedPathOf(from).c_str(), extendedPathOf(to).c_str(), MOVEFILE_REPLACE_EXISTING));
}

std::error_code removeFile(const QString &path)
{
    return errorUnless(!QFile::exists(path) || DeleteFileW(extendedPathOf(path).c_str()));
}

#else

bool flushToDisk(const QString &path)
{
    QFile file(path);
    // Some network and virtual file systems cannot flush at all.
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)
        && (fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP);
}

bool isHeldByAnotherProgram(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return true;
    // Unix has two kinds of lock, which do not see each other.
    struct flock region = {};
    region.l_type = F_WRLCK;
    if (fcntl(file.handle(), F_GETLK, &region) == 0 && region.l_type != F_UNLCK)
        return true;
    return flock(file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::error_code replaceFile(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error;
}

std::error_code removeFile(const QString &path)
{
    std::error_code error;
    std::filesystem::remove(path.toStdU16String(), error);
    return error;
}

#endif

} // namespace dryfire
