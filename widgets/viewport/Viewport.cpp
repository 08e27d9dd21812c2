#include "widgets/viewport/Viewport.h"

#include "core/analysis/drawing/LevelDrawing.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Pictures.h"
#include "widgets/document/Document.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/viewport/ClearView.h"
#include "widgets/viewport/LevelNotices.h"
#include "widgets/viewport/Overlay.h"
#include "widgets/viewport/PartActions.h"
#include "widgets/viewport/ThrowersView.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace dryfire {

Viewport::Viewport(LevelSession &level, QWidget *parent)
    : SceneHost(parent)
    , m_level(level)
{
    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &Viewport::redraw);
    m_moving.setSingleShot(true);
    connect(&m_moving, &QTimer::timeout, this, &Viewport::redrawSoon);
    connect(&m_navigator, &Navigator::moved, this, &Viewport::followCamera);
    connect(&level, &LevelSession::changed, this, &Viewport::followSelection);
    connect(&level.document(), &Document::replaced, this, [this] { startAfresh(); });
}

const Level &Viewport::level() const
{
    return *m_level.scene().level;
}

void Viewport::changeView(const std::function<void(ViewState &)> &change)
{
    change(m_view);
    redrawSoon();
    emit viewChanged();
}

void Viewport::setPreview(ScenePreview *preview)
{
    stopWalk();
    if (m_preview) {
        m_preview->disconnect(this);
        m_preview->setActive(false);
    }
    m_preview = preview;
    if (!preview)
        return;
    connect(preview, &ScenePreview::drawingChanged, this, &Viewport::redrawSoon);
    connect(preview, &ScenePreview::framingWanted, this, &Viewport::frame);
    connect(preview, &ScenePreview::clickToolChanged, this, [this] {
        if (m_preview->clickTool())
            setFocus();
    });
    connect(preview, &ScenePreview::overviewReady, this, [this] {
        if (!m_isViewChosen)
            frame(m_preview->bounds());
    });
    preview->setActive(true);
    m_framing = std::max(m_framing, Framing::IfOutOfSight);
    redrawSoon();
}

void Viewport::startAfresh()
{
    stopWalk();
    m_framing = Framing::Always;
    m_isViewChosen = false;
    changeView([](ViewState &view) {
        view.cutHeight.reset();
        view.isThrowersView = false;
    });
}

void Viewport::goTo(const BookmarkData &bookmark)
{
    stopWalk();
    m_framing = Framing::None;
    m_isViewChosen = true;
    changeView([&](ViewState &view) {
        view.goTo(bookmark);
        view.isThrowersView = false;
    });
}

void Viewport::startWalk(Stroll stroll)
{
    m_framing = Framing::None;
    m_isViewChosen = true;
    m_walk.emplace(std::move(stroll), m_view.camera);
    connect(&*m_walk, &Walk::moved, this, &Viewport::followCamera);
    setFocus();
    changeView([](ViewState &view) { view.cutHeight.reset(); });
}

void Viewport::stopWalk()
{
    if (m_walk)
        changeView([this](ViewState &) { m_walk.reset(); });
}

void Viewport::followSelection()
{
    if (std::exchange(m_shownLevel, level().id) != level().id) {
        startAfresh();
    }
    const Asset *current = m_level.scene().project.find(m_level.document().selection().current());
    const AssetId id = current ? current->id : AssetId::None;
    const bool isNew = std::exchange(m_followed, id) != id && current;
    // What is picked in the view is in sight already.
    const bool isPickedHere = (hasFocus() && underMouse()) || m_gestures.isActive();
    if (isNew && current->as<Bookmark>())
        goTo(*current->as<Bookmark>());
    else if (isNew && !isPickedHere && !level().find(id))
        m_framing = std::max(m_framing, Framing::IfOutOfSight);
    redrawSoon();
}

void Viewport::applyFraming()
{
    const Scene &scene = m_level.scene();
    if (m_framing == Framing::None || m_level.hasUnreadFiles())
        return;
    const Asset *subject = scene.project.find(m_preview->subject());
    if (std::exchange(m_framing, Framing::None) == Framing::Always) {
        frameSelection();
    } else if (subject && !m_view.camera.sees(boundsOf(scene, *subject).centre())) {
        m_preview->finish();
        frame(m_preview->bounds());
    }
}

void Viewport::frameSelection()
{
    if (!m_preview || !isVisible()) {
        m_framing = Framing::Always;
        return;
    }
    m_preview->finish();
    const Scene &scene = m_level.scene();
    if (const auto *bookmark = scene.project.find<Bookmark>(m_level.document().selection().current())) {
        goTo(*bookmark);
        return;
    }
    Bounds bounds;
    for (const AssetId id : m_level.document().selection().assets) {
        const Bounds own = boundsOf(scene, *scene.project.find(id));
        bounds.add(own);
        if (id == m_preview->subject() || own.isEmpty())
            bounds.add(m_preview->bounds());
    }
    frame(bounds.isEmpty() ? overviewOf(level()) : bounds);
}

