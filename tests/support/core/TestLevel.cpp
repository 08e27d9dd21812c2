#include "tests/support/core/TestLevel.h"

#include <QTest>

namespace dryfire::test {

TestLevel &TestLevel::box(const Vector &low, const Vector &high, const std::string &name)
{
    return shape(ShapeForm::Box, {(low.x() + high.x()) / 2, (low.y() + high.y()) / 2, low.z()}, toPoint(high - low), {},
                 name);
}

TestLevel &TestLevel::shape(ShapeForm form, const Point &base, const Point &size, const Rotator &rotation,
                            const std::string &name)
{
    Shape added;
    added.name = name;
    added.form = form;
    added.location = base;
    added.size = size;
    added.rotation = rotation;
    project.add(added);
    return *this;
}

TestLevel &TestLevel::room(const Vector &low, const Vector &high)
{
    for (int axis = 0; axis < 3; ++axis) {
        Bounds wall{low, high};
        wall.low[axis] = low[axis] - 10;
        wall.high[axis] = low[axis];
        box(wall.low, wall.high);
        wall.low[axis] = high[axis];
        wall.high[axis] = high[axis] + 10;
        box(wall.low, wall.high);
    }
    return *this;
}

Scene TestLevel::scene(Building building) const
{
    if (building == Building::Solids)
        return {project, LevelBuilder().build(project, {})};
    const auto level = std::make_shared<Level>();
    level->collision = worldOf(mesh());
    return {project, level};
}

TriangleMesh TestLevel::mesh() const
{
    TriangleMesh whole;
    const Scene solids = scene();
    for (const LevelObject &object : solids.level->objects) {
        const TriangleMesh part = meshOf(object.shape);
        for (const auto &[a, b, c] : part.triangles())
            whole.add({object.pose.apply(a), object.pose.apply(b), object.pose.apply(c)});
    }
    return whole;
}

QByteArray TestLevel::objText() const
{
    QString text;
    const TriangleMesh whole = mesh();
    for (const auto &[a, b, c] : whole.triangles()) {
        for (const Vector &corner : {a, c, b})
            text += QString("v %1 %2 %3\n")
                        .arg(corner.x() / 100, 0, 'g', 9)
                        .arg(corner.z() / 100, 0, 'g', 9)
                        .arg(corner.y() / 100, 0, 'g', 9);
        text += "f -3 -2 -1\n";
    }
    return text.toUtf8();
}

void addBuildingRows()
{
    QTest::addColumn<bool>("asMesh");
    QTest::newRow("solids") << false;
    QTest::newRow("mesh") << true;
}

Building fetchBuilding()
{
    QFETCH(bool, asMesh);
    return asMesh ? Building::Mesh : Building::Solids;
}

double uniform(std::mt19937 &random, double low, double high)
{
    return std::uniform_real_distribution(low, high)(random);
}

Vector randomPoint(std::mt19937 &random, double reach)
{
    return {uniform(random, -reach, reach), uniform(random, -reach, reach), uniform(random, -reach, reach)};
}

Vector randomDirection(std::mt19937 &random)
{
    return randomPoint(random, 1).normalized();
}

World worldOf(TriangleMesh mesh, Sides sides, const Pose &pose)
{
    const auto collider =
        std::make_shared<MeshCollider>(std::make_shared<MeshTree>(std::move(mesh)), pose.scale, sides);
    return World(std::vector<Body>{{collider, pose.location, pose.axes}});
}

double distanceTo(const Triangle &triangle, const Vector &point)
{
    // Least squares in the triangle's own coordinates, and else along each side.
    const Vector u = triangle.b - triangle.a;
    const Vector v = triangle.c - triangle.a;
    const Vector w = point - triangle.a;
    const double determinant = u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v);
    const double s = (v.dot(v) * u.dot(w) - u.dot(v) * v.dot(w)) / determinant;
    const double t = (u.dot(u) * v.dot(w) - u.dot(v) * u.dot(w)) / determinant;
    if (s >= 0 && t >= 0 && s + t <= 1)
        return (w - s * u - t * v).norm();
    const auto toSide = [](const Vector &offset, const Vector &side) {
        return (offset - std::clamp(offset.dot(side) / side.dot(side), 0.0, 1.0) * side).norm();
    };
    return std::min({toSide(w, u), toSide(w, v), toSide(w - u, v - u)});
}

std::pair<double, double> minimise(const std::function<double(double)> &function)
{
    double low = 0;
    double high = 1;
    while (high - low > 1e-9) {
        const double third = (high - low) / 3;
        if (function(low + third) < function(high - third))
            high -= third;
        else
            low += third;
    }
    return {function(low), low};
}

} // namespace dryfire::test
