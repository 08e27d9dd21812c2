#include "core/io/exporting/ExportFolder.h"

#include "core/io/Files.h"
#include "core/io/exporting/DataTables.h"
#include "core/io/exporting/ExportParts.h"
#include "core/io/text/JsonNode.h"
#include "core/io/text/Text.h"
#include "core/io/unreal/GameFile.h"

#include <QDirIterator>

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

/// Gives nothing unless the file is JSON that `read` can follow.
std::optional<WrittenFiles> readListing(const QString &path, const std::function<WrittenFiles(const JsonNode &)> &read)
{
    const Result<WrittenFiles> listed = readTextFile(path).and_then(
        [&](const QString &text) { return catchErrors(path, [&] { return read(JsonNode(parseJson(text))); }); });
    return listed ? std::optional(*listed) : std::nullopt;
}

/// An export from before there was a list of files is recognised by its script's data, which names its curves.
WrittenFiles filesOfUnlistedExport(const QDir &root, const JsonNode &scriptData)
{
    QStringList paths{"import_dryfire.json", "import_dryfire.py", "DryfireRows.h",
                      "DryfireData.h",       "dryfire.json",      "expected.json"};
    if (readTextFile(root.filePath("README.txt")).value_or(QString()).startsWith("Importing into Unreal."))
        paths.push_back("README.txt");
    for (const DataTable &table : dataTables())
        paths.push_back(toQString(table.fileName()));
    QStringList assetFiles;
    for (const JsonNode &curve : scriptData["curves"].items()) {
        const QString stem = QFileInfo(toQString(curve["file"].text())).completeBaseName();
        paths += {"Curves/" + stem + ".csv", "Curves/" + stem + ".json"};
        assetFiles.push_back(toQString(curve["path"].text()).section(u'/', -1) + ".uasset");
    }
    // In a game's own folder, these would be the game's assets and not copies of them.
    const bool isGame = !root.entryList({"*.uproject", "*.uplugin"}, QDir::Files).isEmpty();
    for (QDirIterator copy(root.filePath("Content"), QDir::Files, QDirIterator::Subdirectories);
         !isGame && copy.hasNext();) {
        if (const QFileInfo file = copy.nextFileInfo(); assetFiles.contains(file.fileName()))
            paths.push_back(root.relativeFilePath(file.filePath()));
    }
    WrittenFiles files;
    for (const QString &path : paths)
        files[path] = exportFingerprint(root, path);
    return files;
}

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
    if (root.exists(fileListName))
        return readListing(root.filePath(fileListName), readList).value_or(WrittenFiles());
    const auto readScriptData = [&](const JsonNode &scriptData) { return filesOfUnlistedExport(root, scriptData); };
    return readListing(root.filePath("import_dryfire.json"), readScriptData).value_or(WrittenFiles());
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
    // The list of files stays last, so that an export that is cut short still finds the earlier one. An unlisted
    // .uasset may be a game's own, and is never removed.
    for (const auto &[path, fingerprint] : stale) {
        if (root.exists(path) && exportFingerprint(root, path) == fingerprint
            && (!isUassetFile(path) || root.exists(fileListName)))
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
