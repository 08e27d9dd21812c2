#include "core/discovery/SimilarLinks.h"

#include "core/discovery/weapons/Evidence.h"
#include "core/files/Text.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/values/ValuePaths.h"

#include <ranges>

namespace dryfire {

namespace {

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

Conversion likelyConversion(const Profile &profile, const Field &field, const unreal::ListedNumber &number)
{
    if (field.isChoiceBySwitch
        && profile.has(Words::SemiAutomatic, spokenName(unreal::stepsOf(number.address.property).back())))
        return {Conversion::Form::Opposite};
    if (field.key != "fire_rate" || number.value <= 0)
        return {};
    const Clue *clue =
        bestClueIn(profile.vocabulary.at("fire_rate"), spokenName(unreal::stepsOf(number.address.property).back()));
    return clue && clue->unit
        ? *clue->unit
        : unitBySize(number.value, number.value).value_or(Conversion{Conversion::Form::Times, 60});
}

void putLikelyFirst(const Profile &profile, const Asset &asset, const Field &field,
                    std::vector<unreal::ListedNumber> &numbers)
{
    const auto vocabulary = profile.vocabulary.find(std::string(field.key));
    const QStringList own = wordsInName(asset.name);
    const QStringList label = wordsInName(std::string(field.label));
    const auto shared = [](const QStringList &a, const QStringList &b) {
        return double(std::ranges::count_if(a, [&](const QString &word) { return b.contains(word); }));
    };
    std::multimap<double, unreal::ListedNumber, std::greater<>> ranked;
    for (unreal::ListedNumber &number : numbers) {
        const QString name = spokenName(unreal::stepsOf(number.address.property).back());
        const Clue *clue = vocabulary == profile.vocabulary.end() ? nullptr : bestClueIn(vocabulary->second, name);
        const bool namesTrigger =
            field.isChoiceBySwitch && (profile.has(Words::Automatic, name) || profile.has(Words::SemiAutomatic, name));
        const double fit = clue ? clue->weight : namesTrigger ? 9 : 3 * shared(label, name.split(u' '));
        const double nearness = shared(own, wordsInAddress(number.address));
        ranked.emplace(number.value == 0 ? fit / 2 : fit + nearness * (fit > 0 ? 3 : 0.1), std::move(number));
    }
    std::ranges::move(ranked | std::views::values, numbers.begin());
}

void linkToChoices(Project &project, const Field &field, const Conversion &conversion,
                   const std::vector<NumberChoice> &choices)
{
    for (const auto &[asset, number] : choices)
        linkToNumber(project, asset, field, {number.address, conversion, number.source, {}, true}, number.value);
}

} // namespace dryfire
