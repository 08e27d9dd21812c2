#include "core/unreal/map/ActorReader.h"

#include "core/model/Names.h"
#include "core/unreal/map/Components.h"
#include "core/unreal/map/GameplayActors.h"
#include "core/unreal/map/SplineBend.h"
#include "core/unreal/map/TailGeometry.h"
#include "core/unreal/objects/Declarations.h"

#include <fmt/format.h>

namespace dryfire::unreal {

namespace {

bool isSky(const std::string &package)
{
    return package.starts_with("/Engine/EngineSky") || package.starts_with("/Engine/MapTemplates/Sky");
}

/// It is false only where the game's source is there, and gives no mesh to anything.
bool mayGetMeshInCpp(const Object &actor)
{
    const CppClass *type = cppClassOf(actor);
    const CppSource &source = actor.package().store->game().source();
    return !type || source.namesInCode().contains("SetStaticMesh")
        || std::ranges::any_of(source.lineageOf(type),
                               [](const CppClass *each) { return !each->packagesNamed.empty(); });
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
            if (addPlayerStart(m_draft, m_actor, m_ofLevel) || isLeftOut())
                return;
            for (const Object &component : m_actor.children())
                guarded(component, [&] { addComponent(component); });
            addGameplayActor(m_draft, m_actor, m_ofLevel);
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
        // A plain brush is already part of the level's BSP. The game has no class of an editor's module, such as that
        // of a
        // generator of meshes.
        return m_actor.lineage().nativeModule.ends_with("Editor") || !members["bActorEnableCollision"].isTrue(true)
            || members["bIsEditorOnlyActor"].isTrue() || m_actor.child("CollisionCylinder") || classOfActor() == "Brush"
            || classOfActor() == "LODActor" || matchesPattern(classOfActor(), "*HLOD*")
            || isSky(m_actor.lineage().missingPackage);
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
        case ComponentKind::Generated:
            return m_profiles.preset("BlockAllDynamic");
        default:
            // The engine's own actors have shapes only as triggers, or to show a range in the editor.
            if (isMadeInCpp && m_actor.lineage().endsInEngine())
                return m_profiles.preset(classOfActor().starts_with("Trigger") ? "Trigger" : "NoCollision");
            return m_profiles.preset("OverlapAllDynamic");
        }
    }

    /// Adds the channel on which it is picked, which also gives it its look.
    Blocking withLook(const CollisionSetup &setup, const Object &component, ComponentKind kind) const
    {
        const bool canBeRendered = kind == ComponentKind::Mesh || kind == ComponentKind::Instances
            || kind == ComponentKind::SplineMesh || kind == ComponentKind::Generated;
        const bool isRendered = kind == ComponentKind::Landscape
            || (canBeRendered && component.member("bVisible").isTrue(true)
                && !component.member("bHiddenInGame").isTrue() && !m_actor.member("bHidden").isTrue());
        // A trigger is no wall, although it blocks those of the game's own channels that nobody has excused it from.
        const bool isWall = (setup.blocking.channels & channels::ofEngine) || !(setup.overlaps & channels::pawn);
        return {setup.blocking.channels
                    | (isRendered   ? channels::drawnSolid
                           : isWall ? channels::drawnAsInvisibleWall
                                    : 0),
                setup.blocking.objectType};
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
        const Blocking blocking = withLook(setup, component, kind);
        if (kind == ComponentKind::Generated)
            addUnresolved(component, fmt::format("Dryfire does not read the collision of a {}.", component.className()),
                          blocking);
        else if (kind == ComponentKind::Mesh || kind == ComponentKind::Instances || kind == ComponentKind::SplineMesh)
            addMesh(component, kind, blocking);
        else
            m_draft.addShapes(shapesOf(component, kind), {transformOfComponent(component, m_ofLevel)}, id(), blocking);
    }

    CollisionShapes shapesOf(const Object &component, ComponentKind kind)
    {
        CollisionShapes shapes;
        if (kind == ComponentKind::Landscape) {
            // A grid of heights takes a small part of the memory that its triangles would.
            const bool isGrid = component.className() == "LandscapeHeightfieldCollisionComponent";
            m_draft.spendTriangles(countLandscapeTriangles(component) / (isGrid ? 16 : 1));
            auto ground = readLandscape(component);
            if (auto *grid = std::get_if<HeightField::Samples>(&ground))
                shapes.setHeights(std::move(*grid));
            else
                shapes.setTriangles(std::get<TriangleMesh>(std::move(ground)), Sides::Both);
        } else if (shapes = shapesOfComponent(component, kind); kind == ComponentKind::Brush && shapes.count() == 0) {
            throw FileException({}, "The volume stores no shape.", "Build the geometry in Unreal, and save the map.");
        }
        return shapes;
    }

    /// Unreal saves the simple shapes of a spline mesh once it has bent them.
    CollisionShapes bentShapesOf(const Object &component, const MeshCollision &straight)
    {
        if (const Object saved = component.ownMember("BodySetup").object();
            saved && straight.shapes.triangleCount() == 0) {
            if (CollisionShapes shapes = CollisionShapes::ofBodySetup(saved); shapes.count() > 0)
                return shapes;
        }
        m_draft.spendTriangles(straight.shapes.triangleCount());
        return straight.shapes.bent(
            SplineBend(component, straight.bounds.isEmpty() ? straight.shapes.bounds() : straight.bounds));
    }

    void addMesh(const Object &component, ComponentKind kind, Blocking blocking)
    {
        const Member mesh = component.member("StaticMesh");
        const std::string package = mesh.referredPackage();
        const Lineage &lineage = m_actor.lineage();
        if (!mesh.isStored() && !component.member("CreationMethod").isStored() && !lineage.endsInEngine()
            && lineage.missingPackage.empty() && mayGetMeshInCpp(m_actor))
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
        const auto partWith = [&](const std::string &reason) {
            UnresolvedPart part{
                id(), package, reason, {}, collision.bounds, blocking, UnresolvedPart::Kind::StaticMesh};
            for (const Transform &transform : transforms) {
                if (const Pose pose = transform.pose();
                    pose.location.allFinite() && pose.axes.allFinite() && pose.scale.allFinite())
                    part.poses.push_back(pose);
            }
            return part;
        };
        if (!collision.whyUnresolved.empty() && kind == ComponentKind::SplineMesh)
            return addUnresolved(component, collision.whyUnresolved, blocking);
        if (!collision.whyUnresolved.empty()) {
            if (collision.shapes.count() > 0)
                m_draft.addApproximation(package, collision.shapes, transforms, id(), blocking);
            return m_draft.layer().unresolved.push_back(partWith(collision.whyUnresolved));
        }
        if (!collision.whyApproximate.empty()) {
            m_draft.layer().approximate.push_back(partWith(collision.whyApproximate));
            blocking.channels |= channels::drawnAsApproximate;
        }
        if (kind == ComponentKind::SplineMesh)
            m_draft.addShapes(bentShapesOf(component, collision), transforms, id(), blocking);
        else
            m_draft.addShapes(collision.shapes, transforms, id(), blocking);
    }

    MapDraft &m_draft;
    const CollisionProfiles &m_profiles;
    Object m_actor;
    const Transform &m_ofLevel;
    ObjectId m_id = ObjectId::None;
    bool m_isClassListed = false;
};

} // namespace

void addActor(MapDraft &draft, const Object &actor, const Transform &ofLevel)
{
    ActorReader(draft, actor, ofLevel).run();
}

} // namespace dryfire::unreal
