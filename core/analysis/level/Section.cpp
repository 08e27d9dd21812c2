#include "core/analysis/level/Section.h"

namespace dryfire {

namespace {

void cutMesh(const TriangleMesh &mesh, const Pose &pose, const SectionPlane &plane, double reach,
             std::vector<Segment> &cuts)
{
    const Vector side = cross(Vector::UnitZ(), plane.forward);
    const Vector ownSide = (pose.axes.transpose() * side).cwiseProduct(pose.scale);
    const double offset = (pose.location - plane.origin).dot(side);
    for (const Triangle &triangle : mesh.triangles()) {
        std::array<Vector, 2> ends;
        std::size_t found = 0;
        const auto cutEdge = [&](const Vector &from, const Vector &to) {
            const double fromSide = from.dot(ownSide) + offset;
            const double toSide = to.dot(ownSide) + offset;
            if ((fromSide > 0) != (toSide > 0) && found < ends.size())
                ends[found++] = pose.apply(Vector(from + (to - from) * fromSide / (fromSide - toSide)));
        };
        cutEdge(triangle.a, triangle.b);
        cutEdge(triangle.b, triangle.c);
        cutEdge(triangle.c, triangle.a);
        if (found == 2 && (nearestOnSegment({ends[0], ends[1]}, plane.origin) - plane.origin).norm() <= reach)
            cuts.push_back({ends[0], ends[1]});
    }
}

} // namespace

std::vector<Segment> cutLevel(const Scene &scene, const SectionPlane &plane, double reach)
{
    std::vector<Segment> cuts;
    const Bounds nearby = Bounds::around(plane.origin, Vector::Constant(reach));
    for (const LevelObject &object : scene.level->objects) {
        const Bounds own = object.file ? object.file->collision->mesh().bounds() : object.ownBounds();
        if (!object.part.collides || !object.pose.apply(own).overlaps(nearby))
            continue;
        if (object.file)
            cutMesh(object.file->collision->mesh(), object.pose, plane, reach, cuts);
        else if (object.shape.form != ShapeForm::Pawn)
            cutMesh(meshOf(object.shape), object.pose, plane, reach, cuts);
    }
    for (const BodyGroup *group : scene.level->groups) {
        group->bodies->forCandidates({plane.origin, Vector::Zero(), reach}, [&](std::size_t index) {
            const MapSolid &solid = group->solids[index];
            if (!scene.channel.isBlockedBy(group->bodies->bodies()[index].blocking))
                return 1.0;
            if (solid.mesh)
                cutMesh(*solid.mesh, solid.pose, plane, reach, cuts);
            else
                cutMesh(meshOf(solid.shape), solid.pose, plane, reach, cuts);
            return 1.0;
        });
    }
    return cuts;
}

} // namespace dryfire
