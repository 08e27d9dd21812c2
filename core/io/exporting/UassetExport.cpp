#include "core/io/exporting/UassetExport.h"

#include "core/io/ReadFailure.h"
#include "core/io/exporting/ExportParts.h"
#include "core/io/text/Text.h"
#include "core/io/unreal/GameFile.h"
#include "core/io/unreal/UassetWriter.h"
#include "core/model/Limits.h"

#include <QDirIterator>
#include <QSet>
#include <fmt/format.h>

namespace dryfire {

namespace {

Result<QByteArray> readAssetBytes(const QString &path)
{
    QFile file(path);
    return openForReading(file).map(
        [&] { return file.read(std::min<std::int64_t>(file.size(), limits::textFileBytes)); });
}

/// The file that it came from if that is in the folder, else the one at its game path, else the only one of its name.
QString findOriginal(const CurveAsset &curve, const QString &folder, const QMultiHash<QString, QString> &byName)
{
    const QString source = curve.sourceFile.ends_with(".uasset") ? toQString(curve.sourceFile) : QString();
    if (folder.isEmpty() || (source.startsWith(folder + '/') && QFileInfo::exists(source)))
        return source;
    const QString atGamePath = QDir::cleanPath(folder + '/' + toQString(curve.gamePath).section(u'/', 2) + ".uasset");
    if (atGamePath.startsWith(folder + '/') && QFileInfo::exists(atGamePath))
        return atGamePath;
    const QStringList namesakes = byName.values(QFileInfo(source).fileName());
    return namesakes.size() == 1 ? namesakes.front() : QString();
}

} // namespace

void exportUassets(ExportJob &job)
{
    const QString given = job.options.uassets->folder;
    const QString folder = given.isEmpty() ? given : QDir::cleanPath(QFileInfo(given).absoluteFilePath());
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
        const QString content = folder.isEmpty() ? contentFolderOf(original) : folder;
        const QString path = "Content/"
            + (content.isEmpty() ? QFileInfo(original).fileName() : QDir(content).relativeFilePath(original));
        const Result<QByteArray> bytes = readAssetBytes(original).and_then([&](const QByteArray &saved) {
            return guardedRead(original, [&] { return rewriteCurveUasset(saved, curve->curve); });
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

Result<int> replaceOriginals(Project &project, const ExportPlan &plan)
{
    std::vector<FileContent> writes;
    Project updated = project;
    for (const ExportFile &file : plan.files) {
        if (file.format != ExportFormat::CurveUasset)
            continue;
        const Result<QByteArray> present = readAssetBytes(file.original);
        if (!present)
            return failure(present.error());
        if (*present == file.content.bytes)
            continue;
        const CurveAsset &curve = *project.findNamed<CurveAsset>(file.asset);
        if (fingerprintOf(*present) != curve.sourceHash)
            return failure({file.original.toStdString(),
                            {},
                            "It has changed since it was imported, so nothing was replaced.",
                            "Import it again, or copy the exported file over it yourself."});
        writes.push_back({file.original + '.' + toQString(curve.sourceHash).left(8) + ".bak", *present});
        writes.push_back({file.original, file.content.bytes});
        updated.update<CurveAsset>(
            curve.id, [&](CurveAsset &changed) { changed.sourceHash = fingerprintOf(file.content.bytes); });
    }
    if (writes.empty())
        return 0;
    return writeFiles(QFileInfo(writes.front().path).absolutePath(), writes).map([&] {
        project = updated;
        return int(writes.size() / 2);
    });
}

} // namespace dryfire
