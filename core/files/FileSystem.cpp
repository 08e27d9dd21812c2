#include "core/files/FileSystem.h"

#include <QDir>
#include <QFile>

#include <cstdio>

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

/// The name that the disk has for the last part of a path.
QString nameOnDisk(const QString &path)
{
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(extendedPathOf(path).c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return {};
    FindClose(search);
    return QString::fromWCharArray(entry.cFileName);
}

} // namespace

QString withCaseOnDisk(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    QStringList parts;
    for (const QString &part : absolute.split(u'/')) {
        parts.push_back(part);
        // A drive, a network share and a short name of the 8.3 kind are left as they are.
        const QString name = parts.size() > 1 ? nameOnDisk(parts.join(u'/')) : QString();
        if (name.compare(part, Qt::CaseInsensitive) == 0)
            parts.back() = name;
    }
    const QString spelt = parts.join(u'/');
    return spelt == absolute ? path : spelt;
}

bool isReadOnly(const QFileInfo &info)
{
    // On a folder the attribute forbids nothing. Explorer sets it on those with an icon of their own, such as
    // Documents.
    return !info.isDir() && !info.isWritable();
}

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
    // The file would otherwise take the case in which its path was typed, which version control may see as a rename.
    const std::wstring target = extendedPathOf(withCaseOnDisk(to));
    return errorUnless(MoveFileExW(extendedPathOf(from).c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
}

bool exchangeFiles(const QString &, const QString &)
{
    return false;
}

std::error_code removeFile(const QString &path)
{
    return errorUnless(!QFile::exists(path) || DeleteFileW(extendedPathOf(path).c_str()));
}

#else

QString withCaseOnDisk(const QString &path)
{
    return path;
}

bool isReadOnly(const QFileInfo &info)
{
    // The permission bits are tested too, because an administrator may write to anything.
    return !info.isWritable() || !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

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

bool exchangeFiles([[maybe_unused]] const QString &first, [[maybe_unused]] const QString &second)
{
#ifdef RENAME_EXCHANGE
    return renameat2(AT_FDCWD, QFile::encodeName(first).constData(), AT_FDCWD, QFile::encodeName(second).constData(),
                     RENAME_EXCHANGE)
        == 0;
#else
    return false;
#endif
}

std::error_code removeFile(const QString &path)
{
    std::error_code error;
    std::filesystem::remove(path.toStdU16String(), error);
    return error;
}

#endif

} // namespace dryfire
