#include "core/formats/spray/Viewkick.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/files/text/Lines.h"
#include "core/model/Limits.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <map>

namespace dryfire {

namespace {

struct ViewkickBlock
{
    QString name;
    std::map<int, Rotator> bullets = {};
    double loopOffset = 0;
};

void readEntry(const QString &key, const QString &value, const std::string &place, ViewkickBlock &block)
{
    if (key == "loop_offset") {
        const std::optional<double> offset = parseNumber(value);
        if (!offset)
            throw FileException(place, "The loop offset is not a number.", "Give the bullet that the loop returns to.");
        block.loopOffset = *offset;
    } else if (key.startsWith("bullet_")) {
        const QStringList words = value.simplified().split(u' ');
        const std::optional<double> yaw = parseNumber(words.value(0));
        const std::optional<double> pitch = parseNumber(words.value(1));
        bool isNumbered = false;
        if (const int number = key.mid(7).toInt(&isNumbered);
            !isNumbered || !yaw || !pitch || !block.bullets.emplace(number, Rotator{0 - *pitch, 0 - *yaw}).second)
            throw FileException(place, "This bullet is given twice or cannot be read.",
                                R"(Write it as "bullet_0" "YAW PITCH".)");
    }
}

ViewkickPattern patternOf(const ViewkickBlock &block, const std::string &place)
{
    ViewkickPattern pattern{block.name};
    for (const auto &[number, step] : block.bullets) {
        if (number != std::ssize(pattern.steps))
            throw FileException(place,
                                fmt::format("{} has no bullet_{}.", block.name.toStdString(), pattern.steps.size()),
                                "Number the bullets from 0 without gaps.");
        pattern.steps.push_back(step);
    }
    pattern.loopStart = std::size_t(std::clamp(block.loopOffset, 0.0, double(pattern.steps.size() - 1)));
    return pattern;
}

} // namespace

bool looksLikeViewkick(const QString &text)
{
    return text.contains("bullet_0", Qt::CaseInsensitive) && text.contains(u'{');
}

std::vector<ViewkickPattern> parseViewkick(const QString &text)
{
    static const QRegularExpression token("//.*|\"([^\"]*)\"|([{}]|[^\\s{}\"]+)");

    std::vector<ViewkickPattern> patterns;
    std::vector<ViewkickBlock> open(1);
    std::optional<QString> key;
    std::string place;
    std::int64_t words = 0;
    for (const TextLine &line : filledLines(text)) {
        place = line.place();
        for (const QRegularExpressionMatch &match : token.globalMatch(line.text.toString())) {
            if (++words > limits::cells)
                throw FileException(place, fmt::format("There are more than {} words.", limits::cells),
                                    "Keep only the pattern that is needed.");
            const QString word = match.captured(1) + match.captured(2);
            if (match.captured(2) == "{") {
                open.push_back({std::exchange(key, std::nullopt).value_or(QString())});
            } else if (match.captured(2) == "}") {
                if (!open.back().bullets.empty())
                    patterns.push_back(patternOf(open.back(), place));
                open.pop_back();
            } else if (match.lastCapturedIndex() > 0 && key) {
                readEntry(std::exchange(key, std::nullopt)->toLower(), word, place, open.back());
            } else if (match.lastCapturedIndex() > 0) {
                key = word;
            }
            if (open.empty() || std::ssize(open) > limits::nesting)
                throw FileException(place, "The braces do not match.", "Give each { its }.");
        }
    }
    if (open.size() > 1 || patterns.empty())
        throw FileException(place, "The file ends before a whole pattern does.",
                            "Give each { its }, and each pattern its bullets.");
    return patterns;
}

} // namespace dryfire
