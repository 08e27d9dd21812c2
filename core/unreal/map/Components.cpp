#include "core/unreal/map/Components.h"

#include "core/files/FileException.h"

namespace dryfire::unreal {

namespace {

bool mentions(const std::string &text, std::string_view part)
{
    return text.find(part) != std::string::npos;
}

} // namespace

/// A game's own component classes can have any name, so their properties count too.
ComponentKind kindOfComponent(const Object &component)
{
    const std::string &type = component.lineage().nativeClass;
    if (mentions(type, "Skeletal") || mentions(type, "Skinned") || type == "DrawSphereComponent"
        || type == "LandscapeComponent")
        return ComponentKind::Other;
    if (mentions(type, "SplineMesh"))
        return ComponentKind::SplineMesh;
    for (const char *generated :
         {"GeometryCollectionComponent", "ProceduralMeshComponent", "DynamicMeshComponent", "DestructibleComponent"}) {
        if (mentions(type, generated))
            return ComponentKind::Generated;
    }
    if (type == "LandscapeHeightfieldCollisionComponent" || type == "LandscapeMeshCollisionComponent")
        return ComponentKind::Landscape;
    if (type == "BrushComponent")
        return ComponentKind::Brush;
    if (type == "Model" || type == "Polys" || type == "BodySetup"
        || (component.lineage().endsInEngine() && !type.ends_with("Component")))
        return ComponentKind::Other;
    const Member members = component.members();
    if (type.ends_with("StaticMeshComponent")
        || (members["StaticMesh"].isStored() && type != "LandscapeNaniteComponent"))
        return mentions(type, "Instanced") || members["InstancingRandomSeed"].isStored() ? ComponentKind::Instances
                                                                                         : ComponentKind::Mesh;
    const bool isOfGame = !component.lineage().endsInEngine() && members["BodyInstance"].isStored();
    if (type.ends_with("BoxComponent") || (isOfGame && members["BoxExtent"].isStored()))
        return ComponentKind::Box;
    if (type.ends_with("SphereComponent") || (isOfGame && members["SphereRadius"].isStored()))
        return ComponentKind::Sphere;
    if (type.ends_with("CapsuleComponent") || (isOfGame && members["CapsuleRadius"].isStored()))
        return ComponentKind::Capsule;
    return ComponentKind::Other;
}

CollisionShapes shapesOfComponent(const Object &component, ComponentKind kind)
{
    const Member members = component.members();
    CollisionShapes shapes;
    if (kind == ComponentKind::Box) {
        shapes.addBox({}, 2 * members["BoxExtent"].vector().value_or(Vector::Constant(32)).cwiseAbs());
    } else if (kind == ComponentKind::Sphere) {
        shapes.addSphere(Vector::Zero(), members["SphereRadius"].number().value_or(32));
    } else if (kind == ComponentKind::Capsule) {
        shapes.addCapsule({}, members["CapsuleRadius"].number().value_or(22),
                          2 * members["CapsuleHalfHeight"].number().value_or(44));
    } else {
        shapes = CollisionShapes::ofBodySetup(members["BrushBodySetup"].object());
    }
    return shapes;
}

} // namespace dryfire::unreal
