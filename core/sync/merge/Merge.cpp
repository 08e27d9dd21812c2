#include "core/sync/merge/Merge.h"

#include <algorithm>

namespace dryfire {

namespace {

Merge mergeKeys(const GameValues &ours, const GameValues &theirs, const Ancestor &ancestor)
{
    Merge merge;
    for (const auto &entry : ours) {
        const std::string &key = entry.first;
        const GameValue &other = theirs.at(key);
        if (agree(entry.second, other))
            continue;
        if (holds(ancestor.values, key, other)) {
            merge.ours.push_back(key);
        } else if (!holds(ancestor.values, key, entry.second)) {
            merge.both.push_back(key);
        } else if (std::ranges::any_of(ancestor.replaced,
                                       [&](const GameValues &old) { return holds(old, key, other); })) {
            merge.both.push_back(key);
            merge.cause = ConflictCause::Return;
        } else {
            merge.theirs.push_back(key);
        }
    }
    merge.state = !merge.both.empty() ? ChangeState::Both
        : !merge.ours.empty()         ? ChangeState::Ours
        : !merge.theirs.empty()       ? ChangeState::Theirs
                                      : ChangeState::Same;
    return merge;
}

} // namespace

ValueKeys Merge::differing() const
{
    ValueKeys all = ours;
    all.insert(all.end(), theirs.begin(), theirs.end());
    all.insert(all.end(), both.begin(), both.end());
    return all;
}

Merge mergeOf(const std::optional<GameValues> &ours, const std::optional<GameValues> &theirs,
              const std::optional<Ancestor> &ancestor)
{
    if (ours && theirs)
        return mergeKeys(*ours, *theirs, ancestor.value_or(Ancestor()));
    if (ours)
        return {ancestor ? ChangeState::Missing : ChangeState::New};
    if (!theirs)
        return {};
    if (!ancestor)
        return {ChangeState::Theirs};
    return {agree(*theirs, ancestor->values) ? ChangeState::Ours : ChangeState::Both};
}

Ancestor advanced(Ancestor ancestor, const GameValues &settled, const GameValues &ours)
{
    GameValues replaced;
    for (const auto &[key, value] : settled) {
        if (holds(ancestor.values, key, value))
            continue;
        if (!holds(ours, key, value)) {
            for (GameValues &old : ancestor.replaced)
                old.erase(key);
        } else if (ancestor.values.contains(key)) {
            replaced[key] = ancestor.values.at(key);
        }
        ancestor.values[key] = value;
    }
    std::erase(ancestor.replaced, replaced);
    ancestor.replaced.push_back(replaced);
    std::erase(ancestor.replaced, GameValues());
    // The oldest stays, since that is what version control most likely has.
    constexpr std::size_t mostKept = 50;
    if (ancestor.replaced.size() > mostKept)
        ancestor.replaced.erase(ancestor.replaced.begin() + 1);
    return ancestor;
}

} // namespace dryfire
