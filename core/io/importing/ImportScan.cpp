#include "core/io/importing/ImportScan.h"

#include "core/io/Files.h"
#include "core/io/level/MeshReader.h"
#include "core/io/text/Text.h"

#include <QDir>

#include <set>

namespace dryfire {
namespace {

enum class InputOrigin { Named, InFolder };

struct InputFile
{
    QString path;
    InputOrigin origin;
};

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
        else if (!holdsCopies(entry))
            listFolder(entry.filePath(), files, visited);
    }
}

QStringList assetFilesOf(const GameFolder &game)
{
    QStringList files;
    std::set<QString> visited;
    for (const QString &content : game.contentFolders())
        listFolder(content, files, visited);
    files.removeIf([](const QString &file) { return !isUassetFile(file); });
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
    for (const QString &input : inputs) {
        if (QFileInfo(input).isDir())
            listFolder(input, inFolders, visited);
        else if (input.endsWith(".uproject", Qt::CaseInsensitive) && QFileInfo::exists(input))
            inFolders += assetFilesOf(GameFolder(input));
        else
            add(input, InputOrigin::Named);
    }
    inFolders.sort();
    for (const QString &path : inFolders)
        add(path, InputOrigin::InFolder);
    return files;
}

Result<> skipUnlessNamed(const InputFile &input, Error error, ImportScan &scan)
{
    if (input.origin == InputOrigin::Named)
        return failure(std::move(error));
    error.file.clear();
    scan.skipped.push_back({input.path, SkipCause::Unreadable, error.message()});
    return {};
}

Result<> scanLevel(const InputFile &input, const Progress &progress, ImportScan &scan)
{
    if (input.origin == InputOrigin::InFolder && !GameFolder::around(input.path).isEmpty()) {
        scan.skipped.push_back(
            {input.path, SkipCause::Unrelated,
             "A mesh in a Content folder is taken for source art. Import it by itself to use it as a level."});
        return {};
    }
    const Result<MeshFile> file = readMeshFile(input.path, progress);
    if (!file)
        return skipUnlessNamed(input, file.error(), scan);
    scan.levels.emplace(absolutePathOf(input.path).toStdString(), file);
    return {};
}

Result<> scanFile(const InputFile &input, ImportScan &scan)
{
    const bool isNamed = input.origin == InputOrigin::Named;
    if (!isNamed && !hasGameFileSuffix(input.path)) {
        scan.skipped.push_back({input.path, SkipCause::Unrelated, "It is not a .uasset, a curve file or a level."});
        return {};
    }
    Result<GameFile> file = readGameFile(input.path);
    if (!file)
        return skipUnlessNamed(input, file.error(), scan);
    if (!file->isUnrelated())
        scan.files.push_back(std::move(*file));
    else if (isNamed)
        return failure({input.path.toStdString(),
                        {},
                        file->whyUnrelated,
                        "Import a curve, the recoil data asset, a level or the whole Content folder."});
    else
        scan.skipped.push_back({input.path, SkipCause::Unrelated, file->whyUnrelated});
    return {};
}

/// Gives the files their package paths, and fetches the curves that their rows refer to.
void locateInGames(ImportScan &scan)
{
    std::map<QString, GameFolder> games;
    std::set<QString> known;
    for (GameFile &file : scan.files) {
        known.insert(file.path);
        if (const QString game = GameFolder::around(file.path, file.packagePath); !game.isEmpty())
            games.try_emplace(game, game).first->second.locate(file);
    }
    for (const GameFile &file : scan.files) {
        const auto game = games.find(file.game);
        for (const DataRow &row : game == games.end() ? std::vector<DataRow>() : file.rows) {
            for (const auto &[key, package] : curvePathsIn(row.values)) {
                const QString path = game->second.fileOf(package);
                if (!known.insert(path).second)
                    continue;
                if (Result<GameFile> curve = readGameFile(path); curve && curve->curve)
                    game->second.locate(scan.referencedCurves.emplace_back(std::move(*curve)));
            }
        }
    }
}

} // namespace

QString ImportScan::firstGame() const
{
    const auto inGame = std::ranges::find_if(files, [](const GameFile &file) { return !file.game.isEmpty(); });
    return inGame == files.end() ? QString() : inGame->game;
}

Result<ImportScan> scanForImport(const QStringList &inputs, const Progress &progress)
{
    const std::vector<InputFile> files = listInputs(inputs);
    ImportScan scan;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Progress ofFile = [&](double done) {
            return !progress || progress((double(i) + done) / double(files.size()));
        };
        if (!ofFile(0))
            return failure({{}, {}, "The import was cancelled.", {}});
        if (const Result<> scanned =
                hasMeshSuffix(files[i].path) ? scanLevel(files[i], ofFile, scan) : scanFile(files[i], scan);
            !scanned)
            return failure(scanned.error());
    }
    locateInGames(scan);
    return scan;
}

ImportScan scanGameAssets(const GameFolder &game)
{
    ImportScan scan;
    for (const QString &path : assetFilesOf(game)) {
        if (Result<GameFile> file = readGameFile(path); file && !file->isUnrelated())
            game.locate(scan.files.emplace_back(std::move(*file)));
    }
    return scan;
}

} // namespace dryfire
