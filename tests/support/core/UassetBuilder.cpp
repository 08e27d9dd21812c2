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

QByteArray emptyTrailer()
{
    return bytesOf(quint64(0xD1C43B2E80A5F697)) + i32(2) + i32(28) + zeros(12) + bytesOf(quint64(0x29BFCA045138DE76))
        + bytesOf(quint64(48)) + magic();
}

} // namespace

const std::vector<EngineVersion> &engineVersions()
{
    static const std::vector<EngineVersion> versions{
        {-7, 518, 0},    {-7, 522, 0},    {-8, 522, 1004}, {-8, 522, 1006}, {-8, 522, 1008}, {-8, 522, 1009},
        {-8, 522, 1010}, {-8, 522, 1011}, {-8, 522, 1012}, {-8, 522, 1013}, {-9, 522, 1017}, {-9, 522, 1018}};
    return versions;
}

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

int UassetBuilder::addImport(const QString &module, const QString &className, const QString &objectName, int outer)
{
    const QByteArray entry = name(module) + name(className) + i32(outer) + name(objectName)
        + (m_version.ue4 >= 520 ? name("None") : QByteArray()) + zeros(4, m_version.ue5 >= 1003);
    if (!m_imports.contains(entry))
        m_imports.push_back(entry);
    return -1 - int(m_imports.indexOf(entry));
}

int UassetBuilder::importPackage(const QString &path)
{
    return addImport("/Script/CoreUObject", "Package", path, 0);
}

UassetBuilder::Type UassetBuilder::engineType(const QString &kind, const QString &name)
{
    return {kind, {{name, {{"/Script/Engine"}}}}};
}

QByteArray UassetBuilder::typeTree(const Type &type)
{
    QByteArray bytes = name(type.name) + i32(std::ssize(type.parameters));
    for (const Type &parameter : type.parameters)
        bytes += typeTree(parameter);
    return bytes;
}

QByteArray UassetBuilder::tag(const QString &property, const Type &type, const QByteArray &value, int arrayIndex)
{
    if (m_version.ue5 >= 1012) {
        const auto flags = quint8((arrayIndex > 0 ? 0x01 : 0) | (property == "Keys" ? 0x08 : 0));
        return name(property) + typeTree(type) + i32(value.size()) + bytesOf(flags)
            + (arrayIndex > 0 ? i32(arrayIndex) : QByteArray()) + value;
    }
    QByteArray parameters;
    for (const Type &parameter : type.parameters)
        parameters += name(parameter.name);
    return name(property) + name(type.name) + i32(value.size()) + i32(arrayIndex) + parameters
        + zeros(16, type.name == "StructProperty") + zeros(1) + zeros(1, m_version.ue5 >= 1011) + value;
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
    const int curve = addImport("/Script/Engine", "CurveVector", curvePath.section(u'/', -1), importPackage(curvePath));
    return tag(property, {"ObjectProperty"}, i32(curve));
}

QByteArray UassetBuilder::unknownProperty(const QString &property, const QByteArray &value)
{
    return tag(property, {"StudioProperty"}, value);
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
    const Type keyType = engineType("StructProperty", "RichCurveKey");
    if (m_version.ue5 < 1012)
        keys = tag("Keys", keyType, keys);
    QByteArray body = tag("Keys", {"ArrayProperty", {keyType}}, i32(std::ssize(curve.keys)) + keys);

    const QStringList modes{"Cycle", "CycleWithOffset", "Oscillate", "Linear", "Constant", "None"};
    for (const auto &[property, mode] :
         {std::pair("PreInfinityExtrap", curve.before), std::pair("PostInfinityExtrap", curve.after)}) {
        if (mode != Extrapolation::Constant)
            body +=
                tag(property, engineType("ByteProperty", "ERichCurveExtrapolation"), name("RCCE_" + modes[int(mode)]));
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
            properties += tag("FloatCurves", engineType("StructProperty", "RichCurve"), channel(curve.channels[index]),
                              int(index));
    }
    return package("CurveVector", properties);
}

QByteArray UassetBuilder::curveFloat(const Curve &curve)
{
    return package("CurveFloat", tag("FloatCurve", engineType("StructProperty", "RichCurve"), channel(curve)));
}

QByteArray UassetBuilder::dataAsset(const std::vector<Entry> &entries)
{
    QByteArray map = i32(0) + i32(std::ssize(entries));
    for (const Entry &entry : entries)
        map += tag("TagName", {"NameProperty"}, name(entry.tag)) + name("None") + entry.properties + name("None");
    const Type key{"StructProperty", {{"GameplayTag", {{"/Script/GameplayTags"}}}}};
    const Type row{"StructProperty", {{"SomeStudiosRow", {{"/Script/SomeStudio"}}}}};
    return package("SomeStudiosData", tag("Data", {"MapProperty", {key, row}}, map));
}

