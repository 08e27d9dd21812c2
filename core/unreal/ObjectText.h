#pragma once

#include <QMap>
#include <QString>

#include <vector>

// The text that Unreal's editors put on the clipboard. These functions throw FileException.
namespace dryfire {

/// Values by name. Quotes around a value are removed; a struct stays as its text.
using TextFields = QMap<QString, QString>;

/// A block runs from "Begin Object" or "Begin Actor" to its "End".
struct TextBlock
{
    QString type;
    int line = 0;
    /// Those on the Begin line and those on lines of their own. An array's items are named as in "Keys(0)".
    TextFields fields;
    std::vector<TextBlock> children;

    std::string place() const;
};

/// The root stands for the text as a whole.
TextBlock parseObjectText(const QString &text);

/// Parses "(A=1,B=2)".
TextFields parseStructText(const QString &text);

/// Parses "((A=1),(A=2))".
std::vector<TextFields> parseStructListText(const QString &text);
/// Unreal leaves out what is at its default.
double numberField(const TextFields &fields, const QString &name, double fallback, const std::string &place);

} // namespace dryfire