void Viewport::frame(const Bounds &bounds)
{
    stopWalk();
    const std::vector<Vector> points = m_preview ? pointsToKeepInSight(*m_preview, bounds) : std::vector<Vector>();
    changeView([&](ViewState &view) {
        view.isThrowersView = false;
        if (view.cutHeight == m_automaticCut)
            view.cutHeight.reset();
        const std::optional<double> chosenCut = view.cutHeight;
        frameInClearSight(view, level(), bounds, points);
        m_automaticCut = view.cutHeight == chosenCut ? std::nullopt : view.cutHeight;
    });
}

DrawList Viewport::compose()
{
    const Scene &scene = m_level.scene();
    const Selection &selection = m_level.document().selection();
    DrawList list = m_preview->draw();
    list.append(m_preview->surveyDrawing());
    list.append(drawMarkers(scene, m_preview->subjectKind(), selection.assets));
    list.append(m_drawer.draw(scene.level, selection.assets, m_view.isSeeThrough ? 0.2 : 1, m_view.cutHeight));
    list.append({.captions = noticesAbout(m_level)});
    if (m_walk)
        list.captions.push_back(
            {Glyph::Ring, ink::selected,
             tr("Walk with W, A, S and D, and drag to look. Space jumps, C crouches, and Escape ends the walk.")
                 .toStdString()});
    if (m_preview->clickTool())
        list.captions.push_back({Glyph::Ring, ink::selected, m_preview->clickTool()->hint.toStdString()});
    if (const LevelObject *mesh = level().find(selection.current()); mesh && mesh->file) {
        const Bounds bounds = mesh->pose.apply(mesh->ownBounds());
        const std::optional<Hit> ground = m_view.pick(level(), QRectF(rect()).center());
        const bool isRoomy = ground && ground->impactNormal.z() > 0.7 && bounds.size().head<2>().minCoeff() > 500;
        list.append(
            drawFigure(isRoomy ? ground->location : Vector(bounds.high.x() + 50, bounds.centre().y(), bounds.low.z()),
                       m_view.camera.facing.yaw));
    }
    return list;
}

const Launcher *Viewport::thrower() const
{
    return m_view.isThrowersView && m_preview ? m_level.scene().project.find<Launcher>(m_preview->subject()) : nullptr;
}

DrawList Viewport::bareLevel(const ViewState &view)
{
    DrawList all = m_drawer.draw(m_level.scene().level, {}, view.isSeeThrough ? 0.2 : 1, view.cutHeight);
    // A player's own view should hold nothing that the game does not show.
    if (view.isThrowersView)
        return {.fixedSolids = all.fixedSolids, .groundHeight = all.groundHeight};
    all.captions.clear();
    all.legend.clear();
    return all;
}

void Viewport::showThrowersView(const Launcher &launcher)
{
    ViewState view{{.camera = throwersCamera(launcher, size()), .isSeeThrough = m_view.isSeeThrough}};
    view.isThrowersView = true;
    m_drawing = m_preview->draw();
    // The projectile starts around the eye.
    std::erase_if(m_drawing.solids,
                  [&](const DrawnSolid &solid) { return (solid.pose.location - view.camera.eye()).norm() < 50; });
    m_drawing.append(bareLevel(view));
    const Overlay overlay{view, level(), m_drawing};
    showFrame(view.camera, {}, m_drawing, [&](QPainter &painter) {
        overlay.paint(painter);
        paintThrowersSights(painter, view.camera);
    });
}

void Viewport::followCamera()
{
    constexpr int settlingMilliseconds = 250;
    m_isViewChosen = true;
    if (hasScene() && SceneWindow::drawsInSoftware())
        m_moving.start(settlingMilliseconds);
    redrawSoon();
}

void Viewport::redraw()
{
    if (!m_preview || !isVisible() || m_isPosing)
        return;
    applyFraming();
    m_redraw.stop();
    if (const Launcher *launcher = thrower()) {
        showThrowersView(*launcher);
        return;
    }
    m_drawing = compose();
    m_tools.setGrips(m_drawing.grips);
    const Overlay overlay{m_view, level(), m_drawing, &m_tools, m_cursor};
    showFrame(
        m_view.camera, m_view.cutHeight, m_drawing, [&](QPainter &painter) { overlay.paint(painter); },
        m_moving.isActive() ? Detail::Draft : Detail::Full);
}

QImage Viewport::pictureOf(const ViewState &view, const DrawList &subject,
                           const std::function<void(QPainter &)> &paintOver)
{
    if (!m_preview || !isVisible())
        return {};
    DrawList drawing = bareLevel(view);
    drawing.append(subject);
    const Overlay overlay{view, level(), drawing};
    showFrame(view.camera, view.cutHeight, drawing, [&](QPainter &painter) {
        overlay.paint(painter);
        paintOver(painter);
    });
    // Taking the picture runs the event loop, in which the view must not draw itself.
    const QScopedValueRollback posing(m_isPosing, true);
    QImage picture = captureScene();
    redrawSoon();
    return picture;
}

