#pragma once

#include <QByteArrayView>

#include <array>
#include <cstdint>

namespace dryfire::unreal {

using Blake3Hash = std::array<std::uint8_t, 32>;

/// The unkeyed BLAKE3 hash, which Unreal uses for a package's saved hash and for its payloads.
Blake3Hash blake3(QByteArrayView bytes);

} // namespace dryfire::unreal
