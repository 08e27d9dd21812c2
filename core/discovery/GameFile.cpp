#include "core/discovery/GameFile.h"

#include "core/discovery/Uasset.h"
#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/formats/FileKinds.h"
#include "core/formats/curves/CurveText.h"
#include "core/model/GameRows.h"
#include "core/model/Names.h"

#include <QFile>
#include <QFileInfo>
#include <QUrl>

namespace dryfire {
namespace {

Result<GameFile> readUassetFile(const QString &path, const Profile &profile)
{
    QFile file(path);
    return openForReading(file).and_then([&] {
        // The file is mapped, so that only the header of a large texture is ever read.
        const uchar *mapped = file.map(0, file.size());
        const QByteArray bytes =
            mapped ? QByteArray::fromRawData(reinterpret_cast<const char *>(mapped), file.size()) : file.readAll();
        return catchErrors(path, [&] {
            GameFile read = parseUasset(bytes, profile);
            if (!read.isUnrelated())
                read.bytes = QByteArray(bytes.constData(), bytes.size());
            if (read.curve)
                read.curve->sourceHash = fingerprintOf(bytes);
            return read;
        });
    });
}

Result<GameFile> readBySuffix(const QString &path, const Profile &profile)
{
    if (isUassetFile(path))
        return readUassetFile(path, profile);
    return readTextFile(path, fileKindOf(path) == FileKind::Table ? LostLetters::Allow : LostLetters::Refuse)
        .and_then([&](const QString &text) {
            return catchErrors(path, [&] {
                CurveText read = fileKindOf(path) == FileKind::JsonText ? parseCurveJson(text) : parseCurveCsv(text);
                return GameFile{.curve = std::move(read.curve),
                                .tableCurves = std::move(read.tableCurves),
                                .whyUnrelated = std::move(read.whyUnrelated)};
            });
        });
}

} // namespace

const DataRow *GameFile::findRow(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(rows, [&](const DataRow &row) { return equalIgnoringCase(row.name, name); });
    return found == rows.end() ? nullptr : &*found;
}

std::string GameFile::packageOrName() const
{
    return packagePath.empty() ? QFileInfo(path).completeBaseName().toStdString() : packagePath;
}

bool isUassetFile(const QString &path)
{
    return fileKindOf(path) == FileKind::Asset;
}

bool hasGameFileSuffix(const QString &path)
{
    const FileKind kind = fileKindOf(path);
    return kind == FileKind::Asset || kind == FileKind::JsonText || kind == FileKind::Table;
}

Result<GameFile> readGameFile(const QString &path, const Profile &profile, const QString &backup)
{
    if (!hasGameFileSuffix(path) && QFileInfo::exists(path))
        return failure({path.toStdString(),
                        {},
                        "Dryfire does not read this kind of file.",
                        "Use a .uasset, or a curve as .json or .csv."});
    return (isUassetFile(path) && !backup.isEmpty() ? readUassetFile(backup, profile) : readBySuffix(path, profile))
        .map([&](GameFile file) {
            const QFileInfo info(path);
            file.path = absolutePathOf(path);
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

std::vector<GameFile> splitCurveTable(const GameFile &table)
{
    std::vector<GameFile> files(table.tableCurves.size());
    for (std::size_t row = 0; row < files.size(); ++row) {
        GameFile &file = files[row];
        file.curve = table.tableCurves[row];
        file.path =
            table.path + u'#' + QString::fromUtf8(QUrl::toPercentEncoding(QString::fromStdString(file.curve->name)));
        file.curve->sourceFile = file.path.toStdString();
    }
    return files;
}

void locateIn(const GameFolder &game, GameFile &file)
{
    const std::string byLocation = isUassetFile(file.path) ? game.packageAt(file.path) : std::string();
    if (byLocation.empty())
        return;
    // Unreal goes by where a file lies. But a bare folder may be a plugin's, or hold a few curves that were copied out
    // of their folders, and the data assets still refer to those by the paths that they state.
    const QString stated =
        game.isBare() && byLocation.starts_with("/Game/") ? game.fileOf(file.packagePath) : QString();
    const bool wasCopiedOut = file.curve && !stated.isEmpty() && !QFileInfo::exists(stated)
        && equalIgnoringCase(assetNameOf(file.packagePath), assetNameOf(byLocation));
    if (!isSamePath(stated, file.path) && !wasCopiedOut)
        file.packagePath = byLocation;
    file.game = game.path();
    for (DataRow &row : file.rows) {
        for (const auto &[key, path] : curvePathsIn(row.values))
            row.values[key] = game.redirects().package(path);
    }
    if (file.curve)
        file.curve->gamePath = file.packagePath;
}

} // namespace dryfire
