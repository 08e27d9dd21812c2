#pragma once

#include "core/analysis/level/LevelBuilder.h"

#include <QString>

#include <functional>
#include <vector>

namespace dryfire::bench {

struct Measurement
{
    /// Its name in the JSON.
    QString key;
    QString description;
    double value = 0;
};

using Measurements = std::vector<Measurement>;

/// Times each of `count` calls, after a few to warm up, and gives the median and the 95th percentile.
Measurements timeSteps(const QString &key, const QString &description, int count, const std::function<void(int)> &step);

Measurements measureKeyDrag();
Measurements measureHoleDrag();
/// The level is one mesh.
Measurements measureSweeps(const Level &level);
Measurements measureSceneSweeps();
Measurements measureSurveys(const MeshFile &file);
Measurements measureMillionTriangles();
Measurements measureApply();
Measurements measureBalance();
/// The path of the real map may be empty.
Measurements measureMaps(const QString &realMap);
/// It measures nothing unless the folder has meshes that Unreal 5 saved.
Measurements measureUnpacking(const QString &folder);
Measurements measureAudits(const QString &realMap);
Measurements measureViewport(const QString &realMap);
/// It measures nothing without Recast, or unless the folder has OBJ files.
Measurements measureAuditAgainstRecast(const QString &folder);
Measurements measureLandscape();
Measurements measureImports();
Measurements measureLargeGame();

/// Only Linux tells these, and elsewhere they are 0. The second begins a new peak, and gives the memory now in use.
double peakMegabytes();
double resetPeakMegabytes();

double secondsOf(const std::function<void()> &work);
double bestSeconds(const std::function<void()> &work, int rounds = 3);
/// Hills in steps of a crate's height, with two triangles to a cell.
MeshFile makeTerraces(int cells);
/// Has one mesh, whose file's path is empty.
Project meshProject();

} // namespace dryfire::bench
