#include "core/unreal/map/ActorReader.h"

#include "core/unreal/map/TailGeometry.h"

#include <fmt/format.h>

namespace dryfire::unreal {

namespace {

enum class ComponentKind { Other, Mesh, Instances, Box, Sphere, Capsule, Brush, Landscape, SplineMesh, NotCovered };

bool mentions(const std::string &text, std::string_view part)
{
    return text.find(part) != std::string::npos;
}

bool isSky(const std::string &package)
{
    return package.starts_with("/Engine/EngineSky") || package.starts_with("/Engine/MapTemplates/Sky");
}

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
         {"GeometryCollectionComponent", "ProceduralMesh", "DynamicMesh", "DestructibleComponent"}) {
        if (mentions(type, generated))
            return ComponentKind::NotCovered;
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

class ActorReader
{
public:
    ActorReader(MapDraft &draft, const Object &actor, const Transform &ofLevel)
        : m_draft(draft)
        , m_profiles(draft.config.collision)
        , m_actor(actor)
        , m_ofLevel(ofLevel)
    {
    }

    void run()
    {
        guarded({}, [&] {
            const Object root = rootComponentOf(m_actor);
            if (classOfActor() == "PlayerStart" || (root && root.name() == "CollisionCapsule"))
                return addPlayerStart(root);
            if (isLeftOut())
                return;
            for (const Object &component : m_actor.children())
                guarded(component, [&] { addComponent(component); });
        });
    }

private:
    const std::string &classOfActor() const { return m_actor.lineage().nativeClass; }

    template <typename Step>
    void guarded(const Object &component, const Step &step)
    {
        try {
            step();
        } catch (const MapRefusal &) {
            throw;
        } catch (const FileException &failed) {
            addUnresolved(component, reasonOf(failed), {});
        }
    }

    ObjectId id()
    {
        if (m_id == ObjectId::None)
            m_id = m_draft.addActor(labelOfActor(m_actor));
        return m_id;
    }

    bool isLeftOut() const
    {
        const Member members = m_actor.members();
        // A plain brush is already part of the level's BSP.
        return !members["bActorEnableCollision"].isTrue(true) || members["bIsEditorOnlyActor"].isTrue()
            || m_actor.child("CollisionCylinder") || classOfActor() == "Brush" || classOfActor() == "LODActor"
            || mentions(classOfActor(), "HLOD") || isSky(m_actor.lineage().missingPackage);
    }

    void addPlayerStart(const Object &root)
    {
        const Transform transform = transformOfComponent(root, m_ofLevel);
        const std::string tag = m_actor.member("PlayerStartTag").text().value_or("");
        if (transform.location.allFinite() && transform.rotation.allFinite())
            m_draft.layer().playerStarts.push_back({labelOfActor(m_actor), transform.location,
                                                    rotatorOf(transform.rotation).yaw, tag == "None" ? "" : tag});
    }

    /// Adds a part that has no mesh asset of its own. The component only says where to mark it, and may be null.
    void addUnresolved(const Object &component, const std::string &reason, const Blocking &blocking)
    {
        UnresolvedPart part{id(), fmt::format("{}:{}", m_draft.layer().name, labelOfActor(m_actor)), reason};
        part.blocking = blocking;
        try {
            if (const Pose pose = transformOfComponent(component, m_ofLevel).pose();
                component && pose.location.allFinite())
                part.poses = {pose};
        } catch (const FileException &) {
            part.poses.clear();
        }
        m_draft.layer().unresolved.push_back(std::move(part));
    }

    /// The collision that a component has if it stores no preset.
    CollisionSetup setupOfClass(const Object &component, ComponentKind kind)
    {
        const bool isMadeInCpp = !component.member("CreationMethod").isStored();
        switch (kind) {
        case ComponentKind::Mesh:
        case ComponentKind::Instances: {
            const bool isOfMeshActor = isMadeInCpp && component.name() == "StaticMeshComponent0";
            const Member mesh = component.member("StaticMesh");
            if (component.member("bUseDefaultCollision").isTrue(isOfMeshActor) && !mesh.referredPackage().empty())
                return m_draft.collisionOf(mesh).setup;
            return m_profiles.preset(isOfMeshActor ? "BlockAll" : "BlockAllDynamic");
        }
        case ComponentKind::Brush:
            return m_profiles.preset(classOfActor() == "BlockingVolume" ? "InvisibleWall" : "NoCollision");
        case ComponentKind::Landscape:
            return m_profiles.preset("BlockAll");
        case ComponentKind::SplineMesh:
            return m_profiles.preset("NoCollision");
        case ComponentKind::NotCovered:
            return m_profiles.preset("BlockAllDynamic");
        default:
            // The engine's own actors have shapes only as triggers, or to show a range in the editor.
            if (isMadeInCpp && m_actor.lineage().endsInEngine())
                return m_profiles.preset(classOfActor().starts_with("Trigger") ? "Trigger" : "NoCollision");
            return m_profiles.preset("OverlapAllDynamic");
        }
    }

    /// Adds the channel on which it is picked, which also gives it its look.
    Blocking withLook(Blocking blocking, const Object &component, ComponentKind kind) const
    {
        const bool isRendered = kind == ComponentKind::Landscape
            || ((kind == ComponentKind::Mesh || kind == ComponentKind::Instances)
                && component.member("bVisible").isTrue(true) && !component.member("bHiddenInGame").isTrue()
                && !m_actor.member("bHidden").isTrue());
        blocking.channels |= isRendered ? channels::drawnSolid : channels::drawnAsInvisibleWall;
        return blocking;
    }

    /// An actor stores only what differs from its Blueprint, so without that it may well have the wrong shape.
    void noteMissingBlueprint(const Object &component, const CollisionSetup &setup)
    {
        const std::string &missing = m_actor.lineage().missingPackage;
        if (missing.empty())
            return;
        const std::string why = m_draft.store.whyNotLoaded(missing);
        if (!setup.isQueried || !(setup.blocking.channels & (channels::pawn | channels::visibility)))
            m_draft.map.warnings.insert("Actors of a Blueprint that cannot be read are taken for triggers. " + why);
        else if (!std::exchange(m_isClassListed, true))
            addUnresolved(component, "Its Blueprint cannot be read. " + why, {});
    }

    void addComponent(const Object &component)
    {
        const ComponentKind kind = kindOfComponent(component);
        if (kind == ComponentKind::Other || component.member("bIsEditorOnly").isTrue())
            return;
        const CollisionSetup setup =
            m_profiles.setupOf(component.member("BodyInstance"), setupOfClass(component, kind));
        noteMissingBlueprint(component, setup);
        if (!setup.isQueried || !(setup.blocking.channels & m_profiles.channels().named()))
            return;
        const Blocking blocking = withLook(setup.blocking, component, kind);
        if (kind == ComponentKind::SplineMesh)
            addUnresolved(component, "It is a spline mesh, whose bent collision Dryfire does not rebuild.", blocking);
        else if (kind == ComponentKind::NotCovered)
            addUnresolved(component, fmt::format("Dryfire does not read the collision of a {}.", component.className()),
                          blocking);
        else if (kind == ComponentKind::Mesh || kind == ComponentKind::Instances)
            addMesh(component, kind, blocking);
        else
            m_draft.addShapes(shapesOf(component, kind), {transformOfComponent(component, m_ofLevel)}, id(), blocking);
    }

    CollisionShapes shapesOf(const Object &component, ComponentKind kind)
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
        } else if (kind == ComponentKind::Landscape) {
            m_draft.spendTriangles(countLandscapeTriangles(component));
            shapes.setTriangles(readLandscape(component));
        } else {
            shapes = CollisionShapes::ofBodySetup(members["BrushBodySetup"].object());
            if (shapes.count() == 0)
                throw FileException({}, "The volume stores no shape.",
                                    "Build the geometry in Unreal, and save the map.");
        }
        return shapes;
    }

