#include "core/discovery/SimilarLinks.h"

#include "core/files/Text.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/unreal/values/ValuePaths.h"

#include <QRegularExpression>

namespace dryfire {

namespace {

/// Splits at punctuation and at changes of letter case: "GA_SniperTEMP" gives ga, sniper and temp.
QStringList wordsInName(const std::string &name)
{
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}]+\d*|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(toQString(name)))
        words.push_back(match.captured().toLower());
    return words;
}

/// The paths may differ in one step, which is then the key of a map.
bool isSameProperty(const Address &a, const Address &b)
{
    const std::vector<std::string> first = unreal::stepsOf(a.property);
    const std::vector<std::string> second = unreal::stepsOf(b.property);
    if (a.package != b.package)
        return a.property == b.property && a.part == b.part;
    return first.size() == second.size() && first.back() == second.back()
        && (first.size() == 1 || first.front() == second.front());
}

QStringList wordsInAddress(const Address &address)
{
    return wordsInName(assetNameOf(address.package) + ' ' + address.part + ' ' + address.property);
}

} // namespace

std::vector<NumberChoice> choicesLike(const Project &project, const NumberChoice &given,
                                      const std::vector<unreal::ListedNumber> &numbers)
{
    const std::vector<const Asset *> assets = project.all(project.find(given.asset)->kind());
    std::map<QString, int> users;
    for (const Asset *asset : assets) {
        QStringList words = wordsInName(asset->name);
        words.removeDuplicates();
        for (const QString &word : words)
            ++users[word];
    }
    std::vector<std::pair<const unreal::ListedNumber *, QStringList>> candidates;
    for (const unreal::ListedNumber &number : numbers) {
        if (number.address != given.number.address && isSameProperty(number.address, given.number.address))
            candidates.emplace_back(&number, wordsInAddress(number.address));
    }
    const QStringList likeGiven = wordsInAddress(given.number.address);
    std::vector<NumberChoice> choices{given};
    for (const Asset *asset : assets) {
        const QStringList own = wordsInName(asset->name);
        // A word that only this asset has counts most. Among equals, the name that is most like the given one wins.
        const auto fitOf = [&](const QStringList &words) {
            std::array<int, 3> fit{};
            for (const QString &word : words) {
                fit[0] += int(own.contains(word) && users[word] == 1);
                fit[1] += int(own.contains(word));
                fit[2] -= int(!own.contains(word) && !likeGiven.contains(word));
            }
            return fit;
        };
        std::multimap<std::array<int, 3>, const unreal::ListedNumber *, std::greater<>> ranked;
        for (const auto &[number, words] : candidates)
            ranked.emplace(fitOf(words), number);
        if (asset->id != given.asset && !ranked.empty() && ranked.begin()->first[0] > 0
            && ranked.count(ranked.begin()->first) == 1)
            choices.push_back({asset->id, *ranked.begin()->second});
    }
    return choices;
}

bool hasAllWords(const Address &address, const QString &words)
{
    const QString whole = toQString(address.package + ' ' + address.part + ' ' + address.property);
    return std::ranges::all_of(words.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return whole.contains(word, Qt::CaseInsensitive); });
}

Conversion likelyConversion(const Field &field, const unreal::ListedNumber &number)
{
    constexpr double secondsInMinute = 60;
    constexpr double mostShotsInSecond = 40;
    static const QRegularExpression ofTime("time|delay|interval|cooldown", QRegularExpression::CaseInsensitiveOption);
    if (field.key != "fire_rate" || number.value <= 0 || number.value > mostShotsInSecond)
        return {};
    const QString name = toQString(unreal::stepsOf(number.address.property).back());
    const bool isInterval = name.contains(ofTime) || (number.value < 1 && !name.contains("Per"));
    return {isInterval ? Conversion::Form::Over : Conversion::Form::Times, secondsInMinute};
}

void linkToChoices(Project &project, const Field &field, const Conversion &conversion,
                   const std::vector<NumberChoice> &choices)
{
    for (const auto &[asset, number] : choices)
        linkToNumber(project, asset, field, {number.address, conversion, number.source}, number.value);
}

} // namespace dryfire
