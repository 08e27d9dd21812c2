#include "core/unreal/package/Archive.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"

#include <QScopedValueRollback>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace dryfire::unreal {
namespace {

constexpr auto endsTooEarly = "The data ends too early: the file is cut short or damaged.";

} // namespace

void Archive::checkCount(std::int64_t count) const
{
    if (isReading() && (count < 0 || count > remaining()))
        fail(fmt::format("There is no room for the {} items announced here: the file is cut short or damaged.", count));
}

void Archive::fail(const std::string &problem) const
{
    throw FileException(fmt::format("byte {}", position()), problem,
                        "Get the file again from version control, or save it again in Unreal.");
}

void Archive::transfer(std::string &text)
{
    // The length counts a closing NUL, and is negative for UTF-16.
    QString characters = toQString(text);
    const bool isAscii = std::ranges::all_of(text, [](char c) { return std::uint8_t(c) < 128; });
    auto length = std::int32_t(text.empty() ? 0 : (characters.size() + 1) * (isAscii ? 1 : -1));
    transfer(length);
    const std::int64_t count = std::abs(std::int64_t(length));
    checkCount(count);
    QByteArray stored = characters.toLatin1() + '\0';
    if (length > 0) {
        sharedBytes(stored, count);
        characters = QString::fromLatin1(stored.constData(), count - 1);
    } else if (length < 0) {
        characters.resize(count, u'\0');
        for (QChar &character : characters) {
            std::uint16_t unit = character.unicode();
            transfer(unit);
            character = QChar(unit);
        }
        characters.chop(1);
    }
    if (isReading())
        text = characters.toStdString();
}

ArchiveReader::ArchiveReader(const Package &package)
    : Archive(package)
    , m_end(package.file.size())
{
}

const char *ArchiveReader::take(std::int64_t size)
{
    if (size < 0 || size > remaining())
        fail(endsTooEarly);
    return package().file.constData() + std::exchange(m_position, m_position + size);
}

void ArchiveReader::bytes(QByteArray &value, std::int64_t size)
{
    value = QByteArray(take(size), size);
}

void ArchiveReader::sharedBytes(QByteArray &value, std::int64_t size)
{
    value = QByteArray::fromRawData(take(size), size);
}

void ArchiveReader::raw(void *data, std::int64_t size)
{
    std::memcpy(data, take(size), std::size_t(size));
}

void ArchiveReader::transfer(Name &name)
{
    std::uint32_t index = 0;
    std::int32_t number = 0;
    (*this)(index, number);
    if (index >= package().names.size() || number < 0)
        fail("A name is not in the table of names.");
    name = Name(package().names[index].text, number);
}

void ArchiveReader::transfer(ObjectRef &object)
{
    (*this)(object.number);
    const Sections &sections = package().summary.sections;
    if (object.number > sections.exports.count || object.number < -std::int64_t(sections.imports.count))
        fail("A reference points outside the tables of objects.");
}

std::int64_t ArchiveReader::moveTo(std::int64_t offset)
{
    if (offset < 0 || offset > m_end)
        fail(endsTooEarly);
    return m_position = offset;
}

std::int64_t ArchiveReader::confine(std::int64_t size, const std::function<void()> &content)
{
    if (size < 0 || size > remaining())
        fail(endsTooEarly);
    const QScopedValueRollback end(m_end, m_position + size);
    content();
    if (remaining() != 0)
        fail("A value is shorter than its stated size: the file is damaged.");
    return size;
}

std::int64_t ArchiveWriter::confine(std::int64_t, const std::function<void()> &content)
{
    const std::int64_t begin = position();
    content();
    return position() - begin;
}

} // namespace dryfire::unreal
