#include "core/unreal/objects/PackageStore.h"

#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/objects/Renaming.h"
#include "core/unreal/package/Archive.h"
#include "core/unreal/package/PackageFile.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire::unreal {

namespace {

Object afterRedirector(const Object &object)
{
    if (!object || object.className() != "ObjectRedirector")
        return object;
    const PackageStore::Descent descent(*object.package().store);
    ArchiveReader reader(object.package().package);
    std::int64_t position = object.body().tail.position;
    ObjectRef target;
    reader.section(position);
    reader(target);
    return object.package().resolve(target);
}

Object resolveImport(const LoadedPackage &referrer, const Import &import)
{
    const Package &tables = referrer.package;
    if (import.outer.isNull())
        return {};
    const PackageStore::Descent descent(*referrer.store);
    const bool liesInPackage = tables.outerOf(import.outer).isNull() && import.outer.isImport();
    // An external actor has a package of its own, which the import names, although its outer is the map's level.
    const bool liesInLevel = import.outer.isImport() && tables.imports[import.outer.index()].className == "Level"
        && !import.packageName.isNone();
    if (!liesInPackage && !liesInLevel) {
        const Object outer = referrer.resolve(import.outer);
        return outer ? outer.child(import.name.text()) : Object();
    }
    const LoadedPackage *owner =
        referrer.store->load((liesInLevel ? import.packageName : tables.nameOf(import.outer)).text());
    return owner ? owner->find(import.name.text()) : Object();
}

Result<const LoadedPackage *> borrowed(const Result<std::unique_ptr<LoadedPackage>> &entry)
{
    return entry.map(
        [](const std::unique_ptr<LoadedPackage> &loaded) -> const LoadedPackage * { return loaded.get(); });
}

} // namespace

Object LoadedPackage::resolve(ObjectRef reference) const
{
    if (reference.isNull() || reference.index() >= (reference.isImport() ? package.imports.size() : exports.size()))
        return {};
    if (reference.isExport())
        return afterRedirector({*this, reference.index()});
    if (const auto known = imports.find(reference); known != imports.end())
        return known->second;
    const Object found = resolveImport(*this, package.imports[reference.index()]);
    return imports[reference] = found;
}

std::string LoadedPackage::packageOf(ObjectRef reference) const
{
    if (!reference.isImport())
        return reference.isNull() ? std::string() : path;
    const std::string whole = package.pathOf(reference);
    return whole.substr(0, whole.find('.'));
}

Object LoadedPackage::find(std::string_view name) const
{
    for (const std::size_t index : outermost) {
        if (equalIgnoringCase(package.exports[index].name.text(), name))
            return afterRedirector({*this, index});
    }
    return {};
}

Object LoadedPackage::mainObject() const
{
    if (const Object named = find(assetNameOf(path))) {
        const Object generated =
            named.className().ends_with("Blueprint") ? named.package().find(named.name() + "_C") : Object();
        return generated ? generated.defaultObject() : named;
    }
    // A file that was renamed outside Unreal keeps its old name inside.
    for (const std::size_t index : outermost) {
        if (const Object object(*this, index); object.className() == "World")
            return object;
    }
    for (const std::size_t index : outermost) {
        if (const Object object(*this, index); object.isClassDefault())
            return object;
    }
    const auto asset = std::ranges::find_if(outermost, [&](std::size_t index) {
        return (package.exports[index].flags & object_flags::isPublic)
            && Object(*this, index).className() != "MetaData";
    });
    return asset == outermost.end() ? Object() : afterRedirector({*this, *asset});
}

PackageStore::Descent::Descent(PackageStore &store)
    : m_store(store)
{
    if (store.m_depth >= limits::chainLength)
        throw FileException(
            {}, fmt::format("A chain of references is longer than {}, or goes round in a circle.", limits::chainLength),
            "Fix up the redirectors in Unreal, and save the asset again.");
    ++store.m_depth;
}

PackageStore::PackageStore(GameFolder game, Lifetime lifetime)
    : m_game(std::move(game))
    , m_lifetime(lifetime)
{
}

