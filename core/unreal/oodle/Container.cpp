#include "core/unreal/oodle/Container.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/unreal/oodle/Kraken.h"
#include "core/unreal/package/Blake3.h"

#include <fmt/format.h>
#include <zlib.h>

namespace dryfire::unreal::oodle {

namespace {

constexpr std::size_t containerHeaderSize = 64;
constexpr unsigned blockSizeExponent = 18;
constexpr std::size_t rawBlockSize = std::size_t{1} << blockSizeExponent;

enum class Method : std::uint8_t { Stored = 0, Oodle = 3 };

struct Container
{
    Method method = Method::Stored;
    std::uint64_t rawSize = 0;
    Bytes hash;
    Bytes blockSizes = {};
    Bytes data = {};
};

Container readContainer(Bytes bytes)
{
    constexpr std::uint64_t magic = 0xB7756362;
    constexpr std::size_t checkedFrom = 8;
    ByteReader header(bytes);
    require(header.bigEndian(4) == magic, "the start of its container");
    const std::uint64_t crc = header.bigEndian(4);
    const auto method = Method(header.bigEndian(1));
    header.take(2);
    const std::uint64_t exponent = header.bigEndian(1);
    const std::uint64_t blockCount = header.bigEndian(4);
    const std::uint64_t rawSize = header.bigEndian(8);
    ByteReader whole(ByteReader(bytes).take(header.bigEndian(8)));
    Container container{method, rawSize, header.take(Blake3Hash().size())};
    whole.take(containerHeaderSize);
    container.blockSizes = whole.take(method == Method::Stored ? 0 : 4 * blockCount);
    container.data = whole.rest();
    const Bytes checked = bytes.subspan(checkedFrom, containerHeaderSize + container.blockSizes.size() - checkedFrom);
    require(crc32_z(0, checked.data(), checked.size()) == crc, "the CRC of its container");
    if (method == Method::Stored)
        return container;
    if (method != Method::Oodle || exponent != blockSizeExponent)
        refuseUnsupported("another method than Oodle in blocks of 256 KB");
    require(blockCount == (rawSize + rawBlockSize - 1) / rawBlockSize, "the number of blocks");
    return container;
}

void unpackInto(const Container &container, std::span<std::uint8_t> raw)
{
    ByteReader data(container.data);
    if (container.method == Method::Stored)
        std::ranges::copy(data.take(raw.size()), raw.begin());
    for (ByteReader sizes(container.blockSizes); !sizes.rest().empty();) {
        const std::span<std::uint8_t> block = raw.first(std::min(rawBlockSize, raw.size()));
        const Bytes stored = data.take(sizes.bigEndian(4));
        require(stored.size() <= block.size(), "the size of a block");
        decodeKrakenBlock(stored, block);
        raw = raw.subspan(block.size());
    }
    require(data.rest().empty(), "the size of its container");
}

} // namespace

QByteArray unpackContainer(QByteArrayView bytes, std::int64_t rawSize)
{
    const Container container =
        readContainer({reinterpret_cast<const std::uint8_t *>(bytes.data()), std::size_t(bytes.size())});
    require(container.rawSize == std::uint64_t(rawSize), "its unpacked size");
    if (container.rawSize > limits::unpackedMeshBytes)
        throw FileException({}, fmt::format("Unpacked, it is larger than {} GB.", limits::unpackedMeshBytes >> 30),
                            "Give it simple collision in Unreal.");
    QByteArray raw(rawSize, Qt::Uninitialized);
    unpackInto(container, {reinterpret_cast<std::uint8_t *>(raw.data()), std::size_t(raw.size())});
    require(std::ranges::equal(blake3(raw), container.hash), "its hash");
    return raw;
}

} // namespace dryfire::unreal::oodle
