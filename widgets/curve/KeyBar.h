#pragma once

#include "widgets/curve/CurveTarget.h"

#include <QWidget>

namespace dryfire {

/// The selected keys' time, value and slopes as numbers, followed by buttons.
class KeyBar : public QWidget
{
    Q_OBJECT

public:
    KeyBar(CurveTarget &target, const QList<QAction *> &buttons, QWidget *parent = nullptr);
};

} // namespace dryfire
