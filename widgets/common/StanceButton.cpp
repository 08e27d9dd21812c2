#include "widgets/common/StanceButton.h"

#include "widgets/common/Controls.h"

#include <QMenu>
#include <QToolButton>

namespace dryfire {

namespace {

QString describeStance(const Stance &stance)
{
    const QString motion = stance.isAirborne ? QObject::tr("airborne")
        : stance.isCrouching                 ? QObject::tr("crouching")
        : stance.isStill                     ? QObject::tr("still")
                                             : QObject::tr("moving");
    return (stance.isAiming ? QObject::tr("Aiming, %1 ▾") : QObject::tr("Hip, %1 ▾")).arg(motion);
}

} // namespace

QToolButton *makeStanceButton(const std::function<void(const Stance &)> &change)
{
    auto *menu = new QMenu(describeStance({}));
    menu->menuAction()->setToolTip(QObject::tr("The player's stance, which decides the spread and the recoil"));
    const auto stance = std::make_shared<Stance>();
    const auto add = [&](const QString &text, const QString &name, bool Stance::*flag) {
        makeAction(menu, {text, {}, {}, name}, [=] {
            (*stance).*flag = !((*stance).*flag);
            menu->setTitle(describeStance(*stance));
            change(*stance);
        })->setCheckable(true);
    };
    add(QObject::tr("Aiming"), "stanceAiming", &Stance::isAiming);
    add(QObject::tr("Standing still"), "stanceStill", &Stance::isStill);
    add(QObject::tr("Crouching"), "stanceCrouching", &Stance::isCrouching);
    add(QObject::tr("Airborne"), "stanceAirborne", &Stance::isAirborne);
    QToolButton *button = makeLabelledButton(menu->menuAction());
    menu->setParent(button, menu->windowFlags());
    return button;
}

QToolButton *makeFightStanceButton(const std::function<void(const std::optional<Stance> &)> &change)
{
    const auto chosen = std::make_shared<Stance>();
    auto *best = new QAction(QObject::tr("Hip or aimed, whichever is better"));
    best->setObjectName("stanceBest");
    best->setCheckable(true);
    QToolButton *button = makeStanceButton([=](const Stance &stance) {
        best->setChecked(false);
        change(*chosen = stance);
    });
    auto *menu = button->findChild<QMenu *>();
    best->setParent(menu);
    menu->insertAction(menu->insertSeparator(menu->actions().constFirst()), best);
    QObject::connect(best, &QAction::toggled, menu,
                     [=](bool isOn) { menu->setTitle(isOn ? QObject::tr("Best stance ▾") : describeStance(*chosen)); });
    QObject::connect(best, &QAction::triggered, menu,
                     [=](bool isOn) { change(isOn ? std::nullopt : std::optional(*chosen)); });
    best->setChecked(true);
    return button;
}

} // namespace dryfire
