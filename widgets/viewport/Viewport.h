#pragma once

#include "core/analysis/drawing/LevelDrawing.h"
#include "widgets/viewport/LevelTools.h"
#include "widgets/viewport/Navigator.h"
#include "widgets/viewport/SceneHost.h"
#include "widgets/viewport/Walk.h"

#include <QWidget>

class QMenu;

namespace dryfire {

class ScenePreview;
struct ClickTool;

/// The level in 3D with one preview drawn in it.
class Viewport : public SceneHost
{
    Q_OBJECT

public:
    explicit Viewport(LevelSession &level, QWidget *parent = nullptr);

    const ViewState &view() const { return m_view; }
    void changeView(const std::function<void(ViewState &)> &change);
    LevelTools &tools() { return m_tools; }
    /// As it was last shown.
    const DrawList &drawing() const { return m_drawing; }

    /// The preview is null while another workspace is on show.
    void setPreview(ScenePreview *preview);
    ScenePreview *preview() const { return m_preview; }
    /// The surface under the context menu, while that is open.
    std::optional<Hit> hitUnderMenu() const { return m_menuPixel ? m_view.pick(level(), *m_menuPixel) : std::nullopt; }
    /// The selection, with its result if it has one, or else the whole level.
    void frameSelection();
    /// Takes a saved viewpoint, which no framing then replaces.
    void goTo(const BookmarkData &bookmark);
    /// Puts the camera at a player's eye, and gives the keys to that player until Escape is pressed.
    void startWalk(Stroll stroll);
    /// It is false until the camera has been pointed at the level on show.
    bool hasBeenFramed() const { return m_framing != Framing::Always; }
    /// Where a new asset goes: under the context menu while one is open, and otherwise in the middle.
    QPointF placingPixel() const { return m_menuPixel.value_or(QRectF(rect()).center()); }
    /// Waits for files, the preview and the drawing to catch up with the document. Null without OpenGL.
    QImage picture();
    /// Waits for the preview and for one frame, which may still lack a mesh that is new.
    QImage nextFrame();
    /// Takes a picture of the level and a subject from another viewpoint, without the selection or any handle.
    QImage pictureOf(
        const ViewState &view, const DrawList &subject,
        const std::function<void(QPainter &)> &paintOver = [](QPainter &) {});

signals:
    void viewChanged();
    void menuWanted(QMenu &menu);

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    enum class Framing { None, IfOutOfSight, Always };

    const Level &level() const;
    void startAfresh();
    void stopWalk();
    void followSelection();
    void applyFraming();
    void frame(const Bounds &bounds);
    /// It is null unless the view is that of a thrower.
    const Launcher *thrower() const;
    void showThrowersView(const Launcher &launcher);
    void redrawSoon() { m_redraw.start(); }
    void redraw();
    void followCamera();
    DrawList compose();
    /// Draws the level without the selection, the notices or the legend.
    DrawList bareLevel(const ViewState &view);
    void useClickTool(std::function<void(const Hit &)> ClickTool::*use, QPointF pixel);
    void showMenu(QPointF pixel);

    LevelSession &m_level;
    ScenePreview *m_preview = nullptr;
    ViewState m_view;
    LevelTools m_tools{m_level, m_view};
    Navigator m_navigator{m_view};
    std::optional<Walk> m_walk;
    GestureRunner m_gestures;
    LevelDrawer m_drawer;
    DrawList m_drawing;
    QTimer m_redraw;
    /// It runs while the camera moves, where a draft is then drawn.
    QTimer m_moving;
    /// The cut that the last framing made by itself, which the next one takes back.
    std::optional<double> m_automaticCut;
    Framing m_framing = Framing::Always;
    AssetId m_shownLevel = AssetId::None;
    AssetId m_followed = AssetId::None;
    /// The mouse position, which is set only while it is over a handle.
    std::optional<QPointF> m_cursor;
    std::optional<QPointF> m_menuPixel;
    bool m_isPosing = false;
    /// The designer has placed the camera since the level was first shown.
    bool m_isViewChosen = false;
};

} // namespace dryfire
