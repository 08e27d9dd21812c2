#include "core/unreal/map/GameplayActors.h"

#include "core/unreal/NameWords.h"
#include "core/unreal/map/Components.h"
#include "core/unreal/objects/Declarations.h"

namespace dryfire::unreal {

namespace {

/// The words in the name of each of an actor's classes, nearest first.
QStringList spokenClassesOf(const Object &actor)
{
    QStringList names{spokenName(actor.className())};
    for (const Object &blueprint : actor.lineage().blueprints)
        names.push_back(spokenName(blueprint.name()));
    names.push_back(spokenName(actor.lineage().nativeClass));
    return names;
}

bool isPlayerStart(const MapDraft &draft, const Object &actor, const Object &root)
{
    static const QRegularExpression likeAStart(R"(\b(start|(player|team) spawn))");
    const Lineage &lineage = actor.lineage();
    if (lineage.endsInEngine())
        return lineage.nativeClass == "PlayerStart";
    if (!root || root.name() != "CollisionCapsule")
        return false;
    const CollisionProfiles &profiles = draft.config.collision;
    const CollisionSetup setup = profiles.setupOf(root.member("BodyInstance"), profiles.preset("NoCollision"));
    const bool blocks = setup.isQueried && (setup.blocking.channels & channels::ofEngine);
    return (!blocks && !spokenClassesOf(actor).filter(likeAStart).isEmpty()) || derivesFromCpp(actor, "PlayerStart");
}

std::optional<ActorRole> roleOf(const MapConventions &conventions, const Object &actor)
{
    // A plain trigger of the engine's tells what it is for only by its label.
    QStringList names = spokenClassesOf(actor);
    if (actor.className().starts_with("Trigger"))
        names.push_front(spokenName(labelOfActor(actor)));
    for (const QString &name : std::as_const(names)) {
        for (const auto &[role, pattern] : conventions.roles) {
            if (pattern.match(name).hasMatch())
                return role;
        }
    }
    return std::nullopt;
}

/// The actor's boxes, spheres, capsules and brushes that overlap a player.
BodyGroup regionOf(const MapDraft &draft, const Object &actor, const Transform &ofLevel)
{
    const CollisionProfiles &profiles = draft.config.collision;
    BodyGroup region;
    std::vector<Body> bodies;
    for (const Object &component : actor.children()) {
        const ComponentKind kind = kindOfComponent(component);
        if (kind < ComponentKind::Box || kind > ComponentKind::Brush || component.member("bIsEditorOnly").isTrue())
            continue;
        const CollisionSetup setup = profiles.setupOf(component.member("BodyInstance"), profiles.preset("Trigger"));
        if (!setup.isQueried || !(setup.overlaps & channels::pawn))
            continue;
        shapesOfComponent(component, kind)
            .place(transformOfComponent(component, ofLevel),
                   [&](std::shared_ptr<const Collider> collider, const MapSolid &solid) {
                       bodies.push_back(bodyAt(std::move(collider), solid.pose));
                       region.solids.push_back(solid);
                   });
    }
    if (!bodies.empty())
        region.bodies = std::make_shared<BodyTree>(std::move(bodies));
    return region;
}

/// A teleporter leads to the other actors that it refers to.
std::vector<Vector> destinationsOf(const Object &actor, const Transform &ofLevel)
{
    std::vector<Vector> places;
    for (const Property &property : actor.body().properties) {
        if (property.value.as<Opaque>() || property.name == "Owner" || property.name == "GroupActor")
            continue;
        const Member member = Member::ofValue(actor, property.value, &property);
        for (const Member &item : property.value.as<Array>() ? member.items() : std::vector{member}) {
            const Object other = item.layers().front().value->as<ObjectRef>() ? item.object() : Object();
            if (const Object root =
                    other && other != actor && !other.isClassDefault() ? rootComponentOf(other) : Object())
                places.push_back(transformOfComponent(root, ofLevel).location);
        }
    }
    return places;
}

} // namespace

bool addPlayerStart(MapDraft &draft, const Object &actor, const Transform &ofLevel)
{
    const Object root = rootComponentOf(actor);
    if (root && root.name() == "CollisionCylinder") {
        if (const Vector centre = transformOfComponent(root, ofLevel).location; centre.allFinite())
            draft.layer().characters.push_back({labelOfActor(actor), centre});
    }
    if (!isPlayerStart(draft, actor, root))
        return false;
    const Transform transform = transformOfComponent(root, ofLevel);
    const std::string tag = actor.member("PlayerStartTag").text().value_or("");
    if (transform.location.allFinite() && transform.rotation.allFinite()) {
        draft.teams.add(actor);
        draft.layer().playerStarts.push_back(
            {labelOfActor(actor), transform.location, rotatorOf(transform.rotation).yaw, tag == "None" ? "" : tag});
    }
    return true;
}

void addGameplayActor(MapDraft &draft, const Object &actor, const Transform &ofLevel)
{
    const auto [known, isNew] = draft.rolesByClass.try_emplace(actor.className());
    if (isNew || actor.className().starts_with("Trigger"))
        known->second = roleOf(draft.conventions, actor);
    const Object root = known->second ? rootComponentOf(actor) : Object();
    if (!root)
        return;
    GameplayActor added{labelOfActor(actor), *known->second, transformOfComponent(root, ofLevel).location,
                        regionOf(draft, actor, ofLevel)};
    if (added.role == ActorRole::Teleporter)
        added.destinations = destinationsOf(actor, ofLevel);
    if (added.location.allFinite())
        draft.layer().gameplayActors.push_back(std::move(added));
}

} // namespace dryfire::unreal
