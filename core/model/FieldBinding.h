#pragma once

#include "core/mechanics/Rotator.h"
#include "core/model/Field.h"

#include <type_traits>

namespace dryfire {

template <typename Member>
constexpr FieldType fieldTypeOf()
{
    if constexpr (std::is_same_v<Member, bool>)
        return FieldType::Switch;
    else if constexpr (std::is_same_v<Member, int>)
        return FieldType::Integer;
    else if constexpr (std::is_same_v<Member, double>)
        return FieldType::Number;
    else if constexpr (std::is_same_v<Member, AssetId>)
        return FieldType::Reference;
    else if constexpr (std::is_same_v<Member, std::string>)
        return FieldType::Text;
    else if constexpr (std::is_same_v<Member, Colour>)
        return FieldType::Colour;
    else if constexpr (std::is_same_v<Member, UnitGroups>)
        return FieldType::Groups;
    else if constexpr (std::is_same_v<Member, std::vector<double>>)
        return FieldType::List;
    else if constexpr (std::is_same_v<Member, std::vector<AssetId>>)
        return FieldType::References;
    else if constexpr (std::is_enum_v<Member>)
        return FieldType::Choice;
    else
        return FieldType::Numbers;
}

/// Ties a field to a member of the asset type `T`, reached through a chain of member pointers:
/// `bindField<Weapon, &Weapon::recoil, &RecoilSettings::loopEnd>({...})`.
template <typename T, auto... path>
Field bindField(Field field)
{
    using Member = std::remove_cvref_t<decltype((std::declval<T &>().*....*path))>;
    constexpr FieldType type = fieldTypeOf<Member>();
    if (field.type != FieldType::File)
        field.type = type;
    field.parts = std::is_same_v<Member, Rotator> ? TripleParts::Angles : TripleParts::Axes;
    field.get = [](const Asset &asset) -> FieldValue {
        const Member &member = (static_cast<const T &>(asset).*....*path);
        if constexpr (type == FieldType::Choice) {
            return int(member);
        } else if constexpr (type == FieldType::Numbers) {
            const auto &[first, second, third] = member;
            return Triple{first, second, third};
        } else {
            return member;
        }
    };
    field.set = [](Asset &asset, const FieldValue &value) {
        Member &member = (static_cast<T &>(asset).*....*path);
        if constexpr (type == FieldType::Choice) {
            member = Member(std::get<int>(value));
        } else if constexpr (type == FieldType::Numbers) {
            const auto &[first, second, third] = std::get<Triple>(value);
            member = Member{first, second, third};
        } else {
            member = std::get<Member>(value);
        }
    };
    return field;
}

} // namespace dryfire
