#include "widgets/curve/KeyBar.h"

#include "core/model/Limits.h"
#include "core/model/TangentEdits.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace dryfire {
namespace {

struct KeyNumber
{
    QString label;
    QString help;
    float CurveKey::*member;
    std::function<void(VectorCurve &, KeySet &, const NumberChange &)> set;
    /// This is set for a slope, which only matters where there is a handle.
    std::optional<HandleSide> side = {};
};

double limitedKey(double number)
{
    return std::clamp(number, -limits::keyMagnitude, limits::keyMagnitude);
}

std::vector<KeyNumber> keyNumbers()
{
    const auto setTime = [](VectorCurve &curve, KeySet &keys, const NumberChange &change) {
        if (keys.empty() || change.factor < 0)
            return;
        const double shift = change.isRelative() ? change.offset : change.offset - boundsOf(curve, keys).minimum.time;
        keys =
            transformKeys(curve, keys, {.offset = {shift, 0}, .scale = {change.isRelative() ? change.factor : 1, 1}});
    };
    const auto setValue = [](VectorCurve &curve, KeySet &keys, const NumberChange &change) {
        changeKeys(curve, keys, [&](CurveKey &key, KeyRef) { key.value = float(limitedKey(change.of(key.value))); });
    };
    const auto slopeSetter = [](HandleSide side) {
        return [side](VectorCurve &curve, KeySet &keys, const NumberChange &change) {
            const VectorCurve before = curve;
            for (const KeyRef key : change.isRelative() ? keys : KeySet()) {
                const CurveKey &old = keyAt(before, key);
                setSlope(curve, {key}, side,
                         limitedKey(change.of(side == HandleSide::Arrive ? old.arriveTangent : old.leaveTangent)));
            }
            if (!change.isRelative())
                setSlope(curve, keys, side, change.offset);
        };
    };
    return {{KeyBar::tr("Time"), KeyBar::tr("Several keys move together, the earliest to this time."), &CurveKey::time,
             setTime},
            {KeyBar::tr("Value"),
             KeyBar::tr("The value of every selected key. Type *=0.7 or +=2 to change each from its own."),
             &CurveKey::value, setValue},
            {KeyBar::tr("In"), KeyBar::tr("The slope on arriving."), &CurveKey::arriveTangent,
             slopeSetter(HandleSide::Arrive), HandleSide::Arrive},
            {KeyBar::tr("Out"), KeyBar::tr("The slope on leaving."), &CurveKey::leaveTangent,
             slopeSetter(HandleSide::Leave), HandleSide::Leave}};
}

void showNumber(NumberField &field, const KeyNumber &number, const CurveTarget &target)
{
    std::set<float> values;
    for (const KeyRef key : target.selectedKeys()) {
        const VectorCurve &curve = target.asset()->curve;
        if (!number.side || hasHandle(curve.channels[key.channel], key.index, *number.side))
            values.insert(keyAt(curve, key).*number.member);
    }
    field.setEnabled(!values.empty());
    field.setValue(values.size() == 1 ? std::optional<double>(*values.begin()) : std::nullopt);
}

} // namespace

KeyBar::KeyBar(CurveTarget &target, const QList<QAction *> &buttons, QWidget *parent)
    : QWidget(parent)
{
    QHBoxLayout *bar = makeBar();
    for (const KeyNumber &number : keyNumbers()) {
        auto *field = new NumberField(
            {.label = number.label, .step = number.side ? 0.05 : 0.005, .decimals = number.side ? 2 : 4});
        field->setObjectName("key" + number.label);
        field->setToolTip(number.help);
        field->setMaximumWidth(110);
        field->bindEach(
            target.document(), tr("Edit keys"), [&target, number](EditState &state, const NumberChange &change) {
                target.apply(state, [&](VectorCurve &curve, KeySet &keys) { number.set(curve, keys, change); });
            });
        connect(&target, &CurveTarget::changed, field, [=, &target] { showNumber(*field, number, target); });
        bar->addWidget(field, number.side ? 3 : 4);
    }
    bar->addStretch();
    for (QAction *action : buttons)
        bar->addWidget(makeButton(action));
    setLayout(bar);
}

} // namespace dryfire
