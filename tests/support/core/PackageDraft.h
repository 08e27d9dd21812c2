#pragma once

#include "core/mechanics/Vector.h"
#include "core/unreal/package/Package.h"

#include <QString>

// Builds the packages of a made-up game, in the layout of Unreal 5.3. The bytes come from our own writer, which the
// tests of real files hold to Unreal's.

namespace dryfire::test {

using unreal::ObjectRef;
using unreal::Properties;

namespace tags {

unreal::Property number(const std::string &name, float value);
unreal::Property whole(const std::string &name, int value);
unreal::Property flag(const std::string &name, bool value);
unreal::Property word(const std::string &name, const std::string &value);
unreal::Property text(const std::string &name, const std::string &value);
unreal::Property object(const std::string &name, ObjectRef value);
unreal::Property objects(const std::string &name, const std::vector<ObjectRef> &values);
unreal::Property softPath(const std::string &name, const std::string &package);
unreal::Property vector(const std::string &name, const Vector &value);
unreal::Property rotator(const std::string &name, const Rotator &value);
unreal::Property vectors(const std::string &name, const std::vector<Vector> &values);
unreal::Property record(const std::string &name, const Properties &members, const std::string &type = "Record");
unreal::Property records(const std::string &name, const std::vector<Properties> &items);

/// A BodyInstance with a collision preset.
unreal::Property preset(const std::string &name);

} // namespace tags

/// Packs numbers as a package does, each at the width of its type.
template <typename... Numbers>
QByteArray packed(Numbers... numbers)
{
    QByteArray bytes;
    (bytes.append(reinterpret_cast<const char *>(&numbers), sizeof numbers), ...);
    return bytes;
}

class PackageDraft
{
public:
    /// The path is one under /Game.
    explicit PackageDraft(std::string path);

    /// Takes a class of the engine, "Module.Class" for one of the game's C++, or the path of a Blueprint.
    ObjectRef importClass(const std::string &name);
    /// The asset that another package is named after.
    ObjectRef importAsset(const std::string &path, const std::string &className = "Object");
    /// The level of a map, which is the outer of its external actors.
    ObjectRef importLevel(const std::string &map);

    ObjectRef add(const std::string &className, const std::string &name, ObjectRef outer = {},
                  const Properties &properties = {}, const QByteArray &tail = {});
    /// Adds the asset that the package is named after.
    ObjectRef addAsset(const std::string &className, const Properties &properties = {}, const QByteArray &tail = {});
    unreal::ObjectBody &bodyOf(ObjectRef object) { return *m_package.exports.at(object.index()).body; }

    struct Blueprint
    {
        ObjectRef generatedClass;
        ObjectRef defaults;
    };
    Blueprint addBlueprint(const std::string &parent, const Properties &defaults = {});
    /// Adds a component as the Blueprint editor does.
    ObjectRef addTemplate(const Blueprint &blueprint, const std::string &className, const std::string &name,
                          const Properties &properties);

    /// Declares a variable, whose category is a word such as int or real. `structure` is for a struct or an enum.
    void addVariable(const Blueprint &blueprint, const std::string &name, const std::string &category,
                     const std::string &defaultText = {}, ObjectRef structure = {});
    struct StructMember
    {
        std::string name;
        std::string category;
        std::string defaultText;
    };
    /// Makes the package a Blueprint struct.
    void addStruct(const std::vector<StructMember> &members);
    struct Enumerator
    {
        std::string name;
        std::string shownName;
    };
    /// Makes the package a Blueprint enum, whose values count up from 0.
    void addEnum(const std::vector<Enumerator> &values);
    /// Adds a package to the list of soft paths. Every soft reference of this package must then be such an index.
    unreal::SoftIndex listSoftPath(const std::string &package);

    QByteArray bytes() const;
    /// Writes it into a game's folder, and returns the file.
    QString writeInto(const QString &game) const;

private:
    std::string m_path;
    unreal::Package m_package;
};

/// A map with one level.
class MapPackage : public PackageDraft
{
public:
    explicit MapPackage(const std::string &path, const Properties &worldSettings = {});

    struct Actor
    {
        ObjectRef actor;
        ObjectRef root;
    };
    /// Adds an actor with one component, which is its root.
    Actor addActor(const std::string &className, const std::string &label, const std::string &componentClass,
                   const std::string &componentName, const Properties &component, const QByteArray &tail = {});
    /// Adds a StaticMeshActor.
    Actor addMesh(const std::string &label, const std::string &mesh, const Vector &location, Properties more = {});
    /// Adds the engine's cube, scaled to fill a box.
    Actor addBlock(const std::string &label, const Vector &low, const Vector &high, Properties more = {});
    void addPlayerStart(const Vector &location, double yaw);
    /// Adds an actor whose instances are at these places, unturned.
    void addInstances(const std::string &label, const std::string &mesh, const std::vector<Vector> &locations);

    ObjectRef world;
    ObjectRef level;

private:
    void list(ObjectRef actor);

    QByteArray m_listed;
};

} // namespace dryfire::test