    void addMesh(const Object &component, ComponentKind kind, const Blocking &blocking)
    {
        const Member mesh = component.member("StaticMesh");
        const std::string package = mesh.referredPackage();
        const Lineage &lineage = m_actor.lineage();
        if (!mesh.isStored() && !component.member("CreationMethod").isStored() && !lineage.endsInEngine()
            && lineage.missingPackage.empty())
            addUnresolved(
                component,
                fmt::format("No asset says which mesh {} has. The game's C++ may give it one.", component.name()),
                blocking);
        if (package.empty() || isSky(package))
            return;
        const Transform ofComponent = transformOfComponent(component, m_ofLevel);
        std::vector<Transform> transforms =
            kind == ComponentKind::Instances ? readInstances(component) : std::vector<Transform>(1);
        for (Transform &transform : transforms)
            transform = ofComponent.apply(transform);
        if (transforms.empty())
            return;
        const MeshCollision &collision = m_draft.collisionOf(mesh);
        if (collision.whyUnresolved.empty())
            return m_draft.addShapes(collision.shapes, transforms, id(), blocking);
        if (collision.shapes.count() > 0)
            m_draft.addApproximation(package, collision.shapes, transforms, id(), blocking);
        UnresolvedPart part{
            id(), package, collision.whyUnresolved, {}, collision.bounds, blocking, UnresolvedPart::Kind::StaticMesh};
        for (const Transform &transform : transforms) {
            if (const Pose pose = transform.pose();
                pose.location.allFinite() && pose.axes.allFinite() && pose.scale.allFinite())
                part.poses.push_back(pose);
        }
        m_draft.layer().unresolved.push_back(std::move(part));
    }

    MapDraft &m_draft;
    const CollisionProfiles &m_profiles;
    Object m_actor;
    const Transform &m_ofLevel;
    ObjectId m_id = ObjectId::None;
    bool m_isClassListed = false;
};

} // namespace

std::string labelOfActor(const Object &actor)
{
    try {
        const std::string label = actor.ownMember("ActorLabel").text().value_or("");
        return label.empty() ? actor.name() : label;
    } catch (const FileException &) {
        return actor.name();
    }
}

void addActor(MapDraft &draft, const Object &actor, const Transform &ofLevel)
{
    ActorReader(draft, actor, ofLevel).run();
}

} // namespace dryfire::unreal
