#pragma once

#include "core/unreal/oodle/Readers.h"

namespace dryfire::unreal::oodle {

/// The coded data is one bundle of three bit streams, or two that each give half of the content.
enum class Bundles { One, Two };

/// Fills the content from the body of a Huffman string, which is a code table and then the data.
void decodeHuffman(Bytes body, Bundles bundles, std::span<std::uint8_t> content);

} // namespace dryfire::unreal::oodle
