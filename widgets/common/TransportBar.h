#pragma once

#include <QWidget>

namespace dryfire {

class Playback;

/// Play, rewind, speed and the time, above a timeline.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    explicit TransportBar(Playback &playback, QWidget *parent = nullptr);

    /// At the right end.
    void addWidget(QWidget *widget);
};

} // namespace dryfire
