#include "core/discovery/Referrers.h"

#include "core/discovery/GameFile.h"
#include "core/discovery/InputFiles.h"
#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <QFileInfo>

namespace dryfire {

namespace {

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

Referrers::Index Referrers::indexOf(const GameFolder &game)
{
    const std::scoped_lock lock(m_mutex);
    Index index;
    for (const QString &file : packageFilesOf(game)) {
        if (!isUassetFile(file))
            continue;
        const QFileInfo info(file);
        Known &known = m_files[file];
        if (known.changed != info.lastModified() || known.size != info.size())
            known = {info.lastModified(), info.size(), packagesNamedIn(game, file)};
        const std::string path = game.packageAt(file);
        for (const std::string &referred : known.referred) {
            if (!equalIgnoringCase(referred, path))
                index[referred].insert(path);
        }
    }
    return index;
}

} // namespace dryfire
