#include "tests/support/core/PackageDraft.h"

#include "core/model/Names.h"
#include "core/unreal/package/PackageFile.h"
#include "tests/support/core/Testing.h"

namespace dryfire::test {

using unreal::Name;
using unreal::Property;

namespace {

Property tagged(const std::string &name, const char *type, unreal::Value value, const std::string &inner = {})
{
    Property property{{Name(name), {Name(type)}}, std::move(value)};
    if (!inner.empty())
        property.type.parameters = {{Name(inner)}};
    return property;
}

Property arrayOfStructs(const std::string &name, const std::string &type, unreal::Value value)
{
    Property property = tagged(name, "ArrayProperty", std::move(value), "StructProperty");
    property.itemTag = unreal::Tag{Name(name), {Name("StructProperty"), {{Name(type)}}}};
    return property;
}

} // namespace

namespace tags {

Property number(const std::string &name, float value)
{
    return tagged(name, "FloatProperty", {value});
}

Property whole(const std::string &name, int value)
{
    return tagged(name, "IntProperty", {std::int64_t{value}});
}

Property flag(const std::string &name, bool value)
{
    Property property = tagged(name, "BoolProperty", {std::int64_t{value}});
    property.flags = value ? unreal::tag_flags::isTrue : 0;
    return property;
}

Property word(const std::string &name, const std::string &value)
{
    return tagged(name, "NameProperty", {Name(value)});
}

Property text(const std::string &name, const std::string &value)
{
    return tagged(name, "StrProperty", {value});
}

Property object(const std::string &name, ObjectRef value)
{
    return tagged(name, "ObjectProperty", {value});
}

Property objects(const std::string &name, const std::vector<ObjectRef> &values)
{
    unreal::Array array;
    for (const ObjectRef value : values)
        array.items.push_back({value});
    return tagged(name, "ArrayProperty", {array}, "ObjectProperty");
}

Property softPath(const std::string &name, const std::string &package)
{
    return tagged(name, "SoftObjectProperty", {unreal::SoftPath{Name(package), Name(assetNameOf(package)), {}}});
}

Property vector(const std::string &name, const Vector &value)
{
    return tagged(name, "StructProperty", {unreal::PlainStruct{packed(value.x(), value.y(), value.z())}}, "Vector");
}

Property rotator(const std::string &name, const Rotator &value)
{
    return tagged(name, "StructProperty", {unreal::PlainStruct{packed(value.pitch, value.yaw, value.roll)}}, "Rotator");
}

Property vectors(const std::string &name, const std::vector<Vector> &values)
{
    unreal::PackedArray array{std::int32_t(values.size())};
    for (const Vector &value : values)
        array.bytes += packed(value.x(), value.y(), value.z());
    return arrayOfStructs(name, "Vector", {array});
}

Property record(const std::string &name, const Properties &members, const std::string &type)
{
    return tagged(name, "StructProperty", {members}, type);
}

Property records(const std::string &name, const std::vector<Properties> &items)
{
    unreal::Array array;
    for (const Properties &item : items)
        array.items.push_back({item});
    return arrayOfStructs(name, "Record", {array});
}

Property preset(const std::string &name)
{
    return record("BodyInstance", {word("CollisionProfileName", name)});
}

} // namespace tags

PackageDraft::PackageDraft(std::string path)
    : m_path(std::move(path))
{
    m_package.summary.version = {-8, 864, 522, 1009};
    m_package.summary.packageName = m_path;
    m_package.summary.savedBy = {5, 3};
}

ObjectRef PackageDraft::importClass(const std::string &name)
{
    if (name.starts_with('/'))
        return m_package.importObject(name, assetNameOf(name) + "_C", "/Script/Engine", "BlueprintGeneratedClass");
    const std::size_t dot = name.find('.');
    return m_package.importObject("/Script/" + (dot == std::string::npos ? "Engine" : name.substr(0, dot)),
                                  name.substr(dot + 1), "/Script/CoreUObject", "Class");
}

ObjectRef PackageDraft::importAsset(const std::string &path, const std::string &className)
{
    return m_package.importObject(path, assetNameOf(path), "/Script/CoreUObject", className);
}

ObjectRef PackageDraft::importLevel(const std::string &map)
{
    const ObjectRef world = importAsset(map);
    m_package.imports.push_back({Name("/Script/Engine"), Name("Level"), world, Name("PersistentLevel")});
    return ObjectRef::toImport(m_package.imports.size() - 1);
}

ObjectRef PackageDraft::add(const std::string &className, const std::string &name, ObjectRef outer,
                            const Properties &properties, const QByteArray &tail)
{
    m_package.exports.push_back({.objectClass = importClass(className),
                                 .outer = outer,
                                 .name = Name(name),
                                 .body = unreal::ObjectBody{.properties = properties, .tail = {tail}}});
    return ObjectRef::toExport(m_package.exports.size() - 1);
}

ObjectRef PackageDraft::addAsset(const std::string &className, const Properties &properties, const QByteArray &tail)
{
    return add(className, assetNameOf(m_path), {}, properties, tail);
}

PackageDraft::Blueprint PackageDraft::addBlueprint(const std::string &parent, const Properties &defaults)
{
    // The bytes after the class stand for its bytecode, which keeps the tables from being rebuilt.
    const std::string name = assetNameOf(m_path) + "_C";
    addAsset("Blueprint");
    const ObjectRef generatedClass = add("BlueprintGeneratedClass", name, {}, {}, "code");
    m_package.exports.back().super = importClass(parent);
    const ObjectRef script = add("SimpleConstructionScript", "Script", generatedClass);
    bodyOf(generatedClass).properties = {tags::object("SimpleConstructionScript", script)};
    m_package.exports.push_back({.objectClass = generatedClass,
                                 .name = Name("Default__" + name),
                                 .flags = unreal::object_flags::isClassDefault,
                                 .body = unreal::ObjectBody{.properties = defaults}});
    return {generatedClass, ObjectRef::toExport(m_package.exports.size() - 1)};
}

ObjectRef PackageDraft::addTemplate(const Blueprint &blueprint, const std::string &className, const std::string &name,
                                    const Properties &properties)
{
    const ObjectRef component = add(className, name + "_GEN_VARIABLE", blueprint.generatedClass, properties);
    add("SCS_Node", "Node_" + name, *bodyOf(blueprint.generatedClass).properties.front().value.as<ObjectRef>(),
        {tags::object("ComponentTemplate", component), tags::word("InternalVariableName", name)});
    return component;
}

void PackageDraft::addVariable(const Blueprint &blueprint, const std::string &name, const std::string &category,
                               const std::string &defaultText, ObjectRef structure)
{
    Properties &properties = bodyOf(ObjectRef::toExport(blueprint.generatedClass.index() - 1)).properties;
    if (!unreal::findProperty(properties, "NewVariables"))
        properties.push_back(tags::records("NewVariables", {}));
    const Property type{{Name("VarType"), {Name("StructProperty"), {{Name("EdGraphPinType")}}}},
                        {unreal::PinType{{Name(category), Name(category == "real" ? "double" : "None"), structure}}}};
    unreal::findProperty(properties, "NewVariables")
        ->value.as<unreal::Array>()
        ->items.push_back({Properties{tags::word("VarName", name), type, tags::text("DefaultValue", defaultText)}});
}

void PackageDraft::addEnum(const std::vector<Enumerator> &values)
{
    unreal::Map shown;
    QByteArray tail = packed(std::int32_t(values.size()));
    for (const auto &[name, shownName] : values) {
        const QByteArray letters = QByteArray::fromStdString(shownName) + '\0';
        tail += packed(std::int32_t(m_package.names.size()), std::int32_t(0), std::int64_t(shown.keys.size()));
        m_package.names.push_back({"Enum::" + name});
        shown.keys.push_back({Name(name)});
        shown.values.push_back({unreal::Text{0, -1, {{std::int32_t(letters.size()), letters}}}});
    }
    const unreal::PropertyType type{Name("MapProperty"), {{Name("NameProperty")}, {Name("TextProperty")}}};
    addAsset("UserDefinedEnum", {{{Name("DisplayNameMap"), type}, {shown}}}, tail);
}

void PackageDraft::addStruct(const std::vector<StructMember> &members)
{
    std::vector<Properties> descriptions;
    descriptions.reserve(members.size());
    for (const auto &[name, category, defaultText] : members)
        descriptions.push_back(
            {tags::word("VarName", name), tags::word("Category", category), tags::text("DefaultValue", defaultText)});
    const ObjectRef structure = addAsset("UserDefinedStruct");
    const ObjectRef data = add("UnrealEd.UserDefinedStructEditorData", "Data", structure,
                               {tags::records("VariablesDescriptions", descriptions)});
    bodyOf(structure).properties = {tags::object("EditorData", data)};
}

unreal::SoftIndex PackageDraft::listSoftPath(const std::string &package)
{

    m_package.softPaths.push_back({Name(package), Name(assetNameOf(package)), {}});
    return {std::int32_t(m_package.softPaths.size() - 1)};
}

QByteArray PackageDraft::bytes() const
{
    // A tail may hold references, so the tables have to keep their order. They do for a package that had such bytes
    // before.
    unreal::Package empty;
    empty.summary = m_package.summary;
    empty.exports = {{.name = Name("Placeholder"), .body = unreal::ObjectBody{.tail = {"bytes"}}}};
    return unreal::editPackage(unreal::writeNewPackage(empty), [&](unreal::Package &package) {
        package.names.insert(package.names.begin(), m_package.names.begin(), m_package.names.end());
        package.softPaths = m_package.softPaths;
        package.imports = m_package.imports;
        package.exports = m_package.exports;
    });
}

QString PackageDraft::writeInto(const QString &game) const
{
    const bool isMap = m_package.nameOf(m_package.exports.front().objectClass) == "World";
    return writeBytes(game + "/Content" + QString::fromStdString(m_path).mid(5) + (isMap ? ".umap" : ".uasset"),
                      bytes());
}

MapPackage::MapPackage(const std::string &path, const Properties &worldSettings)
    : PackageDraft(path)
    , world(addAsset("World"))
    , level(add("Level", "PersistentLevel", world))
{
    list(add("WorldSettings", "WorldSettings", level, worldSettings));
}

void MapPackage::list(ObjectRef actor)
{
    m_listed += packed(actor.number);
    bodyOf(level).tail.bytes = packed(std::int32_t(m_listed.size() / 4)) + m_listed;
}

MapPackage::Actor MapPackage::addActor(const std::string &className, const std::string &label,
                                       const std::string &componentClass, const std::string &componentName,
                                       const Properties &component, const QByteArray &tail)
{
    const ObjectRef actor = add(className, "Actor_" + std::to_string(m_listed.size()), level);
    const ObjectRef root = add(componentClass, componentName, actor, component, tail);
    bodyOf(actor).properties = {tags::text("ActorLabel", label), tags::object("RootComponent", root)};
    list(actor);
    return {actor, root};
}

MapPackage::Actor MapPackage::addMesh(const std::string &label, const std::string &mesh, const Vector &location,
                                      Properties more)
{
    more.insert(more.end(),
                {tags::object("StaticMesh", importAsset(mesh)), tags::vector("RelativeLocation", location)});
    return addActor("StaticMeshActor", label, "StaticMeshComponent", "StaticMeshComponent0", more);
}

MapPackage::Actor MapPackage::addBlock(const std::string &label, const Vector &low, const Vector &high, Properties more)
{
    more.push_back(tags::vector("RelativeScale3D", (high - low) / 100));
    return addMesh(label, "/Engine/BasicShapes/Cube", (low + high) / 2, std::move(more));
}

void MapPackage::addPlayerStart(const Vector &location, double yaw)
{
    addActor("PlayerStart", "Start", "CapsuleComponent", "CollisionCapsule",
             {tags::vector("RelativeLocation", location), tags::rotator("RelativeRotation", {0, yaw, 0})});
}

void MapPackage::addInstances(const std::string &label, const std::string &mesh, const std::vector<Vector> &locations)
{
    QByteArray tail = packed(0, 0, 1, 128, std::int32_t(locations.size()));
    for (const Vector &at : locations)
        tail += packed(1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, at.x(), at.y(), at.z(), 1.0);
    addActor("Actor", label, "InstancedStaticMeshComponent", "Instances",
             {tags::object("StaticMesh", importAsset(mesh))}, tail);
}

} // namespace dryfire::test
