#pragma once

#include <QWidget>

namespace dryfire {

class Playback;

/// The bar above a timeline, with play, rewind, the speed and the time.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    explicit TransportBar(Playback &playback, QWidget *parent = nullptr);

    /// Adds the widget at the right end.
    void addWidget(QWidget *widget);
};

} // namespace dryfire
