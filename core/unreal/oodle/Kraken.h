#pragma once

#include "core/unreal/oodle/Readers.h"

namespace dryfire::unreal::oodle {

/// Unpacks one block of a container. Blocks are independent, and the output has the block's raw size.
void decodeKrakenBlock(Bytes stored, std::span<std::uint8_t> output);

} // namespace dryfire::unreal::oodle
