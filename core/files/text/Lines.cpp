#include "core/files/text/Lines.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

std::vector<TextLine> filledLines(QStringView text, QStringView filler)
{
    const auto isLineEnd = [](QChar c) { return c == u'\n' || c == u'\r'; };
    const auto isBlank = [=](QChar c) { return c.isSpace() || std::ranges::find(filler, c) != filler.end(); };
    std::vector<TextLine> lines;
    for (int number = 1; !text.isEmpty(); ++number) {
        const TextLine line{number, {text.begin(), std::ranges::find_if(text, isLineEnd)}};
        if (!std::ranges::all_of(line.text, isBlank))
            lines.push_back(line);
        if (lines.size() > limits::lines)
            throw FileException(line.place(), fmt::format("There are more than {} lines.", limits::lines),
                                "Use a part of it.");
        text = text.sliced(line.text.size());
        const bool endsWithPair = text.size() >= 2 && text[0] == u'\r' && text[1] == u'\n';
        text = text.mid(endsWithPair ? 2 : 1);
    }
    return lines;
}

} // namespace dryfire
