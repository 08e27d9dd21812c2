#pragma once

#include "core/model/Field.h"
#include "core/model/RecoilAssets.h"

#include <QString>

#include <optional>

namespace dryfire {

/// A weapon or an aim punch as a data asset has it.
struct DataEntry
{
    struct CurveReference
    {
        const Field *field;
        /// A package path.
        std::string path;
    };

    /// Its references are not set.
    std::shared_ptr<Asset> asset;
    std::vector<CurveReference> curves;
};

/// What one file holds that Dryfire can use.
struct GameFile
{
    QString path;
    /// Such as /Game/Curves/CV_Rifle, for a .uasset that says so or lies in a Content folder.
    std::string packagePath;
    std::optional<CurveAsset> curve;
    std::vector<DataEntry> entries;
    /// When it holds neither: a sentence that says what it is instead.
    std::string whyUnrelated;

    bool isUnrelated() const { return !curve && entries.empty(); }
};

/// SHA-256, in hexadecimal.
std::string fingerprintOf(QByteArrayView bytes);

bool hasGameFileSuffix(const QString &path);

/// Reads a .uasset, or a curve as JSON or CSV. A sound file that holds something else is not an error.
Result<GameFile> readGameFile(const QString &path);

/// The nearest folder named Content above a file, or nothing.
QString contentFolderOf(const QString &path);

} // namespace dryfire
