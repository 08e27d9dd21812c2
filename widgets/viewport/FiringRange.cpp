#include "widgets/viewport/FiringRange.h"

#include "core/analysis/drawing/RangeDrawing.h"
#include "core/files/Text.h"
#include "core/mechanics/Angles.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace dryfire {

FiringRange::FiringRange(RecoilPreview &preview, QWidget *parent)
    : SceneHost(parent)
    , m_preview(preview)
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FiringRange::tick);
    connect(&preview, &RecoilPreview::changed, this, &FiringRange::wake);
}

void FiringRange::wake()
{
    m_stillFor = 0;
    if (isVisible() && !m_timer.isActive()) {
        m_clock.start();
        m_timer.start();
    }
}

void FiringRange::setTargets(const std::vector<double> &distances)
{
    m_session.setTargets(distances);
    wake();
}

void FiringRange::tick()
{
    const double seconds = std::min(0.25, double(m_clock.nsecsElapsed()) / 1e9) * m_controls.timeScale;
    m_clock.start();
    const Rotator before = m_session.aim() + Rotator{0, 0, m_session.weaponRoll()};
    m_session.setStance(m_preview.options().stance);
    if (const Weapon *weapon = m_preview.weapon())
        m_session.tick(m_preview.spray().project, *weapon, m_preview.options().layers, seconds);
    const Rotator moved = m_session.aim() + Rotator{0, 0, m_session.weaponRoll()} - before;
    m_stillFor = m_isCaptured || std::hypot(moved.pitch, moved.yaw, moved.roll) > 1e-6 ? 0 : m_stillFor + seconds;
    if (m_stillFor > 3 || !isVisible())
        m_timer.stop();

    Camera camera{.distance = 100, .facing = m_session.aim(), .size = size()};
    camera.target = camera.distance * camera.axes().col(0);
    camera.halfViewTangent = std::tan(radians(m_controls.fieldOfView) / 2) / zoom() * height() / width();
    DrawList drawing = drawRange(m_session);
    if (!m_isScoped)
        drawing.append(drawHeldWeapon(m_session));
    showFrame(camera, {}, drawing, [&](QPainter &painter) { paintSights(painter, camera, drawing); });
}

void FiringRange::paintSights(QPainter &painter, const Camera &camera, const DrawList &drawing) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const DrawnMark &hole : drawing.marks) {
        painter.setBrush(hole.colour == ink::plain ? theme::canvas : toQColor(hole.colour));
        if (camera.sees(hole.at))
            painter.drawEllipse(*camera.project(hole.at), 2, 2);
    }
    drawCrosshair(painter, QRectF(rect()).center(), toQColor(ink::pass));
    const Weapon *weapon = m_preview.weapon();
    const QString help = !weapon ? tr("Select a weapon to fire it.")
        : m_isCaptured           ? tr("Left fires, right scopes, R reloads, H takes a hit. Escape frees the mouse.")
                                 : tr("Click to take the mouse, or hold F to fire without it.");
    painter.setFont(theme::smallFont());
    paintScores(painter, camera);
    const QRectF strip(0, 0, width(), 34);
    painter.fillRect(strip, theme::faded(theme::canvas, 0.8));
    painter.setPen(theme::text);
    painter.drawText(strip.adjusted(8, 0, -60, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     help + u' ' + m_preview.describeMutedLayers());
    if (weapon)
        painter.drawText(
            strip.adjusted(0, 0, -8, 0), Qt::AlignVCenter | Qt::AlignRight,
            QString("%1 / %2").arg(std::max(0, weapon->magazine - m_session.fired())).arg(weapon->magazine));
}

void FiringRange::paintScores(QPainter &painter, const Camera &camera) const
{
    const Vitals &vitals = settingsOf(m_preview.spray().project).vitals;
    const std::vector<RangeTarget> &targets = m_session.targets();
    const double cardWidth = std::min(150.0, width() / double(targets.size()));
    QRectF card((width() - cardWidth * double(targets.size())) / 2, height() - 52, cardWidth - 2, 50);
    for (const RangeTarget &target : targets) {
        const QString distance = tr("%1 m").arg(formatNumber(target.distance / 100, 1));
        painter.fillRect(card, theme::faded(theme::canvas, 0.8));
        painter.setPen(target.timeToKill ? toQColor(ink::pass) : theme::text);
        painter.drawText(card, Qt::AlignCenter, distance + u'\n' + toQString(describeScore(target, vitals)));
        card.translate(cardWidth, 0);

        constexpr double underFeet = -140;
        if (const Vector feet = axesOf({0, target.yaw, 0}) * Vector(target.distance, 0, underFeet); camera.sees(feet)) {
            const QRectF label(*camera.project(feet) + QPointF(-22, 2), QSizeF(44, 16));
            painter.fillRect(label, theme::faded(theme::canvas, 0.7));
            painter.drawText(label, Qt::AlignCenter, distance);
        }
    }
}

void FiringRange::setCaptured(bool isCaptured)
{
    if (std::exchange(m_isCaptured, isCaptured) == isCaptured)
        return;
    if (isCaptured)
        grabMouse(Qt::BlankCursor);
    else
        releaseMouse();
    m_isScoped = false;
    wake();
}

bool FiringRange::event(QEvent *event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        m_session.setTrigger(false);
        setCaptured(false);
    } else if (event->type() == QEvent::Resize) {
        wake();
    }
    return SceneHost::event(event);
}

