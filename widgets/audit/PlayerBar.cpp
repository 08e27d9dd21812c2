#include "widgets/audit/PlayerBar.h"

#include "core/analysis/level/Player.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace dryfire {

QWidget *makePlayerBar(LevelSession &level)
{
    auto *bar = new QWidget;
    QComboBox *choice = makeComboBox();
    choice->setObjectName("player");
    choice->setFixedWidth(170);
    choice->setToolTip(QObject::tr("Whose moves the audit follows in this level"));
    QLabel *moves = makeElidedLabel(LabelStyle::Dim);
    moves->setObjectName("playerMoves");
    QAction *edit = makeAction(bar, {QObject::tr("Edit moves"), {}, {}, "editMoves"}, [&level] {
        const Player player = playerOf(level.scene());
        if (player.settingsId != AssetId::None)
            return level.document().select(Selection::of(player.settingsId));
        level.document().edit(QObject::tr("Add a player"), [&](EditState &state) {
            state.selection = Selection::of(makePlayerEditable(state.project, level.currentLevel(), player));
        });
    });
    QObject::connect(choice, &QComboBox::activated, bar, [=, &level] {
        level.document().edit(QObject::tr("Choose the player"), [&](EditState &state) {
            choosePlayer(state.project, level.currentLevel(), AssetId(choice->currentData().toInt()));
        });
    });
    const auto refresh = [=, &level] {
        const Scene &scene = level.scene();
        choice->clear();
        choice->addItem(scene.level->map ? QObject::tr("The game's player") : QObject::tr("Default player"),
                        int(AssetId::None));
        for (const Asset *settings : scene.project.all(AssetKind::ClimbSettings))
            choice->addItem(toQString(settings->name), int(settings->id));
        choice->setCurrentIndex(std::max(0, choice->findData(int(chosenPlayerOf(scene.project, scene.level->id)))));
        moves->setText(toQString(describePlayer(scene.project, playerOf(scene))));
        moves->setToolTip(plainToolTip(moves->text()));
    };
    QObject::connect(&level, &LevelSession::changed, bar, refresh);
    refresh();
    QHBoxLayout *layout = makeBar();
    layout->addWidget(choice);
    layout->addWidget(moves, 1);
    layout->addWidget(makeButton(edit));
    bar->setLayout(layout);
    return bar;
}

} // namespace dryfire
