#include "core/unreal/NameWords.h"

#include "core/files/Text.h"
#include "core/model/Address.h"

#include <QRegularExpression>

namespace dryfire {

QStringList wordsInName(const std::string &name)
{
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}]+\d*|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(toQString(name)))
        words.push_back(match.captured().toLower());
    return words;
}

QString spokenName(const std::string &name)
{
    // Some code marks its members and their types, as in m_fDamage.
    static const QRegularExpression prefix("^(m )?([fi] )?(?=.)");
    return wordsInName(withoutMemberSuffix(name)).join(u' ').remove(prefix);
}

} // namespace dryfire
