#include "core/discovery/ImportScan.h"

#include "core/discovery/InputFiles.h"
#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/formats/level/MeshReader.h"
#include "core/unreal/objects/PackageStore.h"

#include <QDir>
#include <tbb/parallel_for.h>

#include <iterator>
#include <set>

namespace dryfire {
namespace {

Result<> skipUnlessNamed(const InputFile &input, Error error, ImportScan &scan)
{
    if (input.origin == InputOrigin::Named)
        return failure(std::move(error));
    error.file.clear();
    scan.skipped.push_back({input.path,
                            error.fault == Fault::Unsupported ? SkipCause::Unsupported : SkipCause::Unreadable,
                            error.message()});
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
    scan.levels.meshes.emplace(absolutePathOf(input.path).toStdString(), file);
    return {};
}

/// Only its tables are read here. The rest is read when the level is shown.
Result<> scanMap(const InputFile &input, ImportScan &scan)
{
    const QString path = absolutePathOf(input.path);
    const QString game = GameFolder::around(path);
    unreal::PackageStore store(GameFolder(game.isEmpty() ? QFileInfo(path).path() : game));
    const Result<unreal::Object> world = store.open(path).and_then(
        [&](const unreal::LoadedPackage *package) { return catchErrors(path, [&] { return package->mainObject(); }); });
    if (!world)
        return skipUnlessNamed(input, world.error(), scan);
    if (!*world || world->className() != "World")
        return skipUnlessNamed(input,
                               {path.toStdString(),
                                {},
                                "It holds no level, or redirects to a map that is missing.",
                                "Open one of the game's other maps.",
                                Fault::Unsupported},
                               scan);
    if (!isSamePath(world->package().file, path) && input.origin == InputOrigin::InFolder)
        scan.skipped.push_back({input.path, SkipCause::Unrelated, "It only redirects to another map."});
    else if (std::ranges::count(scan.maps, world->package().file, &ScannedMap::file) == 0)
        scan.maps.push_back({world->package().file, game, input.origin == InputOrigin::Named,
                             fingerprintOfFile(world->package().file)});
    return {};
}

/// Knows the profile of the game that each file lies in.
class Profiles
{
public:
    const Result<Profile> &around(const QString &file)
    {
        const auto [folder, isNew] = m_gameOfFolder.try_emplace(QFileInfo(file).absolutePath());
        if (isNew) {
            // Folders below one Content folder lie in the same game.
            const QString &path = folder->first;
            const qsizetype content = QString(path + u'/').lastIndexOf("/Content/", -1, Qt::CaseInsensitive);
            const QString top = content < 0 ? path : path.left(content) + "/Content/";
            const auto [shared, isFirst] = m_gameOfFolder.try_emplace(top);
            if (isFirst || top == path)
                shared->second = GameFolder::around(file);
            folder->second = shared->second;
        }
        return of(folder->second);
    }

