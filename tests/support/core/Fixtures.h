#pragma once

#include "core/model/RecoilAssets.h"

#include <QStringList>

#include <random>

namespace dryfire::test {

Curve linearCurve(const std::vector<CurvePoint> &points);
/// Rises to -1 in pitch and 1 in yaw and roll at 0.2, and returns to 0 at 1, in straight lines.
VectorCurve triangleKick();
/// Uses every mode, weight and extrapolation, with floats that have no short decimal form.
VectorCurve randomCurve(std::mt19937 &random);

/// "Weapon.Test" fires 600 a minute with kicks of 0.5 s in the triangle shape. Its "Pattern" has keys at every shot
/// from 0 to `lastKey`, with pitch 0.4 + 0.1 i and yaw alternating between -0.2 and -0.3, and loops over 2 and 3.
Project weaponProject(int lastKey = 6, int magazine = 10);
/// The same weapon with kick and recover. Its kick rises in a line for 0.03 s, and it recovers at 10 a second after
/// 0.02 s.
Project recoveringWeaponProject();

/// Adds a CurveFloat of straight lines.
AssetId addFloatCurve(Project &project, const std::string &name, const std::vector<CurvePoint> &points);
/// Applies settings such as "clock=shots x_step=0.1" to the first weapon.
Project withSettings(const Project &project, const QString &settings);
/// "Weapon.Test" fires 30 shots at 600 a minute. Its pitch is read from "Line", which runs from (0, 0) to (1, 10) and
/// on. The project also has "Bloom" from (0, 1) to (10, 3), "Four", and "Falloff" from (2000, 1) to (4000, 0.5).
Project curveWeaponProject(const QString &settings = {});
const Weapon &firstWeapon(const Project &project);
/// The largest difference in pitch or yaw, which is huge for sprays of different lengths.
double worstGap(const std::vector<Rotator> &a, const std::vector<Rotator> &b);

/// Compares two projects without their ids, which a file does not keep.
bool haveSameContent(const Project &a, const Project &b);

/// The error from reading "p.dryfire", a project file with these JSON members after its format and version.
QString complaintAboutProject(const QString &members);

struct ProgramRun
{
    int exitCode = -1;
    QString output;
    QString errors;
};

/// Runs one of our programs, such as "dryfire-cli".
ProgramRun runProgram(const QString &name, const QStringList &arguments);

} // namespace dryfire::test
