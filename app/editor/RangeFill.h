#pragma once

#include <QList>
#include <QObject>
#include <QPointer>
#include <QWidget>

namespace dryfire {

/// Lets the firing range fill the window or the screen, by hiding everything else for as long as it is shown.
class RangeFill : public QObject
{
    Q_OBJECT

public:
    /// `neighbour` is what shares the workspace with the range. Docks and bars are found in the window.
    RangeFill(QWidget *window, QWidget *neighbour);

    QList<QAction *> actions() const { return {m_fillWindow, m_fillScreen}; }
    void watch(QWidget *range) { range->installEventFilter(this); }
    void restore() { setExtent(Extent::Panel); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Extent { Panel, Window, Screen };

    void setExtent(Extent extent);

    QWidget *m_window;
    QWidget *m_neighbour;
    QAction *m_fillWindow;
    QAction *m_fillScreen;
    Extent m_extent = Extent::Panel;
    QList<QPointer<QWidget>> m_hidden;
};

} // namespace dryfire
