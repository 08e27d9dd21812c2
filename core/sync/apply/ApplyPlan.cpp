#include "core/sync/apply/ApplyPlan.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/sync/apply/ApplyScope.h"
#include "core/sync/apply/GameplayTags.h"
#include "core/sync/apply/SideEffects.h"
#include "core/sync/bindings/Compare.h"
#include "core/sync/merge/ChangeWording.h"
#include "core/sync/merge/Pull.h"
#include "core/sync/merge/WholeWeapons.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

std::vector<Issue> errorsOfEdits(const Project &project, const Bindings &bindings)
{
    Project inGame = project;
    pull(inGame, bindings, {Take::FreshImport});
    return newErrorsIn(project, {&inGame});
}

class ApplyPlanner
{
public:
    ApplyPlanner(const Project &project, const LinkedGame &game, const Bindings &bindings, const ApplyRequest &request)
        : m_project(project)
        , m_game(game)
        , m_bindings(bindings)
        , m_request(request)
        , m_scope(project, bindings, request, errorsOfEdits(project, bindings))
    {
    }

    ApplyPlan run()
    {
        // Whatever turns out not to be writable blocks more, so the files are built until nothing new is blocked.
        for (bool isSettled = false; !isSettled;) {
            m_plan = {};
            m_chosen = m_scope.chosen();
            addTags();
            addFiles();
            isSettled = m_chosen == m_scope.chosen();
        }
        if (m_scope.hasConflict()) {
            m_plan = {};
            m_chosen.clear();
        } else {
            addAgreements();
        }
        m_plan.notApplied = m_scope.leftOut();
        addLocalEdits();
        return std::move(m_plan);
    }

private:
    void refuse(const Binding &binding, const Error &error)
    {
        m_scope.block(binding, Blocker::Obstacle, error.message());
    }

    void addTags()
    {
        const std::optional<GameFolder> &folder = m_game.folder();
        PlannedFile ini{folder ? tagsFileOf(*folder) : QString()};
        const Result<QByteArray> present = QFileInfo::exists(ini.path) ? readSmallFile(ini.path) : QByteArray();
        ini.after = present.value_or(QByteArray());
        if (QFileInfo::exists(ini.path))
            ini.before = ini.after;
        std::set<std::string> added;
        for (const Binding *binding : m_chosen) {
            const std::string &tag = binding->newTag;
            if (tag.empty() || (folder && isTagRegistered(*folder, tag)) || !added.insert(lowerCase(tag)).second)
                continue;
            if (const std::string why = whyIllegalTag(tag); !why.empty()) {
                m_scope.block(*binding, Blocker::Obstacle, why);
            } else if (!folder || !folder->hasConfig()) {
                m_plan.leftToDo.push_back(fmt::format(
                    "Add the gameplay tag {} in Unreal's Project Settings. The game's Config folder was not found.",
                    tag));
            } else if (!present) {
                refuse(*binding, present.error());
            } else {
                ini.after = withTagRegistered(ini.after, tag);
                ini.assets.push_back(binding->asset);
            }
        }
        if (ini.assets.empty())
            return;
        if (decodeText(ini.after).text.contains("ImportTagsFromConfig=False", Qt::CaseInsensitive))
            m_plan.leftToDo.emplace_back("Turn on Import Tags From Config in Unreal's Project Settings, or have a "
                                         "programmer declare the new tags.");
        m_plan.files.push_back(std::move(ini));
    }

    PlannedFile *plannedFile(const QString &path)
    {
        const auto found = std::ranges::find(m_plan.files, path, &PlannedFile::path);
        return found == m_plan.files.end() ? nullptr : &*found;
    }

    void addFiles()
    {
        // A curve comes before what refers to it, and a removal last, so that a renamed row is made from its former
        // self.
        std::vector<const Binding *> ordered = m_chosen;
        std::ranges::stable_sort(ordered, {}, [](const Binding *binding) {
            return std::pair(!binding->isCurveFile(), binding->isRemoval());
        });
        for (const Binding *binding : ordered) {
            PlannedFile *planned = plannedFile(binding->file);
            const std::optional<QByteArray> before = planned ? planned->after : m_game.bytesOf(binding->file);
            Result<FileEdit> edit = catchErrors(binding->file, [&] {
                FileEdit made{before};
                binding->write(made);
                return made;
            });
            if (!edit) {
                refuse(*binding, edit.error());
                continue;
            }
            if (!planned)
                planned = &m_plan.files.emplace_back(PlannedFile{binding->file, before});
            planned->after = *edit->bytes;
            if (std::ranges::count(planned->assets, binding->asset) == 0)
                planned->assets.push_back(binding->asset);
            std::ranges::move(edit->notes, std::back_inserter(m_plan.leftToDo));
        }
    }

