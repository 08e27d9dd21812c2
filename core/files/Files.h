#pragma once

#include "core/model/Error.h"

#include <QByteArray>
#include <QString>

class QFile;

namespace dryfire {

Result<> openForReading(QFile &file);
Result<QByteArray> readWholeFile(const QString &path);
/// Refuses a file too large to be one of ours.
Result<QByteArray> readSmallFile(const QString &path);
/// Letters that do not decode must be refused wherever they could be saved again. A file that is read only for its
/// numbers and keywords can do without them.
enum class LostLetters { Refuse, Allow };

/// `path` is for errors.
Result<QString> textOf(const QByteArray &bytes, const QString &path, LostLetters lost = LostLetters::Refuse);
Result<QString> readTextFile(const QString &path, LostLetters lost = LostLetters::Refuse);

bool hasContent(const QString &path, const QByteArray &bytes);
/// The SHA-256, in hexadecimal.
std::string fingerprintOf(QByteArrayView bytes);
/// It is empty for a file that is absent or cannot be read.
std::string fingerprintOfFile(const QString &path);

/// The path made absolute, without "." and "..".
QString absolutePathOf(const QString &path);

/// These two compare absolute paths as text, without regard to case on Windows, and need no file to exist.
bool isSamePath(const QString &first, const QString &second);
bool isInside(const QString &path, const QString &folder);
inline bool isSamePath(const std::string &first, const std::string &second)
{
    return isSamePath(QString::fromStdString(first), QString::fromStdString(second));
}

/// It follows symbolic links, and is false if either file is missing.
bool isSameFile(const QString &first, const QString &second);

/// A child of a folder under any letter case, or else under the given one.
QString childOf(const QString &folder, const QString &name);
/// Gives a short name of letters, digits, _ and - that is no device on Windows, and so fits a file or an Unreal asset.
QString safeName(const std::string &name);

} // namespace dryfire
