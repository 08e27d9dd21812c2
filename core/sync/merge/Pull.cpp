#include "core/sync/merge/Pull.h"

#include "core/model/Variants.h"
#include "core/sync/merge/ChangeWording.h"
#include "core/sync/merge/WholeWeapons.h"

#include <algorithm>

namespace dryfire {

namespace {

bool discardsOurs(Take take)
{
    return take == Take::Theirs || take == Take::FreshImport;
}

class Puller
{
public:
    explicit Puller(Project &project)
        : m_project(project)
    {
    }

    /// `forced` are keys that take the game's values whatever the choice.
    void pull(const Binding &binding, Take take, const ValueKeys &forced)
    {
        if (binding.access == Access::None && take == Take::Theirs)
            take = Take::Changes;
        if (!binding.theirs)
            return pullAbsence(binding, take);
        const ChangeState state = binding.merge.state;
        if (state == ChangeState::Both && take == Take::Changes) {
            m_report.conflicts.push_back({binding.asset, binding.file, summaryOf(binding, state)});
            return;
        }
        ValueKeys keys = discardsOurs(take) ? binding.merge.differing() : binding.merge.theirs;
        keys.insert(keys.end(), forced.begin(), forced.end());
        const bool arrives = binding.ours ? !keys.empty() : state == ChangeState::Theirs || discardsOurs(take);
        if (discardsOurs(take) && binding.isUnplayable)
            binding.makePlayable(m_project);
        if (arrives) {
            binding.take(m_project, keys);
            m_report.arrived.push_back(
                {binding.asset, binding.file,
                 summaryOf(binding, binding.merge.theirs.empty() ? state : ChangeState::Theirs)});
        }
        const bool hasEdit = state == ChangeState::Ours || state == ChangeState::Both;
        if (hasEdit && !discardsOurs(take) && !binding.local && std::ranges::count(m_report.kept, binding.asset) == 0)
            m_report.kept.push_back(binding.asset);
        if (binding.access != Access::None)
            recordAgreement(binding, arrives && !binding.ours ? keysIn(*binding.theirs) : keys);
    }

    PullReport finish()
    {
        followBases(m_project);
        return std::move(m_report);
    }

private:
    static ValueKeys keysIn(const GameValues &values)
    {
        ValueKeys keys;
        for (const auto &entry : values)
            keys.push_back(entry.first);
        return keys;
    }

    void pullAbsence(const Binding &binding, Take take)
    {
        const ChangeState state = binding.merge.state;
        if (state == ChangeState::New ? take == Take::FreshImport : state == ChangeState::Missing && discardsOurs(take))
            binding.drop(m_project);
        if (binding.ancestor && (state == ChangeState::Same || take != Take::Changes)) {
            m_project.setAncestor(binding.origin, binding.address, std::nullopt);
            m_report.forHistory.push_back({binding.origin, binding.address, binding.ancestor, {}});
        }
    }

    void recordAgreement(const Binding &binding, const ValueKeys &arrived)
    {
        const Ancestor after = advanced(binding.ancestor.value_or(Ancestor{binding.asset.kind}), *binding.theirs,
                                        binding.ours.value_or(GameValues()));
        Agreement agreement{binding.origin, binding.address, binding.ancestor, after, false, binding.followUp(nullptr)};
        // An ancestor that a binding only assumes, as that of a Config setting which no file states, needs no record.
        if (agreement.after != agreement.before)
            m_project.setAncestor(binding.origin, binding.address, after);
        if (agreement.followUp)
            agreement.followUp(m_project);
        for (const std::string &key : arrived)
            agreement.after->values.erase(key);
        if (agreement.after != agreement.before)
            m_report.forHistory.push_back(std::move(agreement));
    }

    Project &m_project;
    PullReport m_report;
};

PullReport pullWith(Project &project, const Bindings &bindings, const PullChoice &choice, const Companions &companions)
{
    Puller puller(project);
    for (const auto &binding : bindings) {
        const auto companion = companions.find(binding.get());
        const bool goesAlong = companion != companions.end();
        const bool isChosen =
            !choice.only || binding->isAmong(*choice.only) || (goesAlong && binding->merge.state == ChangeState::Both);
        puller.pull(*binding, isChosen ? choice.take : Take::Changes,
                    goesAlong && discardsOurs(choice.take) ? companion->second : ValueKeys());
    }
    return puller.finish();
}

} // namespace

PullReport pull(Project &project, const Bindings &bindings, const PullChoice &choice)
{
    if (!choice.only || choice.take == Take::Changes)
        return pullWith(project, bindings, choice, {});
    Project trial = project;
    pullWith(trial, bindings, choice, {});
    Project inGame = project;
    pullWith(inGame, bindings, {Take::Theirs}, {});
    return pullWith(project, bindings, choice,
                    companionsOf(project, bindings, *choice.only, newErrorsIn(trial, {&project, &inGame})));
}

} // namespace dryfire
