#pragma once

#include "core/model/WeaponCurves.h"

#include <QString>
#include <QStringList>

#include <functional>

namespace dryfire {

/// Which curve an editor shows, and what it draws around it. Whoever uses the editor knows what the curve is for.
struct CurveView
{
    AssetId curve = AssetId::None;
    /// The asset for which it is shown. The title names any others that share the curve.
    AssetId owner = AssetId::None;
    /// Where this is set, the curve is in that slot of a weapon, and an edit gives the weapon a copy of a shared one.
    AssetId WeaponData::*ownSlot = nullptr;

    /// With several, the title is a choice among them.
    QStringList titles = {};
    int chosenTitle = 0;
    std::array<QString, channelCount> channelNames{"X", "Y", "Z"};
    QString timeTitle = {};
    QString valueSuffix = {};
    /// Keys snap to whole numbers unless the designer switches that off.
    bool countsShots = false;
    /// Framing takes in 0 and this time.
    std::optional<double> leastEnd = {};
    /// It is the shape of a shake: only 0 to 1 is played, and starting shapes are offered.
    bool isShake = false;
    bool offersShapes = false;

    /// The owner's loop is shown as a bracket that can be dragged.
    bool showsLoop = false;
    /// The following shots of a magazine are marked, this far apart.
    std::optional<double> shotSpacing = {};
    int magazine = 0;
    /// Times to point out, with a few words each.
    std::vector<std::pair<double, QString>> marks = {};
    /// Gives the time at which the curve is being played, if it is.
    std::function<std::optional<double>()> playhead = {};

    /// Without a curve, this is shown. If `create` is set, a double-click runs it.
    QString advice = {};
    std::function<void()> create = {};
};

} // namespace dryfire
