#pragma once

#include "core/formats/project/ProjectFile.h"
#include "core/model/RecoilAssets.h"
#include "core/model/SolveReport.h"
#include "widgets/document/Selection.h"

#include <QObject>
#include <QUndoStack>

#include <optional>

namespace dryfire {

/// What an edit works on and what undo restores.
struct EditState
{
    Project project;
    Selection selection;
    /// This is set by an edit that solved a weapon, and dropped by the next.
    std::optional<SolveReport> solved = {};
};

using Edit = std::function<void(EditState &)>;
/// Runs after an edit and becomes part of it. It also gets the project as it was before.
using FollowUp = std::function<void(const Project &, EditState &)>;
using Amendment = std::function<void(Project &)>;

/// The open project with its selection and history. Every change to the project goes through one of its
/// edits, a drag or an amendment.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    const Project &project() const { return m_state.project; }
    const Selection &selection() const { return m_state.selection; }
    const std::optional<SolveReport> &solved() const { return m_state.solved; }
    void select(const Selection &selection);

    /// The project with its game's values in place of its own, once that is known. Its assets keep their ids.
    const std::optional<Project> &gameVersion() const { return m_gameVersion; }
    void setGameVersion(const std::optional<Project> &version);
    /// The game's version of a weapon, or null unless the game has the weapon and plays it differently.
    const Weapon *ghostOf(const Weapon &weapon) const;

    void setFollowUp(const FollowUp &followUp) { m_followUp = followUp; }

    /// Runs the edit on a copy. It becomes an undo step only if it changed the project.
    /// False if it was refused for taking the project beyond a limit.
    bool edit(const QString &label, const Edit &edit);
    /// The same for values that come from the game, which have no follow-up.
    bool editVerbatim(const QString &label, const Edit &edit);
    /// Changes the project and every state in its history. It records what undo cannot take back, such as an apply.
    void amend(const Amendment &amendment);

    /// A drag applies each move to the state at its start, and becomes one undo step when it is finished.
    /// Any other change cancels it, after which its moves do nothing.
    void beginDrag(const QString &label);
    void moveDrag(const Edit &edit);
    void finishDrag();
    void cancelDrag();
    bool isDragging() const { return m_drag.has_value(); }

    void undo();
    void redo();
    const QUndoStack &history() const { return m_history; }

    /// The path is empty until the project has been saved.
    const QString &path() const { return m_source.path; }
    bool isModified() const { return !m_history.isClean(); }
    /// Something else has written the file since it was opened or saved here.
    bool hasChangedOnDisk() const;
    /// The project with its file, for a save that is part of a larger write. Call markSaved() after that.
    OpenedProject opened() const;
    void markSaved(const FileWrite &save);
    /// Forgets the history.
    void reset(const Project &project);
    /// On failure the document stays as it was.
    Result<> open(const QString &path);
    Result<> saveAs(const QString &path);
    /// Takes unsaved work that began from the file as it is described.
    void recover(const OpenedProject &work);

signals:
    /// The project or the selection has changed, or a drag has ended.
    void changed();
    void gameVersionChanged();
    void aboutToBeReplaced();
    /// Another project has taken the place of the last. Comes before changed().
    void replaced();
    /// The path or the modified flag has changed.
    void fileStateChanged();
    /// An edit or a move of a drag was not made.
    void refused(const dryfire::Error &why);

private:
    class Step;
    struct Drag
    {
        QString label;
        EditState start;
    };

    Edit withFollowUp(const Edit &edit) const;
    std::optional<EditState> applied(const Edit &edit, const EditState &before);
    void replace(const OpenedProject &opened);
    void show(const EditState &state);
    void commit(const QString &label, const EditState &before, const EditState &after);

    EditState m_state;
    std::optional<Project> m_gameVersion;
    std::optional<Drag> m_drag;
    FollowUp m_followUp = [](const Project &, EditState &) {};
    QUndoStack m_history;
    /// A state in the history gets these when it is next shown.
    std::vector<Amendment> m_amendments;
    ProjectSource m_source;
};

} // namespace dryfire
