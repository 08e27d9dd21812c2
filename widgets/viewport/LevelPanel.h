#pragma once

#include <QWidget>

class QHBoxLayout;
class QSplitter;

namespace dryfire {

class LevelSession;
class ScenePreview;
class Viewport;

/// The viewport with its bar of tools. The workspaces that show the level share it, and each lends it its contents.
class LevelPanel : public QWidget
{
    Q_OBJECT

public:
    struct Contents
    {
        ScenePreview *preview = nullptr;
        QList<QAction *> addActions = {};
        /// Switches at the end of the bar.
        QList<QAction *> options = {};
        /// This is shown beside the viewport.
        QWidget *sideView = nullptr;
    };

    explicit LevelPanel(LevelSession &level, QWidget *parent = nullptr);

    Viewport &viewport() const { return *m_viewport; }
    /// It is meant for the options of a workspace that has launchers.
    QAction *throwersViewSwitch();
    /// Takes over the side view and makes buttons for the options. Call once for each workspace.
    void prepare(const Contents &contents);
    void showContents(const Contents &contents);

signals:
    /// A note has been placed, and waits for its text.
    void noteAdded();

private:
    void addLevelChooser();
    QWidget *makeReloadNote();
    void addGizmoTools();
    void addViewTools();
    void addHeightCut();
    void addBookmarks();
    QAction *addSwitch(QAction *action, const std::function<bool()> &isOn);

    LevelSession &m_level;
    Viewport *m_viewport;
    QHBoxLayout *m_bar;
    QSplitter *m_splitter;
    Contents m_contents;
    QMultiHash<const ScenePreview *, QWidget *> m_lent;
};

} // namespace dryfire
