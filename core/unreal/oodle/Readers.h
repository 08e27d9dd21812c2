#pragma once

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

// The readers and refusals that the parts of the Oodle decoder share.

namespace dryfire::unreal::oodle {

using Bytes = std::span<const std::uint8_t>;

/// These throw FileException. The subject is a phrase such as "a code table".
[[noreturn]] void refuseDamaged(std::string_view subject);
[[noreturn]] void refuseUnsupported(std::string_view subject);

inline void require(bool isSound, std::string_view subject)
{
    if (!isSound) [[unlikely]]
        refuseDamaged(subject);
}

/// Takes whole bytes from the front of a range, and refuses to pass its end.
class ByteReader
{
public:
    explicit ByteReader(Bytes bytes)
        : m_rest(bytes)
    {
    }

    Bytes rest() const { return m_rest; }
    std::uint8_t peek() const { return ByteReader(m_rest).take(1).front(); }

    Bytes take(std::uint64_t count)
    {
        require(count <= m_rest.size(), "a size");
        const Bytes taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    std::uint64_t bigEndian(std::size_t count)
    {
        std::uint64_t number = 0;
        for (const std::uint8_t byte : take(count))
            number = number << 8 | byte;
        return number;
    }

    std::uint64_t littleEndian(std::size_t count) { return qbswap(bigEndian(count)) >> (64 - 8 * count); }

private:
    Bytes m_rest;
};

enum class Walk { Upward, Downward };
enum class BitOrder { TopFirst, BottomFirst };

/// Reads bits from either end of a range. Past the other end it reads zeros, so the caller must check usedBytes().
template <Walk walk, BitOrder order>
class BitReader
{
public:
    explicit BitReader(Bytes bytes)
        : m_bytes(bytes)
    {
    }

    std::size_t usedBytes() const { return (m_position + 7) / 8; }
    void skip(unsigned count) { m_position += count; }

    /// Returns at least the next 57 bits. The first is the highest if the order is top first, and otherwise the lowest.
    std::uint64_t peek() const
    {
        const std::size_t done = std::min(m_position / 8, m_bytes.size());
        const std::size_t left = m_bytes.size() - done;
        std::array<std::uint8_t, 8> window{};
        if (left >= window.size()) [[likely]]
            std::copy_n(m_bytes.data() + (walk == Walk::Upward ? done : left - window.size()), window.size(),
                        window.data());
        else if (walk == Walk::Upward)
            std::ranges::copy(m_bytes.last(left), window.begin());
        else
            std::ranges::copy_backward(m_bytes.first(left), window.end());
        const auto word = (walk == Walk::Upward) == (order == BitOrder::TopFirst)
            ? qFromBigEndian<quint64>(window.data())
            : qFromLittleEndian<quint64>(window.data());
        return order == BitOrder::TopFirst ? word << (m_position % 8) : word >> (m_position % 8);
    }

    /// Reads a number of up to 32 bits.
    std::uint32_t read(unsigned count)
        requires(order == BitOrder::TopFirst)
    {
        const std::uint64_t bits = peek() >> 32 >> (32 - count);
        skip(count);
        return std::uint32_t(bits);
    }

    /// Counts the zeros before the next one, and consumes that too.
    unsigned readTally(unsigned most)
        requires(order == BitOrder::TopFirst)
    {
        const auto zeros = unsigned(std::countl_zero(peek()));
        require(zeros <= most, "a run of zero bits");
        skip(zeros + 1);
        return zeros;
    }

private:
    Bytes m_bytes;
    std::size_t m_position = 0;
};

} // namespace dryfire::unreal::oodle