void FiringRange::showEvent(QShowEvent *event)
{
    SceneHost::showEvent(event);
    wake();
}

void FiringRange::mousePressEvent(QMouseEvent *event)
{
    m_lastMouse = event->position();
    if (!m_isCaptured)
        setCaptured(true);
    else if (event->button() == Qt::LeftButton)
        m_session.setTrigger(true);
    else if (event->button() == Qt::RightButton)
        m_isScoped = true;
}

void FiringRange::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_session.setTrigger(false);
    else if (event->button() == Qt::RightButton)
        m_isScoped = false;
}

void FiringRange::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - std::exchange(m_lastMouse, event->position());
    if (!m_isCaptured)
        return;
    // The cursor is put back in the middle whenever it strays, and that jump is no turn.
    const double leash = std::min(width(), height()) / 3.0;
    const double fromMiddle = QLineF(event->position(), rect().center()).length();
    if (QLineF({}, moved).length() < 0.7 * leash || fromMiddle > 0.5 * leash)
        m_session.look(Rotator{-moved.y(), moved.x()}
                       * Rotator{m_controls.sensitivity / zoom(), m_controls.sensitivity / zoom()});
    if (fromMiddle > leash)
        QCursor::setPos(mapToGlobal(rect().center()));
}

void FiringRange::keyPressEvent(QKeyEvent *event)
{
    const Project &project = m_preview.document().project();
    const auto *script = project.find<TriggerScript>(m_preview.options().script);
    const std::vector<const AimPunch *> punches = project.all<AimPunch>();
    if (event->key() == Qt::Key_Escape)
        setCaptured(false);
    else if (event->key() == Qt::Key_F && !event->isAutoRepeat())
        m_session.setTrigger(true);
    else if (event->key() == Qt::Key_R)
        m_session.reload();
    else if (event->key() == Qt::Key_H && !punches.empty() && m_preview.options().layers.punch)
        m_session.takeHit(project, script && script->punch != AssetId::None ? script->punch : punches.front()->id);
    else
        SceneHost::keyPressEvent(event);
    wake();
}

void FiringRange::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_F && !event->isAutoRepeat())
        m_session.setTrigger(false);
}

namespace {

QLineEdit *makeTargetsField(FiringRange *range)
{
    auto *field = new QLineEdit;
    field->setObjectName("targets");
    field->setToolTip(FiringRange::tr("The distances of the targets in metres, from left to right"));
    const auto show = [=] {
        QStringList metres;
        for (const RangeTarget &target : range->session().targets())
            metres.push_back(formatNumber(target.distance / 100, 1));
        field->setText(metres.join(u' '));
    };
    QObject::connect(field, &QLineEdit::editingFinished, range, [=] {
        std::vector<double> distances = parseNumberList(field->text());
        std::ranges::transform(distances, distances.begin(), [](double metres) { return 100 * metres; });
        const auto isInRange = [](double distance) { return distance >= 100 && distance <= 50'000; };
        if (distances.empty() || distances.size() > RangeTargets::mostTargets
            || !std::ranges::all_of(distances, isInRange))
            showHint(field,
                     FiringRange::tr("Type up to %1 distances from 1 to 500 metres, with spaces between them.")
                         .arg(RangeTargets::mostTargets));
        else if (field->isModified())
            range->setTargets(distances);
        show();
    });
    QObject::connect(field, &QLineEdit::returnPressed, range, qOverload<>(&QWidget::setFocus));
    show();
    return field;
}

} // namespace

QWidget *makeFiringRangePanel(RecoilPreview &preview, const QList<QAction *> &actions)
{
    using Controls = FiringRange::Controls;
    auto *range = new FiringRange(preview);
    QHBoxLayout *bar = makeBar();
    const auto addField = [&](const NumberField::Format &format, const QString &tip, double Controls::*control) {
        auto *field = new NumberField(format);
        field->setToolTip(tip);
        field->setValue(range->controls().*control);
        QObject::connect(field, &NumberField::edited, range, [=](double value) {
            range->controls().*control = value;
            range->wake();
        });
        bar->addWidget(field, 1);
    };
    addField({FiringRange::tr("Mouse"), "°", 0.001, 1, 0.001, 3},
             FiringRange::tr("Sensitivity: degrees for each pixel"), &Controls::sensitivity);
    addField({FiringRange::tr("View"), "°", 10, 140, 0.3, 0}, FiringRange::tr("The horizontal field of view"),
             &Controls::fieldOfView);
    addField({FiringRange::tr("Scope"), "×", 1, 30, 0.03, 1},
             FiringRange::tr("The zoom while the right button is held"), &Controls::scopeZoom);
    addField({FiringRange::tr("Time"), "×", 0.02, 1, 0.005, 2}, FiringRange::tr("Below 1 is slow motion"),
             &Controls::timeScale);
    auto *panel = new QWidget;
    QHBoxLayout *targets = makeBar();
    targets->addWidget(makeLabel(FiringRange::tr("Targets (m)"), LabelStyle::Dim));
    targets->addWidget(makeTargetsField(range), 1);
    for (QAction *action : actions)
        targets->addWidget(makeLabelledButton(action));
    panel->addActions(actions);
    stackVertically(panel, targets, range);
    static_cast<QBoxLayout *>(panel->layout())->insertLayout(0, bar);
    panel->setFocusProxy(range);
    return panel;
}

} // namespace dryfire
