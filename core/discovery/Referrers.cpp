#include "core/discovery/Referrers.h"

#include "core/discovery/InputFiles.h"
#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <QDateTime>
#include <QFileInfo>
#include <tbb/parallel_for.h>

namespace dryfire {

namespace {

qint64 millisecondsOf(const QFileInfo &info)
{
    return info.lastModified().toMSecsSinceEpoch();
}

std::vector<std::string> packagesNamedIn(const GameFolder &game, const QString &file)
{
    std::vector<std::string> named;
    unreal::PackageStore store(game);
    if (const Result<const unreal::LoadedPackage *> loaded = store.open(file)) {
        const unreal::Package &package = (*loaded)->package;
        for (const unreal::Import &import : package.imports) {
            if (import.outer.isNull() && !import.name.text().starts_with("/Script/"))
                named.push_back(lowerCase(import.name.text()));
        }
        for (const unreal::SoftPath &path : package.softPaths)
            named.push_back(lowerCase(path.package.text()));
    }
    return named;
}

} // namespace

void Referrers::reread(const GameFolder &game, const QString &path, Folder &folder)
{
    FolderListing listing = listPackagesIn(path);
    listing.packages.sort();
    std::vector<File> files(std::size_t(listing.packages.size()));
    std::vector<std::vector<std::string>> named(files.size());
    tbb::parallel_for(std::size_t{0}, files.size(), [&](std::size_t index) {
        const QFileInfo info(listing.packages.at(qsizetype(index)));
        File &file = files[index] = {info.fileName(), millisecondsOf(info), info.size()};
        const auto known = std::ranges::lower_bound(folder.files, file.name, {}, &File::name);
        if (known != folder.files.end() && known->name == file.name && known->changed == file.changed
            && known->size == file.size)
            file.referred = known->referred;
        else
            named[index] = packagesNamedIn(game, info.filePath());
    });
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const std::string &package : named[index])
            files[index].referred.push_back(
                m_numbers.try_emplace(package, std::uint32_t(m_numbers.size())).first->second);
    }
    folder.folders = listing.folders;
    folder.files = std::move(files);
}

void Referrers::update(const GameFolder &game, Search search)
{
    // A folder that has only just changed may change again within the same tick of the file system's clock.
    constexpr qint64 coarsestTick = 2000;
    const qint64 settled = QDateTime::currentMSecsSinceEpoch() - coarsestTick;
    const std::scoped_lock lock(m_mutex);
    std::map<QString, Folder> earlier = std::exchange(m_folders, {});
    std::set<QString> linked;
    for (QStringList open = game.contentFolders(); !open.isEmpty();) {
        const QFileInfo info(open.takeFirst());
        if (m_folders.contains(info.filePath())
            || (info.isSymLink() && !linked.insert(info.canonicalFilePath()).second))
            continue;
        m_folders.insert(earlier.extract(info.filePath()));
        Folder &folder = m_folders[info.filePath()];
        if (const qint64 changed = millisecondsOf(info); search == Search::EveryFile || folder.changed != changed) {
            reread(game, info.filePath(), folder);
            folder.changed = changed < settled ? changed : 0;
        }
        open += folder.folders;
    }
}

std::set<std::string> Referrers::of(const GameFolder &game, const std::string &package) const
{
    const std::scoped_lock lock(m_mutex);
    std::set<std::string> referrers;
    const auto number = m_numbers.find(lowerCase(package));
    if (number == m_numbers.end())
        return referrers;
    for (const auto &[path, folder] : m_folders) {
        for (const File &file : folder.files) {
            if (std::ranges::find(file.referred, number->second) != file.referred.end())
                referrers.insert(game.packageAt(path + u'/' + file.name));
        }
    }
    std::erase_if(referrers, [&](const std::string &referrer) { return equalIgnoringCase(referrer, package); });
    return referrers;
}

} // namespace dryfire
