#pragma once

#include <cstdint>

namespace dryfire::unreal {

/// The numbers that decide a package's layout. The engine's own version never does, since source builds write 0.0.0.
struct Version
{
    std::int32_t legacy = 0;
    std::int32_t ue3 = 0;
    std::int32_t ue4 = 0;
    /// This is 0 in a file from Unreal 4.
    std::int32_t ue5 = 0;
    std::int32_t licensee = 0;
};

// The versions at which the layout changes. They are compared by order, since values in between occur. Legacy
// versions count downwards.
namespace legacy {
constexpr int oldest = -3;
constexpr int onlyWithoutUe3Version = -4;
constexpr int unnamedCustomVersions = -6;
constexpr int noTextureAllocations = -7;
constexpr int hasUe5Version = -8;
constexpr int newest = -9;
} // namespace legacy

namespace ue4 {
constexpr int oldestRead = 384;
constexpr int structGuids = 441;
constexpr int compatibleEngine = 444;
constexpr int gatherableText = 459;
constexpr int assetFlag = 485;
constexpr int itemTags = 500;
constexpr int propertyGuids = 503;
constexpr int nameHashes = 504;
constexpr int preloadDependencies = 507;
constexpr int archetypes = 508;
constexpr int containerTypes = 509;
constexpr int searchableNames = 510;
constexpr int wideExportSizes = 511;
constexpr int softPathNames = 514;
constexpr int oldestWritten = 514;
constexpr int localisationId = 516;
constexpr int persistentGuid = 518;
constexpr int importPackageName = 520;
constexpr int dependencyData = 521;
} // namespace ue4

namespace ue5 {
constexpr int exportNameCount = 1001;
constexpr int payloadTable = 1002;
constexpr int optionalResources = 1003;
constexpr int largeWorlds = 1004;
constexpr int noExportGuid = 1005;
constexpr int inheritedExports = 1006;
constexpr int trailer = 1006;
constexpr int classPathsInRegistry = 1006;
constexpr int twoNameSoftPaths = 1007;
constexpr int softPathList = 1008;
constexpr int packageNameInSummary = 1008;
constexpr int dataResources = 1009;
constexpr int scriptOffsets = 1010;
constexpr int tagExtensions = 1011;
constexpr int tagTypeTrees = 1012;
constexpr int buildDependencies = 1013;
constexpr int metadataSection = 1014;
constexpr int cells = 1015;
constexpr int savedHash = 1016;
constexpr int importHierarchies = 1018;
constexpr int newestWritten = 1018;
} // namespace ue5

} // namespace dryfire::unreal
