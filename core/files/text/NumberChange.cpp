#include "core/files/text/NumberChange.h"

#include "core/files/Text.h"

#include <cmath>

namespace dryfire {

std::optional<NumberChange> parseNumberChange(const QString &text)
{
    const QString typed = text.trimmed();
    const QChar operation = typed.indexOf(u'=') == 1 ? typed.front() : QChar();
    const std::optional<double> number = parseNumber(operation.isNull() ? typed : typed.mid(2), usersDecimalMark());
    if (!number)
        return {};
    if (operation.isNull())
        return NumberChange::to(*number);
    if (operation == u'+' || operation == u'-')
        return NumberChange{1, operation == u'+' ? *number : -*number};
    const double factor = operation == u'*' ? *number : 1 / *number;
    return (operation == u'*' || operation == u'/') && std::isfinite(factor) ? std::optional(NumberChange{factor, 0})
                                                                             : std::nullopt;
}

} // namespace dryfire
