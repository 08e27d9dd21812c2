#pragma once

#include "core/model/Error.h"

#include <QByteArray>
#include <QString>

class QFile;

namespace dryfire {

Result<> openForReading(QFile &file);
/// Refuses a file too large to be one of ours.
Result<QByteArray> readSmallFile(const QString &path);
/// The same, decoded as decodeText() does.
Result<QString> readTextFile(const QString &path);

bool hasContent(const QString &path, const QByteArray &bytes);
/// The SHA-256, in hexadecimal.
std::string fingerprintOf(QByteArrayView bytes);
/// It is empty for a file that is absent or cannot be read.
std::string fingerprintOfFile(const QString &path);

/// The path made absolute, without "." and "..".
QString absolutePathOf(const QString &path);

} // namespace dryfire
