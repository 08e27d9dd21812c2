#include "core/unreal/values/AssetCopies.h"

#include "core/files/FileException.h"
#include "core/model/Names.h"
#include "core/unreal/package/Blake3.h"
#include "core/unreal/package/Checksums.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire::unreal {

namespace {

void renameInSummary(Package &package, const std::string &newPath)
{
    Summary &summary = package.summary;
    if (summary.packageName != "None")
        summary.packageName = newPath;
    summary.source = sourceChecksum(assetNameOf(newPath));
    // Unreal draws this at random. Here it follows from the path, so that the same copy gives the same bytes.
    std::copy_n(blake3(QByteArray::fromStdString(newPath)).begin(), summary.persistentGuid.size(),
                summary.persistentGuid.begin());
}

void renameAsset(Package &package, const std::string &path, const std::string &newPath)
{
    const std::string name = assetNameOf(path);
    const std::string newName = assetNameOf(newPath);
    const auto asset = std::ranges::find_if(package.exports, [&](const Export &object) {
        return object.outer.isNull() && equalIgnoringCase(object.name.text(), name);
    });
    if (asset == package.exports.end())
        throw FileException({}, fmt::format("{} no longer holds a data asset of that name.", path),
                            "Import the game again.");
    asset->name = Name(newName);
    const auto rename = [&](std::string &text) {
        if (equalIgnoringCase(text, name))
            text = newName;
    };
    for (Thumbnail &thumbnail : package.thumbnails)
        rename(thumbnail.objectName);
    for (RegistryEntry &entry : package.registry) {
        rename(entry.objectName);
        for (auto &[tag, value] : entry.tags) {
            if (tag == "PrimaryAssetName")
                rename(value);
        }
    }
    for (SoftPath &soft : package.softPaths) {
        if (equalIgnoringCase(soft.package.text(), path))
            soft = {Name(newPath), equalIgnoringCase(soft.asset.text(), name) ? Name(newName) : soft.asset,
                    soft.subPath};
    }
    const std::string ownEntry(Name(newPath).entry());
    if (std::ranges::count(package.names, ownEntry, &NameEntry::text) == 0)
        package.names.push_back({ownEntry, nameHashes(ownEntry)});
}

} // namespace

QByteArray withRowCopied(const QByteArray &table, const std::string &row, const std::string &newRow)
{
    return editPackage(table, [&](Package &package) {
        for (Export &object : package.exports) {
            if (!object.body || !object.body->table)
                continue;
            std::vector<Table::Row> &rows = object.body->table->rows;
            const auto find = [&](const std::string &name) {
                return std::ranges::find_if(
                    rows, [&](const Table::Row &each) { return equalIgnoringCase(each.name.text(), name); });
            };
            if (find(newRow) != rows.end())
                throw FileException({}, fmt::format("The table has a row {} already.", newRow), "Rename the weapon.");
            if (find(row) != rows.end())
                return rows.push_back({Name(newRow), find(row)->members});
        }
        throw FileException({}, fmt::format("The table no longer has the row {}.", row), "Duplicate another weapon.");
    });
}

QByteArray copyOfDataAsset(const QByteArray &file, const std::string &path, const std::string &newPath)
{
    return editPackage(file, [&](Package &package) {
        renameInSummary(package, newPath);
        renameAsset(package, path, newPath);
    });
}

} // namespace dryfire::unreal
