#pragma once

#include "core/unreal/values/StoredValues.h"
#include "core/model/Field.h"

namespace dryfire::unreal {

struct ValueEdit
{
    StoredAddress address;
    std::variant<double, CurveData> value;
    /// Where no asset stores the number yet, the engine's property is taken to be of the setting's type.
    std::optional<FieldType> typeIfAbsent = {};
};

/// The bytes of one package with the edits made. An inherited value gets an override, and its parent is left alone.
/// The result has been read back and compared. This throws FileException.
QByteArray rewriteValues(PackageStore &store, const QByteArray &file, const std::vector<ValueEdit> &edits);

} // namespace dryfire::unreal
