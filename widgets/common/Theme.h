#pragma once

#include <QColor>
#include <QIcon>

#include <array>

class QApplication;

namespace dryfire::theme {

constexpr QColor window{0x24, 0x26, 0x2b};
constexpr QColor canvas{0x19, 0x1b, 0x1f};
constexpr QColor gridLine{0x28, 0x2b, 0x31};
constexpr QColor axisLine{0x46, 0x4b, 0x55};
constexpr QColor text{0xdc, 0xdf, 0xe4};
constexpr QColor dimText{0x8f, 0x96, 0xa1};
constexpr QColor accent{0x3d, 0x8b, 0xe8};
constexpr QColor selected{0xff, 0xc1, 0x45};
constexpr QColor loop{0xbf, 0x93, 0xf5};
constexpr QColor warning{0xf0, 0xa8, 0x4c};

/// The colours of pitch, yaw and roll, or of X, Y and Z.
constexpr std::array<QColor, 3> channels{QColor{0xf0, 0x64, 0x5f}, QColor{0x6c, 0xcb, 0x6a}, QColor{0x5c, 0x9d, 0xf5}};
QString channelName(std::size_t channel);

void apply(QApplication &application);
/// Loads an icon from resources/icons.
QIcon icon(const QString &name);
QColor faded(QColor colour, double opacity);
/// The font for ticks and labels inside views.
QFont smallFont();

} // namespace dryfire::theme
