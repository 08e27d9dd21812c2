#include "core/model/GameLink.h"

#include "core/model/Names.h"

#include <algorithm>

namespace dryfire {

std::weak_ordering GameAddress::operator<=>(const GameAddress &other) const
{
    for (const auto part : {&GameAddress::package, &GameAddress::row, &GameAddress::property}) {
        if (const std::weak_ordering order = compareIgnoringCase(this->*part, other.*part); std::is_neq(order))
            return order;
    }
    return instance <=> other.instance;
}

bool agree(const GameValue &a, const GameValue &b)
{
    if (a.index() != b.index())
        return false;
    const auto *number = std::get_if<double>(&a);
    return number ? float(*number) == float(std::get<double>(b))
                  : equalIgnoringCase(std::get<std::string>(a), std::get<std::string>(b));
}

bool agree(const GameValues &a, const GameValues &b)
{
    return std::ranges::equal(a, b, [](const auto &first, const auto &second) {
        return first.first == second.first && agree(first.second, second.second);
    });
}

FieldChanges compareFields(const GameValues &ours, const GameValues &theirs, const Base *base)
{
    FieldChanges changes;
    for (const auto &[key, value] : ours) {
        if (agree(value, theirs.at(key)))
            continue;
        const GameValue *agreed = base && base->values.contains(key) ? &base->values.at(key) : nullptr;
        if (agreed && agree(*agreed, theirs.at(key)))
            changes.ours.push_back(key);
        else if (agreed && agree(*agreed, value))
            changes.theirs.push_back(key);
        else
            changes.both.push_back(key);
    }
    return changes;
}

GameValues agreedValues(const GameValues &ours, const GameValues &theirs, const Base *base)
{
    GameValues values = base ? base->values : GameValues();
    for (const auto &[key, value] : theirs) {
        if (agree(value, ours.at(key)))
            values[key] = value;
    }
    return values;
}

const Base *GameLink::find(const Origin &origin, const GameAddress &address) const
{
    if (const auto bases = origins.find(origin); bases != origins.end()) {
        if (const auto base = bases->second.find(address); base != bases->second.end())
            return &base->second;
    }
    return origin.empty() ? nullptr : find({}, address);
}

void GameLink::set(const Origin &origin, const GameAddress &address, const std::optional<Base> &base)
{
    Bases &bases = origins[origin];
    if (base)
        bases.insert_or_assign(address, *base);
    else
        bases.erase(address);
    if (bases.empty())
        origins.erase(origin);
}

} // namespace dryfire