QByteArray UassetBuilder::summary(const Offsets &at) const
{
    const auto [legacy, ue4, ue5] = m_version;
    const auto onlyIf = [](bool isPresent, const QByteArray &bytes) { return isPresent ? bytes : QByteArray(); };
    const QByteArray guid(16, 'g');
    const QByteArray engine = bytesOf(quint16(ue5 > 0 ? 5 : 4)) + zeros(8) + engineString("Branch");
    return magic() + i32(legacy) + i32(864) + i32(ue4) + onlyIf(legacy <= -8, i32(ue5)) + i32(0)
        + onlyIf(ue5 >= 1016, QByteArray(20, 'h') + i32(at.body)) + i32(1) + guid + i32(40)
        + onlyIf(ue5 < 1016, i32(at.body)) + engineString(ue5 >= 1008 ? m_path : "None") + i32(0) + i32(m_names.size())
        + i32(at.names) + onlyIf(ue5 >= 1008, i32(0) + i32(at.imports)) + engineString("localisation") + zeros(8)
        + i32(1) + i32(at.exports) + i32(m_imports.size()) + i32(at.imports)
        + onlyIf(ue5 >= 1015, i32(0) + i32(at.depends) + i32(0) + i32(at.depends)) + zeros(4, ue5 >= 1014)
        + i32(at.depends) + zeros(8) + i32(at.depends + 4) + i32(0) + zeros(8, ue5 >= 1018) + onlyIf(ue5 < 1016, guid)
        + onlyIf(ue4 >= 518, guid) + zeros(16, ue4 >= 518 && ue4 < 520) + i32(1) + i32(1) + i32(m_names.size()) + engine
        + engine + zeros(16) + i32(at.registry) + bytesOf(qint64(at.endTag)) + zeros(8) + i32(-1) + i32(at.body)
        + onlyIf(ue5 >= 1001, i32(m_names.size()))
        + onlyIf(ue5 >= 1002, bytesOf(qint64(ue5 >= 1006 ? at.endTag + 4 : -1))) + zeros(4, ue5 >= 1009);
}

QByteArray UassetBuilder::exportEntry(int classReference, qsizetype size, qsizetype offset)
{
    const int ue5 = m_version.ue5;
    return i32(classReference) + zeros(12) + name(m_path.section(u'/', -1)) + i32(0) + bytesOf(qint64(size))
        + bytesOf(qint64(offset)) + zeros(12) + zeros(16, ue5 < 1005) + zeros(4, ue5 >= 1006) + zeros(12)
        + zeros(4, ue5 >= 1003) + zeros(20) + (ue5 >= 1010 ? zeros(8) + bytesOf(qint64(size - 4)) : QByteArray());
}

QByteArray UassetBuilder::registry(qsizetype offset) const
{
    if (m_version.ue4 < 521)
        return i32(0);
    QByteArray importBits = i32(m_imports.size());
    for (qsizetype left = m_imports.size(); left > 0; left -= 32)
        importBits += bytesOf(quint32((quint64(1) << std::min<qsizetype>(left, 32)) - 1));
    return bytesOf(qint64(offset + 12)) + i32(0) + importBits + i32(0) + zeros(4, m_version.ue5 >= 1013);
}

QByteArray UassetBuilder::package(const QString &className, const QByteArray &properties)
{
    const QByteArray body = zeros(1, m_version.ue5 >= 1011) + properties + name("None") + i32(0);
    const int mainClass =
        addImport("/Script/CoreUObject", "Class", className,
                  importPackage(className == "SomeStudiosData" ? "/Script/SomeStudio" : "/Script/Engine"));
    const qsizetype exportSize = exportEntry(0, 0, 0).size();
    QByteArray names;
    for (const QString &text : m_names)
        names += engineString(text) + zeros(4);
    const QByteArray noDependsOrSearchableNames = zeros(8);

    Offsets at;
    at.names = summary(at).size();
    at.imports = at.names + names.size();
    at.exports = at.imports + m_imports.join().size();
    at.depends = at.exports + exportSize;
    at.registry = at.depends + noDependsOrSearchableNames.size();
    at.body = at.registry + registry(0).size();
    at.endTag = at.body + body.size();
    return summary(at) + names + m_imports.join() + exportEntry(mainClass, body.size(), at.body)
        + noDependsOrSearchableNames + registry(at.registry) + body + magic()
        + (m_version.ue5 >= 1006 ? emptyTrailer() : QByteArray());
}

} // namespace dryfire::test
