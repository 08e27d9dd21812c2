#include "core/unreal/graph/Pins.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/unreal/package/Archive.h"

#include <QtEndian>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dryfire::unreal {

namespace {

[[noreturn]] void refusePins()
{
    throw FileException({}, "The form in which this graph is stored is unsupported.",
                        "Save the Blueprint again in Unreal.", Fault::Unsupported);
}

/// A custom version is named by four words, and is -1 in a package that does not use it.
int customVersionOf(const Package &package, const std::array<std::uint32_t, 4> &words)
{
    Guid key;
    qToLittleEndian<std::uint32_t>(words.data(), words.size(), key.data());
    const auto found = std::ranges::find(package.summary.customVersions, key, &CustomVersion::key);
    return found == package.summary.customVersions.end() ? -1 : found->version;
}

class PinReader
{
public:
    PinReader(const Package &package, const Opaque &tail, bool hasWrapperFlag)
        : m_reader(package)
        , m_begin(tail.position)
        , m_hasSourceIndex(customVersionOf(package, {0x697DD581, 0xE64F41AB, 0xAA4A51EC, 0xBEB7B628}) >= 50)
        , m_hasWrapperFlag(hasWrapperFlag)
        , m_hasPrecisionFlag(customVersionOf(package, {0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779}) >= 36)
    {
        std::int64_t position = tail.position;
        m_reader.section(position);
    }

    std::vector<Pin> run()
    {
        std::vector<Pin> pins;
        for (std::int32_t left = count(); left > 0; --left) {
            if (const std::optional<Pin::Reference> listed = reference())
                pins.push_back(pin(*listed));
        }
        return pins;
    }

private:
    template <typename T>
    T read()
    {
        T value{};
        m_reader(value);
        return value;
    }

    std::int32_t count()
    {
        const auto number = read<std::int32_t>();
        m_reader.checkCount(number);
        return number;
    }

    /// A bool takes four bytes, so any other value shows that the layout is not the expected one.
    bool flag()
    {
        const auto number = read<std::uint32_t>();
        if (number > 1)
            refusePins();
        return number == 1;
    }

    std::optional<Pin::Reference> reference()
    {
        if (flag())
            return std::nullopt;
        const auto node = read<ObjectRef>();
        return Pin::Reference{node, read<Guid>()};
    }

    std::vector<Pin::Reference> references()
    {
        std::vector<Pin::Reference> all;
        for (std::int32_t left = count(); left > 0; --left) {
            if (const std::optional<Pin::Reference> each = reference())
                all.push_back(*each);
        }
        return all;
    }

    void skipArgument(int depth)
    {
        enum Kind : std::int8_t { Int, UInt, Float, Double, Text };
        const auto kind = read<std::int8_t>();
        if (kind == Text)
            skipText(depth + 1);
        else if (kind == Float)
            read<float>();
        else
            read<std::int64_t>();
    }

    void skipText(int depth = 0)
    {
        enum History : std::int8_t {
            Invariant = -1,
            Localised,
            NamedFormat,
            OrderedFormat,
            ArgumentFormat,
            Transform = 10,
            StringTable
        };
        read<std::uint32_t>();
        const auto history = read<std::int8_t>();
        if (depth > limits::nesting)
            refusePins();
        if (history == Invariant || history == Localised) {
            for (int strings = history == Localised ? 3 : int(flag()); strings > 0; --strings)
                read<std::string>();
        } else if (history == NamedFormat || history == OrderedFormat || history == ArgumentFormat) {
            skipText(depth + 1);
            for (std::int32_t left = count(); left > 0; --left) {
                if (history != OrderedFormat)
                    read<std::string>();
                skipArgument(depth);
            }
        } else if (history == Transform) {
            skipText(depth + 1);
            read<std::uint8_t>();
        } else if (history == StringTable) {
            read<Name>();
            read<std::string>();
        } else {
            refusePins();
        }
    }

    void skipFlags(int flags)
    {
        for (; flags > 0; --flags)
            flag();
    }

    std::string type()
    {
        PinType::Term term;
        m_reader(term.category, term.subCategory, term.object);
        if (read<std::uint8_t>() == PinType::Map) {
            PinType::Term value;
            m_reader(value.category, value.subCategory, value.object);
            skipFlags(2 + int(m_hasWrapperFlag));
        }
        skipFlags(2);
        read<ObjectRef>();
        read<Name>();
        read<Guid>();
        skipFlags(1 + int(m_hasWrapperFlag) + int(m_hasPrecisionFlag));
        return term.category.text();
    }

    Pin pin(const Pin::Reference &listed)
    {
        Pin made;
        read<ObjectRef>();
        made.id = read<Guid>();
        if (made.id != listed.id)
            refusePins();
        made.name = read<Name>().text();
        skipText();
        if (m_hasSourceIndex)
            read<std::int32_t>();
        read<std::string>();
        made.isOutput = read<std::uint8_t>() == 1;
        made.category = type();
        made.literalBegin = m_reader.position() - m_begin;
        made.literal = read<std::string>();
        made.literalEnd = m_reader.position() - m_begin;
        read<std::string>();
        made.object = read<ObjectRef>();
        skipText();
        made.links = references();
        references();
        made.parent = reference();
        reference();
        read<Guid>();
        read<std::uint32_t>();
        return made;
    }

    ArchiveReader m_reader;
    std::int64_t m_begin;
    bool m_hasSourceIndex;
    bool m_hasWrapperFlag;
    bool m_hasPrecisionFlag;
};

} // namespace

bool Pin::isNumber() const
{
    return category == "real" || category == "float" || category == "double" || category == "int"
        || category == "int64";
}

std::vector<Pin> readPins(const Package &package, const Opaque &tail)
{
    constexpr int firstWithWrapperFlag = 32;
    if (package.version().ue4 < ue4::oldestWritten)
        refusePins();
    const bool hasWrapperFlag =
        customVersionOf(package, {0x9C54D522, 0xA8264FBE, 0x94210746, 0x61B482D0}) >= firstWithWrapperFlag;
    std::vector<Pin> pins = PinReader(package, tail, hasWrapperFlag).run();
    if (!pins.empty() && pins.back().literalEnd > tail.bytes.size())
        refusePins();
    return pins;
}

void setLiteral(Opaque &tail, const Pin &pin, double number)
{
    const bool isWhole = pin.category.starts_with("int");
    if (!std::isfinite(float(number))
        || (isWhole && (std::abs(number - std::round(number)) > 1e-7 || std::abs(number) > 2e9)))
        throw FileException(pin.name, fmt::format("This pin cannot hold {:g}.", number),
                            isWhole ? "Choose a value that gives a whole number." : "Choose another value.");
    // Unreal writes six decimals, which are too few for a time such as 60 / 700.
    std::string text = isWhole ? fmt::format("{:.0f}", number) : fmt::format("{:.6f}", number);
    for (int decimals = 7;
         float(QByteArray::fromStdString(text).toDouble()) != float(number) && !isWhole && decimals < 50; ++decimals)
        text = fmt::format("{:.{}f}", number, decimals);
    QByteArray stored(sizeof(std::int32_t), 0);
    qToLittleEndian(std::int32_t(text.size() + 1), stored.data());
    tail.bytes.replace(pin.literalBegin, pin.literalEnd - pin.literalBegin,
                       stored + QByteArray::fromStdString(text) + '\0');
}

} // namespace dryfire::unreal
