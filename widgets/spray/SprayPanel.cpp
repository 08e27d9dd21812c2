#include "widgets/spray/SprayPanel.h"

#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/StanceButton.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/ReadingDialog.h"
#include "widgets/spray/SprayWall.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace dryfire {

SprayPanel::SprayPanel(RecoilPreview &preview, QWidget *firingRange, const QList<QAction *> &referenceActions,
                       QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
    , m_wall(new SprayWall(preview))
{
    constexpr double centimetresPerMetre = 100;
    auto *range =
        new NumberField({.label = tr("At"), .unit = "m", .minimum = 1, .maximum = 1000, .step = 0.2, .decimals = 1});
    range->setObjectName("range");
    range->setToolTip(tr("The distance to the wall and the figure"));
    range->setFixedWidth(70);
    range->setValue(preview.options().range / centimetresPerMetre);
    connect(range, &NumberField::edited, this, [&preview](double metres) {
        preview.changeOptions([=](RecoilOptions &options) { options.range = metres * centimetresPerMetre; });
    });

    auto *wallPage = new QWidget;
    stackVertically(wallPage, makeToolBar(referenceActions), m_wall);
    wallPage->layout()->addWidget(makeReadingButton());
    auto *pages = new QStackedWidget;
    pages->addWidget(wallPage);
    pages->addWidget(firingRange);
    QAction *fire = makeAction(this, {tr("Fire it"), "range", {}, "firingRange"}, [=] {
        pages->setCurrentIndex(1 - pages->currentIndex());
        pages->currentWidget()->setFocus();
    });
    fire->setToolTip(tr("Fire the weapon in first person, in place of the wall"));
    fire->setCheckable(true);

    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeLabel(tr("Spray"), LabelStyle::Heading));
    bar->addSpacing(4);
    bar->addWidget(range);
    bar->addWidget(makeStanceButton([&preview](const Stance &stance) {
        preview.changeOptions([&](RecoilOptions &options) { options.stance = stance; });
    }));
    bar->addWidget(makeComparisonChoice(), 1);
    bar->addWidget(makeLabelledButton(fire));
    stackVertically(this, bar, pages);
}

QWidget *SprayPanel::makeReadingButton()
{
    auto *button = new QPushButton;
    button->setObjectName("readCurve");
    button->setFocusPolicy(Qt::NoFocus);
    const auto curveToRead = [this] {
        const Weapon *weapon = m_preview.weapon();
        const bool readsCurves = weapon && weapon->model == RecoilModelId::Curve && !weapon->isVariant();
        const auto *curve = m_preview.document().project().find<CurveAsset>(readsCurves ? m_preview.subject().pattern
                                                                                        : m_preview.subject().asset);
        return curve && !curve->isPlaceholder() ? curve->id : AssetId::None;
    };
    connect(button, &QPushButton::clicked, this,
            [=, this] { ReadingDialog::ask(m_preview.document(), curveToRead(), m_preview.weapon(), window()); });
    const auto refresh = [=, this] {
        button->setText(m_preview.weapon() ? tr("Try other readings of the curve…")
                                           : tr("Make a weapon from this curve…"));
        button->setHidden(curveToRead() == AssetId::None);
    };
    connect(&m_preview, &RecoilPreview::changed, button, refresh);
    button->hide();
    return button;
}

QWidget *SprayPanel::makeComparisonChoice()
{
    QComboBox *choice = makeComboBox();
    choice->setObjectName("compared");
    choice->setToolTip(tr("Lay another weapon over the wall, or this one as it was before your edits (B)"));
    const auto compare = [this](AssetId id) {
        m_preview.changeOptions([=](RecoilOptions &options) { options.compared = id; });
    };
    connect(choice, &QComboBox::activated, this, [=] { compare(AssetId{choice->currentData().toInt()}); });
    const auto refresh = [=, this] {
        if (m_preview.document().isDragging())
            return;
        listAssets(*choice, m_preview.document().project(), AssetKind::Weapon);
        choice->setItemText(0, tr("Compare with…"));
        choice->setItemText(choice->findData(int(m_preview.weapon() ? m_preview.subject().asset : AssetId{-1})),
                            tr("Before my edits"));
        choice->setCurrentIndex(std::max(0, choice->findData(int(m_preview.options().compared))));
    };
    connect(&m_preview, &RecoilPreview::changed, this, refresh);
    refresh();
    QAction *before = makeAction(m_wall, {tr("Show it before my edits"), {}, Qt::Key_B, "before"}, [=, this] {
        compare(m_preview.options().compared == m_preview.subject().asset ? AssetId::None : m_preview.subject().asset);
    });
    before->setShortcutContext(Qt::WindowShortcut);
    makeAction(m_wall, {tr("Compare later edits with the weapon as it is now")}, [this] { m_preview.markAsBefore(); });
    return choice;
}

