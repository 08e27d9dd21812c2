#include "core/files/Text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

namespace dryfire {

DecodedText decodeText(QByteArrayView bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    return {std::move(text), encoding, decoder.hasError()};
}

std::optional<double> parseNumber(QStringView text, DecimalMark mark)
{
    static const QRegularExpression eitherKind(R"(\A[-+]?[1-9]\d{0,2},\d{3}\z)");
    static const QRegularExpression groupedByCommas(R"(\A[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\z)");
    static const QRegularExpression groupedByPoints(R"(\A[-+]?[1-9]\d{0,2}(\.\d{3})+,\d+\z)");
    QString plain = text.trimmed().toString().replace(u'−', u'-').replace(u'–', u'-');
    if (plain.contains(u',')) {
        const bool isAmbiguous = eitherKind.match(plain).hasMatch();
        if (isAmbiguous && mark == DecimalMark::Unknown)
            return std::nullopt;
        if (isAmbiguous ? mark == DecimalMark::Point : groupedByCommas.match(plain).hasMatch())
            plain.remove(u',');
        else if (groupedByPoints.match(plain).hasMatch())
            plain.remove(u'.');
        plain.replace(u',', u'.');
    }
    bool isNumber = false;
    const double number = plain.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string askAboutComma(QStringView text)
{
    const std::optional<double> large = parseNumber(text, DecimalMark::Point);
    return large && !parseNumber(text) ? fmt::format("Its comma could mark thousands or decimals, so write {} or {}.",
                                                     *large, *parseNumber(text, DecimalMark::Comma))
                                       : std::string();
}

DecimalMark usersDecimalMark()
{
    return QLocale().decimalPoint() == u"," ? DecimalMark::Comma : DecimalMark::Point;
}

double shortestDecimal(float number)
{
    std::array<char, 32> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    double shortest = number;
    std::from_chars(digits.data(), end, shortest);
    return float(shortest) == number ? shortest : double(number);
}

QString formatNumber(double number, int decimals)
{
    QString text = QString::number(number, 'f', decimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text == u"-0" ? QStringLiteral("0") : text;
}

std::vector<double> parseNumberList(const QString &text)
{
    static const QRegularExpression between(",?[\\s;]+");
    std::vector<double> numbers;
    for (const QString &word : text.split(between, Qt::SkipEmptyParts))
        numbers.push_back(parseNumber(word, usersDecimalMark()).value_or(std::nan("")));
    return numbers;
}

} // namespace dryfire
