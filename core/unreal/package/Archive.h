#pragma once

#include "core/unreal/package/Package.h"

#include <QtEndian>

#include <concepts>
#include <functional>

namespace dryfire::unreal {

/// Carries values between a package and its bytes, in one direction. The functions in Layout.h describe the format
/// once, as calls to an archive, and so serve for reading, for writing and for visiting references.
/// Any function may throw FileException.
class Archive
{
public:
    explicit Archive(const Package &package)
        : m_package(package)
    {
    }
    virtual ~Archive() = default;
    Q_DISABLE_COPY_MOVE(Archive)

    const Package &package() const { return m_package; }
    const Version &version() const { return m_package.version(); }
    virtual bool isReading() const = 0;
    /// The offset from the start of the file.
    virtual std::int64_t position() const = 0;
    /// How many bytes can still be read. There are none when writing.
    virtual std::int64_t remaining() const = 0;

    /// Transfers each value in turn.
    template <typename... Values>
    void operator()(Values &...values)
    {
        (transfer(values), ...);
    }

    /// Reading takes `size` bytes, and writing gives all that there are.
    virtual void bytes(QByteArray &value, std::int64_t size) = 0;
    /// This works like bytes(), but what is read is not copied, and lives only as long as the package's file.
    virtual void sharedBytes(QByteArray &value, std::int64_t size) { bytes(value, size); }

    /// Starts a section. Reading goes to the offset, and writing sets it.
    template <std::integral Offset>
    void section(Offset &offset)
    {
        offset = Offset(moveTo(offset));
    }

    /// Runs `content` on a part of the file. Reading holds it to exactly `size` bytes, and writing sets the size.
    template <std::integral Size>
    void sized(Size &size, const std::function<void()> &content)
    {
        size = Size(confine(size, content));
    }

    /// Transfers items whose count stands elsewhere, and which writing ignores.
    template <typename Item, typename Transfer>
    void items(std::vector<Item> &all, std::int32_t count, const Transfer &transferItem)
    {
        checkCount(count);
        for (std::size_t index = 0; index < (isReading() ? std::size_t(count) : all.size()); ++index)
            transferItem(isReading() ? all.emplace_back() : all[index]);
    }

    /// Transfers a count, and then the items.
    template <typename Item, typename Transfer>
    void list(std::vector<Item> &all, const Transfer &transferItem)
    {
        auto count = std::int32_t(all.size());
        transfer(count);
        items(all, count, transferItem);
    }

    /// Fails when reading so many items would go past the end, even if each took one byte.
    void checkCount(std::int64_t count) const;
    [[noreturn]] void fail(const std::string &problem) const;

protected:
    virtual void raw(void *data, std::int64_t size) = 0;
    virtual void transfer(Name &name) = 0;
    virtual void transfer(ObjectRef &object) = 0;
    /// These two return the offset or the size as it now is.
    virtual std::int64_t moveTo(std::int64_t offset) = 0;
    virtual std::int64_t confine(std::int64_t size, const std::function<void()> &content) = 0;

private:
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void transfer(Number &number)
    {
        Number stored = qToLittleEndian(number);
        raw(&stored, sizeof stored);
        number = qFromLittleEndian(stored);
    }

    template <typename Item, std::size_t Count>
    void transfer(std::array<Item, Count> &all)
    {
        for (Item &item : all)
            transfer(item);
    }

    template <typename Item>
    void transfer(std::vector<Item> &all)
    {
        list(all, [this](Item &item) { transfer(item); });
    }

    /// Text is Latin-1 or UTF-16 in the file, and UTF-8 here.
    void transfer(std::string &text);

    const Package &m_package;
};

/// Reads a package's own file, whose tables give names and references their meaning.
class ArchiveReader final : public Archive
{
public:
    explicit ArchiveReader(const Package &package);

    bool isReading() const override { return true; }
    std::int64_t position() const override { return m_position; }
    std::int64_t remaining() const override { return m_end - m_position; }
    void bytes(QByteArray &value, std::int64_t size) override;
    void sharedBytes(QByteArray &value, std::int64_t size) override;

private:
    void raw(void *data, std::int64_t size) override;
    void transfer(Name &name) override;
    void transfer(ObjectRef &object) override;
    std::int64_t moveTo(std::int64_t offset) override;
    std::int64_t confine(std::int64_t size, const std::function<void()> &content) override;
    const char *take(std::int64_t size);

    std::int64_t m_position = 0;
    std::int64_t m_end = 0;
};

/// Collects bytes. What becomes of names and references is left to a subclass.
class ArchiveWriter : public Archive
{
public:
    using Archive::Archive;

    bool isReading() const override { return false; }
    std::int64_t position() const override { return m_written.size(); }
    std::int64_t remaining() const override { return 0; }
    void bytes(QByteArray &value, std::int64_t) override { m_written.append(value.constData(), value.size()); }
    const QByteArray &written() const { return m_written; }

private:
    void raw(void *data, std::int64_t size) override { m_written.append(static_cast<const char *>(data), size); }
    std::int64_t moveTo(std::int64_t) override { return position(); }
    std::int64_t confine(std::int64_t size, const std::function<void()> &content) override;

    QByteArray m_written;
};

} // namespace dryfire::unreal
