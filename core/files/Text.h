#pragma once

#include <QByteArray>
#include <QString>
#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dryfire {

struct DecodedText
{
    /// A replacement character stands for each byte that did not decode.
    QString text;
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasLostLetters = false;
};

/// The one place where a file's bytes become text. They are UTF-8, unless a byte order mark says otherwise.
DecodedText decodeText(QByteArrayView bytes);

/// Says how to take a number such as "1,200", whose comma could mark either decimals or thousands.
enum class DecimalMark { Unknown, Point, Comma };

/// Reads a finite number as people type it: with a decimal point or comma, groups of thousands, a typographic minus, or
/// spaces around it. While the mark is unknown, a number whose comma could be either kind gives nothing.
std::optional<double> parseNumber(QStringView text, DecimalMark mark = DecimalMark::Unknown);
/// If such a comma is why a text gave no number, this asks for one of its two meanings. Otherwise it is empty.
std::string askAboutComma(QStringView text);
/// The mark of the user's locale, for what is typed into the editor.
DecimalMark usersDecimalMark();

/// Reads numbers that are typed into the editor with spaces or semicolons between them. A word that is no number gives
/// NaN.
std::vector<double> parseNumberList(const QString &text);

/// The shortest decimal that reads back as this float: 0.2 and not 0.20000000298.
double shortestDecimal(float number);

/// Rounds to at most this many decimals. The text has no trailing zeros and is never "-0".
QString formatNumber(double number, int decimals);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace dryfire
