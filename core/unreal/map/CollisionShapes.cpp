#include "core/unreal/map/CollisionShapes.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/world/Polyhedron.h"

#include <fmt/format.h>

#include <iterator>
#include <numbers>

namespace dryfire::unreal {

namespace {

void requireUsable(const Vector &point)
{
    if (!point.allFinite() || point.cwiseAbs().maxCoeff() > limits::coordinate)
        throw FileException({}, "A point of its collision is not a number, or is too far from the origin.",
                            "Correct it in Unreal.");
}

Pose poseOfElement(const Member &element)
{
    return {element["Center"].vector().value_or(Vector::Zero()),
            element["Rotation"].rotation().value_or(element["Orientation"].rotation().value_or(Matrix::Identity()))};
}

std::vector<Vector> pointsOfElement(const Member &element)
{
    const std::vector<double> reals = element["VertexData"].reals();
    if (reals.size() / 3 > limits::hullPoints)
        throw FileException({}, fmt::format("A convex hull has more than {} points.", limits::hullPoints),
                            "Simplify it in Unreal.");
    const Transform transform = Transform::of(element["Transform"]);
    std::vector<Vector> points;
    for (std::size_t first = 0; first + 2 < reals.size(); first += 3)
        points.push_back(transform.apply(Vector(&reals[first])));
    return points;
}

/// A regular polygon of radius 50 with a corner on the X axis.
std::vector<Vector> ringAt(double height, int corners)
{
    std::vector<Vector> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points.emplace_back(50 * std::cos(angle), 50 * std::sin(angle), height);
    }
    return points;
}

void placeHull(const std::shared_ptr<const ConvexHull> &hull, const Pose &pose,
               const CollisionShapes::Receiver &receive)
{
    const MapSolid solid{{}, pose, {hull, &hull->mesh()}};
    if (hull->corners().size() == 8 && hull->fillsItsBounds())
        receive(std::make_shared<BoxSolid>(Pose{.scale = pose.scale}.apply(hull->mesh().bounds())), solid);
    else
        receive(std::make_shared<Polyhedron>(hull, pose.scale), solid);
}

} // namespace

CollisionShapes CollisionShapes::ofBodySetup(const Object &setup)
{
    const Member geometry = setup.member("AggGeom");
    const auto length = [](const Member &member) { return std::abs(member.number().value_or(0)); };
    CollisionShapes shapes;
    for (const Member &box : geometry["BoxElems"].items())
        shapes.addBox(poseOfElement(box), {length(box["X"]), length(box["Y"]), length(box["Z"])});
    for (const Member &sphere : geometry["SphereElems"].items())
        shapes.addSphere(poseOfElement(sphere).location, length(sphere["Radius"]));
    for (const Member &capsule : geometry["SphylElems"].items())
        shapes.addCapsule(poseOfElement(capsule), length(capsule["Radius"]),
                          length(capsule["Length"]) + 2 * length(capsule["Radius"]));
    for (const Member &hull : geometry["ConvexElems"].items())
        shapes.addHull(pointsOfElement(hull));
    return shapes;
}

std::optional<CollisionShapes> CollisionShapes::ofEngineMesh(const std::string &package)
{
    const auto is = [&](std::string_view path) { return equalIgnoringCase(package, path); };
    CollisionShapes shapes;
    if (is("/Engine/BasicShapes/Cube")) {
        shapes.addBox({}, {100, 100, 100});
    } else if (is("/Engine/VREditor/BasicMeshes/SM_Cube_01")) {
        shapes.addBox({}, Vector::Constant(49.9668));
    } else if (is("/Engine/BasicShapes/Plane")) {
        shapes.addBox({}, {100, 100, 0});
    } else if (is("/Engine/MapTemplates/SM_Template_Map_Floor")) {
        shapes.addBox({{0, 0, -25}}, {1000, 1000, 50});
    } else if (is("/Engine/BasicShapes/Sphere")) {
        shapes.addSphere(Vector::Zero(), 50);
    } else if (is("/Engine/BasicShapes/Cylinder")) {
        std::vector<Vector> points = ringAt(-50, 32);
        std::ranges::copy(ringAt(50, 32), std::back_inserter(points));
        shapes.addHull(points);
    } else if (is("/Engine/BasicShapes/Cone")) {
        std::vector<Vector> points = ringAt(-50, 24);
        points.emplace_back(0, 0, 50);
        shapes.addHull(points);
    } else {
        return std::nullopt;
    }
    return shapes;
}

void CollisionShapes::addBox(const Pose &pose, const Vector &size)
{
    requireUsable(pose.apply(size));
    m_primitives.push_back({ShapeForm::Box, pose, size});
}

void CollisionShapes::addSphere(const Vector &centre, double radius)
{
    if (radius > 0)
        m_primitives.push_back({ShapeForm::Sphere, {centre}, Vector::Constant(2 * radius)});
}

