#include "core/io/unreal/GameFile.h"

#include "core/io/Files.h"
#include "core/io/ReadFailure.h"
#include "core/io/unreal/CurveText.h"
#include "core/io/unreal/Uasset.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace dryfire {
namespace {

Result<GameFile> readUassetFile(const QString &path)
{
    QFile file(path);
    return openForReading(file).and_then([&] {
        // Mapped, so that of a texture of many megabytes only the header is ever read.
        const uchar *mapped = file.map(0, file.size());
        const QByteArray copied = mapped ? QByteArray() : file.readAll();
        const QByteArrayView bytes = mapped ? QByteArrayView(mapped, file.size()) : QByteArrayView(copied);
        return guardedRead(path, [&] {
            GameFile read = parseUasset(bytes);
            if (read.curve)
                read.curve->sourceHash = fingerprintOf(bytes);
            return read;
        });
    });
}

Result<GameFile> readBySuffix(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "uasset")
        return readUassetFile(path);
    return readTextFile(path).and_then([&](const QString &text) {
        return guardedRead(path, [&] { return suffix == "json" ? parseCurveJson(text) : parseCurveCsv(text); });
    });
}

std::string packagePathByLocation(const QFileInfo &file)
{
    const QString content = contentFolderOf(file.absoluteFilePath());
    if (content.isEmpty() || file.suffix().toLower() != "uasset")
        return {};
    return ("/Game/" + QDir(content).relativeFilePath(file.absoluteDir().filePath(file.completeBaseName())))
        .toStdString();
}

} // namespace

std::string fingerprintOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

bool hasGameFileSuffix(const QString &path)
{
    return QStringList{"uasset", "json", "csv", "tsv"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<GameFile> readGameFile(const QString &path)
{
    if (!hasGameFileSuffix(path) && QFileInfo::exists(path))
        return failure({path.toStdString(),
                        {},
                        "Dryfire does not read this kind of file.",
                        "Use a .uasset, or a curve as .json or .csv."});
    return readBySuffix(path).map([&](GameFile file) {
        const QFileInfo info(path);
        file.path = QDir::cleanPath(info.absoluteFilePath());
        if (file.packagePath.empty())
            file.packagePath = packagePathByLocation(info);
        if (file.curve) {
            if (file.curve->name.empty())
                file.curve->name =
                    (info.completeBaseName().isEmpty() ? info.fileName() : info.completeBaseName()).toStdString();
            file.curve->gamePath = file.packagePath;
            file.curve->sourceFile = file.path.toStdString();
        }
        return file;
    });
}

QString contentFolderOf(const QString &path)
{
    const qsizetype at = path.lastIndexOf("/Content/", -1, Qt::CaseInsensitive);
    return at < 0 ? QString() : path.left(at + qsizetype(qstrlen("/Content")));
}

} // namespace dryfire
