#pragma once

#include <cstdint>
#include <string_view>

namespace dryfire::unreal {

/// The two hashes that follow a name table entry. The one that ignores letter case is in the low half.
std::uint32_t nameHashes(std::string_view text);

/// The summary's "source" field for an asset of this name.
std::uint32_t sourceChecksum(std::string_view assetName);

} // namespace dryfire::unreal
