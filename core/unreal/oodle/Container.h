#pragma once

#include <QByteArray>

namespace dryfire::unreal::oodle {

/// Unpacks the container in which Unreal 5 keeps a payload, such as a mesh's triangles, and checks its CRC and hash.
/// The bytes may go on past its end. `rawSize` is what the package says of the result. It throws FileException.
QByteArray unpackContainer(QByteArrayView bytes, std::int64_t rawSize);

} // namespace dryfire::unreal::oodle
