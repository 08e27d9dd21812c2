#pragma once

#include "core/connection/ReadBack.h"
#include "core/sync/apply/Apply.h"

namespace dryfire {

/// What became of a write in the editors that have the game open.
struct EditorOutcome
{
    /// With none, nothing else is set.
    std::size_t editors = 0;
    QStringList checkedOut = {};
    /// The files have been written, and an editor may still hold its old copies.
    std::optional<Error> notReloaded = {};
    std::vector<Confirmation> values = {};
    std::vector<std::string> leftToDo = {};

    /// Whether Unreal has reloaded, and no value was found to differ.
    bool isSound() const;
    /// Says in whole sentences what Unreal now has. It is empty without an editor.
    std::string describe() const;
};

struct LiveWrites
{
    GameWrites written;
    EditorOutcome unreal;
};

/// Runs an apply or a restore by the steps that an open editor needs: check out, release, write, reload and read back.
/// With no editor running, it only writes.
class LiveWrite
{
public:
    /// Runs one wait for Unreal. A window uses it to show progress and offer Cancel.
    using Waiter = std::function<void(const std::function<void(const Progress &)> &)>;

    /// `files` are those of the game that may change.
    LiveWrite(
        const OpenedProject &opened, const LinkedGame &game, const QStringList &files, Patience patience = {},
        Waiter waiter = [](const auto &wait) { wait(Progress()); });

    bool hasEditors() const { return !m_editors.empty(); }
    /// Finds what would make Unreal refuse, and changes nothing.
    Result<> check() const;
    /// After an error, no file has been replaced.
    Result<LiveWrites> run(const std::function<Result<GameWrites>()> &write) const;

private:
    Result<Json> ask(const RunningEditor &editor, const std::string &verb) const;
    void reload(std::span<const RunningEditor> editors, EditorOutcome &outcome) const;
    void confirm(const GameWrites &written, EditorOutcome &outcome) const;

    Project m_project;
    std::optional<GameFolder> m_folder;
    std::vector<RunningEditor> m_editors;
    Json m_files = Json::array();
    Patience m_patience;
    Waiter m_waiter;
};

QStringList filesOfApply(const ApplyPlan &plan);
/// The files that taking back the latest apply, or all of them down to a number, would change.
QStringList filesOfRestore(const std::vector<Journal> &applies, std::optional<int> backTo);

} // namespace dryfire
