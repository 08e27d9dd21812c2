#include "core/unreal/ObjectText.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/files/text/Lines.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

#include <cmath>

namespace dryfire {
namespace {

void addAssignment(TextFields &fields, QStringView assignment)
{
    const qsizetype equals = assignment.indexOf(u'=');
    if (equals <= 0)
        return;
    QString value = assignment.mid(equals + 1).trimmed().toString();
    if (value.size() >= 2 && value.startsWith(u'"') && value.endsWith(u'"'))
        value = value.mid(1, value.size() - 2).replace("\\\"", "\"").replace("\\'", "'").replace("\\\\", "\\");
    fields.insert(assignment.left(equals).trimmed().toString(), value);
}

/// Separators inside quotes or brackets do not count.
std::vector<QStringView> splitItems(QStringView text, QChar separator)
{
    std::vector<QStringView> items;
    qsizetype start = 0;
    int depth = 0;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'\\') {
            ++i;
        } else if (text[i] == u'"') {
            isQuoted = !isQuoted;
        } else if (!isQuoted) {
            depth += int(text[i] == u'(') - int(text[i] == u')');
            if (text[i] == separator && depth == 0) {
                items.push_back(text.mid(start, i - start));
                start = i + 1;
            }
        }
    }
    items.push_back(text.mid(start));
    return items;
}

/// It is empty unless the text is in brackets.
std::vector<QStringView> itemsInBrackets(QStringView text)
{
    return text.startsWith(u'(') && text.endsWith(u')') ? splitItems(text.mid(1, text.size() - 2), u',')
                                                        : std::vector<QStringView>();
}

TextFields fieldsOf(const std::vector<QStringView> &assignments)
{
    TextFields fields;
    for (const QStringView assignment : assignments)
        addAssignment(fields, assignment);
    return fields;
}

} // namespace

std::string TextBlock::place() const
{
    return fmt::format("line {}", line);
}

TextBlock parseObjectText(const QString &text)
{
    std::vector<TextBlock> open(1);
    if (text.size() > limits::textFileBytes)
        throw FileException({}, fmt::format("It is larger than {} MB.", limits::textFileBytes >> 20),
                            "Copy less at a time.");
    for (const auto &[lineNumber, indented] : filledLines(text)) {
        const QStringView line = indented.trimmed();
        if (line.startsWith(u"Begin ", Qt::CaseInsensitive)) {
            open.push_back({line.toString().section(u' ', 1, 1), lineNumber, fieldsOf(splitItems(line, u' ')), {}});
            if (open.size() > std::size_t(limits::nesting))
                throw FileException(open.back().place(), "The objects are nested too deeply.",
                                    "Copy them again in Unreal.");
        } else if (line.startsWith(u"End ", Qt::CaseInsensitive) && open.size() > 1) {
            TextBlock closed = std::move(open.back());
            open.pop_back();
            open.back().children.push_back(std::move(closed));
        } else {
            addAssignment(open.back().fields, line);
        }
    }
    if (open.size() > 1)
        throw FileException(open.back().place(), "This Begin has no End: the text is cut short.",
                            "Copy it again in Unreal.");
    return std::move(open.front());
}

TextFields parseStructText(const QString &text)
{
    return fieldsOf(itemsInBrackets(text));
}

std::vector<TextFields> parseStructListText(const QString &text)
{
    std::vector<TextFields> structs;
    for (const QStringView item : itemsInBrackets(text))
        structs.push_back(fieldsOf(itemsInBrackets(item.trimmed())));
    return structs;
}

double numberField(const TextFields &fields, const QString &name, double fallback, const std::string &place)
{
    if (!fields.contains(name))
        return fallback;
    const std::optional<double> number = parseNumber(fields[name]);
    if (!number || std::abs(*number) > limits::keyMagnitude) {
        throw FileException(
            place, fmt::format("{} cannot be \"{}\".", name.toStdString(), fields[name].left(40).toStdString()),
            "Copy it again in Unreal.");
    }
    return *number;
}

} // namespace dryfire
