#pragma once

#include "widgets/curve/CurveView.h"

namespace dryfire {

class CurveEditor;
class Document;
class RecoilPreview;

/// Describes one of a weapon's curves to a curve editor. A variant shows the curve of its base.
CurveView viewOfWeaponCurve(Document &document, const Weapon &shown, const CurveSlot &slot);

/// Keeps the upper editor on the curve that places the previewed weapon's holes, and the lower one on any other of its
/// curves, or on the curve of whatever else is previewed.
void followPreview(RecoilPreview &preview, CurveEditor &upper, CurveEditor &lower);

} // namespace dryfire
