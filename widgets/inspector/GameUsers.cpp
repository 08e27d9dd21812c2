#include "widgets/inspector/GameUsers.h"

#include "core/files/Text.h"
#include "core/model/Names.h"
#include "widgets/common/Controls.h"

#include <QLabel>
#include <QPointer>

namespace dryfire {

QWidget *GameUsers::makeLabelFor(const Project &project, const CurveAsset &curve)
{
    const QPointer<QLabel> label = makeParagraph(LabelStyle::Normal);
    label->setObjectName("usersInGame");
    label->setMargin(8);
    label->hide();
    const QString game = toQString(settingsOf(project).gameFolder);
    if (game.isEmpty() || curve.gamePath.empty())
        return label;
    m_job.request([=, referrers = m_referrers, package = lowerCase(curve.gamePath)]() -> LatestJob::Delivery {
        QStringList names;
        const GameFolder folder(game);
        referrers->update(folder, Referrers::Search::ChangedFolders);
        for (const std::string &user : referrers->of(folder, package))
            names.push_back(toQString(assetNameOf(user)));
        return [=] {
            if (!label)
                return;
            label->setText(names.isEmpty() ? QObject::tr("No asset of the game refers to it.")
                                           : QObject::tr("Used in the game by:\n%1").arg(names.join(u'\n')));
            label->show();
        };
    });
    return label;
}

} // namespace dryfire
