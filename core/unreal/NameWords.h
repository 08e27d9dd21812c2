#pragma once

#include <QStringList>

#include <string>

namespace dryfire {

/// Splits at punctuation and at changes of letter case: "GA_SniperTEMP" gives ga, sniper and temp.
QStringList wordsInName(const std::string &name);
/// The same words with spaces between them, which is what a profile's patterns are matched against.
QString spokenName(const std::string &name);

} // namespace dryfire
