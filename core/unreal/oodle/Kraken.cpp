#include "core/unreal/oodle/Kraken.h"

#include "core/unreal/oodle/PackedString.h"

#include <cstring>

namespace dryfire::unreal::oodle {

namespace {

constexpr auto looseBits = "a list of distances or lengths";
constexpr auto matchStep = "a match";
/// No distance is less than this, so that a match can be copied in pieces of this size.
constexpr std::size_t leastDistance = 8;

/// A literal is either the output byte itself, or its difference from the byte at the latest distance.
enum class Literals { Differences, Plain };

/// What the steps of a half draw on, each in order.
struct StepInputs
{
    std::vector<std::uint8_t> literals;
    std::vector<std::uint8_t> steps;
    std::vector<std::uint32_t> distances = {};
    std::vector<std::uint32_t> longLengths = {};
};

void readLooseBits(Bytes bits, Bytes distanceClasses, Bytes lengthBytes, StepInputs &inputs)
{
    constexpr unsigned longestTally = 12;
    constexpr std::uint8_t hasSurplus = 255;
    BitReader<Walk::Upward, BitOrder::TopFirst> up(bits);
    BitReader<Walk::Downward, BitOrder::TopFirst> down(bits);
    const auto readGamma = [](auto &reader, unsigned leastWidth) {
        const unsigned width = reader.readTally(longestTally) + leastWidth;
        return (1U << width) - (1U << leastWidth) + reader.read(width);
    };
    require(readGamma(down, 0) == std::size_t(std::ranges::count(lengthBytes, hasSurplus)), looseBits);
    inputs.distances.reserve(distanceClasses.size());
    for (const unsigned distanceClass : distanceClasses) {
        require(distanceClass < 176, looseBits);
        const unsigned width = distanceClass / 16 + 4;
        const std::uint32_t extra = inputs.distances.size() % 2 == 0 ? up.read(width) : down.read(width);
        inputs.distances.push_back(16 * ((1U << width) + extra) + distanceClass % 16 - 248);
    }
    inputs.longLengths.reserve(lengthBytes.size());
    std::size_t surpluses = 0;
    for (const unsigned length : lengthBytes) {
        inputs.longLengths.push_back(length + 3);
        if (length == hasSurplus)
            inputs.longLengths.back() += surpluses++ % 2 == 0 ? readGamma(up, 6) : readGamma(down, 6);
    }
    require(up.usedBytes() + down.usedBytes() == bits.size(), looseBits);
}

StepInputs readStepInputs(ByteReader body)
{
    const auto readUnlessVariant = [&] {
        if (body.peek() & 0x80)
            refuseUnsupported("another variant of Oodle's Kraken");
        return readPackedString(body);
    };
    StepInputs inputs{readUnlessVariant(), readPackedString(body)};
    const std::vector<std::uint8_t> distanceClasses = readUnlessVariant();
    const std::vector<std::uint8_t> lengthBytes = readPackedString(body);
    readLooseBits(body.rest(), distanceClasses, lengthBytes, inputs);
    return inputs;
}

/// Writes a half from its steps. The output starts with the block and ends with the half.
class StepRunner
{
public:
    StepRunner(const StepInputs &inputs, Literals style, std::span<std::uint8_t> output, std::size_t start)
        : m_literals(inputs.literals)
        , m_distances(inputs.distances)
        , m_longLengths(inputs.longLengths)
        , m_style(style)
        , m_output(output)
        , m_at(start)
    {
    }

    void run(Bytes steps)
    {
        for (const unsigned step : steps) {
            putLiterals(step % 4 == 3 ? takeNext(m_longLengths) : step % 4);
            const unsigned lengthCode = step / 4 % 16;
            const unsigned choice = step / 64;
            const std::size_t distance = choice == 3 ? takeNext(m_distances) : m_remembered[choice];
            m_remembered = {distance, m_remembered[choice == 0 ? 1 : 0], m_remembered[choice <= 1 ? 2 : 1]};
            putMatch(lengthCode == 15 ? 14 + takeNext(m_longLengths) : lengthCode + 2);
        }
        putLiterals(m_literals.size());
        require(m_at == m_output.size() && m_distances.empty() && m_longLengths.empty(), matchStep);
    }

private:
    static std::size_t takeNext(std::span<const std::uint32_t> &list)
    {
        require(!list.empty(), matchStep);
        const std::size_t next = list.front();
        list = list.subspan(1);
        return next;
    }

