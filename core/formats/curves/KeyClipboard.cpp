#include "core/formats/curves/KeyClipboard.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/unreal/ObjectText.h"
#include "core/unreal/curves/CurveEnumNames.h"

#include <QLocale>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

constexpr std::string_view axisLetters = "XYZ";
constexpr std::string_view keysClass = "/Script/CurveEditor.CurveEditorCopyableCurveKeys";

/// Writes no exponent, since Unreal's property text has none.
std::string plainDecimal(float number)
{
    return QString::number(shortestDecimal(number), 'f', QLocale::FloatingPointShortest).toStdString();
}

std::string formatAttributes(const CurveKey &key)
{
    return fmt::format("(bHasInterpMode=True,bHasTangentMode=True,bHasArriveTangent=True,bHasLeaveTangent=True,"
                       "bHasTangentWeightMode=True,bHasArriveTangentWeight=True,bHasLeaveTangentWeight=True,"
                       "InterpMode={},TangentMode={},ArriveTangent={},LeaveTangent={},"
                       "TangentWeightMode={},ArriveTangentWeight={},LeaveTangentWeight={})",
                       enumName(key.interpolation, Dialect::Unreal), enumName(key.tangentMode, Dialect::Unreal),
                       plainDecimal(key.arriveTangent), plainDecimal(key.leaveTangent),
                       enumName(key.weightMode, Dialect::Unreal), plainDecimal(key.arriveWeight),
                       plainDecimal(key.leaveWeight));
}

template <typename Enum>
Enum enumField(const TextFields &fields, const QString &name, const std::string &place)
{
    return fields.contains(name) ? parseEnum<Enum>(fields[name].toStdString(), Dialect::Unreal, place) : Enum{};
}

std::vector<CurveKey> parseKeyBlock(const TextBlock &block, double timeOffset)
{
    std::vector<CurveKey> keys;
    for (int i = 0; block.fields.contains(QString("KeyPositions(%1)").arg(i)); ++i) {
        TextFields fields = parseStructText(block.fields[QString("KeyPositions(%1)").arg(i)]);
        fields.insert(parseStructText(block.fields[QString("KeyAttributes(%1)").arg(i)]));
        const std::string place = fmt::format("{}, key {}", block.place(), i);
        const auto number = [&](const char *name) { return numberField(fields, name, 0, place); };
        keys.push_back({.time = float(number("InputValue") + timeOffset),
                        .value = float(number("OutputValue")),
                        .interpolation = enumField<Interpolation>(fields, "InterpMode", place),
                        .tangentMode = enumField<TangentMode>(fields, "TangentMode", place),
                        .weightMode = enumField<WeightMode>(fields, "TangentWeightMode", place),
                        .arriveTangent = float(number("ArriveTangent")),
                        .arriveWeight = float(number("ArriveTangentWeight")),
                        .leaveTangent = float(number("LeaveTangent")),
                        .leaveWeight = float(number("LeaveTangentWeight"))});
    }
    return keys;
}

void addCopiedCurves(const TextBlock &buffer, KeyLists &lists)
{
    const bool isAbsolute = buffer.fields["bAbsolutePosition"].toLower() == "true";
    const double timeOffset = isAbsolute ? 0 : numberField(buffer.fields, "TimeOffset", 0, buffer.place());
    for (const TextBlock &block : buffer.children) {
        const QString name = block.fields["ShortDisplayName"].toUpper();
        std::size_t channel = name.size() == 1 ? axisLetters.find(name[0].toLatin1()) : std::string_view::npos;
        if (channel >= channelCount || !lists[channel].empty())
            channel = std::size_t(std::ranges::find_if(lists, &std::vector<CurveKey>::empty) - lists.begin());
        if (channel < channelCount)
            lists[channel] = parseKeyBlock(block, timeOffset);
    }
}

} // namespace

QString formatCopiedKeys(const KeyLists &keys)
{
    std::string text = "Begin Object Class=/Script/CurveEditor.CurveEditorCopyBuffer Name=\"Buffer\"\n";
    std::string references;
    int curves = 0;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const std::vector<CurveKey> &list = keys[channel];
        if (list.empty())
            continue;
        text += fmt::format("   Begin Object Class={} Name=\"Keys{}\"\n", keysClass, curves);
        for (std::size_t i = 0; i < list.size(); ++i)
            text += fmt::format("      KeyPositions({})=(InputValue={},OutputValue={})\n", i,
                                plainDecimal(list[i].time), plainDecimal(list[i].value));
        for (std::size_t i = 0; i < list.size(); ++i)
            text += fmt::format("      KeyAttributes({})={}\n", i, formatAttributes(list[i]));
        text += fmt::format("      ShortDisplayName=\"{}\"\n   End Object\n", axisLetters[channel]);
        references += fmt::format("   Curves({0})={1}'\"Keys{0}\"'\n", curves++, keysClass);
    }
    return toQString(text + references + "   bAbsolutePosition=True\nEnd Object\n");
}

Result<KeyLists> parseCopiedKeys(const QString &text)
{
    return catchErrors("The clipboard", [&] {
        KeyLists lists;
        for (const TextBlock &buffer : parseObjectText(text).children)
            addCopiedCurves(buffer, lists);
        if (lists == KeyLists{})
            throw FileException({}, "It holds no curve keys.", "Copy keys here or in Unreal's curve editor first.");
        return lists;
    });
}

} // namespace dryfire
