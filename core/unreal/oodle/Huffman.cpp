#include "core/unreal/oodle/Huffman.h"

#include <numeric>
#include <vector>

namespace dryfire::unreal::oodle {

namespace {

constexpr unsigned longestCode = 11;
constexpr unsigned byteValues = 256;
constexpr auto codeTable = "a code table";

using TableReader = BitReader<Walk::Upward, BitOrder::TopFirst>;
/// The length of each byte value's code, or 0 for a value that does not occur.
using CodeLengths = std::array<int, byteValues>;

struct Symbol
{
    std::uint8_t value = 0;
    std::uint8_t length = 0;
};

/// The index is the next 11 bits of a stream.
using SymbolTable = std::array<Symbol, 1U << longestCode>;

CodeLengths readListedLengths(TableReader &bits)
{
    const unsigned count = bits.read(8);
    const unsigned width = bits.read(3);
    require(count >= 2 && width <= 4, codeTable);
    CodeLengths lengths{};
    for (unsigned index = 0, least = 0; index < count; ++index) {
        const unsigned value = bits.read(8);
        require(value >= least, codeTable);
        lengths[value] = int(bits.read(width)) + 1;
        least = value + 1;
    }
    return lengths;
}

/// The count is in truncated binary, in which the smallest values take one bit less.
unsigned readStretchCount(TableReader &bits, unsigned valueCount)
{
    if (valueCount == byteValues)
        return 0;
    const unsigned choices = 2 * std::min(valueCount, byteValues + 1 - valueCount);
    const auto width = unsigned(std::bit_width(choices - 1));
    const unsigned shortOnes = (1U << width) - choices;
    const unsigned start = bits.read(width - 1);
    return start < shortOnes ? start : 2 * start + bits.read(1) - shortOnes;
}

/// The byte values fall into stretches that are present and absent in turn. The last one that is stored is absent.
std::vector<unsigned> readPresentValues(TableReader &bits, const std::vector<unsigned> &classes, std::size_t valueCount)
{
    std::vector<unsigned> values;
    unsigned next = 0;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        const bool isAbsent = (classes.size() - index) % 2 == 1;
        const unsigned width = classes[index] + (isAbsent ? 1 : 0);
        require(width <= 8, codeTable);
        const unsigned end = next + (1U << width) + bits.read(width) - (isAbsent ? 1 : 0);
        for (; !isAbsent && next < end; ++next)
            values.push_back(next);
        next = end;
    }
    require(values.size() < valueCount && next + valueCount - values.size() <= byteValues, codeTable);
    while (values.size() < valueCount)
        values.push_back(next++);
    return values;
}

CodeLengths readLengthDifferences(TableReader &bits)
{
    const unsigned lowWidth = bits.read(2);
    std::vector<unsigned> differences(bits.read(8) + 1);
    std::vector<unsigned> classes(readStretchCount(bits, unsigned(differences.size())));
    std::ranges::generate(differences, [&] { return bits.readTally(20); });
    std::ranges::generate(classes, [&] { return bits.readTally(8); });
    for (unsigned &difference : differences)
        difference = difference << lowWidth | bits.read(lowWidth);
    const std::vector<unsigned> values = readPresentValues(bits, classes, differences.size());
    CodeLengths lengths{};
    int total = 30;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const int half = int(differences[index] / 2);
        const int difference = differences[index] % 2 == 0 ? half : -half - 1;
        lengths[values[index]] = total / 4 + 1 + difference;
        require(lengths[values[index]] >= 1, codeTable);
        total += difference;
    }
    return lengths;
}

/// The codes are canonical. A stream gives the highest bit of a code first, in its lowest place, so they are reversed.
SymbolTable symbolsFor(const CodeLengths &lengths)
{
    std::array<unsigned, longestCode + 2> nextCode{};
    for (const int length : lengths) {
        require(length <= int(longestCode), codeTable);
        if (length > 0)
            nextCode[std::size_t(length) + 1] += 1U << (longestCode - unsigned(length));
    }
    std::partial_sum(nextCode.begin(), nextCode.end(), nextCode.begin());
    SymbolTable symbols;
    require(nextCode.back() == symbols.size(), codeTable);
    for (unsigned value = 0; value < byteValues; ++value) {
        const auto length = unsigned(lengths[value]);
        if (length == 0)
            continue;
        unsigned reversed = 0;
        for (unsigned bit = 0; bit < length; ++bit)
            reversed |= (nextCode[length] >> (longestCode - 1 - bit) & 1) << bit;
        nextCode[length] += 1U << (longestCode - length);
        for (; reversed < symbols.size(); reversed += 1U << length)
            symbols[reversed] = {std::uint8_t(value), std::uint8_t(length)};
    }
    return symbols;
}

/// One look at a stream gives enough bits for five codes, which fill every third byte from `first` on.
template <typename Stream>
void decodeRound(Stream &stream, const SymbolTable &symbols, std::span<std::uint8_t> round, std::size_t first)
{
    std::uint64_t bits = stream.peek();
    unsigned used = 0;
    for (std::size_t at = first; at < round.size(); at += 3) {
        const Symbol symbol = symbols[bits % symbols.size()];
        round[at] = symbol.value;
        bits >>= symbol.length;
        used += symbol.length;
    }
    stream.skip(used);
}

void decodeBundle(Bytes bundle, const SymbolTable &symbols, std::span<std::uint8_t> content)
{
    constexpr std::size_t bytesPerRound = 15;
    ByteReader reader(bundle);
    const Bytes front = reader.take(reader.littleEndian(2));
    const Bytes back = reader.rest();
    BitReader<Walk::Upward, BitOrder::BottomFirst> first(front);
    BitReader<Walk::Downward, BitOrder::BottomFirst> second(back);
    BitReader<Walk::Upward, BitOrder::BottomFirst> third(back);
    for (std::size_t at = 0; at < content.size(); at += bytesPerRound) {
        const std::span<std::uint8_t> round = content.subspan(at, std::min(bytesPerRound, content.size() - at));
        decodeRound(first, symbols, round, 0);
        decodeRound(second, symbols, round, 1);
        decodeRound(third, symbols, round, 2);
    }
    require(first.usedBytes() == front.size() && second.usedBytes() + third.usedBytes() == back.size(),
            "the length of some coded data");
}

} // namespace

void decodeHuffman(Bytes body, Bundles bundles, std::span<std::uint8_t> content)
{
    TableReader bits(body);
    const unsigned form = bits.read(2);
    if (form % 2 == 1)
        refuseUnsupported("a third form of Oodle code table");
    const SymbolTable symbols = symbolsFor(form == 0 ? readListedLengths(bits) : readLengthDifferences(bits));
    ByteReader data(body);
    data.take(bits.usedBytes());
    const std::size_t inFirst = bundles == Bundles::Two ? (content.size() + 1) / 2 : 0;
    if (bundles == Bundles::Two)
        decodeBundle(data.take(data.littleEndian(3)), symbols, content.first(inFirst));
    decodeBundle(data.rest(), symbols, content.subspan(inFirst));
}

} // namespace dryfire::unreal::oodle