    static Agreement agreementOf(const Binding &binding, const GameValues &settled, const QByteArray *written)
    {
        return {binding.origin,
                binding.address,
                binding.ancestor,
                advanced(binding.ancestor.value_or(Ancestor{binding.asset.kind}), settled, settled),
                false,
                binding.followUp(written)};
    }

    static GameValues whereBothAre(const GameValues &ours, GameValues theirs)
    {
        std::erase_if(theirs, [&](const auto &entry) { return !holds(ours, entry.first, entry.second); });
        return theirs;
    }

    void addAgreements()
    {
        for (const Binding *binding : m_chosen) {
            PlannedFile &file = *plannedFile(binding->file);
            file.agreements.push_back(
                binding->ours
                    ? agreementOf(*binding, whereBothAre(*binding->ours, binding->valuesToWrite()), &file.after)
                    : Agreement{binding->origin, binding->address, binding->ancestor, {}});
        }
        const std::set<const Binding *> written(m_chosen.begin(), m_chosen.end());
        for (const auto &binding : m_bindings) {
            if (binding->access == Access::ReadWrite && !written.contains(binding.get()))
                addUnwritten(*binding);
        }
    }

    /// What already agrees is recorded too, which is how a second run finishes an apply that was cut short.
    void addUnwritten(const Binding &binding)
    {
        const bool hasConflict = binding.merge.state == ChangeState::Both;
        if (const Binding *parent = nearestParentOf(binding, m_chosen); parent && binding.theirs && !hasConflict) {
            Agreement inherited = agreementOf(binding, *parent->ours, nullptr);
            inherited.isInherited = true;
            inherited.followUp = {};
            plannedFile(parent->file)->agreements.push_back(std::move(inherited));
        } else if (binding.ours && binding.theirs) {
            const GameValues agreed = whereBothAre(*binding.ours, *binding.theirs);
            if (Agreement found = agreementOf(binding, agreed, nullptr); !agreed.empty() && found.after != found.before)
                m_plan.agreements.push_back(std::move(found));
        } else if (!binding.ours && !binding.theirs && binding.ancestor) {
            m_plan.agreements.push_back({binding.origin, binding.address, binding.ancestor, {}});
        }
    }

    void addLocalEdits()
    {
        std::set<AssetName> written;
        for (const Binding *binding : m_chosen) {
            written.insert(binding->asset);
            if (const auto *weapon = m_project.find<Weapon>(binding->id);
                weapon && !binding->theirs && binding->address.isOfRow())
                m_plan.leftToDo.push_back(
                    fmt::format("{} has its recoil, but is not yet a gun. Make its weapon Blueprint, with {} rounds a "
                                "minute and a magazine of {}, and add it to the game's list of weapons.",
                                weapon->name, weapon->fireRate, weapon->magazine));
        }
        for (const auto &binding : m_bindings) {
            const bool isNamed = m_request.only && binding->isAmong(*m_request.only);
            if (binding->state() != ChangeState::Local
                || (!binding->isAmong(written) && (binding->local->isImplied || (m_request.only && !isNamed))))
                continue;
            const Locality locality = binding->local->locality;
            const std::string reason = summaryOf(*binding, ChangeState::Ours) + ' ' + binding->local->reason;
            if (locality == Locality::ByHand)
                m_plan.leftToDo.push_back(binding->asset.name + ": " + reason);
            else if (locality == Locality::Unreachable || (locality == Locality::ProjectOnly && isNamed))
                m_plan.notApplied.push_back({binding->asset, Blocker::Local, reason});
        }
    }

    const Project &m_project;
    const LinkedGame &m_game;
    const Bindings &m_bindings;
    const ApplyRequest &m_request;
    ApplyScope m_scope;
    std::vector<const Binding *> m_chosen;
    ApplyPlan m_plan;
};

} // namespace

ApplyPlan planApply(const Project &project, const LinkedGame &game, const Bindings &bindings,
                    const ApplyRequest &request)
{
    return ApplyPlanner(project, game, bindings, request).run();
}

ApplyPlan planApply(const Project &project, const LinkedGame &game, const ApplyRequest &request)
{
    return planApply(project, game, compareWithGame(project, game), request);
}

} // namespace dryfire
