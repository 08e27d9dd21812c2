#include "core/io/text/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <array>
#include <charconv>
#include <cmath>

namespace dryfire {

QString decodeText(const QByteArray &bytes)
{
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringDecoder(encoding.value_or(QStringConverter::Utf8))(bytes);
}

std::optional<double> parseNumber(QStringView text)
{
    QString plain = text.trimmed().toString();
    plain.replace(u'−', u'-').replace(u'–', u'-').replace(u',', u'.');
    bool isNumber = false;
    const double number = plain.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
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
        numbers.push_back(parseNumber(word).value_or(std::nan("")));
    return numbers;
}

} // namespace dryfire