    void putLiterals(std::size_t count)
    {
        require(count <= m_literals.size() && count <= m_output.size() - m_at, matchStep);
        std::uint8_t *to = m_output.data() + m_at;
        const std::uint8_t *earlier = to - m_remembered.front();
        const std::uint8_t mask = m_style == Literals::Differences ? 0xFF : 0;
        for (const std::uint8_t literal : m_literals.first(count))
            *to++ = std::uint8_t(literal + (*earlier++ & mask));
        m_literals = m_literals.subspan(count);
        m_at += count;
    }

    void putMatch(std::size_t length)
    {
        const std::size_t room = m_output.size() - m_at;
        require(m_remembered.front() <= m_at && length <= room, matchStep);
        std::uint8_t *to = m_output.data() + m_at;
        const std::uint8_t *from = to - m_remembered.front();
        std::size_t done = 0;
        // A piece may pass the end of the match, since the next step writes there again.
        for (; done < length && done + leastDistance <= room; done += leastDistance)
            std::memcpy(to + done, from + done, leastDistance);
        for (; done < length; ++done)
            to[done] = from[done];
        m_at += length;
    }

    Bytes m_literals;
    std::span<const std::uint32_t> m_distances;
    std::span<const std::uint32_t> m_longLengths;
    Literals m_style;
    std::span<std::uint8_t> m_output;
    std::size_t m_at;
    std::array<std::size_t, 3> m_remembered{leastDistance, leastDistance, leastDistance};
};

/// The output starts with the block and ends with the half, which begins at `start`.
void decodeHalf(ByteReader &reader, std::span<std::uint8_t> output, std::size_t start)
{
    constexpr auto halfHeader = "the header of half a block";
    const std::span<std::uint8_t> half = output.subspan(start);
    if (!(reader.peek() & 0x80)) {
        const std::vector<std::uint8_t> content = readPackedString(reader);
        require(content.size() == half.size(), halfHeader);
        std::ranges::copy(content, half.begin());
        return;
    }
    const std::uint64_t header = reader.bigEndian(3);
    const std::uint64_t style = header >> 19 & 15;
    ByteReader body(reader.take(header & 0x7FFFF));
    if (style > 1)
        refuseUnsupported("another style of Oodle's Kraken");
    if (body.rest().size() >= half.size()) {
        require(body.rest().size() == half.size() && style == 0, halfHeader);
        std::ranges::copy(body.rest(), half.begin());
        return;
    }
    if (start == 0) {
        std::ranges::copy(body.take(leastDistance), half.begin());
        start = leastDistance;
    }
    const StepInputs inputs = readStepInputs(body);
    StepRunner(inputs, Literals(style), output, start).run(inputs.steps);
}

} // namespace

void decodeKrakenBlock(Bytes stored, std::span<std::uint8_t> output)
{
    constexpr std::uint64_t krakenWithoutChecksums = 0x8C06;
    constexpr std::uint64_t oneRepeatedByte = 0x07FFFF;
    if (stored.size() == output.size()) {
        std::ranges::copy(stored, output.begin());
        return;
    }
    ByteReader reader(stored);
    if (reader.bigEndian(2) != krakenWithoutChecksums)
        refuseUnsupported("another of Oodle's compressors than Kraken");
    if (const std::uint64_t number = reader.bigEndian(3); number == oneRepeatedByte) {
        std::ranges::fill(output, reader.take(1).front());
    } else {
        require(number + 1 == reader.rest().size(), "the header of a block");
        for (std::size_t start = 0; start < output.size(); start += halfSize)
            decodeHalf(reader, output.first(std::min(output.size(), start + halfSize)), start);
    }
    require(reader.rest().empty(), "the size of a block");
}

} // namespace dryfire::unreal::oodle
