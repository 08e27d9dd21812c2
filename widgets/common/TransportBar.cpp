#include "widgets/common/TransportBar.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Playback.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace dryfire {

TransportBar::TransportBar(Playback &playback, QWidget *parent)
    : QWidget(parent)
{
    QAction *play =
        makeAction(this, {tr("Play or pause (Space)"), "play", {}, "play"}, [&playback] { playback.togglePlaying(); });
    QAction *rewind = makeAction(this, {tr("To the start"), "to-start"}, [&playback] { playback.seek(0); });
    QAction *toEnd = makeAction(this, {tr("To the end, showing everything"), "to-end"},
                                [&playback] { playback.seek(playback.duration()); });

    auto *speed = new QComboBox;
    speed->setToolTip(tr("Playback speed"));
    speed->setFocusPolicy(Qt::NoFocus);
    for (const double factor : {1.0, 0.5, 0.25, 0.1, 0.02})
        speed->addItem(QString("%1×").arg(factor), factor);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [speed, &playback] { playback.setSpeed(speed->currentData().toDouble()); });

    QLabel *time = makeElidedLabel(LabelStyle::Dim);
    const auto refresh = [=, &playback, playIcon = play->icon(), pauseIcon = theme::icon("pause")] {
        play->setIcon(playback.isPlaying() ? pauseIcon : playIcon);
        time->setText(tr("%1 of %2 s").arg(playback.time(), 0, 'f', 2).arg(playback.duration(), 0, 'f', 2));
    };
    connect(&playback, &Playback::changed, this, refresh);
    refresh();

    QHBoxLayout *bar = makeBar();
    for (QAction *action : {rewind, play, toEnd})
        bar->addWidget(makeButton(action));
    bar->addWidget(speed);
    bar->addSpacing(8);
    bar->addWidget(time, 1);
    setLayout(bar);
}

void TransportBar::addWidget(QWidget *widget)
{
    layout()->addWidget(widget);
}

} // namespace dryfire
