#include "core/unreal/package/Checksums.h"

#include "core/files/Text.h"

#include <QtEndian>
#include <zlib.h>

#include <algorithm>
#include <array>

namespace dryfire::unreal {
namespace {

/// The table of the unreflected CRC-32.
constexpr std::array<std::uint32_t, 256> crcTable = [] {
    constexpr std::uint32_t polynomial = 0x04C11DB7;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = (table[byte] << 1) ^ (table[byte] >> 31 ? polynomial : 0);
    }
    return table;
}();

/// Each UTF-16 unit, with a to z made upper case, as so many bytes from the lowest up.
std::vector<std::uint8_t> upperCaseBytes(const QString &text, int bytesPerUnit)
{
    std::vector<std::uint8_t> bytes;
    for (const QChar character : text) {
        const char16_t unit = (character.unicode() < 128 ? character.toUpper() : character).unicode();
        for (int byte = 0; byte < bytesPerUnit; ++byte)
            bytes.push_back(std::uint8_t(unit >> (8 * byte)));
    }
    return bytes;
}

} // namespace

std::uint32_t nameHashes(std::string_view text)
{
    const QString characters = toQString(text);
    const bool isAscii = std::ranges::all_of(characters, [](QChar c) { return c.unicode() < 128; });
    std::uint32_t caseless = 0;
    for (const std::uint8_t byte : upperCaseBytes(characters, isAscii ? 1 : 2))
        caseless = (caseless >> 8) ^ crcTable[(caseless ^ byte) & 0xFF];
    uLong exact = 0;
    for (const QChar character : characters) {
        std::array<Bytef, 4> widened{};
        qToLittleEndian(std::uint32_t(character.unicode()), widened.data());
        exact = crc32(exact, widened.data(), widened.size());
    }
    return (caseless & 0xFFFF) | std::uint32_t(exact << 16);
}

std::uint32_t sourceChecksum(std::string_view assetName)
{
    std::uint32_t crc = 0xFFFFFFFF;
    for (const std::uint8_t byte : upperCaseBytes(toQString(assetName), 2))
        crc = (crc << 8) ^ crcTable[(crc >> 24) ^ byte];
    return ~crc;
}

} // namespace dryfire::unreal
