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

std::vector<Segment> cutLevel(const Level &level, const SectionPlane &plane, double reach)
{
    std::vector<Segment> cuts;
    const Bounds nearby = Bounds::around(plane.origin, Vector::Constant(reach));
    for (const LevelObject &object : level.objects) {
        if (!object.part.collides)
            continue;
        if (object.file)
            cutMesh(object.file->collision->mesh(), object.pose, plane, reach, cuts);
        else if (object.shape.form != ShapeForm::Pawn && object.pose.apply(object.ownBounds()).overlaps(nearby))
            cutMesh(meshOf(object.shape), object.pose, plane, reach, cuts);
    }
    return cuts;
}

} // namespace dryfire
