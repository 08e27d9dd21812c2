#pragma once

#include "core/analysis/audit/Audit.h"
#include "core/analysis/level/LevelBuilder.h"

#include <QStringList>

namespace dryfire::test {

/// A walled yard of 24 by 24 m, turned and moved at random, with a start in one corner. Its parts are triangle meshes
/// without an inside, like those of an imported level.
class Yard
{
public:
    /// The far wall is the one at X = 1200.
    explicit Yard(unsigned seed, double farWallHeight = 400);
    /// Adds a test's rows, with a column "seed". The variable DRYFIRE_AUDIT_SEEDS asks for more than the usual count.
    static void addSeedRows(unsigned count = 4);

    Vector at(const Vector &local) const { return m_origin + axesOf(rotation()) * local; }
    Vector localOf(const Vector &point) const { return axesOf(rotation()).transpose() * (point - m_origin); }
    Rotator rotation() const { return {0, m_yaw, 0}; }

    void add(const std::string &name, const Vector &low, const Vector &high, ShapeForm form = ShapeForm::Box,
             double yaw = 0);
    Yard &withFloor();
    void addPlayArea();
    AssetId addStart(const Vector &local, const std::string &team);
    /// Gives the player the engine's moves and no vault, and then lets a function change them.
    void setPlayer(const std::function<void(ClimbSettingsData &)> &change = {});

    /// One builder serves every scene, as in the editor, so a shape that has not changed keeps its collider.
    Scene scene() const { return {project, m_builder.build(project, m_files)}; }
    Audit audit() const { return auditLevel(scene()).value(); }
    bool reaches(const Vector &local) const { return audit().reach.placeNear(at(local)) != Reach::nowhere; }
    /// Gives each finding's code and object.
    QStringList findings() const;

    Project project;

private:
    LevelFiles m_files;
    mutable LevelBuilder m_builder;
    Vector m_origin;
    double m_yaw = 0;
};

} // namespace dryfire::test
