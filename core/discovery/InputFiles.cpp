#include "core/discovery/InputFiles.h"

#include "core/files/FileSystem.h"
#include "core/files/Files.h"
#include "core/formats/FileKinds.h"

#include <QDir>

#include <set>

namespace dryfire {

namespace {

/// Unreal keeps autosaves and cooked copies of a game's assets in these folders, and Dryfire keeps its backups there.
bool holdsCopies(const QFileInfo &folder)
{
    if (!QStringList{"Saved", "Intermediate", "DerivedDataCache"}.contains(folder.fileName(), Qt::CaseInsensitive))
        return false;
    return QFileInfo(childOf(folder.path(), "Content")).isDir() || QDir(folder.filePath()).exists("Dryfire/Backups");
}

bool isSearched(const QFileInfo &folder)
{
    return !holdsCopies(folder) && !folder.fileName().startsWith("__External", Qt::CaseInsensitive);
}

QFileInfoList entriesOf(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted);
}

void listFolder(const QString &folder, QStringList &files, std::set<QString> &visited)
{
    if (!visited.insert(QFileInfo(folder).canonicalFilePath()).second)
        return;
    QStringList folders;
    for (const QFileInfo &entry : entriesOf(folder)) {
        if (!entry.isDir())
            files.push_back(entry.filePath());
        else if (isSearched(entry))
            folders.push_back(entry.filePath());
    }
    // Of two links to one folder, the same one counts on every system.
    folders.sort(Qt::CaseInsensitive);
    for (const QString &inner : folders)
        listFolder(inner, files, visited);
}

} // namespace

FolderListing listPackagesIn(const QString &folder)
{
    FolderListing listing;
    for (const QFileInfo &entry : entriesOf(folder)) {
        if (entry.isDir() ? isSearched(entry) : fileKindOf(entry.filePath()) == FileKind::Asset)
            (entry.isDir() ? listing.folders : listing.packages).push_back(entry.filePath());
    }
    listing.folders.sort(Qt::CaseInsensitive);
    return listing;
}

QStringList packageFilesOf(const GameFolder &game)
{
    QStringList files;
    std::set<QString> visited;
    for (const QString &content : game.contentFolders())
        listFolder(content, files, visited);
    files.removeIf([](const QString &file) { return !isUassetFile(file) && fileKindOf(file) != FileKind::Map; });
    files.sort();
    return files;
}

std::vector<InputFile> listInputs(const QStringList &inputs)
{
    std::vector<InputFile> files;
    std::set<QString> seen;
    const auto add = [&](const QString &path, InputOrigin origin) {
        if (seen.insert(absolutePathOf(path)).second)
            files.push_back({path, origin});
    };
    QStringList inFolders;
    std::set<QString> visited;
    for (const QString &typed : inputs) {
        const QString input = withCaseOnDisk(typed);
        const FileKind kind = QFileInfo::exists(input) ? fileKindOf(input) : FileKind::Unknown;
        if (QFileInfo(input).isDir())
            listFolder(input, inFolders, visited);
        else if (kind == FileKind::UnrealProject)
            inFolders += packageFilesOf(GameFolder(input));
        else
            add(input, InputOrigin::Named);
        if (const QString game = kind == FileKind::Map ? GameFolder::around(input) : QString();
            !game.isEmpty() && !GameFolder(game).isBare())
            inFolders += packageFilesOf(GameFolder(game));
    }
    inFolders.sort();
    for (const QString &path : inFolders)
        add(path, InputOrigin::InFolder);
    return files;
}

} // namespace dryfire