QHBoxLayout *SprayPanel::makeToolBar(const QList<QAction *> &referenceActions)
{
    HoleTools &tools = m_wall->tools();
    QHBoxLayout *bar = makeBar();
    auto *group = new QActionGroup(this);
    const auto addTool = [&](const ActionSpec &spec, WallTool tool) {
        QAction *action = group->addAction(makeAction(this, spec, [=, this, &tools] {
            tools.tool = tool;
            m_wall->update();
        }));
        action->setCheckable(true);
        action->setChecked(tool == tools.tool);
        bar->addWidget(makeButton(action));
    };
    addTool({tr("Select, move and scale holes"), "move", Qt::Key_W, "selectTool"}, WallTool::Select);
    addTool({tr("Draw a stroke to spread holes along"), "stroke", Qt::Key_D, "strokeTool"}, WallTool::Stroke);
    addTool({tr("Trace: each click puts the next hole"), "trace", Qt::Key_T, "traceTool"}, WallTool::Trace);
    bar->addSpacing(4);
    QAction *follow = makeAction(m_wall, {tr("Later holes follow"), "follow", Qt::Key_L, "follow"}, [&tools] {
        tools.later = tools.later == LaterHoles::Stay ? LaterHoles::Follow : LaterHoles::Stay;
    });
    follow->setCheckable(true);
    follow->setChecked(tools.later == LaterHoles::Follow);
    bar->addWidget(makeButton(follow));
    bar->addWidget(makeButton(
        makeAction(m_wall, {tr("Mirror left to right"), "mirror", Qt::Key_M, "mirror"}, [&tools] { tools.mirror(); })));
    makeAction(m_wall, {tr("Delete holes"), "delete", QKeySequence::Delete}, [&tools] { tools.eraseSelected(); });
    addAngleField(*bar, tr("Up"), "holePitch", &Rotator::pitch);
    addAngleField(*bar, tr("Right"), "holeYaw", &Rotator::yaw);

    auto *references = new QMenu(tr("Reference sprays and screenshots"), this);
    references->setIcon(theme::icon("reference"));
    references->addActions(referenceActions);
    m_wall->addActions(referenceActions);
    references->menuAction()->setIconText(tr("Reference"));
    references->menuAction()->setToolTip(references->title());
    bar->addWidget(makeLabelledButton(references->menuAction()));
    return bar;
}

void SprayPanel::addAngleField(QHBoxLayout &bar, const QString &label, const QString &name, double Rotator::*part)
{
    auto *field = new NumberField({label, "°", -80, 80, 0.01, 2});
    field->setObjectName(name);
    field->setToolTip(tr("This places the first selected hole. The other selected ones move with it."));
    field->bind(m_preview.document(), tr("Move holes"),
                [=, this](EditState &state, double angle) { m_wall->tools().setAngle(state, part, angle); });
    const auto refresh = [=, this] {
        const std::vector<std::size_t> &selected = m_preview.selectedHoles();
        field->setEnabled(m_preview.canEditHoles() && !selected.empty() && selected.front() > 0);
        field->setValue(selected.empty() ? std::nullopt
                                         : std::optional(m_preview.spray().shots[selected.front()].aim.*part));
    };
    connect(&m_preview, &RecoilPreview::changed, field, refresh);
    refresh();
    bar.addWidget(field, 1);
}

} // namespace dryfire
