#include "widgets/curve/CurveActions.h"

#include "core/files/Text.h"
#include "core/formats/curves/KeyClipboard.h"
#include "core/model/KickShapes.h"
#include "widgets/common/Controls.h"
#include "widgets/curve/CurveGraph.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>

namespace dryfire {
namespace {

void deleteSelected(VectorCurve &curve, KeySet &keys)
{
    deleteKeys(curve, std::exchange(keys, {}));
}

void shiftToStartAt(KeyLists &lists, double time)
{
    float earliest = std::numeric_limits<float>::max();
    for (const std::vector<CurveKey> &list : lists) {
        for (const CurveKey &key : list)
            earliest = std::min(earliest, key.time);
    }
    for (std::vector<CurveKey> &list : lists) {
        for (CurveKey &key : list)
            key.time = float(time + (key.time - earliest));
    }
}

} // namespace

CurveActions::CurveActions(CurveTarget &target, CurveGraph *graph)
    : QObject(graph)
    , m_target(target)
    , m_graph(graph)
{
    addKeyModeActions();
    addClipboardActions();
    connect(graph, &CurveGraph::fillingMenu, this, &CurveActions::fillMenu);
}

bool CurveActions::allSelected(const KeyTest &test) const
{
    const KeySet keys = m_target.selectedKeys();
    return !keys.empty()
        && std::ranges::all_of(keys, [&](KeyRef key) { return test(keyAt(m_target.asset()->curve, key)); });
}

void CurveActions::addKeyModeActions()
{
    const auto add = [this](const ActionSpec &spec, const CurveTarget::KeyEdit &edit, const KeyTest &isSet = {}) {
        QAction *action = makeAction(m_graph, spec, [=, this] { m_target.edit(spec.text, edit); });
        action->setCheckable(bool(isSet));
        connect(&m_target, &CurveTarget::changed, action, [=, this] {
            action->setEnabled(!m_target.selectedKeys().empty());
            action->setChecked(isSet && allSelected(isSet));
        });
        m_keyModes.push_back(action);
    };
    const auto addCubic = [&](const ActionSpec &spec, TangentMode mode) {
        add(
            spec, [=](VectorCurve &curve, KeySet &keys) { setTangentMode(curve, keys, mode); },
            [=](const CurveKey &key) { return key.interpolation == Interpolation::Cubic && key.tangentMode == mode; });
    };
    const auto addStraight = [&](const ActionSpec &spec, Interpolation mode) {
        add(
            spec, [=](VectorCurve &curve, KeySet &keys) { setInterpolation(curve, keys, mode); },
            [=](const CurveKey &key) { return key.interpolation == mode; });
    };
    addCubic({tr("Cubic, auto tangents"), "key-auto", Qt::Key_1}, TangentMode::Auto);
    addCubic({tr("Cubic, user tangents"), "key-user", Qt::Key_2}, TangentMode::User);
    addCubic({tr("Cubic, broken tangents"), "key-break", Qt::Key_3}, TangentMode::Break);
    addStraight({tr("Linear"), "key-linear", Qt::Key_4}, Interpolation::Linear);
    addStraight({tr("Constant"), "key-constant", Qt::Key_5}, Interpolation::Constant);

    const KeyTest hasWeight = [](const CurveKey &key) { return key.weightMode != WeightMode::None; };
    add(
        {tr("Weighted tangents"), "key-weighted", Qt::CTRL | Qt::Key_W},
        [=, this](VectorCurve &curve, KeySet &keys) {
            setWeightMode(curve, keys, allSelected(hasWeight) ? WeightMode::None : WeightMode::Both);
        },
        hasWeight);
    add({tr("Flatten tangents"), "key-flatten", Qt::Key_6}, flattenTangents);
    add({tr("Straighten tangents"), "key-straighten", Qt::Key_7}, straightenTangents);
}

void CurveActions::addClipboardActions()
{
    const auto addForKeys = [this](const ActionSpec &spec, const std::function<void()> &run) {
        QAction *action = makeAction(m_graph, spec, run);
        connect(&m_target, &CurveTarget::changed, action,
                [=, this] { action->setEnabled(!m_target.selectedKeys().empty()); });
        return action;
    };
    m_clipboard = {
        addForKeys({tr("Cut"), {}, QKeySequence::Cut},
                   [this] {
                       copy();
                       m_target.edit(tr("Cut keys"), deleteSelected);
                   }),
        addForKeys({tr("Copy"), {}, QKeySequence::Copy}, [this] { copy(); }),
        makeAction(m_graph, {tr("Paste"), {}, QKeySequence::Paste}, [this] { paste({}); }),
        makeAction(m_graph, {tr("Paste at cursor"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                   [this] { paste(m_graph->cursorTime()); }),
        addForKeys({tr("Delete"), "delete", QKeySequence::Delete},
                   [this] { m_target.edit(tr("Delete keys"), deleteSelected); }),
        makeAction(m_graph, {tr("Select all"), {}, QKeySequence::SelectAll},
                   [this] { m_target.selectKeys(m_target.editableKeys()); }),
    };
}

void CurveActions::copy()
{
    QGuiApplication::clipboard()->setText(formatCopiedKeys(copyKeys(m_target.asset()->curve, m_target.selectedKeys())));
}

void CurveActions::paste(std::optional<double> time)
{
    Result<KeyLists> copied = parseCopiedKeys(QGuiApplication::clipboard()->text());
    if (!copied) {
        showHint(m_graph, toQString(copied.error().message()));
        return;
    }
    if (time)
        shiftToStartAt(*copied, *time);

    // One channel's keys go to the open channels if their own is closed, which is how pitch is copied to yaw.
    const auto isFilled = [](const std::vector<CurveKey> &list) { return !list.empty(); };
    const auto source = std::size_t(std::ranges::find_if(*copied, isFilled) - copied->begin());
    const bool isRedirected = std::ranges::count_if(*copied, isFilled) == 1 && !m_target.isEditable(source);
    KeyLists pasted;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        if (m_target.isEditable(channel))
            pasted[channel] = (*copied)[isRedirected ? source : channel];
    }
    m_target.edit(tr("Paste keys"), [&](VectorCurve &curve, KeySet &keys) { keys = insertKeys(curve, pasted); });
}

void CurveActions::addExtrapolationMenu(QMenu &menu, const QString &title, Extrapolation Curve::*side)
{
    std::set<std::size_t> channels;
    const KeySet selected = m_target.selectedKeys();
    for (const KeyRef key : selected.empty() ? m_target.editableKeys() : selected)
        channels.insert(key.channel);

    QMenu *modes = menu.addMenu(title);
    modes->setEnabled(!channels.empty());
    const std::array labels{tr("Cycle"), tr("Cycle with offset"), tr("Oscillate"), tr("Linear"), tr("Constant")};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto mode = Extrapolation(index);
        QAction *action = modes->addAction(labels[index], this, [=, this] {
            m_target.edit(tr("Set extrapolation"), [&](VectorCurve &curve, KeySet &) {
                for (const std::size_t channel : channels)
                    curve.channels[channel].*side = mode;
            });
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::all_of(
            channels, [&](std::size_t channel) { return m_target.asset()->curve.channels[channel].*side == mode; }));
    }
}

void CurveActions::fillMenu(QMenu &menu)
{
    menu.addActions(m_clipboard);
    menu.addSeparator();
    menu.addActions(m_keyModes);
    menu.addSeparator();
    addExtrapolationMenu(menu, tr("Before the first key"), &Curve::before);
    addExtrapolationMenu(menu, tr("After the last key"), &Curve::after);
}

void CurveActions::fillShapeMenu(QMenu &menu)
{
    const auto add = [&](const QString &text, KickShape shape) {
        menu.addAction(text, this, [this, shape] {
            const VectorCurve preset = kickCurve(shape, inputScaleOf(m_target.document().project()));
            m_target.edit(tr("Use a starting shape"), [&](VectorCurve &curve, KeySet &keys) {
                keys.clear();
                for (std::size_t channel = 0; channel < channelCount; ++channel) {
                    if (m_target.isEditable(channel))
                        curve.channels[channel] = orientedLike(preset.channels[channel], curve.channels[channel]);
                }
            });
        });
    };
    add(tr("Snap: up at once, and soon back"), KickShape::Snap);
    add(tr("Heavy: a slow rise that hangs"), KickShape::Heavy);
    add(tr("Circle: comes down around one side"), KickShape::Circle);
    add(tr("Rising: stays up, for kick and recover"), KickShape::Rise);
}

} // namespace dryfire
