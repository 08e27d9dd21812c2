#pragma once

#include <QByteArray>
#include <QStringList>

namespace dryfire::fuzz {

QStringList parserNames();
/// Gives any bytes to one of the parsers that we wrote. It must accept or refuse them, and nothing else.
bool accepts(const QString &parser, const QByteArray &bytes);

} // namespace dryfire::fuzz
