#include "core/analysis/level/Section.h"

#include "core/world/HeightField.h"

#include <iterator>

namespace dryfire {

namespace {

/// Gives the segments along which a plane through a point cuts a placed mesh.
std::vector<Segment> cutMesh(const TriangleMesh &mesh, const Pose &pose, const Vector &origin, const Vector &normal)
{
    const Vector ownNormal = (pose.axes.transpose() * normal).cwiseProduct(pose.scale);
    const double offset = (pose.location - origin).dot(normal);
    std::vector<Segment> cuts;
    for (const Triangle &triangle : mesh.triangles()) {
        std::array<Vector, 2> ends;
        std::size_t found = 0;
        const auto cutEdge = [&](const Vector &from, const Vector &to) {
            const double fromSide = from.dot(ownNormal) + offset;
            const double toSide = to.dot(ownNormal) + offset;
            if ((fromSide > 0) != (toSide > 0) && found < ends.size())
                ends[found++] = pose.apply(Vector(from + (to - from) * fromSide / (fromSide - toSide)));
        };
        cutEdge(triangle.a, triangle.b);
        cutEdge(triangle.b, triangle.c);
        cutEdge(triangle.c, triangle.a);
        if (found == 2)
            cuts.push_back({ends[0], ends[1]});
    }
    return cuts;
}

} // namespace

std::vector<Segment> cutLevel(const Scene &scene, const SectionPlane &plane, double reach)
{
    std::vector<Segment> cuts;
    const auto addCuts = [&](const TriangleMesh &mesh, const Pose &pose) {
        std::ranges::copy_if(
            cutMesh(mesh, pose, plane.origin, cross(Vector::UnitZ(), plane.forward)), std::back_inserter(cuts),
            [&](const Segment &cut) { return (nearestOnSegment(cut, plane.origin) - plane.origin).norm() <= reach; });
    };
    const Bounds nearby = Bounds::around(plane.origin, Vector::Constant(reach));
    for (const LevelObject &object : scene.level->objects) {
        const Bounds own = object.file ? object.file->collision->mesh().bounds() : object.ownBounds();
        if (!object.part.collides || !object.pose.apply(own).overlaps(nearby))
            continue;
        if (object.file)
            addCuts(object.file->collision->mesh(), object.pose);
        else if (object.shape.form != ShapeForm::Pawn)
            addCuts(meshOf(object.shape), object.pose);
    }
    for (const BodyGroup *group : scene.level->groups) {
        group->bodies->forCandidates({plane.origin, Vector::Zero(), reach}, [&](std::size_t index) {
            const MapSolid &solid = group->solids[index];
            if (!scene.channel.isBlockedBy(group->bodies->bodies()[index].blocking))
                return 1.0;
            if (const auto *ground =
                    dynamic_cast<const HeightFieldCollider *>(group->bodies->bodies()[index].collider.get()))
                addCuts(ground->field().mesh(), solid.pose);
            else if (solid.mesh)
                addCuts(*solid.mesh, solid.pose);
            else
                addCuts(meshOf(solid.shape), solid.pose);
            return 1.0;
        });
    }
    return cuts;
}

std::vector<Segment> cutAtHeight(const TriangleMesh &mesh, const Pose &pose, double height)
{
    const Bounds bounds = pose.apply(mesh.bounds());
    return bounds.low.z() <= height && height <= bounds.high.z()
        ? cutMesh(mesh, pose, height * Vector::UnitZ(), Vector::UnitZ())
        : std::vector<Segment>();
}

} // namespace dryfire
