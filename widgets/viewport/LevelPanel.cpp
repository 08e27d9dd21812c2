#include "widgets/viewport/LevelPanel.h"

#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelWatcher.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/viewport/Viewport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>

namespace dryfire {

LevelPanel::LevelPanel(LevelSession &level, QWidget *parent)
    : QWidget(parent)
    , m_level(level)
    , m_viewport(new Viewport(level))
    , m_bar(makeBar())
    , m_splitter(new QSplitter)
{
    addLevelChooser();
    addGizmoTools();
    m_bar->addSpacing(10);
    addViewTools();
    addHeightCut();
    addBookmarks();
    m_bar->addStretch();
    m_splitter->setObjectName("levelView");
    m_splitter->addWidget(m_viewport);
    m_splitter->setChildrenCollapsible(false);
    stackVertically(this, m_bar, m_splitter);
    qobject_cast<QBoxLayout *>(layout())->insertWidget(1, makeReloadNote());
    setFocusProxy(m_viewport);
    connect(m_viewport, &Viewport::menuWanted, this, [this](QMenu &menu) {
        menu.addMenu(theme::icon("add"), tr("Add here"))->addActions(m_contents.addActions);
        menu.addSeparator();
        menu.addActions(m_viewport->actions());
    });
}

void LevelPanel::prepare(const Contents &contents)
{
    for (QAction *option : contents.options) {
        // Only one label fits beside the tools in a small window.
        QToolButton *button = option == contents.options.front() ? makeLabelledButton(option) : makeButton(option);
        m_bar->addWidget(button);
        m_lent.insert(contents.preview, button);
    }
    if (contents.sideView) {
        m_splitter->addWidget(contents.sideView);
        m_splitter->setSizes({6400, 3600});
        m_lent.insert(contents.preview, contents.sideView);
    }
}

void LevelPanel::showContents(const Contents &contents)
{
    m_contents = contents;
    for (auto lent = m_lent.cbegin(); lent != m_lent.cend(); ++lent)
        lent.value()->setVisible(lent.key() == contents.preview);
    m_viewport->setPreview(contents.preview);
}

QAction *LevelPanel::addSwitch(QAction *action, const std::function<bool()> &isOn)
{
    action->setCheckable(true);
    action->setChecked(isOn());
    connect(m_viewport, &Viewport::viewChanged, action, [=] { action->setChecked(isOn()); });
    m_bar->addWidget(makeButton(action));
    return action;
}

void LevelPanel::addLevelChooser()
{
    QComboBox *levels = makeComboBox();
    levels->setObjectName("currentLevel");
    levels->setToolTip(tr("The level on show"));
    levels->setFocusPolicy(Qt::NoFocus);
    levels->setFixedWidth(130);
    levels->hide();
    connect(levels, &QComboBox::activated, this,
            [=, this] { m_level.showLevel(AssetId{levels->currentData().toInt()}); });
    connect(&m_level, &LevelSession::changed, this, [=, this] {
        listAssets(*levels, m_level.scene().project, AssetKind::Level);
        levels->setItemText(0, tr("Main level"));
        levels->setCurrentIndex(levels->findData(int(m_level.currentLevel())));
        levels->setVisible(levels->count() > 1);
    });
    m_bar->addWidget(levels);
}

QWidget *LevelPanel::makeReloadNote()
{
    constexpr int mostSentences = 6;
    auto *banner = new QWidget;
    QLabel *note = makeParagraph(LabelStyle::Warning);
    note->setObjectName("reloadNote");
    QHBoxLayout *bar = makeBar();
    bar->addWidget(note, 1);
    bar->addWidget(makeButton(makeAction(banner, {tr("Close the note"), "close"}, [banner] { banner->hide(); })));
    banner->setLayout(bar);
    banner->hide();
    connect(new LevelWatcher(m_level), &LevelWatcher::reloaded, banner, [=](const QStringList &sentences) {
        note->setText(sentences.mid(0, mostSentences).join(u' ')
                      + (sentences.size() > mostSentences
                             ? tr(" Point here to see %1 more.").arg(sentences.size() - mostSentences)
                             : QString()));
        note->setToolTip(plainToolTip(sentences.join(u'\n')));
        banner->show();
    });
    connect(&m_level.document(), &Document::replaced, banner, &QWidget::hide);
    return banner;
}

void LevelPanel::addGizmoTools()
{
    const auto addMode = [this](const ActionSpec &spec, GizmoMode mode) {
        addSwitch(
            makeAction(this, spec, [=, this] { m_viewport->changeView([=](ViewState &view) { view.mode = mode; }); }),
            [=, this] { return m_viewport->view().mode == mode; });
    };
    addMode({tr("Move"), "move", Qt::Key_W}, GizmoMode::Move);
    addMode({tr("Rotate"), "rotate", Qt::Key_E}, GizmoMode::Rotate);
    addMode({tr("Scale"), "scale", Qt::Key_R}, GizmoMode::Scale);
    m_bar->addWidget(makeButton(makeAction(m_viewport, {tr("Drop to the floor"), "drop", Qt::Key_End}, [this] {
        if (!m_viewport->tools().dropSelected())
            showHint(this, tr("There is no floor under the selection."));
    })));
    m_bar->addSpacing(10);
    addSwitch(makeAction(this, {tr("Snap the gizmo"), "snap-value", {}, "snap"},
                         [this] { m_viewport->changeView([](ViewState &view) { view.snaps = !view.snaps; }); }),
              [this] { return m_viewport->view().snaps; });
    const auto addStep = [this](const NumberField::Format &format, const QString &tip, double Snapping::*step) {
        auto *field = new NumberField(format);
        field->setToolTip(tip);
        field->setFixedWidth(58);
        field->setValue(m_viewport->view().snapping.*step);
        connect(field, &NumberField::edited, this, [=, this](double value) {
            m_viewport->changeView([=](ViewState &view) { view.snapping.*step = value; });
        });
        m_bar->addWidget(field);
    };
    addStep({{}, "cm", 0.1, 10'000, 0.2, 1}, tr("Moves and sizes snap to this"), &Snapping::length);
    addStep({{}, "°", 0.1, 180, 0.1, 1}, tr("Turns snap to this"), &Snapping::angle);
}

void LevelPanel::addViewTools()
{
    auto *projections = new QComboBox;
    projections->setObjectName("projection");
    projections->setFocusPolicy(Qt::NoFocus);
    projections->setToolTip(tr("The view: Alt+G, Alt+J, Alt+K and Alt+H, as in Unreal"));
    const std::array<ActionSpec, 4> specs{{{tr("Perspective"), {}, Qt::ALT | Qt::Key_G},
                                           {tr("Top"), {}, Qt::ALT | Qt::Key_J},
                                           {tr("Side"), {}, Qt::ALT | Qt::Key_K},
                                           {tr("Front"), {}, Qt::ALT | Qt::Key_H}}};
    for (const ActionSpec &spec : specs) {
        makeAction(this, spec, [=, index = projections->count()] {
            projections->setCurrentIndex(index);
        })->setShortcutContext(Qt::WindowShortcut);
        projections->addItem(spec.text);
    }
    connect(projections, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_viewport->changeView([=](ViewState &view) { view.camera.projection = Projection(index); });
    });
    m_bar->addWidget(projections);
    connect(m_viewport, &Viewport::viewChanged, projections, [=, this] {
        const QSignalBlocker quiet(projections);
        projections->setCurrentIndex(int(m_viewport->view().camera.projection));
    });
    QAction *frame = makeAction(m_viewport, {tr("Frame the selection"), "frame", Qt::Key_F, "frameSelection"},
                                [this] { m_viewport->frameSelection(); });

    m_bar->addWidget(makeButton(frame));
    addSwitch(
        makeAction(this, {tr("See through the level"), "see-through", Qt::Key_X, "seeThrough"},
                   [this] { m_viewport->changeView([](ViewState &view) { view.isSeeThrough = !view.isSeeThrough; }); }),
        [this] { return m_viewport->view().isSeeThrough; });
}

void LevelPanel::addHeightCut()
{
    const auto toggle = [this](ViewState &view) {
        // This is how high over the floor a plan is cut: through walls and doorways, and over low cover.
        constexpr double planHeight = 160;
        const Scene &scene = m_level.scene();
        const Asset *subject = m_contents.preview ? scene.project.find(m_contents.preview->subject()) : nullptr;
        const Vector place = subject ? pivotOf(scene, *subject)
            : scene.starts().empty() ? view.camera.target
                                     : scene.starts().front().location;
        const std::optional<Hit> floor =
            probeLevel(scene.world(), place + Vector::UnitZ(), -1000 * Vector::UnitZ()).hit;
        const double height = (floor ? floor->location : place).z() + planHeight;
        view.cutHeight = view.cutHeight ? std::nullopt : std::optional(std::round(height));
    };
    addSwitch(makeAction(this, {tr("Cut away the level above a height"), "cut", Qt::Key_C, "cut"},
                         [=, this] { m_viewport->changeView(toggle); }),
              [this] { return m_viewport->view().cutHeight.has_value(); });
    auto *height = new NumberField({{}, "cm", -1e8, 1e8, 4, 0});
    height->setObjectName("cutHeight");
    height->setToolTip(tr("The height of the cut. Drag sideways to move it."));
    height->setFixedWidth(76);
    height->hide();
    connect(height, &NumberField::edited, this,
            [this](double value) { m_viewport->changeView([=](ViewState &view) { view.cutHeight = value; }); });
    connect(m_viewport, &Viewport::viewChanged, height, [=, this] {
        height->setValue(m_viewport->view().cutHeight);
        height->setVisible(m_viewport->view().cutHeight.has_value());
    });
    m_bar->addWidget(height);
}

void LevelPanel::addBookmarks()
{
    auto *menu = new QMenu(tr("Bookmarks"), this);
    menu->setIcon(theme::icon("bookmark"));
    QAction *add = makeAction(this, {tr("Bookmark this view"), {}, Qt::CTRL | Qt::Key_B, "addBookmark"}, [this] {
        Bookmark bookmark = m_viewport->view().bookmark();
        bookmark.level = m_level.currentLevel();
        m_level.document().edit(tr("Add a bookmark"), [&](EditState &state) {
            state.selection = Selection::of(state.project.add(bookmark));
        });
    });
    add->setShortcutContext(Qt::WindowShortcut);
    const auto goTo = [this](std::size_t index) {
        if (const auto bookmarks = m_level.scene().placed<Bookmark>(); index < bookmarks.size())
            m_viewport->goTo(*bookmarks[index]);
    };
    constexpr std::size_t numberKeys = 9;
    for (std::size_t index = 0; index < numberKeys; ++index) {
        auto *key = new QShortcut(Qt::Key(Qt::Key_1 + index), m_viewport, [=] { goTo(index); });
        key->setContext(Qt::WidgetShortcut);
    }
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        menu->addAction(add);
        std::size_t index = 0;
        for (const Bookmark *bookmark : m_level.scene().placed<Bookmark>()) {
            menu->addAction(plainMenuText(toQString(bookmark->name))
                                + (index < numberKeys ? QString("\t%1").arg(index + 1) : QString()),
                            this, [=] { goTo(index); });
            ++index;
        }
    });
    m_bar->addWidget(makeButton(menu->menuAction()));
}

QAction *LevelPanel::throwersViewSwitch()
{
    QAction *action = makeAction(this, {tr("Thrower's view"), "eye", {}, "throwersView"}, [this] {
        m_viewport->changeView([](ViewState &view) { view.isThrowersView = !view.isThrowersView; });
        m_viewport->setFocus();
    });
    action->setCheckable(true);
    connect(m_viewport, &Viewport::viewChanged, action,
            [=, this] { action->setChecked(m_viewport->view().isThrowersView); });
    return action;
}

} // namespace dryfire
