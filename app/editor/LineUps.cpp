#include "app/editor/LineUps.h"

#include "core/files/Text.h"
#include "core/review/LineUp.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Pictures.h"
#include "widgets/common/Theme.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/viewport/ThrowersView.h"
#include "widgets/viewport/Viewport.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace dryfire {

QImage lineUpCard(Viewport &viewport, const Scene &scene, const Launcher &launcher)
{
    const LineUp lineUp = lineUpOf(scene, launcher, viewport.size());
    ViewState sights{lineUp.aim.view};
    sights.isThrowersView = true;
    const QImage aim =
        viewport.pictureOf(sights, {}, [&](QPainter &painter) { paintThrowersSights(painter, sights.camera); });
    if (aim.isNull())
        return {};
    // The aim is large, with the two smaller views beside it.
    constexpr int smallWidth = 400;
    constexpr int margin = 8;
    constexpr int captionHeight = 26;
    const QRect stand(margin, captionHeight, smallWidth, smallWidth * aim.height() / aim.width());
    const QRect landing = stand.translated(0, stand.height() + captionHeight);
    const int height = landing.bottom() + 1 - captionHeight;
    const QRect large(stand.right() + margin, captionHeight, height * aim.width() / aim.height(), height);
    QImage card(large.right() + margin, large.bottom() + 3 * captionHeight, QImage::Format_RGB32);
    card.fill(theme::window);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(theme::text);
    for (const auto &[shot, box] :
         {std::pair(&lineUp.stand, stand), {&lineUp.aim, large}, {&lineUp.landing, landing}}) {
        painter.drawImage(box, shot == &lineUp.aim ? aim : viewport.pictureOf({shot->view}, shot->drawing));
        painter.drawText(QRect(box.left(), box.top() - captionHeight, box.width(), captionHeight), Qt::AlignVCenter,
                         shot->caption);
    }
    painter.drawText(QRect(margin, large.bottom(), card.width() - 2 * margin, 3 * captionHeight),
                     Qt::AlignVCenter | Qt::TextWordWrap, toQString(launcher.name) + ": " + lineUp.text);
    return card;
}

QAction *makeLineUpAction(ScenePreview &preview, Viewport &viewport)
{
    QAction *action =
        makeAction(&viewport, {QObject::tr("Line-up card"), "picture", {}, "lineUp"}, [&preview, &viewport] {
            const Scene scene = preview.level().scene();
            const auto *launcher = scene.project.find<Launcher>(preview.subject());
            const QImage card = launcher ? lineUpCard(viewport, scene, *launcher) : QImage();
            if (card.isNull()) {
                showHint(&viewport, QObject::tr("A line-up card needs a launcher, and a display with OpenGL."));
                return;
            }
            QDialog dialog(viewport.window());
            dialog.setWindowTitle(QObject::tr("Line-up card"));
            auto *picture = new QLabel;
            picture->setPixmap(QPixmap::fromImage(card));
            auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
            QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
            QMenu commands;
            addPictureActions(commands, &dialog, [&] { return card; });
            for (QAction *command : commands.actions()) {
                if (!command->isSeparator())
                    QObject::connect(buttons->addButton(command->text(), QDialogButtonBox::ActionRole),
                                     &QPushButton::clicked, command, &QAction::trigger);
            }
            auto *layout = new QVBoxLayout(&dialog);
            layout->addWidget(picture);
            layout->addWidget(buttons);
            dialog.exec();
        });
    action->setToolTip(QObject::tr("Line-up card: where to stand, and the thrower's view with the crosshair"));
    return action;
}

} // namespace dryfire
