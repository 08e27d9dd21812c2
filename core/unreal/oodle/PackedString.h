#pragma once

#include "core/unreal/oodle/Readers.h"

#include <vector>

namespace dryfire::unreal::oodle {

/// The most output of half a block, and so the most content of a string.
constexpr std::size_t halfSize = 131'072;

/// Reads a string that is stored, Huffman coded or run-length coded, and returns its content.
std::vector<std::uint8_t> readPackedString(ByteReader &reader);

} // namespace dryfire::unreal::oodle
