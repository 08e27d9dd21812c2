#pragma once

#include "core/unreal/source/Flow.h"

#include <QStringList>

#include <map>
#include <optional>
#include <set>

namespace dryfire::unreal {

struct SourceLine
{
    QString file;
    int line = 0;

    /// Gives a text such as "Weapon.h, line 40".
    std::string describe() const;
};

struct CppMember
{
    std::string name;
    /// It is the last word of the type, as in float or FWeaponData. That of a pointer or a template is empty.
    std::string type;
    /// It is a UPROPERTY whose default a Blueprint or a table may set.
    bool isEditable = false;
    SourceLine place;

    /// Unreal's naming rules mark an enum's type with an E.
    bool isEnum() const { return type.size() > 1 && type[0] == 'E' && type[1] >= 'A' && type[1] <= 'Z'; }
};

/// What an initialiser or a constructor gives to a member.
struct CppDefault
{
    /// It has neither where that is not constant.
    std::optional<double> number = {};
    std::optional<std::string> text = {};
    SourceLine place = {};
};

struct CppClass
{
    /// The names have their prefix, as in AWeapon.
    std::string name;
    std::string parent;
    std::vector<CppMember> members;
    /// The keys are paths such as Config/Damage. A component's start with the variable or the getter that holds it.
    std::map<std::string, CppDefault> defaults;
    /// The constants that its BeginPlay always gives to its members, whatever their defaults.
    std::map<std::string, CppDefault> atStart;
    /// The variable that holds each subobject that its constructor makes, by the subobject's name.
    std::map<std::string, std::string> subobjects;
    /// The packages whose paths its code spells out.
    std::set<std::string> packagesNamed;
};

/// What a game's C++ says of its classes, as far as tokens and scopes can tell without a compiler.
class CppSource
{
public:
    /// Reads every header and source file under the folders. Headers come first, for the sake of their constants.
    void addFolders(const QStringList &folders);
    void addText(std::string_view text, const QString &file);

    /// Takes a name as assets have it, without its prefix. The result is null unless the game declares the class.
    const CppClass *findClass(const std::string &name) const;
    const CppClass *findStruct(const std::string &fullName) const;
    /// The class and those of its parents that the game declares, nearest first.
    std::vector<const CppClass *> lineageOf(const CppClass *type) const;
    const CppMember *findMember(const CppClass *type, const std::string &name) const;
    /// What the class, its parents or the structs on the way give to a path. A number that they declare and never set
    /// is 0.
    std::optional<CppDefault> defaultOf(const CppClass *type, const std::string &path) const;
    /// Gives nothing unless the class or a parent overwrites the path with a constant at the start of play.
    std::optional<CppDefault> valueAtStart(const CppClass *type, const std::string &path) const;
    /// This is defaultOf() for what an actor's constructor gives to one of its components.
    std::optional<CppDefault> defaultOfComponent(const CppClass *actor, const std::string &component,
                                                 const std::string &path) const;

    const std::vector<Flow> &flows() const { return m_flows; }
    /// Every name that a function other than a constructor spells out.
    const std::set<std::string, std::less<>> &namesInCode() const { return m_namesInCode; }

private:
    friend class CppParser;

    std::map<std::string, CppClass> m_classes;
    /// A name that has several values has none here.
    std::map<std::string, std::optional<double>, std::less<>> m_constants;
    /// The name of each enum's zero, which a member has that nothing sets.
    std::map<std::string, std::string> m_zeroEnumerators;
    std::vector<Flow> m_flows;
    std::set<std::string, std::less<>> m_namesInCode;
};

/// The type of the tag under which Unreal saves a C++ number, such as FloatProperty. It is empty for any other type.
std::string_view tagTypeOfCppNumber(const std::string &type);

} // namespace dryfire::unreal
