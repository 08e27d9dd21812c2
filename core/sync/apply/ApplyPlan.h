#pragma once

#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/Binding.h"

#include <set>

namespace dryfire {

struct ApplyRequest
{
    /// Without it, everything is applied. What these assets need is always taken along.
    std::optional<std::set<AssetName>> only = {};
    /// The designer has agreed to remove these rows from the game, or to write again what the game no longer has.
    std::set<AssetName> confirmed = {};
};

enum class Blocker {
    Conflict,
    /// The game cannot take it as it is.
    Obstacle,
    /// It has not been confirmed.
    Question,
    /// It belongs with something else that is blocked.
    Waiting,
    /// It is an edit that the game has no place for. The rest of the asset is applied.
    Local
};

struct NotApplied
{
    AssetName asset;
    Blocker cause = Blocker::Obstacle;
    /// Says in whole sentences why the asset is left out, and what to do.
    std::string reason;
    /// The file that would have changed. The rest of the asset may lie in others, and be applied.
    QString file = {};
};

struct PlannedFile
{
    QString path;
    /// There is none for a file that is added.
    std::optional<QByteArray> before;
    QByteArray after;
    /// The curve that it holds, or the assets whose rows or settings it changes for.
    std::vector<AssetName> assets;
    /// These come true when it is written.
    std::vector<Agreement> agreements = {};
};

/// All that an apply would do, worked out in memory.
struct ApplyPlan
{
    /// A file comes before those that refer to it.
    std::vector<PlannedFile> files;
    std::vector<NotApplied> notApplied;
    /// Each sentence names something that Dryfire cannot do for the designer.
    std::vector<std::string> leftToDo;
    /// These hold already, and only the project does not know it yet.
    std::vector<Agreement> agreements;
};

/// An asset is applied together with all that it needs, or not at all. A conflict among them leaves the plan empty.
ApplyPlan planApply(const Project &project, const LinkedGame &game, const ApplyRequest &request = {});

/// The same for bindings that have been made already.
ApplyPlan planApply(const Project &project, const LinkedGame &game, const Bindings &bindings,
                    const ApplyRequest &request);

} // namespace dryfire
