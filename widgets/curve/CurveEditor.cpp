#include "widgets/curve/CurveEditor.h"

#include "core/files/Text.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/curve/CurveActions.h"
#include "widgets/curve/CurveGraph.h"
#include "widgets/curve/KeyBar.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace dryfire {

CurveEditor::CurveEditor(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_target(new CurveTarget(document, this))
    , m_graph(new CurveGraph(*m_target, this))
    , m_role(makeLabel({}, LabelStyle::Heading))
    , m_choice(makeComboBox())
    , m_name(makeElidedLabel(LabelStyle::Dim))
{
    auto *actions = new CurveActions(*m_target, m_graph);

    QHBoxLayout *bar = makeBar();
    m_choice->setObjectName("curveChoice");
    m_choice->setFixedWidth(104);
    connect(m_choice, &QComboBox::activated, this, &CurveEditor::titleChosen);
    bar->addWidget(m_role);
    bar->addWidget(m_choice);
    bar->addSpacing(4);
    bar->addWidget(m_name, 1);
    auto *menu = new QMenu(this);
    menu->setObjectName("shapes");
    menu->setTitle(tr("Start from a shape"));
    menu->setIcon(theme::icon("curve"));
    actions->fillShapeMenu(*menu);
    QToolButton *shapes = makeButton(menu->menuAction());
    bar->addWidget(shapes);
    connect(m_target, &CurveTarget::sharedCurveEdited, this,
            [this](const QString &sentence) { showHint(this, sentence); });
    connect(m_target, &CurveTarget::changed, menu,
            [=, this] { shapes->setVisible(m_target->asset() && m_target->view().offersShapes); });
    for (std::size_t channel = 0; channel < channelCount; ++channel)
        addChannelSwitches(bar, channel);
    bar->addSpacing(6);
    for (QAction *action : {m_graph->timeSnapAction(), m_graph->valueSnapAction(), m_graph->frameAction()})
        bar->addWidget(makeButton(action));

    stackVertically(this, bar, m_graph);
    layout()->addWidget(new KeyBar(*m_target, actions->keyModeActions()));

    connect(m_target, &CurveTarget::changed, this, &CurveEditor::refreshTitle);
    emit m_target->changed();
}

void CurveEditor::addChannelSwitches(QHBoxLayout *bar, std::size_t channel)
{
    const QString name = theme::channelName(channel);
    const auto toggle = [=, this](bool CurveTarget::ChannelState::*flag) {
        CurveTarget::ChannelState state = m_target->channelState(channel);
        state.*flag = !(state.*flag);
        m_target->setChannelState(channel, state);
    };
    QAction *show =
        makeAction(this, {name, {}, {}, "show" + name}, [=] { toggle(&CurveTarget::ChannelState::isShown); });
    QAction *lock = makeAction(this, {tr("Lock %1").arg(name.toLower()), {}, {}, "lock" + name},
                               [=] { toggle(&CurveTarget::ChannelState::isLocked); });
    show->setToolTip(tr("Show or hide %1").arg(name.toLower()));
    QIcon lockIcon = theme::icon("unlocked");
    lockIcon.addFile(":/icons/locked.svg", {}, QIcon::Normal, QIcon::On);
    lock->setIcon(lockIcon);
    show->setCheckable(true);
    lock->setCheckable(true);
    show->setChecked(true);

    QToolButton *showButton = makeButton(show);
    showButton->setProperty("channel", int(channel));
    QToolButton *lockButton = makeButton(lock);
    lockButton->setIconSize({12, 12});
    bar->addWidget(showButton);
    bar->addWidget(lockButton);
    connect(m_target, &CurveTarget::changed, this, [=, this] {
        const QString &shown = m_target->view().channelNames[channel];
        if (show->text() != shown) {
            show->setText(shown);
            show->setToolTip(tr("Show or hide %1").arg(shown));
            lock->setToolTip(tr("Lock %1").arg(shown));
        }
        for (QToolButton *button : {showButton, lockButton})
            button->setVisible(m_target->asset() && m_target->asset()->usedChannels() > 1);
    });
}

void CurveEditor::refreshTitle()
{
    const Project &project = m_target->document().project();
    const CurveView &view = m_target->view();
    m_role->setText(view.titles.value(0));
    m_role->setVisible(view.titles.size() < 2);
    m_choice->setVisible(view.titles.size() > 1);
    if (m_choice->property("titles").toStringList() != view.titles) {
        m_choice->setProperty("titles", view.titles);
        m_choice->clear();
        m_choice->addItems(view.titles);
    }
    m_choice->setCurrentIndex(view.chosenTitle);

    const QStringList others = otherUsers(project, m_target->id(), view.owner);
    const QString name = m_target->asset() ? toQString(m_target->asset()->name) : QString();
    m_name->setText(others.isEmpty() ? name : tr("%1, shared with %2").arg(name, others.join(", ")));
    m_name->setToolTip(plainToolTip(m_name->text()));
}

} // namespace dryfire
