#pragma once

#include <QByteArrayView>
#include <QtEndian>

#include <cstdint>
#include <string>

namespace dryfire {

/// Reads little-endian values from a part of a file. Any read past that part throws ReadFailure.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView file);

    /// From the start of the file.
    std::int64_t position() const { return m_position; }
    std::int64_t remaining() const { return m_end - m_position; }

    template <typename T>
    T read()
    {
        skip(sizeof(T));
        return qFromLittleEndian<T>(m_file.data() + m_position - sizeof(T));
    }

    std::int32_t int32() { return read<std::int32_t>(); }
    std::uint8_t byte() { return read<std::uint8_t>(); }
    /// Fails unless it is finite.
    float float32();
    /// A count of items that take at least `itemSize` bytes each, and so must fit in what remains.
    std::int32_t count(std::int64_t itemSize);
    /// Latin-1 or UTF-16 in the file, UTF-8 here.
    std::string string();

    void skip(std::int64_t size);
    /// Skips `size` bytes and returns a reader of just those.
    ByteReader take(std::int64_t size);
    /// A reader from that offset to the end of the file.
    ByteReader at(std::int64_t offset) const;

    [[noreturn]] void fail(const std::string &problem) const;

private:
    QByteArrayView m_file;
    std::int64_t m_position = 0;
    std::int64_t m_end = 0;
};

} // namespace dryfire
