#pragma once

#include "core/unreal/GameFolder.h"
#include "core/unreal/objects/Object.h"

#include <QFile>

#include <unordered_map>

namespace dryfire::unreal {

class PackageStore;

/// One package in a store, with what has been worked out about its objects so far.
struct LoadedPackage
{
    struct Cached
    {
        std::vector<std::size_t> children;
        std::unique_ptr<ObjectBody> body;
        std::optional<Object> archetype;
    };

    PackageStore *store = nullptr;
    /// The package's path in the game, such as /Game/Maps/Arena.
    std::string path;
    QString file;
    /// It holds the memory that the package points into, if the file is mapped.
    std::unique_ptr<QFile> mapping;
    Package package;
    /// The exports that lie in no other export.
    std::vector<std::size_t> outermost;
    /// There is one for each export.
    mutable std::vector<Cached> exports;
    mutable std::map<ObjectRef, Object> imports;
    mutable std::map<ObjectRef, Lineage> lineages;

    /// Follows imports into other packages, and redirectors to where they point. It gives a null object for a class of
    /// C++, and for anything whose file cannot be read.
    Object resolve(ObjectRef reference) const;
    /// The package that a reference points into.
    std::string packageOf(ObjectRef reference) const;
    /// An object that lies directly in the package, after any redirector.
    Object find(std::string_view name) const;
    /// The asset that the package is named after. For a Blueprint, this is the default object of its class.
    Object mainObject() const;
};

/// Loads a game's packages as they are asked for, each once. Use it on one thread at a time.
class PackageStore
{
public:
    /// A brief store maps large files, and so only reads the parts that are used. Windows would keep Unreal from saving
    /// a file that is mapped, so a lasting store copies them.
    enum class Lifetime { Brief, Lasting };

    explicit PackageStore(GameFolder game, Lifetime lifetime = Lifetime::Brief);
    ~PackageStore() = default;
    Q_DISABLE_COPY_MOVE(PackageStore)

    const GameFolder &game() const { return m_game; }

    /// Gives null if the package is missing or cannot be read.
    const LoadedPackage *load(const std::string &path);
    /// Loads a file whose name is known. It fails with the file's own fault.
    Result<const LoadedPackage *> open(const QString &file);
    /// Takes these bytes for the package, in place of its file. The package must not have been loaded yet.
    Result<const LoadedPackage *> substitute(const std::string &path, const QByteArray &bytes);
    /// Says why load() gives null, and what to do.
    std::string whyNotLoaded(const std::string &path);

    /// Every file that has been asked for, whether or not it exists.
    const QStringList &filesRead() const { return m_filesRead; }

    /// Counts the nested calls that follow references, so that a cycle in damaged files ends. It throws FileException.
    class Descent
    {
    public:
        explicit Descent(PackageStore &store);
        ~Descent() { --m_store.m_depth; }
        Q_DISABLE_COPY_MOVE(Descent)

    private:
        PackageStore &m_store;
    };

private:
    using Entry = Result<std::unique_ptr<LoadedPackage>>;

    Entry read(const std::string &path, const QString &file);
    Entry index(std::unique_ptr<LoadedPackage> loaded, const QByteArray &bytes);
    const Entry &entryOf(const std::string &path);

    GameFolder m_game;
    Lifetime m_lifetime;
    /// The keys are package paths in lower case.
    std::unordered_map<std::string, Entry> m_packages;
    QStringList m_filesRead;
    int m_depth = 0;
};

} // namespace dryfire::unreal
