#include "core/world/Shapes.h"

#include "core/world/Polyhedron.h"

#include <array>
#include <numbers>

namespace dryfire {

namespace {

constexpr int roundSides = 32;

void addBox(TriangleMesh &mesh, const Bounds &box)
{
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
    for (const auto &[a, b, c, d] : faces)
        mesh.addQuad(box.corner(a), box.corner(b), box.corner(c), box.corner(d));
}

void addRamp(TriangleMesh &mesh, const Bounds &box)
{
    mesh.addQuad(box.corner(0), box.corner(2), box.corner(3), box.corner(1));
    mesh.addQuad(box.corner(1), box.corner(3), box.corner(7), box.corner(5));
    mesh.addQuad(box.corner(0), box.corner(5), box.corner(7), box.corner(2));
    mesh.add({box.corner(0), box.corner(1), box.corner(5)});
    mesh.add({box.corner(2), box.corner(7), box.corner(3)});
}

/// The outline is that of a TurnedSolid. The mesh is stretched along Y by `widening`.
void addTurned(TriangleMesh &mesh, const std::vector<Vector> &outline, double widening)
{
    const auto at = [&](std::size_t ring, int side) -> Vector {
        const double angle = 2 * std::numbers::pi * (side % roundSides) / roundSides;
        return {outline[ring].x() * std::cos(angle), outline[ring].x() * std::sin(angle) * widening, outline[ring].z()};
    };
    for (std::size_t ring = 1; ring < outline.size(); ++ring) {
        for (int side = 0; side < roundSides; ++side)
            mesh.addQuad(at(ring - 1, side), at(ring - 1, side + 1), at(ring, side + 1), at(ring, side));
    }
}

/// Straight between two round ends, each `capHeight` high.
std::vector<Vector> roundedOutline(double radius, double height, double capHeight)
{
    constexpr int rings = roundSides / 4;
    std::vector<Vector> outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const double angle = std::numbers::pi / 2 * ring / rings;
        outline.emplace_back(radius * std::sin(angle), 0, capHeight * (1 - std::cos(angle)));
    }
    for (int ring = rings; ring >= 0; --ring) {
        const Vector mirrored(outline[std::size_t(ring)].x(), 0, height - outline[std::size_t(ring)].z());
        if (mirrored.z() > outline.back().z() + 1e-9 * height)
            outline.push_back(mirrored);
    }
    return outline;
}

std::vector<Vector> outlineOf(const ShapeGeometry &shape)
{
    const double radius = shape.size.x() / 2;
    const double height = shape.size.z();
    if (shape.form == ShapeForm::Cylinder)
        return {{0, 0, 0}, {radius, 0, 0}, {radius, 0, height}, {0, 0, height}};
    if (shape.form == ShapeForm::Cone)
        return {{0, 0, 0}, {radius, 0, 0}, {0, 0, height}};
    return roundedOutline(radius, height, shape.form == ShapeForm::Sphere ? height / 2 : std::min(radius, height / 2));
}

/// Each is one step high and reaches to the back.
std::vector<Bounds> stepsOf(const ShapeGeometry &stairs)
{
    std::vector<Bounds> steps(std::size_t(stairs.steps), boxOf(stairs));
    for (std::size_t step = 0; step < steps.size(); ++step) {
        steps[step].low.x() += stairs.size.x() * double(step) / stairs.steps;
        steps[step].low.z() = stairs.size.z() * double(step) / stairs.steps;
        steps[step].high.z() = stairs.size.z() * double(step + 1) / stairs.steps;
    }
    return steps;
}

} // namespace

TriangleMesh meshOf(const ShapeGeometry &shape)
{
    TriangleMesh mesh;
    if (shape.form == ShapeForm::Box) {
        addBox(mesh, boxOf(shape));
    } else if (shape.form == ShapeForm::Ramp) {
        addRamp(mesh, boxOf(shape));
    } else if (shape.form == ShapeForm::Stairs) {
        for (const Bounds &step : stepsOf(shape))
            addBox(mesh, step);
    } else {
        addTurned(mesh, outlineOf(shape), shape.size.y() / shape.size.x());
    }
    return mesh;
}

std::vector<std::shared_ptr<const Collider>> solidsOf(const ShapeGeometry &shape)
{
    if (shape.form == ShapeForm::Box)
        return {std::make_shared<BoxSolid>(boxOf(shape))};
    if (shape.form == ShapeForm::Stairs) {
        std::vector<std::shared_ptr<const Collider>> solids;
        for (Bounds step : stepsOf(shape)) {
            // Each step reaches down to the base, so that a line inside the stairs is never on a seam between two
            // steps.
            step.low.z() = 0;
            solids.push_back(std::make_shared<BoxSolid>(step));
        }
        return solids;
    }
    const double radius = shape.size.x() / 2;
    const double height = shape.size.z();
    if (shape.size.x() == shape.size.y()) {
        if (shape.form == ShapeForm::Cylinder || shape.form == ShapeForm::Cone)
            return {std::make_shared<TurnedSolid>(outlineOf(shape))};
        if ((shape.form == ShapeForm::Pawn && height >= 2 * radius)
            || (shape.form == ShapeForm::Sphere && height == 2 * radius))
            return {std::make_shared<CapsuleSolid>(radius, height - radius, radius)};
    }
    return {std::make_shared<Polyhedron>(ConvexHull::ofMesh(meshOf(shape)))};
}

} // namespace dryfire
