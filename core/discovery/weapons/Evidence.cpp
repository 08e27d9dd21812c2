#include "core/discovery/weapons/Evidence.h"

#include "core/model/Names.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

namespace {

// These are in the units of a profile's weights.
constexpr double enoughToOffer = 1.5;
constexpr double enoughToTake = 4.5;
constexpr double enoughToBeSure = 6;
constexpr double leadToTake = 0.5;
constexpr double leadToBeSure = 1.5;
constexpr double setHereBonus = 0.6;
constexpr double setAtStartBonus = 2.5;
constexpr double pacingWeight = 5.5;
constexpr double asidePenalty = 3;
constexpr double scoreOfDead = 3;
constexpr double unreadPenalty = 1;
constexpr double generationPenalty = 0.7;

constexpr auto rateKey = "fire_rate";
constexpr Conversion fromSeconds{Conversion::Form::Over, 60};
constexpr Conversion fromPerSecond{Conversion::Form::Times, 60};

bool isNever(const Vocabulary &vocabulary, const QString &name)
{
    return std::ranges::any_of(vocabulary.never,
                               [&](const QRegularExpression &word) { return word.match(name).hasMatch(); });
}

bool isPlausible(const Vocabulary &vocabulary, const Conversion &conversion, double stored)
{
    const double value = conversion.toSetting(stored);
    return stored != 0 && value >= vocabulary.least && value <= vocabulary.most;
}

/// Whether the game's code puts the first number into the variable that has the second.
bool feeds(const Candidate &source, const Candidate &target)
{
    return target.leaf->kind == Leaf::Kind::Default && std::ranges::any_of(source.uses, [&](const Use &use) {
               return use.end.name == target.leaf->variable
                   && (use.end.scope.empty() || target.place->holder->scopes.contains(use.end.scope));
           });
}

/// A default that the game overwrites is not the number that counts. Nor is one that a weapon merely inherits, if what
/// it fires has a number of its own.
void yieldToWhatCounts(const std::string &key, std::vector<Candidate> &candidates)
{
    const std::vector<Candidate> before = candidates;
    for (Candidate &candidate : candidates) {
        for (const Candidate &other : before) {
            if (other.leaf == candidate.leaf || other.score < enoughToTake || feeds(candidate, other))
                continue;
            const bool isOverwritten = other.score >= enoughToBeSure && feeds(other, candidate);
            const bool isBypassed = other.place->isFired && !candidate.place->isFired
                && candidate.leaf->kind == Leaf::Kind::Default && candidate.leaf->number.source != ValueSource::Stored;
            // A child that paces its own firing has no use for its parent's rate.
            const bool isOutpaced = other.leaf->pacesFiring && other.place == candidate.place
                && candidate.leaf->number.source == ValueSource::Inherited
                && other.leaf->number.address.package == other.place->holder->definition.package;
            // Of two limits on ammunition that are named alike, the larger is what is carried.
            const bool isReserve = key == "magazine" && other.clue == candidate.clue && other.place == candidate.place
                && other.leaf->number.value < candidate.leaf->number.value;
            if (isOverwritten || isBypassed || isOutpaced || isReserve)
                candidate.score = std::min(candidate.score, other.score - leadToBeSure);
        }
    }
}

} // namespace

const Clue *bestClueIn(const Vocabulary &vocabulary, const QString &name)
{
    const Clue *best = nullptr;
    for (const Clue &clue : vocabulary.names) {
        if ((!best || clue.weight > best->weight) && clue.pattern.match(name).hasMatch())
            best = &clue;
    }
    return best && !isNever(vocabulary, name) ? best : nullptr;
}

const Clue *clueAt(const Vocabulary &vocabulary, const Use &use)
{
    const QString name = QString::fromStdString(use.end.name);
    const auto found =
        std::ranges::find_if(vocabulary.uses, [&](const Clue &clue) { return clue.pattern.match(name).hasMatch(); });
    return found == vocabulary.uses.end() ? nullptr : &*found;
}

Conversion conversionThrough(const Use &use, const Conversion &atUse)
{
    const unreal::Scaling whole = use.scaling.then({atUse.factor, atUse.form == Conversion::Form::Over});
    // Degrees that were turned into radians and back are degrees.
    const double tidy = std::round(whole.factor);
    return {whole.isReciprocal ? Conversion::Form::Over : Conversion::Form::Times,
            std::abs(whole.factor - tidy) < 1e-5 && tidy != 0 ? tidy : whole.factor};
}

std::optional<Conversion> unitBySize(double least, double most)
{
    constexpr double longestWait = 2;
    constexpr double fewestInMinute = 30;
    if (most > fewestInMinute)
        return Conversion();
    // One slow gun among fast ones may wait a little longer.
    return most < longestWait || (least < 0.5 && most < 2 * longestWait) ? std::optional(fromSeconds) : std::nullopt;
}

