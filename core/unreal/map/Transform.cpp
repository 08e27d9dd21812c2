#include "core/unreal/map/Transform.h"

#include "core/files/FileException.h"
#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <fmt/format.h>

namespace dryfire::unreal {

namespace {

/// An inherited reference points at a component of the archetype, which stands for the actor's own of that name.
Object componentReferredTo(const Member &reference, const Object &referrer, const Object &actor)
{
    const Object component = reference.object();
    if (!component || reference.layers().front().owner == referrer)
        return component;
    const std::string &name = component.name();
    return actor ? actor.child(name.substr(0, name.rfind("_GEN_VARIABLE"))) : Object();
}

/// As in the engine, a socket that the parent does not have is the parent's origin.
Transform transformOfSocket(const Object &parent, const std::string &name)
{
    if (!parent || name == "None")
        return {};
    if (!parent.member("SkeletalMesh").referredPackage().empty()
        || !parent.member("SkinnedAsset").referredPackage().empty())
        throw FileException(
            {}, fmt::format("It is attached to {} of a skeletal mesh, whose pose the map does not hold.", name), {});
    if (name == "SpringEndpoint")
        return {{-parent.member("TargetArmLength").number().value_or(300), 0, 0}};
    for (const Member &item : parent.member("StaticMesh").object().member("Sockets").items()) {
        if (const Member socket = item.object().members();
            equalIgnoringCase(socket["SocketName"].text().value_or(""), name))
            return {socket["RelativeLocation"].vector().value_or(Vector::Zero()),
                    socket["RelativeRotation"].rotation().value_or(Matrix::Identity()),
                    socket["RelativeScale"].vector().value_or(Vector::Ones())};
    }
    return {};
}

} // namespace

Transform Transform::of(const Member &stored)
{
    return {stored["Translation"].vector().value_or(Vector::Zero()),
            stored["Rotation"].rotation().value_or(Matrix::Identity()),
            stored["Scale3D"].vector().value_or(Vector::Ones())};
}

Transform Transform::ofAxes(const Matrix &axes, const Vector &location)
{
    Transform transform{location, Matrix::Identity(), axes.colwise().norm()};
    if (cross(axes.col(0), axes.col(1)).dot(axes.col(2)) < 0)
        transform.scale.x() = -transform.scale.x();
    if (transform.scale.x() == 0 || transform.scale.y() == 0)
        return transform;
    // The axes are made exactly square, since floats leave them a little off.
    const Vector forward = axes.col(0) / transform.scale.x();
    const Vector right = alongPlane(axes.col(1), forward).normalized();
    transform.rotation << forward, right, cross(forward, right);
    return transform;
}

Pose Transform::pose() const
{
    constexpr double leastScale = 1e-6;
    const Vector signs = scale.unaryExpr([](double factor) { return factor < 0 ? -1.0 : 1.0; });
    return {location, rotation * signs.asDiagonal(), scale.cwiseAbs().cwiseMax(leastScale)};
}

Transform transformOfComponent(const Object &component, const Transform &ofLevel)
{
    if (!component)
        return ofLevel;
    const PackageStore::Descent descent(*component.package().store);
    const Member members = component.members();
    const Transform relative{members["RelativeLocation"].vector().value_or(Vector::Zero()),
                             members["RelativeRotation"].rotation().value_or(Matrix::Identity()),
                             members["RelativeScale3D"].vector().value_or(Vector::Ones())};
    const Object parent = componentReferredTo(members["AttachParent"], component, component.outer());
    Transform placed = transformOfComponent(parent, ofLevel)
                           .apply(transformOfSocket(parent, members["AttachSocketName"].text().value_or("None")))
                           .apply(relative);
    const Transform absolute = ofLevel.apply(relative);
    if (members["bAbsoluteLocation"].isTrue())
        placed.location = absolute.location;
    if (members["bAbsoluteRotation"].isTrue())
        placed.rotation = absolute.rotation;
    if (members["bAbsoluteScale"].isTrue())
        placed.scale = absolute.scale;
    return placed;
}

Object rootComponentOf(const Object &actor)
{
    return componentReferredTo(actor.member("RootComponent"), actor, actor);
}

} // namespace dryfire::unreal
