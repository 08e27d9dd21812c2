#pragma once

#include "core/discovery/RowValues.h"
#include "core/formats/profile/Profile.h"

#include <QByteArray>

namespace dryfire::unreal {

struct RowEdit
{
    AssetKind kind;
    std::string name;
    /// The fields to set, in a row that is added if need be. Without them the row is removed.
    std::optional<GameValues> values;
    /// The class of each curve that the values refer to, by its path. A curve that is not listed is a CurveVector.
    std::map<std::string, CurveClass> curveClasses = {};
};

struct RewrittenRows
{
    QByteArray bytes;
    /// Each sentence names something that a designer should check in Unreal.
    std::vector<std::string> notes;
};

/// The data asset with rows added, changed and removed, and with every other row and field as it was. The result has
/// been read back and compared. Throws FileException.
RewrittenRows rewriteRows(const QByteArray &file, const std::vector<RowEdit> &edits,
                          const Profile &profile = shippedProfile());

} // namespace dryfire::unreal
