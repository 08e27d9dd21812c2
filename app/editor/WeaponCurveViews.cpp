#include "app/editor/WeaponCurveViews.h"

#include "core/analysis/Wording.h"
#include "core/analysis/balance/ShotsToKill.h"
#include "core/files/Text.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/Variants.h"
#include "widgets/common/Theme.h"
#include "widgets/curve/CurveEditor.h"
#include "widgets/curve/CurveGraph.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

namespace {

using Slot = AssetId WeaponData::*;

std::array<QString, channelCount> rotatorNames()
{
    return {theme::channelName(0), theme::channelName(1), theme::channelName(2)};
}

void describeRecoilCurve(CurveView &view, const Project &project, const Weapon &weapon)
{
    const CurveRecoilSettings &settings = weapon.curves;
    if (weapon.yawCurve == view.curve)
        view.channelNames[channelRead(project, view.curve, settings.yaw)] = theme::channelName(1);
    if (weapon.pitchCurve == view.curve)
        view.channelNames[channelRead(project, view.curve, settings.pitch)] = theme::channelName(0);
    view.countsShots = settings.clock == RecoilClock::Shots && settings.xStep == 1;
    view.timeTitle = view.countsShots                 ? QObject::tr("shots")
        : settings.clock == RecoilClock::Shots        ? QObject::tr("%1 a shot").arg(formatNumber(settings.xStep, 4))
        : settings.clock == RecoilClock::BurstSeconds ? QObject::tr("s of the burst")
                                                      : QObject::tr("s of a shot");
}

/// Gives the time at which the latest shot reads a curve, while the timeline is inside the burst.
std::optional<double> playheadIn(const RecoilPreview &preview, Slot slot)
{
    const Playback &playback = preview.playback();
    const std::vector<Shot> &shots = preview.spray().shots;
    const auto next = std::ranges::upper_bound(shots, playback.time(), {}, &Shot::time);
    if (playback.isAtEnd() || next == shots.begin())
        return {};
    const Kick &kick = (next - 1)->kick;
    const double age = playback.time() - (next - 1)->time;
    if (slot == &WeaponData::pattern || slot == &WeaponData::randomScale)
        return kick.step.time;
    if (slot == &WeaponData::kick)
        return age / (kick.shake.isLooping() ? 1 : kick.shake.duration);
    if (!kick.curve || (slot != &WeaponData::pitchCurve && slot != &WeaponData::yawCurve))
        return {};
    const CurveRecoilSettings &settings = kick.curve->data.settings;
    return settings.xStart
        + (settings.clock == RecoilClock::Shots              ? kick.index * settings.xStep
               : settings.clock == RecoilClock::BurstSeconds ? kick.curve->burstAge + age
                                                             : age);
}

/// It is null for a weapon without recoil.
Slot mainSlotOf(const Weapon &weapon)
{
    if (weapon.model != RecoilModelId::Curve)
        return weapon.playsPattern() ? &WeaponData::pattern : nullptr;
    return weapon.pitchCurve == AssetId::None && weapon.yawCurve != AssetId::None ? &WeaponData::yawCurve
                                                                                  : &WeaponData::pitchCurve;
}

std::vector<const CurveSlot *> otherSlotsOf(const Weapon &weapon)
{
    std::vector<const CurveSlot *> others;
    for (const CurveSlot &slot : curveSlots()) {
        const bool isInMainCurve = slot.member == &WeaponData::yawCurve && weapon.yawCurve == weapon.pitchCurve
            && weapon.yawCurve != AssetId::None;
        if (slot.member != mainSlotOf(weapon) && !isInMainCurve && slot.field().isShownFor(weapon))
            others.push_back(&slot);
    }
    return others;
}

CurveView viewOfLoneCurve(const RecoilPreview &preview)
{
    const Project &project = preview.document().project();
    const RecoilSubject &subject = preview.subject();
    CurveView view{
        .curve = subject.shape, .owner = subject.asset, .timeTitle = QObject::tr("time"), .offersShapes = true};
    view.titles = QStringList{project.find<AimPunch>(subject.asset)   ? QObject::tr("Punch")
                                  : project.find<Sway>(subject.asset) ? QObject::tr("Sway")
                                                                      : QObject::tr("Curve")};
    if (subject.shape != subject.asset)
        view.channelNames = rotatorNames();
    view.advice = subject.asset == AssetId::None ? QObject::tr("Select a weapon or a curve to edit its keys here.")
                                                 : QObject::tr("No curve is set. Choose one under Details.");
    return view;
}

class PreviewFollower : public QObject
{
public:
    PreviewFollower(RecoilPreview &preview, CurveEditor &upper, CurveEditor &lower)
        : QObject(&preview)
        , m_preview(preview)
        , m_upper(upper)
        , m_lower(lower)
    {
        connect(&preview, &RecoilPreview::changed, this, &PreviewFollower::refresh);
        connect(&lower, &CurveEditor::titleChosen, this, [this](int index) {
            m_chosen = m_others[std::size_t(index)];
            refresh();
        });
        for (const CurveEditor *editor : {&upper, &lower})
            connect(&preview.playback(), &Playback::changed, editor->graph(), qOverload<>(&QWidget::update));
        refresh();
    }

private:
    CurveView viewOf(const Weapon &weapon, const CurveSlot &slot) const
    {
        CurveView view = viewOfWeaponCurve(m_preview.document(), weapon, slot);
        view.playhead = [&preview = m_preview, member = slot.member] { return playheadIn(preview, member); };
        return view;
    }

