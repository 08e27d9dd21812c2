#include "app/editor/StartScreen.h"

#include "app/editor/GameExchange.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Manual.h"
#include "app/editor/ProjectFiles.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>

namespace dryfire {

StartScreen::StartScreen(MainWindow &window)
    : QWidget(&window)
    , m_window(window)
    , m_card(new QFrame)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_card->setObjectName("startCard");
    m_card->setFixedWidth(760);
    (new QVBoxLayout(this))->addWidget(m_card, 0, Qt::AlignCenter);

    auto *begin = new QVBoxLayout;
    addChoice(begin,
              {"startGame", "import", tr("Open game…"),
               tr("Choose your game's .uproject, or drop it here. Nothing is written to it until you apply.")},
              [&window] { window.exchange().askAndOpenGame(); });
    addChoice(begin,
              {"startExample", "recoil", tr("Try the example"), tr("It has weapons to drag and a level to throw in.")},
              [this] { close(); });
    addChoice(begin, {"startProject", "open", tr("Open a project…"), tr("Carry on with a saved .dryfire file.")},
              [&window] { window.files().askAndOpen(); });
    addChoice(begin,
              {"startManual", "question", tr("Follow the walk-through"),
               tr("It leads from the example to a weapon in your game.")},
              [this] {
                  showManualPage(&m_window, "docs/first-weapon.md");
                  close();
              });
    begin->addStretch();
    auto *recent = new QVBoxLayout;
    addRecentProjects(recent);

    auto *columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(begin, 1);
    columns->addLayout(recent, 1);
    QLabel *title = makeLabel("Dryfire");
    title->setObjectName("startTitle");
    auto *card = new QVBoxLayout(m_card);
    card->setContentsMargins(28, 24, 28, 24);
    card->addWidget(title);
    card->addWidget(makeLabel(tr("Open your game, tune it, and apply."), LabelStyle::Dim));
    card->addSpacing(14);
    card->addLayout(columns);

    const Document &document = window.level().document();
    connect(&document, &Document::replaced, this, &QWidget::close);
    connect(&document.history(), &QUndoStack::indexChanged, this, &QWidget::close);
    connect(&window, &MainWindow::workspaceChanged, this, &QWidget::close);
    window.installEventFilter(this);
    coverWindow();
    show();
    findChild<QAbstractButton *>()->setFocus();
}

void StartScreen::addChoice(QBoxLayout *column, const Choice &choice, const std::function<void()> &run)
{
    auto *button = new QCommandLinkButton(plainMenuText(choice.title), plainMenuText(choice.explanation));
    button->setObjectName(choice.name);
    button->setIcon(theme::icon(choice.icon));
    button->setAutoDefault(true);
    connect(button, &QAbstractButton::clicked, this, run);
    column->addWidget(button);
}

void StartScreen::addRecentProjects(QBoxLayout *column)
{
    constexpr qsizetype mostShown = 5;
    constexpr int widestText = 280;
    column->addWidget(makeLabel(tr("Recent projects"), LabelStyle::Heading));
    const QStringList paths = ProjectFiles::recentFiles().mid(0, mostShown);
    for (const QString &path : paths) {
        const QFileInfo file(path);
        addChoice(column,
                  {"startRecent", "dryfire",
                   fontMetrics().elidedText(file.completeBaseName(), Qt::ElideRight, widestText),
                   fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideLeft, widestText)},
                  [this, path] { m_window.files().open(path); });
    }
    if (paths.isEmpty())
        column->addWidget(makeLabel(tr("The projects that you save will be listed here."), LabelStyle::Dim));
    column->addStretch();
}

void StartScreen::coverWindow()
{
    setGeometry(m_window.rect().adjusted(0, m_window.menuBar()->height(), 0, 0));
}

bool StartScreen::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        coverWindow();
    return false;
}

bool StartScreen::focusNextPrevChild(bool isForward)
{
    // The focus must not wander into the panels that are covered.
    const QList<QAbstractButton *> buttons = findChildren<QAbstractButton *>();
    const qsizetype next = buttons.indexOf(focusWidget()) + (isForward ? 1 : buttons.size() - 1);
    buttons[next % buttons.size()]->setFocus(Qt::TabFocusReason);
    return true;
}

void StartScreen::closeEvent(QCloseEvent *)
{
    // Qt would hand the focus on to some field, which would then take the keys.
    m_window.centralWidget()->setFocus();
}

void StartScreen::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), theme::faded(theme::canvas, 0.7));
}

void StartScreen::mousePressEvent(QMouseEvent *event)
{
    if (!m_card->geometry().contains(event->pos()))
        close();
}

void StartScreen::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        close();
}

} // namespace dryfire
