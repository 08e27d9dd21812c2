#include "widgets/game/ConflictBanner.h"

#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/GameSession.h"
#include "widgets/game/GameActions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace dryfire {

ConflictBanner::ConflictBanner(GameActions &actions, QWidget *parent)
    : QWidget(parent)
{
    QLabel *question = makeElidedLabel(LabelStyle::Warning);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(question, 1);
    const auto addAnswer = [&](const QString &name, const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        bar->addWidget(button);
    };
    addAnswer("compareConflict", tr("Compare"), [this] { emit comparisonWanted(m_asset); });
    addAnswer("settleForMine", tr("Keep mine"), [this, &actions] { actions.keepMine({m_asset}); });
    addAnswer("settleForTheirs", tr("Take theirs"), [this, &actions] { actions.takeTheirs({m_asset}); });
    setLayout(bar);
    hide();
    connect(&actions.session(), &GameSession::changed, this, [this, question, &actions] {
        const std::vector<GameChange> conflicts = actions.session().changesIn(ChangeState::Both);
        setVisible(!conflicts.empty());
        if (conflicts.empty())
            return;
        m_asset = conflicts.front().asset;
        const QString count = conflicts.size() > 1 ? tr(" (1 of %1)").arg(conflicts.size()) : QString();
        const std::array forms{tr("%1 was changed both here and in the game%2."),
                               tr("The game has gone back to the %1 that it had before your apply%2."),
                               tr("The game's change to %1 does not fit your edit to the same weapon%2.")};
        question->setText(forms[std::size_t(conflicts.front().cause)].arg(toQString(m_asset.name), count));
    });
}

} // namespace dryfire
