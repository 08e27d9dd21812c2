#include "app/editor/RangeFill.h"

#include "widgets/common/Theme.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QToolBar>

namespace dryfire {

RangeFill::RangeFill(QWidget *window, QWidget *neighbour)
    : QObject(window)
    , m_window(window)
    , m_neighbour(neighbour)
    , m_fillWindow(new QAction(theme::icon("fill"), tr("Window"), this))
    , m_fillScreen(new QAction(theme::icon("screen"), tr("Screen"), this))
{
    const auto prepare = [this](QAction *action, const QString &name, const QString &tip, const QKeySequence &key,
                                Extent extent) {
        action->setObjectName(name);
        action->setToolTip(tip.arg(key.toString(QKeySequence::NativeText)));
        action->setShortcut(key);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [=, this] { setExtent(m_extent == extent ? Extent::Panel : extent); });
    };
    prepare(m_fillWindow, "fillWindow", tr("Fill the window with the range (%1)"), Qt::SHIFT | Qt::Key_F11,
            Extent::Window);
    prepare(m_fillScreen, "fillScreen", tr("Fill the screen with the range (%1)"), Qt::Key_F11, Extent::Screen);
}

bool RangeFill::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::HideToParent)
        restore();
    return false;
}

void RangeFill::setExtent(Extent extent)
{
    const Extent former = std::exchange(m_extent, extent);
    m_fillWindow->setChecked(extent == Extent::Window);
    m_fillScreen->setChecked(extent == Extent::Screen);
    if (extent == Extent::Panel) {
        for (const QPointer<QWidget> &widget : std::exchange(m_hidden, {}))
            widget->show();
    } else if (former == Extent::Panel) {
        for (QWidget *widget : m_window->findChildren<QWidget *>(Qt::FindDirectChildrenOnly) + QList{m_neighbour}) {
            if (widget->isVisible()
                && (widget == m_neighbour || qobject_cast<QDockWidget *>(widget) || qobject_cast<QToolBar *>(widget))) {
                widget->hide();
                m_hidden.push_back(widget);
            }
        }
    }
    if ((former == Extent::Screen) != (extent == Extent::Screen))
        m_window->setWindowState(m_window->windowState().setFlag(Qt::WindowFullScreen, extent == Extent::Screen));
}

} // namespace dryfire
