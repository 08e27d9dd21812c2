#pragma once

#include "core/unreal/package/Property.h"
#include "core/unreal/package/Version.h"

namespace dryfire::unreal {

/// The first and the last four bytes of every package.
constexpr std::uint32_t packageMagic = 0x9E2A83C1;

struct CustomVersion
{
    Guid key = {};
    std::int32_t version = 0;
};

struct EngineVersion
{
    std::uint16_t major = 0;
    std::uint16_t minor = 0;
    std::uint16_t patch = 0;
    std::uint32_t changelist = 0;
    std::string branch = {};
};

struct TableExtent
{
    std::int32_t count = 0;
    std::int32_t offset = 0;
};

/// Where a package's sections are. Writing brings these up to date, but an offset of 0 means absent and stays 0.
struct Sections
{
    TableExtent names;
    TableExtent softPaths;
    TableExtent gatherableText;
    TableExtent exports;
    TableExtent imports;
    TableExtent cellExports;
    TableExtent cellImports;
    TableExtent softPackages;
    TableExtent hierarchies;
    TableExtent preload;
    std::int32_t metadata = 0;
    std::int32_t depends = 0;
    std::int32_t searchableNames = 0;
    std::int32_t thumbnails = 0;
    std::int32_t registry = 0;
    std::int64_t dependencyData = 0;
    std::int32_t headerEnd = 0;
    std::int64_t bulkData = 0;
    /// Unreal 5.0 writes -1 for absent.
    std::int64_t trailer = 0;
    std::int32_t tile = 0;
    std::int32_t dataResources = 0;
};

struct Generation
{
    std::int32_t exportCount = 0;
    std::int32_t nameCount = 0;
};

/// The start of a package.
struct Summary
{
    Version version;
    std::vector<CustomVersion> customVersions;
    /// This is the package's path from Unreal 5.1, and "None" before.
    std::string packageName;
    std::uint32_t flags = 0;
    std::string localisationId;
    /// The cooker takes an asset for unchanged while this is. The saved hash has that role from Unreal 5.6.
    Guid guid = {};
    std::array<std::uint8_t, 20> savedHash = {};
    Guid persistentGuid = {};
    Guid ownerGuid = {};
    std::vector<Generation> generations;
    EngineVersion savedBy;
    EngineVersion compatibleWith;
    /// A checksum of the file's name.
    std::uint32_t source = 0;
    std::vector<std::int32_t> chunkIds;
    /// This many entries at the start of the name table are those that the exports use.
    std::int32_t exportNameCount = 0;
    Sections sections;
};

} // namespace dryfire::unreal
