#include "tests/support/core/UassetBuilder.h"

#include <QtEndian>

namespace dryfire::test {
namespace {

template <typename T>
QByteArray bytesOf(T value)
{
    QByteArray bytes(sizeof(T), 0);
    qToLittleEndian(value, bytes.data());
    return bytes;
}

QByteArray i32(qsizetype value)
{
    return bytesOf(qint32(value));
}

QByteArray zeros(qsizetype count, bool isPresent = true)
{
    return {isPresent ? count : 0, 0};
}

QByteArray engineString(const QString &text)
{
    if (QString::fromLatin1(text.toLatin1()) == text)
        return i32(text.size() + 1) + text.toLatin1() + zeros(1);
    QByteArray wide = i32(-text.size() - 1);
    for (const QChar c : text)
        wide += bytesOf(quint16(c.unicode()));
    return wide + zeros(2);
}

QByteArray magic()
{
    return bytesOf(quint32(0x9E2A83C1));
}

} // namespace

UassetBuilder::UassetBuilder(EngineVersion version, QString path)
    : m_version(version)
    , m_path(std::move(path))
{
}

QByteArray UassetBuilder::name(const QString &text)
{
    // The engine keeps a trailing _<number> apart from the text.
    bool isNumbered = false;
    const int number = text.section(u'_', -1).toInt(&isNumbered);
    const QString stem = isNumbered ? text.section(u'_', 0, -2) : text;
    if (!m_names.contains(stem))
        m_names.push_back(stem);
    return i32(m_names.indexOf(stem)) + i32(isNumbered ? number + 1 : 0);
}

int UassetBuilder::addImport(const QString &objectName, int outer)
{
    m_imports += name("/Script/CoreUObject") + name("Object") + i32(outer) + name(objectName);
    m_imports += (m_version.ue4 >= 520 ? name("None") : QByteArray()) + zeros(4, m_version.ue5 >= 1003);
    return -++m_importCount;
}

QByteArray UassetBuilder::tag(const QString &property, const QStringList &type, const QByteArray &value, int arrayIndex)
{
    QByteArray parameters;
    for (const QString &parameter : type.mid(1))
        parameters += name(parameter) + zeros(4, m_version.ue5 >= 1012);
    if (m_version.ue5 >= 1012) {
        const QByteArray flagsAndIndex = arrayIndex > 0 ? bytesOf(quint8(1)) + i32(arrayIndex) : zeros(1);
        return name(property) + name(type[0]) + i32(type.size() - 1) + parameters + i32(value.size()) + flagsAndIndex
            + value;
    }
    return name(property) + name(type[0]) + i32(value.size()) + i32(arrayIndex) + parameters
        + zeros(16, type[0] == "StructProperty") + zeros(1) + zeros(1, m_version.ue5 >= 1011) + value;
}

QByteArray UassetBuilder::floatProperty(const QString &property, float value)
{
    return tag(property, {"FloatProperty"}, bytesOf(value));
}

QByteArray UassetBuilder::intProperty(const QString &property, int value)
{
    return tag(property, {"IntProperty"}, i32(value));
}

QByteArray UassetBuilder::curveReference(const QString &property, const QString &curvePath)
{
    return tag(property, {"ObjectProperty"}, i32(addImport(curvePath.section(u'/', -1), addImport(curvePath, 0))));
}

QByteArray UassetBuilder::channel(const Curve &curve)
{
    QByteArray keys;
    for (const CurveKey &key : curve.keys) {
        keys += bytesOf(quint8(key.interpolation)) + bytesOf(quint8(key.tangentMode)) + bytesOf(quint8(key.weightMode));
        for (const float number :
             {key.time, key.value, key.arriveTangent, key.arriveWeight, key.leaveTangent, key.leaveWeight})
            keys += bytesOf(number);
    }
    if (m_version.ue5 < 1012)
        keys = tag("Keys", {"StructProperty", "RichCurveKey"}, keys);
    QByteArray body = tag("Keys", {"ArrayProperty", "StructProperty"}, i32(std::ssize(curve.keys)) + keys);

    const QStringList modes{"Cycle", "CycleWithOffset", "Oscillate", "Linear", "Constant", "None"};
    for (const auto &[property, mode] :
         {std::pair("PreInfinityExtrap", curve.before), std::pair("PostInfinityExtrap", curve.after)}) {
        if (mode != Extrapolation::Constant)
            body += tag(property, {"ByteProperty", "ERichCurveExtrapolation"}, name("RCCE_" + modes[int(mode)]));
    }
    if (curve.defaultValue)
        body += floatProperty("DefaultValue", *curve.defaultValue);
    return body + intProperty("SomethingUnknown", 7) + name("None");
}

QByteArray UassetBuilder::curveVector(const VectorCurve &curve)
{
    QByteArray properties;
    for (std::size_t index = 0; index < channelCount; ++index) {
        if (curve.channels[index] != Curve{})
            properties +=
                tag("FloatCurves", {"StructProperty", "RichCurve"}, channel(curve.channels[index]), int(index));
    }
    return package("CurveVector", properties);
}

QByteArray UassetBuilder::curveFloat(const Curve &curve)
{
    return package("CurveFloat", tag("FloatCurve", {"StructProperty", "RichCurve"}, channel(curve)));
}

QByteArray UassetBuilder::dataAsset(const std::vector<Entry> &entries)
{
    QByteArray map = i32(0) + i32(std::ssize(entries));
    for (const Entry &entry : entries)
        map += tag("TagName", {"NameProperty"}, name(entry.tag)) + name("None") + entry.properties + name("None");
    return package("SomeStudiosData", tag("Data", {"MapProperty", "StructProperty", "StructProperty"}, map));
}

QByteArray UassetBuilder::summary(int exportCount, qsizetype namesAt, qsizetype importsAt, qsizetype exportsAt) const
{
    const auto [legacy, ue4, ue5] = m_version;
    return magic() + i32(legacy) + i32(864) + i32(ue4) + (legacy <= -8 ? i32(ue5) : QByteArray()) + i32(0)
        + zeros(24, ue5 >= 1016) + i32(1) + zeros(20) + zeros(4, ue5 < 1016)
        + engineString(ue5 >= 1008 ? m_path : "None") + i32(0) + i32(m_names.size()) + i32(namesAt)
        + zeros(8, ue5 >= 1008) + engineString("localisation") + zeros(8) + i32(exportCount) + i32(exportsAt)
        + i32(m_importCount) + i32(importsAt);
}

QByteArray UassetBuilder::exportEntry(int classReference, qsizetype size, qsizetype offset)
{
    const int ue5 = m_version.ue5;
    return i32(classReference) + zeros(12) + name(m_path.section(u'/', -1)) + i32(0) + bytesOf(qint64(size))
        + bytesOf(qint64(offset)) + zeros(12) + zeros(16, ue5 < 1005) + zeros(4, ue5 >= 1006) + zeros(12)
        + zeros(4, ue5 >= 1003) + zeros(20) + zeros(16, ue5 >= 1010);
}

QByteArray UassetBuilder::package(const QString &className, const QByteArray &properties)
{
    const QByteArray body = zeros(1, m_version.ue5 >= 1011) + properties + name("None") + i32(0);
    const int metaData = addImport("MetaData", 0);
    const int mainClass = addImport(className, 0);
    const qsizetype exportsSize = 2 * exportEntry(0, 0, 0).size();
    QByteArray names;
    for (const QString &text : m_names)
        names += engineString(text) + zeros(4);

    const qsizetype namesAt = summary(0, 0, 0, 0).size();
    const qsizetype importsAt = namesAt + names.size();
    const qsizetype exportsAt = importsAt + m_imports.size();
    const qsizetype bodyAt = exportsAt + exportsSize;
    return summary(2, namesAt, importsAt, exportsAt) + names + m_imports + exportEntry(metaData, 0, bodyAt)
        + exportEntry(mainClass, body.size(), bodyAt) + body + magic();
}

} // namespace dryfire::test
