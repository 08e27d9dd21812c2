#pragma once

#include "core/model/Error.h"
#include "core/model/SprayAssets.h"

#include <QStringList>

#include <optional>

namespace dryfire {

/// The indices of a table's columns, counted from 0.
struct SprayColumns
{
    int pitch = 0;
    int yaw = 1;
    std::optional<int> time = {};
};

enum class RowMeaning { Position, Step };

/// How to take a table or a viewkick file.
struct SprayReading
{
    /// If this is not set, the header names the columns.
    std::optional<SprayColumns> columns = {};
    /// These factors turn the table's units into degrees up and right.
    double pitchScale = 1;
    double yawScale = 1;
    RowMeaning rows = RowMeaning::Position;
    /// These say which pattern of a viewkick file to take, unless it has only one, and how many shots its loop is
    /// unrolled to.
    QString pattern = {};
    int shots = 30;
    /// This converts a time column that counts frames.
    std::optional<double> frameRate = {};
    /// It is false where the weapon's fire rate takes the place of the table's times.
    bool wantsTimes = true;
};

/// What there is to choose from.
struct SprayLayout
{
    /// The names of a viewkick file's patterns. Such a file has no columns.
    QStringList patterns;
    /// A heading for each, empty where there is none.
    QStringList columns;
    /// It is set if the header names a pitch and a yaw.
    std::optional<SprayColumns> named;
    /// This is what a dialog should offer first. It never takes a time or a shot's number for an angle.
    SprayColumns suggested;
    bool hasFrames = false;
    /// Its first column never falls and it has no header that names a spray, or else it has roll, as curves do.
    bool mayBeCurve = false;
};

struct SprayTable
{
    /// The first hole is at the point of aim and at time 0.
    ReferenceSprayData spray;
    std::vector<std::string> notes;
};

/// `name` is for errors.
Result<SprayLayout> inspectSprayText(const QString &text, const QString &name);
Result<SprayTable> readSprayText(const QString &text, const QString &name, const SprayReading &reading);

} // namespace dryfire
