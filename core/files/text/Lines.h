#pragma once

#include <QStringView>

#include <string>
#include <vector>

namespace dryfire {

struct TextLine
{
    /// The line's number, counted from 1.
    int number = 0;
    QStringView text;

    /// Gives a place such as "line 12".
    std::string place() const { return "line " + std::to_string(number); }
};

/// The lines that hold more than spaces and the characters of `filler`, whichever way they end. They point into the
/// text. Throws FileException for too many.
std::vector<TextLine> filledLines(QStringView text, QStringView filler = {});

} // namespace dryfire
