#pragma once

#include "core/unreal/package/Archive.h"

namespace dryfire::unreal {

/// Reads untagged bytes from the front, such as those that follow an object's properties. It throws FileException.
class TailReader
{
public:
    /// Items of one size, which point into the reader's bytes.
    struct Items
    {
        std::int32_t itemSize = 0;
        std::int32_t count = 0;
        QByteArray bytes;

        /// A number that lies `offset` bytes into an item. An index outside the array is a failure.
        template <typename Number>
        Number at(std::int64_t index, std::int32_t offset = 0) const
        {
            if (index < 0 || index >= count || offset + std::int32_t(sizeof(Number)) > itemSize)
                refuseIndex();
            return qFromLittleEndian<Number>(bytes.constData() + index * itemSize + offset);
        }

    private:
        [[noreturn]] static void refuseIndex();
    };

    explicit TailReader(const QByteArray &bytes);

    template <typename T>
    T read()
    {
        T value{};
        m_reader(value);
        return value;
    }
    /// The result points into the reader's bytes.
    QByteArray take(std::int64_t size);
    void moveTo(std::int64_t position) { m_reader.section(position); }
    std::int64_t position() const { return m_reader.position(); }

    /// A count, and then so many items.
    Items readArray(std::int32_t itemSize);
    /// An item size, a count, and then the items.
    Items readBulkArray() { return readArray(read<std::int32_t>()); }
    /// Reads a bulk header, and returns the data that it describes, unpacked. That may lie elsewhere in the package.
    QByteArray readBulkData(const Package &package);

    [[noreturn]] void fail(const std::string &problem) const { m_reader.fail(problem); }

private:
    /// An archive reads a package's file, so the bytes pose as one.
    Package m_bytes;
    ArchiveReader m_reader;
};

} // namespace dryfire::unreal