    /// The lower editor turns to a curve that has just been selected, or whose keys have.
    void followSelection(const Weapon &base)
    {
        const Selection &selection = m_preview.document().selection();
        const AssetId picked = m_preview.document().project().find<CurveAsset>(selection.current())
            ? selection.current()
            : selection.curve;
        if (std::exchange(m_picked, picked) != picked && picked != AssetId::None) {
            if (const auto slot =
                    std::ranges::find(m_others, picked, [&](const CurveSlot *each) { return base.*each->member; });
                slot != m_others.end())
                m_chosen = *slot;
        }
    }

    void refresh()
    {
        const Project &project = m_preview.document().project();
        const auto *weapon = project.find<Weapon>(m_preview.subject().asset);
        const Weapon *base = weapon ? &editedWeaponOf(project, weapon->id) : nullptr;
        const Slot main = base ? mainSlotOf(*base) : nullptr;
        m_upper.setVisible(main != nullptr);
        m_upper.setView(main ? viewOf(*weapon, slotOf(main)) : CurveView());
        m_others = base ? otherSlotsOf(*base) : std::vector<const CurveSlot *>();
        if (m_others.empty()) {
            m_lower.setView(viewOfLoneCurve(m_preview));
            return;
        }

        followSelection(*base);
        auto shown = std::ranges::find(m_others, m_chosen);
        if (shown == m_others.end())
            shown = std::ranges::find_if(m_others,
                                         [&](const CurveSlot *slot) { return base->*slot->member != AssetId::None; });
        if (shown == m_others.end())
            shown = m_others.begin();
        CurveView view = viewOf(*weapon, **shown);
        view.titles.clear();
        for (const CurveSlot *slot : m_others)
            view.titles.push_back(toQString(slot->title));
        view.chosenTitle = int(shown - m_others.begin());
        m_lower.setView(view);
    }

    RecoilPreview &m_preview;
    CurveEditor &m_upper;
    CurveEditor &m_lower;
    std::vector<const CurveSlot *> m_others;
    const CurveSlot *m_chosen = nullptr;
    AssetId m_picked = AssetId::None;
};

} // namespace

CurveView viewOfWeaponCurve(Document &document, const Weapon &shown, const CurveSlot &slot)
{
    const Weapon &weapon = editedWeaponOf(document.project(), shown.id);
    const Slot member = slot.member;
    CurveView view{.curve = weapon.*member, .owner = weapon.id, .titles = {toQString(slot.title)}, .leastEnd = 1};
    view.advice = toQString(slot.field().help) + u'\n'
        + QObject::tr("Double-click to make this curve, or choose one under Details.");
    view.create = [&document, &slot, id = weapon.id] {
        document.edit(QObject::tr("Add a curve"), [&](EditState &state) { addStartingCurve(state.project, id, slot); });
    };

    if (member == &WeaponData::pattern || member == &WeaponData::randomScale) {
        view.timeTitle = QObject::tr("shot index");
        view.countsShots = true;
        view.leastEnd = 4;
        view.showsLoop = member == &WeaponData::pattern;
    } else if (member == &WeaponData::kick) {
        view.timeTitle = QObject::tr("of duration");
        view.isShake = view.offersShapes = true;
        view.magazine = weapon.magazine;
        if (weapon.recoil.kickDuration > 0)
            view.shotSpacing = weapon.shotInterval() / weapon.recoil.kickDuration;
    } else if (member == &WeaponData::pitchCurve || member == &WeaponData::yawCurve) {
        describeRecoilCurve(view, document.project(), weapon);
    } else {
        view.timeTitle = member == &WeaponData::falloff ? QObject::tr("cm")
            : member == &WeaponData::recoveryCurve      ? QObject::tr("s")
                                                        : QObject::tr("heat");
        view.channelNames[0] = view.titles.front();
    }
    if (member == &WeaponData::falloff && !isUnknown(shown, "damage")) {
        for (const auto &[distance, shots] :
             breakpointsOf(document.project(), shown, settingsOf(document.project()).vitals, HitZone::Body))
            view.marks.emplace_back(distance, shots ? toQString(counted(*shots, "shot")) : QObject::tr("no kill"));
    }
    if (!slot.field().takesAnyCurve) {
        view.channelNames = rotatorNames();
        view.valueSuffix = "×";
    } else if (member == &WeaponData::spreadAngle) {
        view.valueSuffix = "°";
    }
    // Moving a hole never changes another weapon, so neither does moving its key, unless the curve itself is selected.
    const bool placesHoles =
        member == &WeaponData::pattern || member == &WeaponData::pitchCurve || member == &WeaponData::yawCurve;
    if (placesHoles && document.selection().current() != view.curve)
        view.ownSlot = member;
    return view;
}

void followPreview(RecoilPreview &preview, CurveEditor &upper, CurveEditor &lower)
{
    new PreviewFollower(preview, upper, lower);
}

} // namespace dryfire
