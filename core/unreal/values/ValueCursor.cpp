#include "core/unreal/values/ValueCursor.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/Address.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/unreal/ObjectText.h"
#include "core/unreal/objects/Enums.h"
#include "core/unreal/objects/PackageStore.h"

#include <fmt/format.h>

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
    , m_holder(part.row ? &part.object.package() : nullptr)
    , m_game(&part.object.package().store->game())
{
    if (!part.row) {
        m_declared = variablesOf(part.object);
        m_cppRoot = cppClassOf(part.object);
        m_module = part.object.lineage().nativeModule;
        if (const Object actor = part.object.outer(); actor && actor.isClassDefault()) {
            m_cppActor = cppClassOf(actor);
            m_component = part.object.name();
        }
        return;
    }
    const Member rowStruct = part.object.ownMember("RowStruct");
    m_declared = membersOfStruct(rowStruct.object());
    m_module = rowStruct.referredPackage();
    if (const auto *type =
            m_module.starts_with("/Script/") ? rowStruct.layers().front().value->as<ObjectRef>() : nullptr) {
        m_cppRoot = m_game->source().findStruct('F' + m_holder->package.nameOf(*type).text());
        m_declared = membersOfCpp(m_game->source(), m_cppRoot, m_module);
    }
}

ValueCursor ValueCursor::into(const std::string &name, const Member &member) const
{
    ValueCursor inner;
    inner.m_member = member;
    inner.m_holder = m_holder;
    inner.m_game = m_game;
    inner.m_module = m_module;
    inner.m_cppRoot = m_cppRoot;
    inner.m_cppPath = m_cppPath.empty() ? name : m_cppPath + '/' + name;
    inner.m_cppActor = m_cppActor;
    inner.m_component = m_component;
    inner.m_lockedBy = m_lockedBy;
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
    if (declared->cppMember) {
        inner.m_declared = membersOfCpp(m_game->source(), declared->cppStruct, m_module);
        if (!m_lockedBy && !declared->cppMember->isEditable)
            inner.m_lockedBy = declared->cppMember;
        return inner;
    }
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
        if ((!declared.type.name.isNone() || declared.isEnum()) && !m_member[declared.name].isStored())
            all.emplace_back(declared.name, into(declared.name, {}));
    }
    return all;
}

std::optional<ValueCursor::Number> ValueCursor::number() const
{
    if (const std::optional<CppDefault> forced =
            m_cppRoot && !isSwitch() ? m_game->source().valueAtStart(m_cppRoot, m_cppPath) : std::nullopt)
        return Number{*forced->number, nullptr, forced->place, true};
    const LoadedPackage *stored = m_member.isStored() ? &m_member.layers().front().owner.package() : nullptr;
    const bool isDeclared = m_declaration && m_declaration->isNumber() && !m_declaration->cppMember;
    if (const std::optional<CppDefault> inCpp = stored ? std::nullopt : defaultInCpp(); inCpp && inCpp->number)
        return Number{*inCpp->number, nullptr, inCpp->place};
    if (isDeclared && !m_pendingText.empty() && (!stored || stored == m_holder))
        return Number{numberInText(m_pendingText), m_holder};
    if (const std::optional<double> value = m_member.number())
        return Number{*value, stored};
    return isDeclared && !stored ? std::optional(Number{numberInText(m_defaultText), m_holder}) : std::nullopt;
}

std::optional<std::string> ValueCursor::text() const
{
    if (!m_declaration || !m_declaration->enumeration)
        return m_member.isStored() ? m_member.text() : defaultInCpp().value_or(CppDefault()).text;
    std::string value = m_member.text().value_or(m_pendingText.empty() ? m_defaultText : m_pendingText);
    if (value.empty())
        value = zeroEnumeratorOf(m_declaration->enumeration);
    const std::string shown = shownNameOf(m_declaration->enumeration, value.substr(value.rfind(':') + 1));
    return shown.empty() ? value : shown;
}

std::optional<CppDefault> ValueCursor::defaultInCpp() const
{
    const std::optional<CppDefault> ofActor =
        m_cppActor ? m_game->source().defaultOfComponent(m_cppActor, m_component, m_cppPath) : std::nullopt;
    return ofActor || !m_cppRoot ? ofActor : m_game->source().defaultOf(m_cppRoot, m_cppPath);
}

bool ValueCursor::isSwitch() const
{
    const Property *property = m_member.isStored() ? m_member.layers().front().property : nullptr;
    return property ? property->type.name == "BoolProperty"
                    : m_declaration && m_declaration->type.name == "BoolProperty";
}

void walkMembers(const ValueCursor &cursor, const std::string &path, const CursorVisitor &visit)
{
    // Only damaged structs contain themselves.
    if (std::ranges::count(path, '/') > limits::nesting)
        throw FileException(path, "Its structs contain one another.", "Save the asset again in Unreal.");
    for (const auto &[step, inner] : cursor.steps()) {
        const std::string innerPath = path.empty() ? step : fmt::format("{}/{}", path, step);
        if (!step.empty() && visit(innerPath, inner))
            walkMembers(inner, innerPath, visit);
    }
}

} // namespace dryfire::unreal
