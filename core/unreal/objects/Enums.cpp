#include "core/unreal/objects/Enums.h"

#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"

#include <QStringDecoder>
#include <QtEndian>

namespace dryfire::unreal {

std::string zeroEnumeratorOf(const Object &enumeration)
{
    // After the properties come a count, and a name and a number for each value. A Blueprint's count up from 0.
    constexpr qsizetype firstName = 4;
    constexpr qsizetype firstNumber = 12;
    const QByteArray &bytes = enumeration.body().tail.bytes;
    if (bytes.size() < firstNumber + 8 || qFromLittleEndian<qint64>(bytes.constData() + firstNumber) != 0)
        return {};
    const std::vector<NameEntry> &names = enumeration.package().package.names;
    const auto index = qFromLittleEndian<quint32>(bytes.constData() + firstName);
    return index < names.size() ? names[index].text.substr(names[index].text.rfind(':') + 1) : std::string();
}

std::string shownNameOf(const Object &enumeration, const std::string &enumerator)
{
    const Member shown = enumeration.ownMember("DisplayNameMap");
    const Map *map = shown.isStored() ? shown.layers().front().value->as<Map>() : nullptr;
    for (std::size_t index = 0; map && index < map->values.size(); ++index) {
        const auto *key = map->keys[index].as<Name>();
        const auto *text = map->values[index].as<Text>();
        if (!key || *key != enumerator || !text || text->parts.empty())
            continue;
        const RawString &source = text->parts.back();
        QStringDecoder decode(source.length < 0 ? QStringDecoder::Utf16LE : QStringDecoder::Latin1);
        return QString(decode(source.bytes)).remove(QChar(0)).toStdString();
    }
    return {};
}

} // namespace dryfire::unreal
