#pragma once

#include "core/discovery/RowValues.h"
#include "core/formats/curves/CurveText.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/GameFolder.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace dryfire {

/// What one file holds that Dryfire can use.
struct GameFile
{
    QString path;
    /// The asset's path in the game, such as /Game/Curves/CV_Rifle. A .uasset states it from Unreal 5.1, and
    /// locateIn() works it out.
    std::string packagePath;
    /// The folder of the game that it lies in, once it has been located there.
    QString game;
    std::optional<CurveAsset> curve;
    /// A CurveTable's CSV has a curve for each row. splitCurveTable() makes a file of each.
    std::vector<CurveAsset> tableCurves;
    std::vector<DataRow> rows;
    /// The content of a .uasset that holds a curve or rows.
    QByteArray bytes;
    /// When it holds neither, this sentence says what it is instead.
    std::string whyUnrelated;
    /// It is a Blueprint, a table or another data asset, and may therefore have numbers or curves inside it.
    bool mayHoldSettings = false;

    bool isUnrelated() const { return !curve && tableCurves.empty() && rows.empty(); }
    /// Ignores letter case, and gives null where there is no such row.
    const DataRow *findRow(std::string_view name) const;
    /// The package path, or the file's name where that is not known.
    std::string packageOrName() const;
};

bool isUassetFile(const QString &path);
bool hasGameFileSuffix(const QString &path);

/// Reads a .uasset, or a curve as JSON or CSV. A sound file that holds something else is not an error.
/// With a `backup`, a .uasset is read from there.
Result<GameFile> readGameFile(const QString &path, const Profile &profile = shippedProfile(),
                              const QString &backup = {});

/// Each of these files has one curve, and a path that ends in # and the name of its row.
std::vector<GameFile> splitCurveTable(const GameFile &table);

/// Gives a .uasset that lies in this game its package path.
void locateIn(const GameFolder &game, GameFile &file);

} // namespace dryfire
