#include "app/editor/LineUps.h"

#include "core/analysis/bounce/Throws.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Pictures.h"
#include "widgets/common/Theme.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/viewport/ClearView.h"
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

namespace {

QImage throwersView(Viewport &viewport, const Launcher &launcher)
{
    const ViewState view{.camera = throwersCamera(launcher, viewport.size()), .isThrowersView = true};
    return viewport.pictureOf(view, {}, [&](QPainter &painter) { paintThrowersSights(painter, view.camera); });
}

QImage standingView(Viewport &viewport, const Scene &scene, const Launcher &launcher, const Flight &flight)
{
    const Vector from = toVector(launcher.location);
    const std::optional<Hit> ground = probeLevel(scene.world(), from, -1000 * Vector::UnitZ()).hit;
    const Vector feet = ground ? ground->impactPoint : from;
    DrawList drawing = drawFigure(feet, launcher.rotation.yaw);
    drawing.marks = {{feet, Glyph::Ring, ink::selected, QObject::tr("Stand here").toStdString()},
                     {flight.last.position, Glyph::Dot, ink::pass, QObject::tr("It ends here").toStdString()}};
    for (std::size_t next = 1; next < flight.path.size(); ++next)
        drawing.lines.push_back({flight.path[next - 1].position, flight.path[next].position, ink::selected, 2});

    ViewState view;
    view.camera = {.facing = {-45, launcher.rotation.yaw + 25, 0}, .size = viewport.size()};
    frameInClearSight(view, *scene.level, Bounds::around(feet, {450, 450, 150}), {feet + 20 * Vector::UnitZ(), from});
    return viewport.pictureOf(view, drawing);
}

QString describeLineUp(const Scene &scene, const Launcher &launcher, const Thrower &thrower, const Flight &flight)
{
    const Point &at = launcher.location;
    const QString text = QObject::tr("Throw from %1, %2, %3 cm, with pitch %4° and yaw %5°. It ends after %6 s.")
                             .arg(formatNumber(at.x, 0), formatNumber(at.y, 0), formatNumber(at.z, 0),
                                  formatNumber(launcher.rotation.pitch, 1), formatNumber(launcher.rotation.yaw, 1),
                                  formatNumber(flight.path.back().time, 1));
    if (!thrower.hasTarget())
        return text;
    const bool reaches = thrower.judge(flight).reaches;
    return (reaches ? QObject::tr("%1 It reaches %2.") : QObject::tr("%1 It misses %2."))
        .arg(text, toQString(scene.project.find(launcher.target)->name));
}

} // namespace

QImage lineUpCard(Viewport &viewport, const Scene &scene, const Launcher &launcher)
{
    const Thrower thrower(scene, launcher);
    const Flight flight = thrower.flightAlong(axesOf(launcher.rotation).col(0));
    const QImage aim = throwersView(viewport, launcher);
    if (aim.isNull())
        return {};
    constexpr int halfWidth = 600;
    constexpr int margin = 8;
    constexpr int captionHeight = 30;
    const int height = halfWidth * aim.height() / aim.width();
    QImage card(2 * halfWidth + 3 * margin, height + 2 * captionHeight, QImage::Format_RGB32);
    card.fill(theme::window);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(margin, captionHeight, halfWidth, height), standingView(viewport, scene, launcher, flight));
    painter.drawImage(QRect(halfWidth + 2 * margin, captionHeight, halfWidth, height), aim);
    painter.setPen(theme::text);
    painter.drawText(QRect(margin, 0, halfWidth, captionHeight), Qt::AlignVCenter,
                     QObject::tr("%1: where to stand").arg(toQString(launcher.name)));
    painter.drawText(QRect(halfWidth + 2 * margin, 0, halfWidth, captionHeight), Qt::AlignVCenter,
                     QObject::tr("Where to put the crosshair, in a view 90° wide"));
    painter.drawText(QRect(margin, captionHeight + height, 2 * halfWidth, captionHeight), Qt::AlignVCenter,
                     describeLineUp(scene, launcher, thrower, flight));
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
