#include "app/editor/MainWindow.h"

#include "app/editor/AuditTools.h"
#include "app/editor/DiskBanner.h"
#include "app/editor/GameExchange.h"
#include "app/editor/Menus.h"
#include "app/editor/ProjectFiles.h"
#include "app/editor/UnrealMenu.h"
#include "app/editor/ViewMemory.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/document/Document.h"
#include "widgets/document/GameSession.h"
#include "widgets/document/JobFailures.h"
#include "widgets/document/LevelSession.h"
#include "widgets/document/Playback.h"
#include "widgets/game/ConflictBanner.h"
#include "widgets/game/GameActions.h"
#include "widgets/game/GamePanel.h"
#include "widgets/inspector/DetailsPanel.h"
#include "widgets/panels/AssetTree.h"
#include "widgets/panels/AssetsPanel.h"
#include "widgets/panels/ImportPanel.h"
#include "widgets/panels/IssuesPanel.h"
#include "widgets/viewport/LevelPanel.h"
#include "widgets/viewport/Viewport.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace dryfire {
namespace {

QStringList localPaths(const QMimeData &dropped)
{
    QStringList paths;
    for (const QUrl &url : dropped.urls()) {
        if (url.isLocalFile())
            paths.push_back(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Document &document)
    : m_document(document)
    , m_level(new LevelSession(document, this))
    , m_levelPanel(new LevelPanel(*m_level))
    , m_files(new ProjectFiles(document, this))
    , m_exchange(new GameExchange(*m_level, *m_files, this))
    , m_game(new GameActions(*new GameSession(document, this), this))
    , m_assets(new AssetsPanel(document))
    , m_details(new DetailsPanel(*m_level))
    , m_balance(new BalanceSession(document, this))
    , m_audit(new AuditPreview(*m_level))
    , m_workspaces{makeRecoilWorkspace(*m_balance, this),       makeBounceWorkspace(*m_level, *m_levelPanel),
                   makeClimbWorkspace(*m_level, *m_levelPanel), makeSquadWorkspace(*m_level, *m_levelPanel),
                   makeBalanceWorkspace(*m_balance, this),      makeAuditWorkspace(*m_audit, *m_levelPanel)}
    , m_views(new QStackedWidget)
    , m_tabs(new QTabWidget)
{
    for (const Workspace &workspace : m_workspaces) {
        if (m_views->indexOf(workspace.view) < 0)
            m_views->addWidget(workspace.view);
        for (const auto &[title, page] : workspace.tabs)
            m_tabs->addTab(page, title);
        if (workspace.list)
            m_details->addList(workspace.list);
    }
    setCentralWidget(new QWidget);
    auto *centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(new DiskBanner(document, *m_files, centralWidget()));
    centre->addWidget(m_views, 1);
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    const QSize windowFrame(16, 48);
    resize(QSize(1600, 940).boundedTo(screen()->availableSize() - windowFrame));
    shareRanges(*m_audit, *m_balance);
    addDocks();
    addGamePanel(centre);

    QToolBar *toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({16, 16});
    addFileMenu(*this, toolBar);
    addEditMenu(*this, toolBar, *m_assets, viewport());
    addViewMenu(toolBar);
    addUnrealMenu(*this);
    addHelpMenu(*this);

    connect(&document, &Document::fileStateChanged, this, &MainWindow::refreshTitle);
    connect(&document, &Document::aboutToBeReplaced, this, [this] { rememberView(*this); });
    connect(m_files, &ProjectFiles::opened, this, [this] { recallView(*this); });
    connect(&document, &Document::replaced, this, &MainWindow::selectFirstAsset);
    connect(m_level, &LevelSession::changed, this, [this] { m_assets->tree().setLevel(m_level->currentLevel()); });
    connect(&document, &Document::refused, this,
            [this](const Error &why) { showHint(this, toQString(why.message())); });
    connect(&JobFailures::instance(), &JobFailures::failed, this, &MainWindow::showJobFailure);
    refreshTitle();
    enterWorkspace(0);
    m_views->setFocus();
    qApp->installEventFilter(this);
}

Viewport &MainWindow::viewport() const
{
    return m_levelPanel->viewport();
}

void MainWindow::addDocks()
{
    const auto addDock = [this](const QString &name, const QString &title, Qt::DockWidgetArea area, QWidget *content) {
        auto *dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setWidget(content);
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        addDockWidget(area, dock);
        return dock;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({addDock("assets", tr("Assets"), Qt::LeftDockWidgetArea, m_assets)}, {232}, Qt::Horizontal);
    QDockWidget *details = addDock("details", tr("Details"), Qt::RightDockWidgetArea, m_details);
    connect(m_levelPanel, &LevelPanel::noteAdded, this, [=, this] {
        details->show();
        m_details->startTyping("text");
    });

    auto *importPanel = new ImportPanel;
    m_tabs->setDocumentMode(true);
    auto *issues = new IssuesPanel(*m_level);
    m_tabs->addTab(issues, tr("Issues"));
    m_tabs->addTab(importPanel, tr("Import"));
    connect(issues, &IssuesPanel::countChanged, this, [=, this](int count) {
        m_tabs->setTabText(m_tabs->indexOf(issues), count > 0 ? tr("Issues (%1)").arg(count) : tr("Issues"));
    });
    connect(issues, &IssuesPanel::assetWanted, this, [=, this](AssetId asset) { showAsset(asset, issues); });
    QDockWidget *bottom = addDock("bottom", tr("Timeline and results"), Qt::BottomDockWidgetArea, m_tabs);
    bottom->setTitleBarWidget(new QWidget(bottom));
    resizeDocks({bottom}, {height() / 4}, Qt::Vertical);

    connect(m_exchange, &GameExchange::imported, this, [=, this](const ImportReport &report) {
        importPanel->showReport(report, m_document.project());
        showHint(this, importPanel->summary());
        showImport(report);
        showTab(importPanel);
    });
}

void MainWindow::addGamePanel(QBoxLayout *banners)
{
    auto *panel = new GamePanel(*m_game);
    auto *banner = new ConflictBanner(*m_game, centralWidget());
    m_tabs->insertTab(m_tabs->count() - 1, panel, tr("Game"));
    banners->insertWidget(0, banner);
    connect(panel, &GamePanel::assetWanted, this, [=, this](AssetId asset) { showAsset(asset, panel); });
    connect(banner, &ConflictBanner::comparisonWanted, this, [=, this](const AssetName &asset) {
        showTab(panel);
        panel->select(asset);
    });
    connect(m_game, &GameActions::reported, this, [=, this](const QStringList &lines) {
        showTab(panel);
        showHint(this, lines.front());
    });
    connect(&m_game->session(), &GameSession::changed, this, [=, this] {
        std::map<AssetId, QString> pending;
        for (const GameChange &change : panel->changes())
            pending.try_emplace(change.id, stateLabel(change) + ". " + toQString(change.summary));
        m_assets->tree().setPending(pending);
        m_tabs->setTabText(m_tabs->indexOf(panel),
                           pending.empty() ? tr("Game") : tr("Game (%1)").arg(panel->changes().size()));
    });
}

void MainWindow::showTab(QWidget *page)
{
    m_tabs->parentWidget()->show();
    m_tabs->setCurrentWidget(page);
}

void MainWindow::showAsset(AssetId asset, QWidget *fromTab)
{
    m_document.select(Selection::of(asset));
    enterWorkspaceOfSelection();
    m_tabs->setCurrentWidget(fromTab);
}

void MainWindow::addViewMenu(QToolBar *toolBar)
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    auto *spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar->addWidget(spacer);
    auto *group = new QActionGroup(this);
    for (std::size_t index = 0; index < m_workspaces.size(); ++index) {
        const Workspace &workspace = m_workspaces[index];
        QAction *action = makeAction(this, {workspace.title, workspace.key, Qt::CTRL | Qt::Key(Qt::Key_1 + index)},
                                     [=, this] { enterWorkspace(index); });
        action->setCheckable(true);
        m_workspaceActions.push_back(group->addAction(action));
        QToolButton *button = makeLabelledButton(action);
        button->setProperty("look", "workspace");
        toolBar->addWidget(button);
    }
    menu->addActions(m_workspaceActions);
    menu->addSeparator();
    menu->addAction(makeAction(this, {tr("Play or pause"), {}, Qt::Key_Space}, [this] {
        if (Playback *playback = m_workspaces[m_current].playback)
            playback->togglePlaying();
    }));
    menu->addSeparator();
    for (const QDockWidget *dock : findChildren<QDockWidget *>())
        menu->addAction(dock->toggleViewAction());
    menu->addAction(toolBar->toggleViewAction());
    menu->addSeparator();
    QAction *copying = menu->addAction(tr("Compatible 3D view"), [this](bool isOn) {
        choosePresentation(isOn ? Presentation::CopiedFrames : Presentation::ChildWindow);
        statusBar()->showMessage(tr("The 3D view changes when Dryfire is next started."));
    });
    copying->setCheckable(true);
    copying->setChecked(chosenPresentation() == Presentation::CopiedFrames);
    copying->setStatusTip(
        tr("Switch this on if the 3D view stays black, as it may over a remote desktop. It is a little slower."));
}

bool MainWindow::showWorkspace(const QString &key)
{
    const auto found = std::ranges::find(m_workspaces, key, &Workspace::key);
    if (found != m_workspaces.end())
        enterWorkspace(std::size_t(found - m_workspaces.begin()));
    return found != m_workspaces.end();
}

void MainWindow::enterWorkspace(std::size_t index)
{
    const QPointer<QWidget> focused = focusWidget();
    m_workspaces[std::exchange(m_current, index)].leave();
    const Workspace &workspace = m_workspaces[index];
    workspace.enter();

    m_workspaceActions[qsizetype(index)]->setChecked(true);
    m_views->setCurrentWidget(workspace.view);
    statusBar()->clearMessage();
    for (const Workspace &owner : m_workspaces) {
        for (const Workspace::Tab &tab : owner.tabs)
            m_tabs->setTabVisible(m_tabs->indexOf(tab.page), &owner == &workspace);
    }
    m_tabs->setCurrentWidget(workspace.tabs.front().page);
    m_assets->setContents(workspace.kinds, workspace.addActions);
    m_details->showContents(workspace.list, workspace.leadingGroups);
    const Asset *selected = m_document.project().find(m_document.selection().current());
    if (!selected || std::ranges::count(workspace.kinds, selected->kind()) == 0)
        selectFirstAsset();
    // Qt would hand the focus on to some field, which would then swallow the view's keys.
    if (!focused || !focused->isVisible())
        workspace.view->setFocus();
    emit workspaceChanged();
}

void MainWindow::selectFirstAsset()
{
    std::vector<const Asset *> assets = m_document.project().all(m_workspaces[m_current].kinds.front());
    const AssetId level = m_level->currentLevel();
    std::erase_if(assets, [&](const Asset *asset) { return levelOf(*asset).value_or(level) != level; });
    m_document.select(assets.empty() ? Selection() : Selection::of(assets.front()->id));
}

void MainWindow::enterWorkspaceOfSelection()
{
    const Asset *shown = m_document.project().find(m_document.selection().current());
    const auto lists = [&](const Workspace &workspace) {
        return std::ranges::count(workspace.kinds, shown->kind()) > 0;
    };
    if (shown && !lists(m_workspaces[m_current]))
        enterWorkspace(std::size_t(std::ranges::find_if(m_workspaces, lists) - m_workspaces.begin()));
}

void MainWindow::showImport(const ImportReport &report)
{
    enterWorkspaceOfSelection();
    const Asset *shown = m_document.project().find(m_document.selection().current());
    if (placementOf(shown) && std::ranges::count(report.imported, ImportOutcome::Added, &ImportedAsset::outcome) > 0)
        viewport().frameSelection();
}

QImage MainWindow::picture()
{
    m_audit->finishAudit();
    // The 3D view is a window of its own, which grab() leaves blank.
    const QImage scene = viewport().picture();
    QImage whole = grab().toImage();
    QPainter(&whole).drawImage(QRect(viewport().mapTo(this, QPoint()), viewport().size()), scene);
    return whole;
}

void MainWindow::showJobFailure(const Error &error)
{
    // One box at a time is enough, since a drag may set off the same failure many times.
    if (findChild<QMessageBox *>("jobFailure"))
        return;
    Error named = error;
    named.file = m_files->displayName().toStdString();
    auto *box = new QMessageBox(QMessageBox::Warning, tr("A result is out of date"), toQString(named.message()),
                                QMessageBox::Ok, this);
    box->setObjectName("jobFailure");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::refreshTitle()
{
    setWindowTitle(tr("%1[*] - Dryfire").arg(m_files->displayName().replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    restoreGeometry(settings.value("layout/geometry").toByteArray());
    restoreState(settings.value("layout/docks").toByteArray());
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *field = qobject_cast<QLineEdit *>(watched);
    const auto *key = static_cast<QKeyEvent *>(event);
    // Until something is typed into a field, undo belongs to the document.
    if (event->type() == QEvent::ShortcutOverride)
        return field && !field->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    // F frames the 3D view wherever the focus is, unless text is being typed or a chart has taken the key for itself.
    const bool isTyping = field && !qobject_cast<NumberField *>(watched);
    if (key->keyCombination() != QKeyCombination(Qt::Key_F) || isTyping || watched != focusWidget()
        || viewport().hasFocus() || !viewport().isVisible())
        return false;
    viewport().frameSelection();
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->confirmDiscard());
    if (!event->isAccepted())
        return;
    rememberView(*this);
    // A workspace may have hidden panels for the time being, which must not be remembered.
    m_workspaces[m_current].leave();
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    settings.setValue("layout/docks", saveState());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // The action is always a copy, since a file manager deletes what it has moved.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // The files are taken later, so that a prompt or a long import does not hold up the program that they came from.
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { takeFiles(paths); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::takeFiles(const QStringList &paths)
{
    // A table of weapons would pass for a spray too, so the later workspaces are asked first.
    const auto taker = std::find_if(m_workspaces.rbegin(), m_workspaces.rend(), [&](const Workspace &workspace) {
        return paths.size() == 1 && workspace.wantsFile(paths.front());
    });
    if (paths.size() == 1 && paths.front().endsWith(".dryfire", Qt::CaseInsensitive)) {
        m_files->open(paths.front());
    } else if (taker != m_workspaces.rend()) {
        showWorkspace(taker->key);
        taker->takeFile(paths.front());
    } else {
        m_exchange->importPaths(paths);
    }
}

} // namespace dryfire