PackageStore::Entry PackageStore::index(std::unique_ptr<LoadedPackage> loaded, const QByteArray &bytes)
{
    return catchErrors(loaded->file, [&] {
        loaded->store = this;
        loaded->package = readObjectTables(bytes);
        renameImports(loaded->package, m_game.redirects());
        loaded->exports.resize(loaded->package.exports.size());
        for (std::size_t position = 0; position < loaded->exports.size(); ++position) {
            const ObjectRef outer = loaded->package.exports[position].outer;
            (outer.isExport() ? loaded->exports[outer.index()].children : loaded->outermost).push_back(position);
        }
        return std::move(loaded);
    });
}

PackageStore::Entry PackageStore::read(const std::string &path, const QString &file)
{
    constexpr qint64 largestCopied = 1 << 20;
    m_filesRead.push_back(file);
    auto source = std::make_unique<QFile>(m_game.holderOf(file));
    if (const Result<> opened = openForReading(*source); !opened)
        return failure(opened.error());
    const qint64 size = source->size();
    if (size > limits::packageBytes)
        return failure({file.toStdString(),
                        {},
                        fmt::format("The file is larger than {} GB.", limits::packageBytes >> 30),
                        "Split it in Unreal."});
    const uchar *mapped = m_lifetime == Lifetime::Brief && size > largestCopied ? source->map(0, size) : nullptr;
    const QByteArray bytes =
        mapped ? QByteArray::fromRawData(reinterpret_cast<const char *>(mapped), size) : source->readAll();
    source->close();
    auto loaded = std::make_unique<LoadedPackage>();
    loaded->path = path;
    loaded->file = file;
    if (mapped)
        loaded->mapping = std::move(source);
    return index(std::move(loaded), bytes);
}

const PackageStore::Entry &PackageStore::entryOf(const std::string &path)
{
    const std::string key = lowerCase(path);
    if (const auto known = m_packages.find(key); known != m_packages.end())
        return known->second;
    const bool isOfEngine = key.starts_with("/engine/") || key.starts_with("/script/");
    const QString asset = isOfEngine ? QString() : m_game.fileOf(path);
    if (asset.isEmpty())
        return m_packages[key] = failure(
                   {{},
                    {},
                    fmt::format("{} is part of Unreal or of one of its plugins, and not of the game's folder.", path),
                    {}});
    // Looking for a file that is not there lists its whole folder.
    if (const QString file = QFileInfo::exists(asset) ? asset : m_game.fileOf(path, ".umap"); QFileInfo::exists(file))
        return m_packages[key] = read(path, file);
    m_filesRead.push_back(asset);
    return m_packages[key] =
               failure({{}, {}, fmt::format("A file is missing: {}.", path), "Get it from version control."});
}

const LoadedPackage *PackageStore::load(const std::string &path)
{
    const Entry &entry = entryOf(path);
    return entry ? entry->get() : nullptr;
}

Result<const LoadedPackage *> PackageStore::open(const QString &file)
{
    std::string path = m_game.packageAt(file);
    if (path.empty())
        path = "/Game/" + QFileInfo(file).completeBaseName().toStdString();
    const auto [entry, isNew] = m_packages.try_emplace(lowerCase(path));
    if (isNew)
        entry->second = read(path, file);
    return borrowed(entry->second);
}

Result<const LoadedPackage *> PackageStore::substitute(const std::string &path, const QByteArray &bytes)
{
    auto loaded = std::make_unique<LoadedPackage>();
    loaded->path = path;
    loaded->file = m_game.fileOf(path);
    return borrowed(m_packages[lowerCase(path)] = index(std::move(loaded), bytes));
}

std::string PackageStore::whyNotLoaded(const std::string &path)
{
    const Entry &entry = entryOf(path);
    return entry ? fmt::format("{} does not hold what is expected of it, or redirects to a file that is missing.", path)
                 : entry.error().message();
}

} // namespace dryfire::unreal
