#include "core/unreal/oodle/PackedString.h"

#include "core/unreal/oodle/Huffman.h"

#include <utility>

namespace dryfire::unreal::oodle {

namespace {

constexpr auto runScript = "a run-length script";

enum class Coding { Stored = 0, Huffman = 2, RunLength = 3, SplitHuffman = 4 };

struct PackedString
{
    Coding coding = Coding::Stored;
    Bytes body;
    std::size_t contentSize = 0;
};

PackedString takeString(ByteReader &reader)
{
    const bool hasShortHeader = (reader.peek() & 0x80) != 0;
    const auto coding = Coding(reader.peek() >> 4 & 7);
    if (coding == Coding::Stored) {
        const Bytes body = reader.take(hasShortHeader ? reader.bigEndian(2) & 0xFFF : reader.bigEndian(3) & 0x3FFFF);
        return {coding, body, body.size()};
    }
    if (coding < Coding::Huffman || coding > Coding::SplitHuffman)
        refuseUnsupported("another kind of Oodle string");
    const unsigned width = hasShortHeader ? 10 : 18;
    const std::uint64_t header = reader.bigEndian(hasShortHeader ? 3 : 5);
    const Bytes body = reader.take(header % (1U << width));
    return {coding, body, (header >> width) % (1U << width) + (hasShortHeader ? body.size() : 0) + 1};
}

/// An order copies some plain bytes, and then repeats the fill byte.
struct Order
{
    std::size_t copies = 0;
    std::size_t repeats = 0;
};

/// Plain bytes are taken from the front of the script, and orders from its back.
void followScript(Bytes script, std::span<std::uint8_t> content)
{
    const auto takeLast = [&] {
        require(!script.empty(), runScript);
        return std::size_t(std::exchange(script, script.first(script.size() - 1)).back());
    };
    const auto takeFront = [&](std::size_t count) {
        require(count <= script.size(), runScript);
        return std::exchange(script, script.subspan(count)).first(count);
    };
    std::uint8_t fill = 0;
    while (!script.empty()) {
        const std::size_t code = takeLast();
        Order order;
        if (code == 0 || code >= 48)
            order = {15 - code % 16, code / 16};
        else if (code == 1)
            fill = takeFront(1).front();
        else if (const std::size_t wide = 256 * code + takeLast(); code <= 8)
            order.copies = 64 * (wide - 511);
        else if (code <= 15)
            order.repeats = 128 * (wide - 2303);
        else
            order = {wide % 64, wide / 64 - 64};
        require(order.copies + order.repeats <= content.size(), runScript);
        std::fill_n(std::ranges::copy(takeFront(order.copies), content.begin()).out, order.repeats, fill);
        content = content.subspan(order.copies + order.repeats);
    }
    require(content.empty(), runScript);
}

/// A script may begin with a packed string of its own, which must not do so in turn.
enum class Nesting { Allowed, Refused };

std::vector<std::uint8_t> contentOf(const PackedString &string, Nesting nesting)
{
    require(string.contentSize <= halfSize, "the size of a string");
    if (string.coding == Coding::Stored)
        return {string.body.begin(), string.body.end()};
    std::vector<std::uint8_t> content(string.contentSize);
    ByteReader body(string.body);
    if (string.coding != Coding::RunLength) {
        decodeHuffman(string.body, string.coding == Coding::Huffman ? Bundles::One : Bundles::Two, content);
    } else if (string.body.size() == 1) {
        std::ranges::fill(content, body.peek());
    } else if (body.peek() == 0) {
        followScript(string.body.subspan(1), content);
    } else {
        require(nesting == Nesting::Allowed, runScript);
        std::vector<std::uint8_t> script = contentOf(takeString(body), Nesting::Refused);
        script.insert(script.end(), body.rest().begin(), body.rest().end());
        followScript(script, content);
    }
    return content;
}

} // namespace

std::vector<std::uint8_t> readPackedString(ByteReader &reader)
{
    return contentOf(takeString(reader), Nesting::Allowed);
}

} // namespace dryfire::unreal::oodle
