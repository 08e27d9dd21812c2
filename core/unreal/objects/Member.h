#pragma once

#include "core/mechanics/Vector.h"
#include "core/unreal/Redirects.h"
#include "core/unreal/objects/Object.h"

namespace dryfire::unreal {

/// A property's value as an object and its archetypes store it, or nothing where none of them does.
///
/// Tagged structs merge member by member, and for anything else the nearest value counts. Asking for a value that is
/// stored and cannot be read throws FileException, so that damage is never taken for a default.
class Member
{
public:
    /// What one object stores. It has either a value or, for an object or a row as a whole, the properties.
    struct Layer
    {
        Object owner;
        const Properties *properties = nullptr;
        const Value *value = nullptr;
        /// It is null for an item of an array.
        const Property *property = nullptr;
    };

    Member() = default;
    /// The nearest layer comes first.
    explicit Member(std::vector<Layer> layers)
        : m_layers(std::move(layers))
    {
    }
    static Member ofValue(const Object &owner, const Value &value, const Property *property = nullptr);

    bool isStored() const { return !m_layers.empty(); }
    const std::vector<Layer> &layers() const { return m_layers; }

    Member at(std::string_view name, std::int32_t arrayIndex) const;
    Member operator[](std::string_view name) const { return at(name, 0); }

    /// A float gives the shortest decimal that it stands for, and a bool gives 0 or 1.
    std::optional<double> number() const;
    bool isTrue(bool byDefault = false) const { return number().value_or(byDefault ? 1 : 0) != 0; }
    /// A string, a name, or an enum's value without its type.
    std::optional<std::string> text() const;
    std::optional<Vector> vector() const;
    /// The axes of a Rotator or a Quat.
    std::optional<Matrix> rotation() const;
    /// The numbers of a plain struct of reals, or of an array of such structs.
    std::vector<double> reals() const;
    std::vector<Member> items() const;
    /// The names of the members that any layer stores.
    std::vector<std::string> names() const;

    /// These two take hard and soft references.
    Object object() const;
    std::string referredPackage() const;

private:
    const Value *value() const;
    const SoftPath *softPath() const;
    TopLevelName softTarget() const;

    std::vector<Layer> m_layers;
};

/// The bytes of a real in this package: 4, or 8 since Unreal's large worlds.
int realSizeIn(const Package &package);
/// Decodes floats or doubles.
std::vector<double> realsIn(QByteArrayView bytes, int realSize);

} // namespace dryfire::unreal
