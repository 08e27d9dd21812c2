#pragma once

#include <QFileInfo>
#include <QString>

#include <system_error>

// This is what differs between file systems, and what Qt has no portable call for.
namespace dryfire {

#ifdef Q_OS_WIN
constexpr Qt::CaseSensitivity caseOfPaths = Qt::CaseInsensitive;
#else
constexpr Qt::CaseSensitivity caseOfPaths = Qt::CaseSensitive;
#endif

/// Windows finds a file in whatever case its path is typed, but package paths and the project file take their spelling
/// from that path. A path in the wrong case comes back absolute and in the disk's case, and any other as it is.
QString withCaseOnDisk(const QString &path);

/// Whether a file may not be replaced, or a folder may not be written to.
bool isReadOnly(const QFileInfo &info);

/// Returns once the file's content would survive a power cut.
bool flushToDisk(const QString &path);

/// Whether a file that may be written is locked, as Unreal on Windows locks the assets that it has loaded.
bool isHeldByAnotherProgram(const QString &path);

/// Renames a file in one step, over any that has the new name.
std::error_code replaceFile(const QString &from, const QString &to);
/// Gives each of two files the other's name in one step. Returns false where the system cannot, as Windows cannot.
bool exchangeFiles(const QString &first, const QString &second);
std::error_code removeFile(const QString &path);

} // namespace dryfire