FoundSetting Candidate::asSetting(const std::string &key) const
{
    return {key, {leaf->number.address, conversion.value_or(fromPerSecond), leaf->number.source}, leaf->number.value};
}

Evidence::Evidence(const Profile &profile, const GameOutline &outline)
    : m_profile(profile)
    , m_outline(outline)
{
}

const Clue *Evidence::clueIn(const std::string &key, const QString &name) const
{
    const auto [known, isNew] = m_clues.try_emplace({key, name});
    if (isNew)
        known->second = bestClueIn(m_profile.vocabulary.at(key), name);
    return known->second;
}

std::optional<Conversion> Evidence::unitOfRate(const Candidate &candidate) const
{
    // Code divides a second or a minute by a rate, and by nothing else that is called one.
    for (const Use &use : candidate.uses) {
        if (use.scaling.isReciprocal && use.scaling.isExact && (use.scaling.factor == 1 || use.scaling.factor == 60))
            return Conversion{.factor = 60 / use.scaling.factor};
    }
    const Leaf &leaf = *candidate.leaf;
    const Holder &holder = *candidate.place->holder;
    std::vector<double> values{leaf.number.value};
    for (const auto &[address, sibling] : m_outline.holders) {
        if (sibling.family != holder.family)
            continue;
        for (const Leaf &other : sibling.leaves) {
            if (other.number.address.property == leaf.number.address.property && other.number.value > 0
                && other.number.source == ValueSource::Stored)
                values.push_back(other.number.value);
        }
    }
    const auto [least, most] = std::ranges::minmax(values);
    const std::optional<Conversion> unit = unitBySize(least, most);
    return unit == Conversion() && leaf.number.value < 1 ? fromSeconds : unit;
}

bool Evidence::isDead(const Leaf &unread) const
{
    if (const auto graph = m_outline.graphs.find({unread.declaredIn}); graph != m_outline.graphs.end())
        return graph->second.isKnown;
    return unread.isOnlyReadInGraphs && !m_outline.hasUnreadGraphs
        && std::ranges::any_of(m_outline.graphs, [](const auto &entry) { return entry.second.isKnown; });
}

bool Evidence::isDeadSwitch(const Leaf &leaf, const Holder &holder) const
{
    return m_outline.uses.ofVariable(leaf.variable, holder.scopes).empty() && isDead(leaf);
}

bool Evidence::isSetOnSpawning(const Candidate &candidate, const std::vector<Reached> &weapon) const
{
    const auto assigns = [&](const std::string &blueprint) {
        const auto graph = m_outline.graphs.find({blueprint});
        return graph != m_outline.graphs.end() && graph->second.assigned.contains(candidate.leaf->variable);
    };
    return candidate.place->isFired && candidate.leaf->kind == Leaf::Kind::Default
        && std::ranges::any_of(weapon, [&](const Reached &place) {
               return !place.isFired && std::ranges::any_of(place.holder->blueprints, assigns);
           });
}

