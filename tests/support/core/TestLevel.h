#pragma once

#include "core/analysis/level/LevelBuilder.h"
#include "core/model/ScenarioAssets.h"

#include <QByteArray>

#include <random>

namespace dryfire::test {

enum class Building { Solids, Mesh };

/// A level to try a mechanic in, built either of shapes or of one mesh with the same surfaces.
class TestLevel
{
public:
    TestLevel &box(const Vector &low, const Vector &high, const std::string &name = "Box");
    /// Its top is at height 0.
    TestLevel &floor() { return box({-5000, -5000, -100}, {5000, 5000, 0}, "Floor"); }
    TestLevel &shape(ShapeForm form, const Point &base, const Point &size, const Rotator &rotation = {},
                     const std::string &name = "Shape");
    /// Adds six thick walls around a space.
    TestLevel &room(const Vector &low, const Vector &high);

    Scene scene(Building building = Building::Solids) const;
    TriangleMesh mesh() const;
    /// Writes the level in metres, with Y up.
    QByteArray objText() const;

    Project project;
};

/// A test's rows, with a bool column "asMesh".
void addBuildingRows();
Building fetchBuilding();

double uniform(std::mt19937 &random, double low, double high);
Vector randomPoint(std::mt19937 &random, double reach);
Vector randomDirection(std::mt19937 &random);
World worldOf(TriangleMesh mesh, Sides sides = Sides::Both, const Pose &pose = {});
/// This is worked out apart from the code under test.
double distanceTo(const Triangle &triangle, const Vector &point);
/// The least value of a convex function between 0 and 1, and where it is.
std::pair<double, double> minimise(const std::function<double(double)> &function);

#define VERIFY_AT(actual, x, y, z, tolerance)                                                                          \
    QVERIFY2(((actual) - Vector(x, y, z)).norm() <= (tolerance),                                                       \
             qPrintable(QString("It is at %1, %2, %3")                                                                 \
                            .arg((actual)[0], 0, 'g', 10)                                                              \
                            .arg((actual)[1], 0, 'g', 10)                                                              \
                            .arg((actual)[2], 0, 'g', 10)))

} // namespace dryfire::test
