#include "core/io/Files.h"

#include "core/io/text/Text.h"
#include "core/model/Limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {

Result<> openForReading(QFile &file)
{
    const std::string path = file.fileName().toStdString();
    const QFileInfo info(file);
    if (!info.exists())
        return failure({path, {}, "There is no such file.", "Check the path."});
    if (!info.isFile())
        return failure({path, {}, "This is not an ordinary file.", "Name a file."});
    if (!file.open(QIODevice::ReadOnly)) {
        return failure({path,
                        {},
                        fmt::format("Could not be opened ({}).", file.errorString().toStdString()),
                        "Check that you may read it."});
    }
    return {};
}

Result<QByteArray> readSmallFile(const QString &path)
{
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened)
        return failure(opened.error());
    if (file.size() > limits::textFileBytes) {
        return failure({path.toStdString(),
                        {},
                        fmt::format("The file is larger than {} MB.", limits::textFileBytes >> 20),
                        "Check that it is the right file."});
    }
    return file.readAll();
}

Result<QString> readTextFile(const QString &path)
{
    return readSmallFile(path).map(decodeText);
}

bool hasContent(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && openForReading(file) && file.readAll() == bytes;
}

std::string fingerprintOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string fingerprintOfFile(const QString &path)
{
    return readSmallFile(path).map(fingerprintOf).value_or(std::string());
}

QString absolutePathOf(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace dryfire
