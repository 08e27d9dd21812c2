#include "core/unreal/package/PackageFile.h"

#include "core/files/FileException.h"
#include "core/unreal/package/Blake3.h"
#include "core/unreal/package/Layout.h"
#include "core/unreal/package/Tables.h"

#include <QtEndian>

#include <unordered_map>

namespace dryfire::unreal {
namespace {

class FileWriter final : public ArchiveWriter
{
public:
    explicit FileWriter(const Package &package)
        : ArchiveWriter(package)
    {
        for (std::size_t index = 0; index < package.names.size(); ++index)
            m_nameIndices.emplace(package.names[index].text, std::int32_t(index));
    }

private:
    void transfer(Name &name) override
    {
        const auto found = m_nameIndices.find(name.entry());
        if (found == m_nameIndices.end())
            fail("The name " + name.text() + " is not in the table of names.");
        std::int32_t number = name.number();
        (*this)(found->second, number);
    }

    void transfer(ObjectRef &object) override { (*this)(object.number); }

    std::unordered_map<std::string_view, std::int32_t> m_nameIndices;
};

Package readWith(const QByteArray &file, void (*serialize)(Archive &, Package &))
{
    if (file.startsWith("version https://git-lfs"))
        throw FileException({}, "This is a Git LFS pointer and not the asset itself.",
                            "Run \"git lfs pull\" and try again.");
    Package package;
    package.file = file;
    ArchiveReader reader(package);
    serialize(reader, package);
    return package;
}

Export withBodyRead(const Package &package, Export object)
{
    const Name &className = package.nameOf(object.objectClass);
    object.body = ObjectBody();
    if (className == "AssetImportData")
        object.body->importJson.emplace();
    if (className == "MetaData")
        object.body->metadata.emplace();
    if (className == "DataTable" || className == "CurveTable")
        object.body->table = {className == "CurveTable" ? std::optional<std::uint8_t>(0) : std::nullopt};
    ArchiveReader reader(package);
    reader.section(object.offset);
    reader.sized(object.size, [&] { serializeBody(reader, object); });
    return object;
}

/// An export stays as bytes unless its properties are where its entry says that they are.
void readBodyIfUnderstood(const Package &package, Export &object)
{
    try {
        Export read = withBodyRead(package, object);
        if (package.version().ue5 < ue5::scriptOffsets
            || (read.scriptBegin == object.scriptBegin && read.scriptEnd == object.scriptEnd))
            object = std::move(read);
    } catch (const FileException &) {
        object.body.reset();
    }
}

/// Both identities are a hash of the file with that field zero, so that the same content gives the same bytes.
QByteArray writeWithNewIdentity(Package package)
{
    Summary &summary = package.summary;
    summary.guid = {};
    summary.savedHash = {};
    const Blake3Hash hash = blake3(writePackage(package).chopped(package.trailer.size()));
    std::copy_n(hash.begin(), summary.guid.size(), summary.guid.begin());
    std::copy_n(hash.begin(), summary.savedHash.size(), summary.savedHash.begin());
    return writePackage(std::move(package));
}

[[noreturn]] void refuseToEdit(const std::string &problem)
{
    throw FileException({}, problem, "Make the change in Unreal, or use File > Export.", Fault::Unsupported);
}

} // namespace

Package readObjectTables(const QByteArray &file)
{
    return readWith(file, serializeObjectTables);
}

ObjectBody readBody(const Package &package, const Export &object)
{
    return std::move(*withBodyRead(package, object).body);
}

std::vector<RegistryEntry> readRegistry(const Package &package)
{
    Package read{.summary = package.summary};
    ArchiveReader reader(package);
    serializeRegistryEntries(reader, read);
    return std::move(read.registry);
}

Package readPackage(const QByteArray &file)
{
    Package package = readWith(file, serializePackage);
    for (Export &object : package.exports)
        readBodyIfUnderstood(package, object);
    return package;
}

QByteArray writePackage(Package package)
{
    // The first pass learns the offsets and sizes, which the second writes ahead of what they describe.
    FileWriter measuring(package);
    serializePackage(measuring, package);
    FileWriter writer(package);
    serializePackage(writer, package);
    return writer.written();
}

Package readEditablePackage(const QByteArray &file)
{
    if (readObjectTables(file).version().ue5 > ue5::newestWritten)
        refuseToEdit("This asset is from a newer Unreal than Dryfire can write.");
    Package package = readPackage(file);
    if (!package.bulkData.isEmpty() || writePackage(package) != file)
        refuseToEdit("This asset has a layout that Dryfire cannot reproduce, so it is left alone.");
    return package;
}

QByteArray editPackage(const QByteArray &file, const std::function<void(Package &)> &change)
{
    const Package original = readEditablePackage(file);
    Package edited = original;
    change(edited);
    deriveTables(edited, original);
    return writePackage(edited) == file ? file : writeWithNewIdentity(std::move(edited));
}

QByteArray writeNewPackage(Package package)
{
    Package empty;
    empty.summary.version = package.version();
    deriveTables(package, empty);
    return writeWithNewIdentity(std::move(package));
}

bool isTooOldToRead(const QByteArray &bytes)
{
    const auto word = [&](int index) { return qFromLittleEndian<qint32>(bytes.constData() + 4 * qsizetype(index)); };
    if (bytes.size() < 16 || std::uint32_t(word(0)) != packageMagic)
        return false;
    const int version = word(word(1) == legacy::onlyWithoutUe3Version ? 2 : 3);
    return version > 0 && version < ue4::oldestRead;
}

void refuseUnverified()
{
    throw FileException({}, "The changed asset did not read back with the values that were given to it.",
                        "Make the change in Unreal, or use File > Export.");
}

} // namespace dryfire::unreal