void CollisionShapes::addCapsule(const Pose &pose, double radius, double height)
{
    if (radius > 0 && height > 0)
        m_primitives.push_back({ShapeForm::Pawn, pose, {2 * radius, 2 * radius, height}});
}

void CollisionShapes::addHull(const std::vector<Vector> &points)
{
    if (points.empty())
        return;
    std::ranges::for_each(points, requireUsable);
    std::shared_ptr<const ConvexHull> hull = ConvexHull::around(points);
    if (!hull || hull->mesh().triangles().empty())
        throw FileException({}, "No convex hull can be made of its points.", "Generate its collision again in Unreal.");
    m_hulls.push_back(std::move(hull));
}

void CollisionShapes::setTriangles(TriangleMesh mesh, Sides sides)
{
    m_sides = sides;
    if (mesh.triangles().empty())
        return;
    requireUsable(mesh.bounds().low);
    requireUsable(mesh.bounds().high);
    m_triangles = std::make_shared<MeshTree>(std::move(mesh));
}

CollisionShapes CollisionShapes::bent(const std::function<Vector(const Vector &)> &bend) const
{
    CollisionShapes shapes;
    for (const Primitive &primitive : m_primitives) {
        if (primitive.form != ShapeForm::Box) {
            shapes.m_primitives.push_back(
                {primitive.form, {bend(primitive.pose.location), primitive.pose.axes}, primitive.size});
            continue;
        }
        std::vector<Vector> corners(8);
        for (int corner = 0; corner < 8; ++corner)
            corners[std::size_t(corner)] =
                bend(primitive.pose.apply(Bounds::around(Vector::Zero(), primitive.size / 2).corner(corner)));
        shapes.addHull(corners);
    }
    for (const std::shared_ptr<const ConvexHull> &hull : m_hulls) {
        std::vector<Vector> points;
        for (const Triangle &triangle : hull->mesh().triangles())
            points.insert(points.end(), {bend(triangle.a), bend(triangle.b), bend(triangle.c)});
        shapes.addHull(points);
    }
    if (m_triangles) {
        TriangleMesh mesh;
        for (const Triangle &triangle : m_triangles->mesh().triangles())
            mesh.add({bend(triangle.a), bend(triangle.b), bend(triangle.c)});
        shapes.setTriangles(std::move(mesh), m_sides);
    }
    return shapes;
}

void CollisionShapes::setHeights(HeightField::Samples samples)
{
    m_heights = std::make_shared<HeightField>(std::move(samples));
    requireUsable(m_heights->bounds().high);
}

Bounds CollisionShapes::bounds() const
{
    Bounds whole = m_triangles ? m_triangles->mesh().bounds() : Bounds();
    for (const Primitive &primitive : m_primitives)
        whole.add(primitive.pose.apply(Bounds::around(Vector::Zero(), primitive.size / 2)));
    for (const std::shared_ptr<const ConvexHull> &hull : m_hulls)
        whole.add(hull->mesh().bounds());
    return whole;
}

std::size_t CollisionShapes::count() const
{
    return m_primitives.size() + m_hulls.size() + (m_triangles ? 1 : 0) + (m_heights ? 1 : 0);
}

void CollisionShapes::placePrimitive(const Primitive &primitive, const Pose &pose, const Receiver &receive)
{
    const Pose placed = pose.apply(primitive.pose);
    // A box's own sides take the factors along X, Y and Z, however it is turned.
    ShapeGeometry shape{primitive.form, primitive.size.cwiseProduct(pose.scale)};
    if (primitive.form == ShapeForm::Sphere) {
        shape.size = primitive.size * pose.scale.minCoeff();
    } else if (primitive.form == ShapeForm::Pawn) {
        const double height = primitive.size.z() * pose.scale.z();
        const double width = std::min(height, primitive.size.x() * pose.scale.head<2>().maxCoeff());
        shape.size = {width, width, height};
    }
    requireUsable(shape.size);
    const Pose base{placed.location - shape.size.z() / 2 * placed.axes.col(2), placed.axes};
    receive(solidsOf(shape).front(), {shape, base});
}

void CollisionShapes::place(const Transform &transform, const Receiver &receive) const
{
    // Scaling to nothing is a common way to hide something, and the engine then makes no body.
    if (transform.scale.isZero(1e-8))
        return;
    const Pose pose = transform.pose();
    for (const Primitive &primitive : m_primitives)
        placePrimitive(primitive, pose, receive);
    for (const std::shared_ptr<const ConvexHull> &hull : m_hulls)
        placeHull(hull, pose, receive);
    if (m_heights)
        receive(std::make_shared<HeightFieldCollider>(m_heights, pose.scale), {{}, pose});
    if (m_triangles)
        receive(std::make_shared<MeshCollider>(m_triangles, pose.scale, m_sides), {{}, pose, trianglesOf(m_triangles)});
}

} // namespace dryfire::unreal
