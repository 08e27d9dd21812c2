#include "core/unreal/package/TailReader.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"

#include <zlib.h>

namespace dryfire::unreal {

namespace {

QByteArray inflateChunks(const QByteArray &stored)
{
    // Deflate cannot pack better than this, which bounds what a damaged header can make us allocate.
    constexpr std::int64_t bestRatio = 1100;
    TailReader reader(stored);
    const auto [magic, chunkSize, storedTotal, rawTotal] = reader.read<std::array<std::int64_t, 4>>();
    if (std::uint32_t(magic) != packageMagic || chunkSize <= 0 || rawTotal < 0
        || rawTotal > std::min(limits::packageBytes, bestRatio * std::int64_t(stored.size())))
        reader.fail("The data is not packed with zlib, or is damaged.");
    std::vector<std::array<std::int64_t, 2>> chunks;
    for (std::int64_t left = rawTotal; left > 0; left -= chunkSize)
        chunks.push_back(reader.read<std::array<std::int64_t, 2>>());
    QByteArray raw(rawTotal, '\0');
    std::int64_t filled = 0;
    for (const auto &[storedSize, rawSize] : chunks) {
        const QByteArray chunk = reader.take(storedSize);
        auto size = uLongf(rawTotal - filled);
        if (uncompress(reinterpret_cast<Bytef *>(raw.data() + filled), &size,
                       reinterpret_cast<const Bytef *>(chunk.constData()), uLong(chunk.size()))
                != Z_OK
            || std::int64_t(size) != rawSize)
            reader.fail("The packed data is damaged.");
        filled += rawSize;
    }
    return raw;
}

} // namespace

void TailReader::Items::refuseIndex()
{
    throw FileException({}, "An index points outside its array: the file is damaged.",
                        "Get the file again from version control, or save it again in Unreal.");
}

TailReader::TailReader(const QByteArray &bytes)
    : m_bytes{.file = bytes}
    , m_reader(m_bytes)
{
}

QByteArray TailReader::take(std::int64_t size)
{
    QByteArray bytes;
    m_reader.sharedBytes(bytes, size);
    return bytes;
}

TailReader::Items TailReader::readArray(std::int32_t itemSize)
{
    const auto count = read<std::int32_t>();
    m_reader.checkCount(count);
    return {itemSize, count, take(std::int64_t(itemSize) * count)};
}

QByteArray TailReader::readBulkData(const Package &package)
{
    constexpr std::uint32_t isAtEndOfFile = 0x1;
    constexpr std::uint32_t isPacked = 0x2;
    constexpr std::uint32_t hasWideSizes = 0x2000;
    constexpr std::uint32_t hasAbsoluteOffset = 0x10000;
    const auto flags = read<std::uint32_t>();
    const auto readSize = [&] { return flags & hasWideSizes ? read<std::int64_t>() : read<std::int32_t>(); };
    const std::int64_t itemCount = readSize();
    const std::int64_t storedSize = readSize();
    const auto offset = read<std::int64_t>();
    QByteArray stored;
    if (flags & isAtEndOfFile) {
        TailReader file(package.file);
        file.moveTo(flags & hasAbsoluteOffset ? 0 : package.summary.sections.bulkData);
        file.take(offset);
        stored = file.take(storedSize);
    } else {
        stored = take(storedSize);
    }
    return (flags & isPacked) && itemCount > 0 ? inflateChunks(stored) : QByteArray(stored.constData(), stored.size());
}

} // namespace dryfire::unreal
