#pragma once

#include "core/model/Field.h"
#include "core/unreal/values/StoredValues.h"

namespace dryfire::unreal {

struct CurveReference
{
    /// It is empty for a reference to nothing.
    std::string package;
    CurveClass curveClass = CurveClass::CurveVector;
};

struct ValueEdit
{
    Address address;
    std::variant<double, CurveData, CurveReference> value;
    /// Where no asset stores the number yet, the engine's property is taken to be of the setting's type.
    std::optional<FieldType> typeIfAbsent = {};
};

/// The bytes of one package with the edit made. An inherited value gets an override, and its parent is left alone.
/// The result has been read back and compared. This throws FileException.
QByteArray rewriteValue(PackageStore &store, const QByteArray &file, const ValueEdit &edit);

} // namespace dryfire::unreal