QImage Viewport::picture()
{
    if (!m_preview || !isVisible())
        return {};
    m_level.readMissingFiles();
    m_preview->finish();
    m_moving.stop();
    redraw();
    return captureScene();
}

QImage Viewport::nextFrame()
{
    if (m_preview)
        m_preview->finish();
    redraw();
    return captureFrame();
}

void Viewport::useClickTool(std::function<void(const Hit &)> ClickTool::*use, QPointF pixel)
{
    // The function is copied, since it may replace its tool.
    const std::function<void(const Hit &)> function =
        m_preview && m_preview->clickTool() ? (*m_preview->clickTool()).*use : nullptr;
    if (const std::optional<Hit> hit = function ? m_view.pick(level(), pixel) : std::nullopt; hit && !hit->startsInside)
        function(*hit);
}

void Viewport::showMenu(QPointF pixel)
{
    QMenu menu(this);
    emit menuWanted(menu);
    if (const std::optional<Hit> hit = m_view.pick(level(), pixel))
        addLeaveOutActions(menu, m_level, hit->object);
    if (hasScene())
        addPictureActions(menu, this, [this] { return picture(); });
    m_menuPixel = pixel;
    menu.exec(mapToGlobal(pixel.toPoint()));
    m_menuPixel.reset();
}

bool Viewport::event(QEvent *event)
{
    // During a drag or a walk, keys move the camera or cancel, and run no command.
    if (event->type() == QEvent::ShortcutOverride
        && (m_gestures.isActive() || (m_walk && static_cast<QKeyEvent *>(event)->modifiers() == Qt::NoModifier))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Viewport::showEvent(QShowEvent *event)
{
    SceneHost::showEvent(event);
    redrawSoon();
}

void Viewport::resizeEvent(QResizeEvent *event)
{
    SceneHost::resizeEvent(event);
    m_view.camera.size = size();
    redrawSoon();
}

void Viewport::mousePressEvent(QMouseEvent *event)
{
    if (m_gestures.isActive())
        return;
    const Pointer pointer{event->position(), event->modifiers()};
    Gesture gesture;
    if (const Launcher *launcher = thrower()) {
        gesture = m_tools.aimFromInside(*launcher, pointer.position);
    } else if (m_walk) {
        gesture = m_navigator.look(pointer.position);
    } else if (event->button() == Qt::RightButton) {
        gesture = m_navigator.fly(level(), pointer.position, [=, this] { showMenu(pointer.position); });
    } else if (event->button() == Qt::MiddleButton) {
        gesture = m_navigator.pan(level(), pointer.position);
    } else if (event->button() == Qt::LeftButton) {
        gesture = m_preview && m_preview->clickTool()
            ? Gesture{.click = [=, this] { useClickTool(&ClickTool::click, pointer.position); }}
            : m_tools.press(pointer);
        if (!gesture.move)
            gesture.move = m_navigator.orbit(level(), pointer.position).move;
    }
    m_gestures.start(gesture, event->button(), pointer.position);
}

void Viewport::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF pixel = event->position();
    if (m_gestures.isActive()) {
        m_cursor.reset();
        m_gestures.move({pixel, event->modifiers()});
        return;
    }
    if (thrower()) {
        showHint(this, tr("Drag to aim, with Shift for a fine aim. Escape leaves the thrower's view."));
        return;
    }
    showHint(this, m_tools.hint(pixel));
    useClickTool(&ClickTool::hover, pixel);
    const std::optional<Gizmo> gizmo = m_tools.gizmo();
    const bool isOverHandle = m_tools.isOverAim(pixel) || (gizmo && gizmo->handleAt(pixel));
    if (isOverHandle || m_cursor)
        redrawSoon();
    m_cursor = isOverHandle ? std::optional(pixel) : std::nullopt;
}

void Viewport::mouseReleaseEvent(QMouseEvent *event)
{
    m_gestures.release(event->button());
}

void Viewport::wheelEvent(QWheelEvent *event)
{
    if (!m_level.document().isDragging() && !thrower() && !m_walk)
        m_navigator.wheel(level(), event->position(), event->angleDelta().y() / 120.0);
}

void Viewport::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_gestures.isActive()) {
        m_gestures.cancel();
        m_navigator.stopFlying();
    } else if (m_walk) {
        event->key() == Qt::Key_Escape ? stopWalk() : m_walk->holdKey(event->key());
    } else if (event->key() == Qt::Key_Escape && thrower()) {
        changeView([](ViewState &view) { view.isThrowersView = false; });
    } else if (event->key() == Qt::Key_Escape && m_preview && m_preview->clickTool()) {
        m_preview->setClickTool({});
    } else if (event->key() == Qt::Key_Escape) {
        m_level.document().select({});
    } else if (m_navigator.isFlying()) {
        m_navigator.holdKey(event->key());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    m_navigator.releaseKey(event->key());
    if (m_walk)
        m_walk->releaseKey(event->key());
}

void Viewport::focusOutEvent(QFocusEvent *)
{
    if (m_walk)
        m_walk->releaseKeys();
    m_gestures.cancel();
    m_navigator.stopFlying();
}

} // namespace dryfire
