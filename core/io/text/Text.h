#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace dryfire {

/// UTF-8, or UTF-16 with or without a byte order mark. Bytes of a legacy encoding become replacement characters,
/// which leaves numbers and separators readable.
QString decodeText(const QByteArray &bytes);

/// A finite number as people type it: with a decimal point or comma, a typographic minus, or spaces around it.
std::optional<double> parseNumber(QStringView text);

/// Numbers that are typed with spaces or semicolons between them. A word that is no number gives NaN.
std::vector<double> parseNumberList(const QString &text);

/// The shortest decimal that reads back as this float: 0.2 and not 0.20000000298.
double shortestDecimal(float number);

/// Rounded to at most so many decimals, without trailing zeros and never "-0".
QString formatNumber(double number, int decimals);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace dryfire
