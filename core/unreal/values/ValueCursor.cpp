#include "core/unreal/values/ValueCursor.h"

#include "core/files/Text.h"
#include "core/model/Address.h"
#include "core/model/Names.h"
#include "core/unreal/ObjectText.h"
#include "core/unreal/objects/PackageStore.h"

#include <algorithm>

namespace dryfire::unreal {

namespace {

/// Unreal writes a struct's members under their full names or under the names that the editor shows.
std::string textOfMember(const std::string &structText, const std::string &name)
{
    if (structText.empty())
        return {};
    const TextFields fields = parseStructText(toQString(structText));
    return fields.value(toQString(name), fields.value(toQString(withoutMemberSuffix(name)))).toStdString();
}

double numberInText(const std::string &text)
{
    return equalIgnoringCase(text, "true") ? 1 : parseNumber(toQString(text), DecimalMark::Point).value_or(0);
}

} // namespace

ValueCursor::ValueCursor(const AddressedPart &part)
    : m_member(part.members())
    , m_declared(part.row ? membersOfStruct(part.object.ownMember("RowStruct").object()) : variablesOf(part.object))
    , m_holder(part.row ? &part.object.package() : nullptr)
{
}

ValueCursor ValueCursor::into(const std::string &name, const Member &member) const
{
    ValueCursor inner;
    inner.m_member = member;
    inner.m_holder = m_holder;
    if (m_declaration && m_declaration->isContainer) {
        if (member.isStored()) {
            inner.m_declared = m_declared;
            inner.m_holder = &member.layers().front().owner.package();
        }
        return inner;
    }
    const auto declared = std::ranges::find(m_declared, name, &Declaration::name);
    if (declared == m_declared.end())
        return inner;
    inner.m_declaration = *declared;
    inner.m_declared = membersOfStruct(declared->structure);
    if (!m_holder) {
        inner.m_holder = &declared->owner.package();
        inner.m_pendingText = declared->defaultText;
        return inner;
    }
    inner.m_pendingText = textOfMember(m_pendingText, name);
    inner.m_defaultText = textOfMember(m_defaultText, name);
    if (inner.m_defaultText.empty())
        inner.m_defaultText = declared->defaultText;
    return inner;
}

ValueCursor ValueCursor::step(const std::string &name) const
{
    return into(name, takeStep(m_member, name));
}

std::vector<std::pair<std::string, ValueCursor>> ValueCursor::steps() const
{
    std::vector<std::pair<std::string, ValueCursor>> all;
    for (const auto &[name, member] : stepsFrom(m_member))
        all.emplace_back(name, into(name, member));
    if (m_declaration && m_declaration->isContainer)
        return all;
    for (const Declaration &declared : m_declared) {
        if (!declared.type.name.isNone() && !m_member[declared.name].isStored())
            all.emplace_back(declared.name, into(declared.name, {}));
    }
    return all;
}

std::optional<ValueCursor::Number> ValueCursor::number() const
{
    const LoadedPackage *stored = m_member.isStored() ? &m_member.layers().front().owner.package() : nullptr;
    const bool isDeclared = m_declaration && m_declaration->isNumber();
    if (isDeclared && !m_pendingText.empty() && (!stored || stored == m_holder))
        return Number{numberInText(m_pendingText), m_holder};
    if (const std::optional<double> value = m_member.number())
        return Number{*value, stored};
    return isDeclared && !stored ? std::optional(Number{numberInText(m_defaultText), m_holder}) : std::nullopt;
}

bool ValueCursor::isSwitch() const
{
    const Property *property = m_member.isStored() ? m_member.layers().front().property : nullptr;
    return property ? property->type.name == "BoolProperty"
                    : m_declaration && m_declaration->type.name == "BoolProperty";
}

} // namespace dryfire::unreal
