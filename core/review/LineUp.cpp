#include "core/review/LineUp.h"

#include "core/analysis/audit/Finding.h"
#include "core/analysis/bounce/FlightWording.h"
#include "core/analysis/bounce/Landmark.h"
#include "core/analysis/bounce/Throws.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/files/Text.h"

#include <QObject>

namespace dryfire {

namespace {

QString describeThrow(const Scene &scene, const Launcher &launcher, const Thrower &thrower, const Flight &flight)
{
    const Vector from = toVector(launcher.location);
    QStringList sentences{
        QObject::tr("Throw from %1, with pitch %2° and yaw %3°.")
            .arg(toQString(describePlace(from)), formatNumber(launcher.rotation.pitch, 1),
                 formatNumber(launcher.rotation.yaw, 1)),
        toQString(describeLandmark(scene, landmarkOf(*scene.level, from, axesOf(launcher.rotation).col(0)))),
        toQString(describeEnd(scene, flight))};
    if (thrower.hasTarget())
        sentences.push_back(
            (thrower.judge(flight).reaches ? QObject::tr("It reaches %1.") : QObject::tr("It misses %1."))
                .arg(toQString(scene.project.find(launcher.target)->name)));
    sentences.push_back(toQString(describePhysics(scene.project, launcher.id)));
    return sentences.join(u' ').trimmed();
}

} // namespace

LineUp lineUpOf(const Scene &scene, const Launcher &launcher, QSizeF size)
{
    const Thrower thrower(scene, launcher);
    const Flight flight = thrower.flightAlong(axesOf(launcher.rotation).col(0));
    const Vector from = toVector(launcher.location);
    const std::optional<Hit> ground = probeLevel(scene.world(), from, -1000 * Vector::UnitZ()).hit;
    const Vector feet = ground ? ground->impactPoint : from;
    const Vector &end = flight.last.position;

    DrawList drawing = drawFigure(feet, launcher.rotation.yaw);
    drawing.marks = {{feet, Glyph::Ring, ink::selected, "Stand here"}, {end, Glyph::Dot, ink::pass, "It ends here"}};
    for (std::size_t next = 1; next < flight.path.size(); ++next)
        drawing.lines.push_back({flight.path[next - 1].position, flight.path[next].position, ink::selected, 2});
    if (const LevelObject *target = scene.level->find(launcher.target))
        drawing.addBoxOutline(target->ownBounds(), target->pose, ink::pass);
    const auto viewOf = [&](const std::vector<Vector> &points) {
        Viewpoint view{{.facing = {-45, launcher.rotation.yaw + 25, 0}, .size = size}};
        frameInClearSight(view, *scene.level, Bounds::around(points.front(), {450, 450, 150}), points);
        return view;
    };
    return {{QObject::tr("Where to stand"), viewOf({feet + 20 * Vector::UnitZ(), from}), drawing},
            {QObject::tr("Where to aim, in a view 90° wide"), {throwersCamera(launcher, size)}},
            {QObject::tr("Where it lands"), viewOf({end + 10 * Vector::UnitZ()}), drawing},
            describeThrow(scene, launcher, thrower, flight)};
}

} // namespace dryfire
