#pragma once

#include "app/editor/Workspace.h"
#include "core/model/Error.h"

#include <QMainWindow>

class QBoxLayout;
class QStackedWidget;
class QTabWidget;
class QToolBar;

namespace dryfire {

class AssetsPanel;
class AuditPreview;
class DetailsPanel;
class GameActions;
class GameExchange;
class ProjectFiles;
class Viewport;
struct ImportReport;

/// Arranges the workspaces, docks and menus around one document.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The document must outlive the window.
    explicit MainWindow(Document &document);

    ProjectFiles &files() const { return *m_files; }
    GameExchange &exchange() const { return *m_exchange; }
    GameActions &game() const { return *m_game; }
    BalanceSession &balance() const { return *m_balance; }
    AuditPreview &audit() const { return *m_audit; }
    LevelSession &level() const { return *m_level; }
    Viewport &viewport() const;
    QString workspaceKey() const { return m_workspaces[m_current].key; }
    /// Returns false if no workspace has that key.
    bool showWorkspace(const QString &key);
    /// Opens a project, hands a file to the workspace that wants it, or else imports them.
    void takeFiles(const QStringList &paths);
    /// Puts the window and its panels where they were when it was last closed.
    void restoreLayout();
    /// The whole window, 3D view included, once that has caught up with the document.
    QImage picture();

signals:
    void workspaceChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addDocks();
    void addGamePanel(QBoxLayout *banners);
    void showTab(QWidget *page);
    void showAsset(AssetId asset, QWidget *fromTab);
    void addViewMenu(QToolBar *toolBar);
    void enterWorkspace(std::size_t index);
    void enterWorkspaceOfSelection();
    void selectFirstAsset();
    void showImport(const ImportReport &report);
    void refreshTitle();
    void showJobFailure(const Error &error);

    Document &m_document;
    LevelSession *m_level;
    LevelPanel *m_levelPanel;
    ProjectFiles *m_files;
    GameExchange *m_exchange;
    GameActions *m_game;
    AssetsPanel *m_assets;
    DetailsPanel *m_details;
    BalanceSession *m_balance;
    AuditPreview *m_audit;
    std::vector<Workspace> m_workspaces;
    std::size_t m_current = 0;
    QList<QAction *> m_workspaceActions;
    QStackedWidget *m_views;
    QTabWidget *m_tabs;
};

} // namespace dryfire
