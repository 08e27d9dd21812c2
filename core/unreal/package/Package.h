#pragma once

#include "core/unreal/package/Property.h"
#include "core/unreal/package/Summary.h"

namespace dryfire::unreal {

struct NameEntry
{
    std::string text;
    std::uint32_t hashes = 0;
};

struct Import
{
    Name classPackage;
    Name className;
    ObjectRef outer;
    Name name;
    Name packageName = {};
    std::int32_t isOptional = 0;
    /// Without this the cooker may leave the object out of the game.
    bool isUsedInGame = true;
};

struct MetadataPair
{
    Name key;
    std::string value;
};

struct Metadata
{
    struct OfObject
    {
        /// An object reference in an export's body, and a soft path in the header.
        Value object;
        std::vector<MetadataPair> pairs;
    };

    std::vector<OfObject> objects;
    std::vector<MetadataPair> root;
};

/// The rows of a DataTable or a CurveTable.
struct Table
{
    struct Row
    {
        Name name;
        Properties members;
    };

    static constexpr std::uint8_t simpleCurves = 1;

    /// Only a CurveTable has this. It says whether its rows are simple or rich curves.
    std::optional<std::uint8_t> curveMode = {};
    std::vector<Row> rows = {};
};

/// An export's bytes, as far as they are understood.
struct ObjectBody
{
    /// An AssetImportData starts with this.
    std::optional<std::string> importJson = {};
    std::uint8_t control = 0;
    std::uint8_t overrides = 0;
    Properties properties = {};
    std::int32_t hasGuid = 0;
    Guid guid = {};
    /// A MetaData ends with this.
    std::optional<Metadata> metadata = {};
    std::optional<Table> table = {};
    /// Whatever the object's class writes after its properties.
    Opaque tail = {};
};

/// The bits of Export::flags.
namespace object_flags {
constexpr std::uint32_t isPublic = 0x01;
constexpr std::uint32_t isStandalone = 0x02;
constexpr std::uint32_t isTransactional = 0x08;
constexpr std::uint32_t isClassDefault = 0x10;
} // namespace object_flags

struct Export
{
    ObjectRef objectClass;
    ObjectRef super = {};
    ObjectRef archetype = {};
    ObjectRef outer = {};
    Name name;
    std::uint32_t flags = 0;
    std::int32_t isForced = 0;
    std::int32_t isNotForClient = 0;
    std::int32_t isNotForServer = 0;
    Guid packageGuid = {};
    std::int32_t isInherited = 0;
    std::uint32_t packageFlags = 0;
    std::int32_t isNotAlwaysLoaded = 0;
    std::int32_t isAsset = 0;
    std::int32_t hasPublicHash = 0;
    std::array<std::int32_t, 5> preloadDependencies = {-1};
    std::vector<ObjectRef> depends = {};

    /// Without a body, the export is written as `bytes`, which point into Package::file.
    std::optional<ObjectBody> body = {};
    QByteArray bytes = {};

    // Writing brings these up to date. The script range holds the properties, and counts from the offset.
    std::int64_t size = 0;
    std::int64_t offset = 0;
    std::int64_t scriptBegin = 0;
    std::int64_t scriptEnd = 0;
};

/// Names that the editor can search for, such as gameplay tags, under the type that gives them their meaning.
struct SearchableNames
{
    ObjectRef owner;
    std::vector<Name> names = {};
};

struct SoftPackage
{
    Name name;
    bool isUsedInGame = true;
};

struct Thumbnail
{
    std::string className;
    std::string objectName;
    std::int32_t width = 0;
    /// This is negative for a JPEG.
    std::int32_t height = 0;
    QByteArray image = {};
    std::int32_t offset = 0;
};

/// What the content browser knows of an asset without loading it.
struct RegistryEntry
{
    std::string objectName;
    std::string className;
    std::vector<std::pair<std::string, std::string>> tags;
};

struct BuildDependency
{
    Name package;
    std::uint32_t flags = 0;
};

/// An uncooked .uasset or .umap as a value. It knows no asset type. PackageFile.h reads and writes it.
struct Package
{
    /// The bytes that it was read from.
    QByteArray file;

    Summary summary;
    std::vector<NameEntry> names;
    std::vector<SoftPath> softPaths;
    QByteArray gatherableText;
    Metadata metadata;
    std::vector<Import> imports;
    std::vector<Export> exports;
    std::vector<SoftPackage> softPackages;
    std::vector<SearchableNames> searchableNames;
    std::vector<Thumbnail> thumbnails;
    std::vector<RegistryEntry> registry;
    std::vector<BuildDependency> buildDependencies;
    QByteArray bulkData;
    QByteArray trailer;

    const Version &version() const { return summary.version; }
    /// A null reference has the name None and no outer.
    const Name &nameOf(ObjectRef object) const;
    ObjectRef outerOf(ObjectRef object) const;
    /// The names from the outermost inwards, as in /Game/Curves/CV_Rifle.CV_Rifle. An export's lacks the package.
    std::string pathOf(ObjectRef object) const;

    /// Finds or adds the import of an object that lies directly in another package, and marks it as used in the game.
    ObjectRef importObject(std::string_view packagePath, std::string_view objectName, std::string_view classPackage,
                           std::string_view className);
};

} // namespace dryfire::unreal
