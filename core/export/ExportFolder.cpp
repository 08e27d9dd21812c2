#include "core/export/ExportFolder.h"

#include "core/export/ExportParts.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/text/JsonNode.h"

namespace dryfire {
namespace {

constexpr auto fileListName = "dryfire-files.json";

/// The fingerprints of the files that an export wrote, by their paths within its folder.
using WrittenFiles = std::map<QString, std::string>;

/// Line ends are left out, since version control may change them.
std::string exportFingerprint(QByteArray bytes)
{
    return fingerprintOf(bytes.replace("\r", ""));
}

std::string exportFingerprint(const QDir &root, const QString &path)
{
    return exportFingerprint(readSmallFile(root.filePath(path)).value_or(QByteArray()));
}

/// The list is empty unless the folder has a sound list of files.
WrittenFiles filesOfEarlierExport(const QDir &root)
{
    const auto readList = [&](const JsonNode &list) {
        WrittenFiles files{{fileListName, exportFingerprint(root, fileListName)}};
        for (const JsonNode &file : list["files"].items()) {
            const QString path = QDir::cleanPath(toQString(file["path"].text()));
            if (QDir::isRelativePath(path) && !path.startsWith(".."))
                files[path] = file["sha256"].text();
        }
        return files;
    };
    return readTextFile(root.filePath(fileListName))
        .and_then(
            [&](const QString &text) { return catchErrors({}, [&] { return readList(JsonNode(parseJson(text))); }); })
        .value_or(WrittenFiles());
}

} // namespace

void exportFileList(ExportJob &job)
{
    Json list{{"format", "dryfire-files"}, {"version", 1}, {"files", Json::array()}};
    for (const ExportFile &file : job.plan.files)
        list["files"].push_back({{"path", file.path.toStdString()}, {"sha256", exportFingerprint(file.bytes)}});
    job.add(fileListName, formatJson(list), ExportFormat::FileList);
}

Result<std::vector<FileWrite>> planExportWrites(const ExportPlan &plan, const QString &folder)
{
    const QDir root(absolutePathOf(folder));
    const WrittenFiles earlier = filesOfEarlierExport(root);
    // Where the file system ignores letter case, a renamed curve's file may be the earlier one.
    const auto earlierEntry = [&](const QString &path) {
        return earlier.contains(path) ? earlier.find(path) : std::ranges::find_if(earlier, [&](const auto &entry) {
            return entry.first.compare(path, Qt::CaseInsensitive) == 0
                && QFileInfo(root.filePath(entry.first)) == QFileInfo(root.filePath(path));
        });
    };
    std::vector<FileWrite> writes;
    WrittenFiles stale = earlier;
    for (const ExportFile &file : plan.files) {
        const QString path = root.filePath(file.path);
        if (file.format == ExportFormat::CurveUasset && QFileInfo(path) == QFileInfo(file.original))
            return failure({file.original.toStdString(),
                            {},
                            "The export would overwrite this original.",
                            "Export to a folder outside the game, or apply the changes to the game."});
        writes.push_back({path, file.bytes});
        if (!QFileInfo(path).isFile())
            continue;
        const auto entry = earlierEntry(file.path);
        const std::string present = exportFingerprint(root, file.path);
        if (present != exportFingerprint(file.bytes) && (entry == earlier.end() || entry->second != present))
            return failure({path.toStdString(),
                            {},
                            entry == earlier.end()
                                ? "The export would overwrite this file, which Dryfire did not write."
                                : "The export would overwrite this file, which has been edited since.",
                            "Move it away, or choose another folder."});
        if (entry != earlier.end())
            stale.erase(entry->first);
    }
    // The list of files stays last, so that an export that is cut short still finds the earlier one.
    for (const auto &[path, fingerprint] : stale) {
        if (root.exists(path) && exportFingerprint(root, path) == fingerprint)
            writes.insert(writes.end() - 1, {root.filePath(path), std::nullopt});
    }
    return writes;
}

Result<> writeExport(const ExportPlan &plan, const QString &folder)
{
    return planExportWrites(plan, folder).and_then([](const auto &writes) { return writeTogether(writes); });
}

FileChange changeOf(const ExportFile &file, const QString &folder)
{
    const QString earlier = QDir(folder).filePath(file.path);
    if (folder.isEmpty() || !QFileInfo::exists(earlier))
        return FileChange::New;
    return hasContent(earlier, file.bytes) ? FileChange::Same : FileChange::Changed;
}

} // namespace dryfire
