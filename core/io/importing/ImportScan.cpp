#include "core/io/importing/ImportScan.h"

#include "core/io/level/MeshReader.h"
#include "core/io/text/Text.h"

#include <QDirIterator>

#include <set>

namespace dryfire {
namespace {

enum class InputOrigin { Named, InFolder };

struct InputFile
{
    QString path;
    InputOrigin origin;
};

std::vector<InputFile> listInputs(const QStringList &inputs)
{
    std::vector<InputFile> files;
    std::set<QString> seen;
    const auto add = [&](const QString &path, InputOrigin origin) {
        if (seen.insert(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).second)
            files.push_back({path, origin});
    };
    QStringList inFolders;
    for (const QString &input : inputs) {
        if (!QFileInfo(input).isDir()) {
            add(input, InputOrigin::Named);
            continue;
        }
        for (QDirIterator entry(input, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             entry.hasNext();)
            inFolders.push_back(entry.next());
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
    if (input.origin == InputOrigin::InFolder && !contentFolderOf(input.path).isEmpty()) {
        scan.skipped.push_back(
            {input.path, SkipCause::Unrelated,
             "A mesh in a Content folder is taken for source art. Import it by itself to use it as a level."});
        return {};
    }
    const Result<MeshFile> file = readMeshFile(input.path, progress);
    if (!file)
        return skipUnlessNamed(input, file.error(), scan);
    scan.levels.emplace(QDir::cleanPath(QFileInfo(input.path).absoluteFilePath()).toStdString(), file);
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

void addReferencedCurves(ImportScan &scan)
{
    std::set<std::string> known;
    for (const GameFile &file : scan.files)
        known.insert(file.packagePath);
    for (const GameFile &file : scan.files) {
        const QString content = contentFolderOf(file.path);
        for (const DataEntry &entry : file.entries) {
            for (const DataEntry::CurveReference &reference : entry.curves) {
                if (content.isEmpty() || !known.insert(reference.path).second)
                    continue;
                // The first part of a package path, such as /Game, stands for the Content folder.
                Result<GameFile> curve =
                    readGameFile(content + "/" + toQString(reference.path).section(u'/', 2) + ".uasset");
                if (curve && curve->curve)
                    scan.referencedCurves.push_back(std::move(*curve));
            }
        }
    }
}

} // namespace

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
    addReferencedCurves(scan);
    return scan;
}

} // namespace dryfire
