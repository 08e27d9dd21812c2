#include "core/io/unreal/ByteReader.h"

#include "core/io/ReadFailure.h"

#include <fmt/format.h>

#include <cmath>

namespace dryfire {

ByteReader::ByteReader(QByteArrayView file)
    : m_file(file)
    , m_end(file.size())
{
}

float ByteReader::float32()
{
    const auto number = read<float>();
    if (!std::isfinite(number))
        fail("A number is not finite.");
    return number;
}

std::int32_t ByteReader::count(std::int64_t itemSize)
{
    const std::int32_t items = int32();
    if (items < 0 || items * itemSize > remaining())
        fail(fmt::format("There is no room for the {} items announced here: the file is cut short or damaged.", items));
    return items;
}

std::string ByteReader::string()
{
    const std::int64_t length = int32();
    const bool isWide = length < 0;
    ByteReader characters = take(isWide ? -2 * length : length);
    QString text;
    for (std::int64_t i = 1; i < std::abs(length); ++i)
        text += QChar(isWide ? characters.read<std::uint16_t>() : std::uint16_t(characters.byte()));
    return text.toStdString();
}

void ByteReader::skip(std::int64_t size)
{
    if (size < 0 || size > remaining())
        fail("The data ends too early: the file is cut short or damaged.");
    m_position += size;
}

ByteReader ByteReader::take(std::int64_t size)
{
    ByteReader part = *this;
    skip(size);
    part.m_end = m_position;
    return part;
}

ByteReader ByteReader::at(std::int64_t offset) const
{
    ByteReader rest(m_file);
    rest.skip(offset);
    return rest;
}

void ByteReader::fail(const std::string &problem) const
{
    throw ReadFailure(fmt::format("byte {}", m_position), problem,
                      "Get the file again from version control, or save it again in Unreal.");
}

} // namespace dryfire
