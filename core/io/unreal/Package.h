#pragma once

#include "core/io/unreal/ByteReader.h"

#include <optional>
#include <vector>

namespace dryfire {

/// The object versions at which the layout changes. They are compared with >=, since values in between occur.
namespace ue4 {
constexpr int oldestRead = 514;
constexpr int localisationId = 516;
constexpr int persistentGuid = 518;
constexpr int importPackageName = 520;
} // namespace ue4

namespace ue5 {
constexpr int exportNameCount = 1001;
constexpr int payloadTable = 1002;
constexpr int optionalResources = 1003;
constexpr int noExportGuid = 1005;
constexpr int inheritedExports = 1006;
constexpr int softPathList = 1008;
constexpr int scriptOffsets = 1010;
constexpr int tagExtensions = 1011;
constexpr int tagTypeTrees = 1012;
constexpr int metaDataOffset = 1014;
constexpr int cells = 1015;
constexpr int savedHash = 1016;
constexpr int importHierarchies = 1018;
} // namespace ue5

/// The header of an uncooked .uasset: its names and its tables of objects. Its functions throw ReadFailure.
class Package
{
public:
    struct Export
    {
        std::string className;
        std::string name;
        /// False for a part of another object, such as a curve inside a Blueprint's timeline.
        bool isTopLevel = false;
        ByteReader body;
        /// Where in the file its 64-bit size is. Its offset follows.
        std::int64_t sizeAt = 0;
        std::optional<std::int64_t> scriptEndAt = {};
    };

    /// The bytes must outlive the package.
    explicit Package(QByteArrayView bytes);

    /// 0 for a file from Unreal 4.
    int ue5Version() const { return m_ue5Version; }
    /// Such as /Game/Curves/CV_Rifle. Empty in files from before 5.1.
    const std::string &path() const { return m_path; }
    const std::vector<std::string> &names() const { return m_names; }
    const std::vector<Export> &exports() const { return m_exports; }

    /// Where in the summary the 64-bit offsets of what follows the exports are: the bulk data, and any payload table.
    std::vector<std::int64_t> trailingOffsetPositions() const;

    std::string readName(ByteReader &in) const;
    /// Reads an object reference and gives the path of the other package that it points into, or else nothing.
    std::string readReferencedPackage(ByteReader &in) const;

private:
    struct Import
    {
        std::string name;
        std::int32_t outer = 0;
    };

    void readVersions(ByteReader &in);
    void readImports(ByteReader in, std::int32_t count);
    void readExports(ByteReader in, std::int32_t count);
    const Import *importAt(std::int32_t reference, const ByteReader &in) const;

    int m_ue4Version = 0;
    int m_ue5Version = 0;
    std::string m_path;
    std::vector<std::string> m_names;
    std::vector<Import> m_imports;
    std::vector<Export> m_exports;
    /// The part of the summary that only a writer needs.
    ByteReader m_restOfSummary;
};

} // namespace dryfire
