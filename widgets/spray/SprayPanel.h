#pragma once

#include "core/mechanics/Rotator.h"

#include <QWidget>

class QHBoxLayout;

namespace dryfire {

class RecoilPreview;
class SprayWall;

/// The wall with its tools, or in its place the firing range.
class SprayPanel : public QWidget
{
    Q_OBJECT

public:
    /// `referenceActions` join the menu of things to lay over the wall.
    SprayPanel(RecoilPreview &preview, QWidget *firingRange, const QList<QAction *> &referenceActions,
               QWidget *parent = nullptr);

private:
    QWidget *makeComparisonChoice();
    QWidget *makeReadingButton();
    QHBoxLayout *makeToolBar(const QList<QAction *> &referenceActions);
    void addAngleField(QHBoxLayout &bar, const QString &label, const QString &name, double Rotator::*part);

    RecoilPreview &m_preview;
    SprayWall *m_wall;
};

} // namespace dryfire
