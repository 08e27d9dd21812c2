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

void listFolder(const QString &folder, QStringList &files, std::set<QString> &visited)
{
    if (!visited.insert(QFileInfo(folder).canonicalFilePath()).second)
        return;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!entry.isDir())
            files.push_back(entry.filePath());
        else if (!holdsCopies(entry) && !entry.fileName().startsWith("__External", Qt::CaseInsensitive))
            listFolder(entry.filePath(), files, visited);
    }
}

} // namespace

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
