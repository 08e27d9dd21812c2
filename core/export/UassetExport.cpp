#include "core/export/ExportParts.h"
#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/unreal/GameFolder.h"
#include "core/unreal/curves/CurvePackage.h"

#include <QDirIterator>
#include <QSet>
#include <fmt/format.h>

namespace dryfire {

namespace {

/// Copying the export over the game's folder puts each file in its place.
QString pathInExport(const QString &original, const QString &folder, const std::string &gamePath)
{
    const QString game = GameFolder::around(original, gamePath);
    if (!game.isEmpty() && GameFolder(game).content() != game)
        return QDir(game).relativeFilePath(original);
    const QString content = folder.isEmpty() ? game : folder;
    return "Content/" + (content.isEmpty() ? QFileInfo(original).fileName() : QDir(content).relativeFilePath(original));
}

/// The file that it came from if that is in the folder, else the one at its game path, else the only one of its name.
QString findOriginal(const CurveAsset &curve, const QString &folder, const QMultiHash<QString, QString> &byName)
{
    const QString source = curve.sourceFile.ends_with(".uasset") ? toQString(curve.sourceFile) : QString();
    if (folder.isEmpty() || (isInside(source, folder) && QFileInfo::exists(source)))
        return source;
    if (QString atGamePath = GameFolder(folder).fileOf(curve.gamePath); QFileInfo::exists(atGamePath))
        return atGamePath;
    const QStringList namesakes = byName.values(QFileInfo(source).fileName());
    return namesakes.size() == 1 ? namesakes.front() : QString();
}

} // namespace

void exportUassets(ExportJob &job)
{
    const QString given = job.options.uassets->folder;
    const QString folder = given.isEmpty() ? given : absolutePathOf(given);
    QMultiHash<QString, QString> byName;
    for (QDirIterator entry(folder, {"*.uasset"}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && entry.hasNext();) {
        const QFileInfo file = entry.nextFileInfo();
        byName.insert(file.fileName(), file.filePath());
    }
    QSet<QString> taken;
    for (const CurveAsset *curve : job.curves()) {
        const QString original = findOriginal(*curve, folder, byName);
        if (original.isEmpty()) {
            job.plan.warnings.push_back(
                fmt::format("{}: There is no .uasset to copy. Use its JSON or the script.", curve->name));
            continue;
        }
        const QString path = pathInExport(original, folder, curve->gamePath);
        const Result<QByteArray> bytes = readSmallFile(original).and_then([&](const QByteArray &saved) {
            return catchErrors(original, [&] { return unreal::rewriteCurve(saved, *curve); });
        });
        if (!bytes || taken.contains(path.toLower())) {
            job.plan.warnings.push_back(
                fmt::format("{}: No .uasset was written. {}", curve->name,
                            bytes ? "Another curve has the same path. Use its JSON." : bytes.error().message()));
            continue;
        }
        taken.insert(path.toLower());
        job.add(path, *bytes, ExportFormat::CurveUasset, curve->name);
        job.plan.files.back().original = original;
    }
}

} // namespace dryfire