    const Result<Profile> &of(const QString &game)
    {
        const auto known = m_profiles.find(game);
        return (known == m_profiles.end() ? m_profiles.emplace(game, profileOfGame(game)).first : known)->second;
    }

private:
    std::map<QString, QString> m_gameOfFolder;
    std::map<QString, Result<Profile>> m_profiles;
};

/// A file that holds no curve or rows. What is inside it can only be told together with the rest of its game.
struct OtherFile
{
    InputFile input;
    std::string whyUnrelated;
    bool mayHoldSettings = false;
};

/// Reads some files at once. It gives nothing for one that holds no curve, rows or settings by its suffix.
Result<std::vector<std::optional<Result<GameFile>>>> readGameFiles(std::span<const InputFile> inputs,
                                                                   Profiles &profiles)
{
    std::vector<const Profile *> profileOfFile;
    for (const InputFile &input : inputs) {
        const FileKind kind = fileKindOf(input.path);
        const bool isRead = input.origin == InputOrigin::Named ? kind != FileKind::Mesh && kind != FileKind::Map
                                                               : hasGameFileSuffix(input.path);
        const Result<Profile> *profile = isRead ? &profiles.around(input.path) : nullptr;
        if (profile && !*profile)
            return failure(profile->error());
        profileOfFile.push_back(profile ? &**profile : nullptr);
    }
    std::vector<std::optional<Result<GameFile>>> files(inputs.size());
    tbb::parallel_for(std::size_t{0}, inputs.size(), [&](std::size_t index) {
        if (profileOfFile[index])
            files[index] = readGameFile(inputs[index].path, *profileOfFile[index]);
    });
    return files;
}

Result<> scanFile(const InputFile &input, std::optional<Result<GameFile>> read, ImportScan &scan,
                  std::vector<OtherFile> &others)
{
    if (!read) {
        others.push_back({input, "It is not a .uasset, a curve file or a level."});
        return {};
    }
    Result<GameFile> &file = *read;
    if (!file)
        return skipUnlessNamed(input, file.error(), scan);
    if (file->isUnrelated())
        others.push_back({input, file->whyUnrelated, file->mayHoldSettings});
    else if (file->tableCurves.empty())
        scan.files.push_back(std::move(*file));
    else
        std::ranges::move(splitCurveTable(*file), std::back_inserter(scan.files));
    return {};
}

Result<> scanOtherFiles(const std::vector<OtherFile> &others, Profiles &profiles, const Progress &progress,
                        ImportScan &scan)
{
    QString game = scan.firstGame();
    QStringList candidates;
    for (const OtherFile &other : others) {
        if (other.mayHoldSettings && game.isEmpty())
            game = GameFolder::around(other.input.path);
        if (other.mayHoldSettings)
            candidates.push_back(absolutePathOf(other.input.path));
    }
    if (!game.isEmpty() && (!candidates.isEmpty() || !scan.maps.empty())) {
        for (const GameFile &file : scan.files)
            candidates.push_back(file.path);
        const GameFolder folder(game);
        const Result<Profile> &profile = profiles.of(folder.path());
        if (!profile)
            return failure(profile.error());
        scan.findings = searchGame(folder, *profile, candidates, progress);
    }
    for (const auto &[input, whyUnrelated, mayHoldSettings] : others) {
        const QString path = absolutePathOf(input.path);
        if (const auto unread = scan.findings.unread.find(path); unread != scan.findings.unread.end()) {
            if (const Result<> skipped = skipUnlessNamed(input, unread->second, scan); !skipped)
                return skipped;
        } else if (!scan.findings.usedFiles.contains(path)) {
            if (input.origin == InputOrigin::Named)
                return failure({input.path.toStdString(),
                                {},
                                whyUnrelated,
                                "Import a curve, the recoil data asset, a level or the whole game."});
            scan.skipped.push_back({input.path, SkipCause::Unrelated, whyUnrelated});
        }
    }
    std::ranges::stable_sort(scan.skipped, {}, &SkippedFile::path);
    return {};
}

/// Gives the files their package paths, and fetches the curves that their rows refer to.
void locateInGames(ImportScan &scan)
{
    std::map<QString, GameFolder> games;
    std::set<QString> known;
    for (GameFile &file : scan.files) {
        known.insert(file.path);
        if (const QString game = GameFolder::around(file.path, file.packagePath);
            !game.isEmpty() && hasGameFileSuffix(file.path))
            locateIn(games.try_emplace(game, game).first->second, file);
    }
    for (const GameFile &file : scan.files) {
        const auto game = games.find(file.game);
        for (const DataRow &row : game == games.end() ? std::vector<DataRow>() : file.rows) {
            for (const auto &[key, package] : curvePathsIn(row.values)) {
                const QString path = game->second.fileOf(package);
                if (!known.insert(path).second)
                    continue;
                if (Result<GameFile> curve = readGameFile(path); curve && curve->curve)
                    locateIn(game->second, scan.referencedCurves.emplace_back(std::move(*curve)));
            }
        }
    }
}

} // namespace

QString ImportScan::firstGame() const
{
    const auto inGame = std::ranges::find_if(files, [](const GameFile &file) { return !file.game.isEmpty(); });
    if (inGame != files.end())
        return inGame->game;
    return findings.game.isEmpty() && !maps.empty() ? maps.front().game : findings.game;
}

Result<ImportScan> scanForImport(const QStringList &inputs, const Progress &progress)
{
    constexpr double shareOfFiles = 0.7;
    const Error cancelled{{}, {}, "The import was cancelled.", {}};
    const auto within = [&](double begin, double length) -> Progress {
        return [=, &progress](double done) { return !progress || progress(begin + done * length); };
    };
    const std::vector<InputFile> files = listInputs(inputs);
    ImportScan scan;
    std::vector<OtherFile> others;
    Profiles profiles;
    constexpr std::size_t filesAtOnce = 512;
    Result<std::vector<std::optional<Result<GameFile>>>> batch;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (index % filesAtOnce == 0)
            batch =
                readGameFiles(std::span(files).subspan(index, std::min(filesAtOnce, files.size() - index)), profiles);
        if (!batch)
            return failure(batch.error());
        const double share = shareOfFiles / double(files.size());
        const Progress ofFile = within(double(index) * share, share);
        if (!ofFile(0))
            return failure(cancelled);
        const InputFile &file = files[index];
        const FileKind kind = fileKindOf(file.path);
        if (const Result<> scanned = kind == FileKind::Mesh ? scanLevel(file, ofFile, scan)
                : kind == FileKind::Map                     ? scanMap(file, scan)
                                        : scanFile(file, std::move((*batch)[index % filesAtOnce]), scan, others);
            !scanned)
            return failure(scanned.error());
    }
    locateInGames(scan);
    const Progress ofSearch = within(shareOfFiles, 1 - shareOfFiles);
    return scanOtherFiles(others, profiles, ofSearch, scan).and_then([&]() -> Result<ImportScan> {
        if (!ofSearch(1))
            return failure(cancelled);
        return std::move(scan);
    });
}

ImportScan scanGameAssets(const GameFolder &game)
{
    ImportScan scan;
    for (const QString &path : packageFilesOf(game)) {
        if (Result<GameFile> file = readGameFile(path); file && !file->isUnrelated())
            locateIn(game, scan.files.emplace_back(std::move(*file)));
    }
    return scan;
}

} // namespace dryfire
