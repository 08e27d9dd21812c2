#pragma once

#include "core/sync/Compare.h"

#include <set>

namespace dryfire {

struct ApplyRequest
{
    /// Without it, everything is applied. What these assets need is always taken along.
    std::optional<std::set<AssetName>> only = {};
    /// The designer has agreed to remove these rows from the game, or to write again what the game no longer has.
    std::set<AssetName> confirmed = {};
};

enum class HoldUp {
    Conflict,
    /// The game cannot take it as it is.
    Obstacle,
    /// It has not been confirmed.
    Question,
    /// It belongs with something else that is held up.
    Waiting,
    /// The rest of it is applied, but the game cannot play one of its settings.
    Unplayable
};

struct NotApplied
{
    AssetName asset;
    HoldUp cause = HoldUp::Obstacle;
    /// Says in whole sentences why the asset is left out, and what to do.
    std::string reason;
};

/// A base that changes because the game has, or is about to have, what the project has.
struct Agreement
{
    GamePlace place;
    std::optional<Base> before;
    std::optional<Base> after;
    AssetId id = AssetId::None;
    /// For a curve, this is the fingerprint of its file.
    std::string fingerprint = {};
    /// This apply writes it, and did not just find it agreed.
    bool isWritten = false;
};

struct PlannedFile
{
    QString path;
    /// There is none for a file that is added.
    std::optional<QByteArray> before;
    QByteArray after;
    /// The curve that it holds, or the assets whose rows or settings it changes for.
    std::vector<AssetName> assets;
};

/// All that an apply would do, worked out in memory.
struct ApplyPlan
{
    /// A file comes before those that refer to it.
    std::vector<PlannedFile> files;
    std::vector<NotApplied> notApplied;
    /// Each sentence names something that Dryfire cannot do for the designer.
    std::vector<std::string> leftToDo;
    std::vector<Agreement> agreements;
};

/// An asset is applied together with all that it needs, or not at all. A conflict among them leaves the plan empty.
ApplyPlan planApply(const Project &project, const LinkedGame &game, const ApplyRequest &request = {});

/// Brings a project up to date with an apply. It suits any earlier or later state of that project too.
void recordAgreements(Project &project, const std::vector<Agreement> &agreements);

} // namespace dryfire