std::optional<Candidate> Evidence::weigh(const std::string &key, const Leaf &leaf, const Reached &place) const
{
    const Vocabulary &vocabulary = m_profile.vocabulary.at(key);
    const Holder &holder = *place.holder;
    const Clue *name = clueIn(key, leaf.name);
    if (const Clue *ofPath = leaf.kind == Leaf::Kind::Default ? clueIn(key, leaf.context.trimmed()) : nullptr;
        ofPath && (name ? ofPath->weight > name->weight : leaf.name.isEmpty()))
        name = ofPath;
    // An effect's number has no name but the effect's.
    for (const QString &word :
         leaf.name.isEmpty() && m_profile.has(Words::Part, holder.classes) ? holder.name.split(u' ') : QStringList())
        name = name ? name : clueIn(key, word);
    const bool paces = key == rateKey && leaf.pacesFiring && !isNever(vocabulary, leaf.context);
    const bool mayGoByUse = std::ranges::any_of(vocabulary.uses, [](const Clue &clue) { return clue.alone > 0; });
    if (leaf.number.value == 0 || (!name && !paces && (!mayGoByUse || isNever(vocabulary, leaf.name))))
        return std::nullopt;

    Candidate candidate{&leaf, &place, name,
                        name        ? name->weight
                            : paces ? pacingWeight
                                    : 0,
                        name ? name->unit : std::nullopt};
    // A member of a struct is not the object's own variable of the same name.
    const bool isMember = !leaf.number.address.property.starts_with(leaf.variable);
    candidate.uses = leaf.kind == Leaf::Kind::Default
        ? m_outline.uses.ofVariable(leaf.variable, isMember ? std::set<std::string>() : holder.scopes)
        : m_outline.uses.after(leaf.flows);
    for (const Use &use : candidate.uses) {
        const Clue *clue = clueAt(vocabulary, use);
        const std::optional<Conversion> unit =
            clue && clue->unit ? std::optional(conversionThrough(use, *clue->unit)) : std::nullopt;
        if (!clue || (unit && !isPlausible(vocabulary, *unit, leaf.number.value)))
            continue;
        const bool isDirect = use.scaling.isExact
            && (unit || (use.scaling.factor == 1 && use.scaling.bound == unreal::Scaling::Bound::None));
        candidate.score = name || paces ? candidate.score + clue->weight : isDirect ? clue->alone : 0;
        if (unit && (use.scaling.isExact || !candidate.conversion))
            candidate.conversion = unit;
        break;
    }
    if (!candidate.conversion)
        candidate.conversion = key == rateKey
            ? unitOfRate(candidate)
            : Conversion{.factor = leaf.name.isEmpty() && leaf.number.value < 0 ? -1.0 : 1.0};
    if (candidate.score == 0
        || !isPlausible(vocabulary, candidate.conversion.value_or(fromPerSecond), leaf.number.value))
        return std::nullopt;

    if (leaf.kind == Leaf::Kind::Assignment)
        candidate.score += m_profile.has(Words::StartOfPlay, leaf.context) ? setAtStartBonus : -asidePenalty;
    if (leaf.number.source == ValueSource::Stored)
        candidate.score += setHereBonus;
    if (m_profile.has(Words::Aside, leaf.context))
        candidate.score -= asidePenalty;
    candidate.score -= place.distance;
    if (leaf.kind == Leaf::Kind::Default && candidate.uses.empty() && !leaf.name.isEmpty())
        candidate.score = isDead(leaf) ? std::min(candidate.score, scoreOfDead) : candidate.score - unreadPenalty;
    return candidate;
}

std::vector<Candidate> Evidence::rank(const std::string &key, const std::vector<Reached> &weapon) const
{
    std::vector<Candidate> candidates;
    for (const Reached &place : weapon) {
        // What is fired has no rate, magazine or spread, whatever its numbers are called.
        if (place.isFired && key != "damage" && key != "head_multiplier" && key != "bullet_speed")
            continue;
        for (const auto &[leaf, generations] : place.leaves) {
            std::optional<Candidate> candidate = weigh(key, *leaf, place);
            if (!candidate || std::ranges::count(candidates, leaf, &Candidate::leaf) > 0)
                continue;
            candidate->score -= generationPenalty * generations;
            if (isSetOnSpawning(*candidate, weapon))
                candidate->score = std::min(candidate->score, scoreOfDead);
            candidates.push_back(std::move(*candidate));
        }
    }
    yieldToWhatCounts(key, candidates);
    std::erase_if(candidates, [](const Candidate &candidate) { return candidate.score < enoughToOffer; });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    return candidates;
}

void Evidence::decide(const std::string &key, const std::vector<Reached> &reached, FoundWeapon &weapon) const
{
    constexpr std::size_t mostOffered = 8;
    const std::vector<Candidate> ranked = rank(key, reached);
    if (ranked.empty())
        return;
    std::vector<FoundSetting> &offered = weapon.candidates[key];
    for (const Candidate &candidate : ranked) {
        offered.push_back(candidate.asSetting(key));
        if (!candidate.conversion) {
            offered.push_back(offered.back());
            offered.back().link.conversion = fromSeconds;
        }
    }
    offered.resize(std::min(offered.size(), mostOffered));

    const auto valueOf = [&](const Candidate &candidate) {
        return candidate.asSetting(key).link.conversion.toSetting(candidate.leaf->number.value);
    };
    const Candidate &best = ranked.front();
    const auto rival =
        std::ranges::find_if(ranked, [&](const Candidate &other) { return !agree(valueOf(other), valueOf(best)); });
    const double lead = rival == ranked.end() ? best.score : best.score - rival->score + 1e-9;
    const bool isTaken = best.conversion && best.score >= enoughToTake && lead >= leadToTake && !best.leaf->isContested;
    if (isTaken)
        weapon.settings.push_back(offered.front());
    const bool isPacedOtherwise = rival != ranked.end() && rival->leaf->pacesFiring;
    // Two places may agree on the value, but an edit reaches only one of them.
    const bool hasTwin = ranked.size() > 1 && best.score - ranked[1].score < leadToTake;
    if (!isTaken || isPacedOtherwise || hasTwin || best.score < enoughToBeSure || lead < leadToBeSure)
        weapon.doubtful.insert(key);
}

} // namespace dryfire
