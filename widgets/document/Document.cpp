#include "widgets/document/Document.h"

#include "core/files/Files.h"
#include "core/model/Changes.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ProjectLimits.h"
#include "core/model/Variants.h"
#include "core/sync/Migrations.h"

#include <QFileInfo>

namespace dryfire {

/// The only undo command.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &label, EditState before, EditState after)
        : QUndoCommand(label)
        , m_document(document)
        , m_before{std::move(before), document.m_amendments.size()}
        , m_after{std::move(after), document.m_amendments.size()}
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

private:
    struct KeptState
    {
        EditState state;
        std::size_t amendmentsMade = 0;
    };

    void show(KeptState &kept)
    {
        while (kept.amendmentsMade < m_document.m_amendments.size())
            m_document.m_amendments[kept.amendmentsMade++](kept.state.project);
        m_document.show(kept.state);
    }

    Document &m_document;
    KeptState m_before;
    KeptState m_after;
};

Document::Document(QObject *parent)
    : QObject(parent)
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document()
{
    // The stack signals as it is cleared.
    m_history.disconnect();
}

void Document::show(const EditState &state)
{
    m_state = {state.project, state.selection.within(state.project), state.solved};
    emit changed();
}

void Document::commit(const QString &label, const EditState &before, const EditState &after)
{
    if (after.project == before.project)
        show(after);
    else
        m_history.push(new Step(*this, label, before, after));
}

Edit Document::withFollowUp(const Edit &edit) const
{
    return [edit, this](EditState &state) {
        const Project before = state.project;
        edit(state);
        m_followUp(before, state);
    };
}

std::optional<EditState> Document::applied(const Edit &edit, const EditState &before)
{
    EditState after{before.project, before.selection};
    edit(after);
    followSharedValues(after.project, &before.project);
    followBases(after.project);
    if (const Result<> fits = checkLimits(after.project); !fits) {
        emit refused(fits.error());
        return {};
    }
    return after;
}

void Document::select(const Selection &selection)
{
    if (selection != m_state.selection)
        show({m_state.project, selection, m_state.solved});
}

bool Document::edit(const QString &label, const Edit &edit)
{
    return editVerbatim(label, withFollowUp(edit));
}

bool Document::editVerbatim(const QString &label, const Edit &edit)
{
    cancelDrag();
    const std::optional<EditState> after = applied(edit, m_state);
    commit(label, m_state, after.value_or(m_state));
    return after.has_value();
}

void Document::amend(const Amendment &amendment)
{
    cancelDrag();
    EditState amended = m_state;
    amendment(amended.project);
    if (amended.project == m_state.project)
        return;
    m_amendments.push_back(amendment);
    m_history.resetClean();
    show(amended);
}

void Document::beginDrag(const QString &label)
{
    cancelDrag();
    m_drag = Drag{label, m_state};
}

void Document::moveDrag(const Edit &edit)
{
    if (m_drag)
        show(applied(withFollowUp(edit), m_drag->start).value_or(m_state));
}

void Document::finishDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        commit(drag->label, drag->start, m_state);
}

void Document::cancelDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        show(drag->start);
}

void Document::undo()
{
    if (isDragging())
        cancelDrag();
    else
        m_history.undo();
}

void Document::redo()
{
    cancelDrag();
    m_history.redo();
}

void Document::replace(const OpenedProject &opened)
{
    emit aboutToBeReplaced();
    m_gameVersion.reset();
    m_drag.reset();
    m_source = opened.source;
    m_state = {opened.project, {}};
    m_history.clear();
    m_amendments.clear();
    emit replaced();
    emit changed();
    emit fileStateChanged();
}

void Document::reset(const Project &project)
{
    replace({project, {}});
}

Result<> Document::open(const QString &path)
{
    return openLinkedProject(path).map([&](const OpenedProject &opened) {
        replace({opened.project, {absolutePathOf(path), opened.source.fingerprint}});
    });
}

void Document::recover(const OpenedProject &work)
{
    replace(work);
    m_history.resetClean();
}

bool Document::hasChangedOnDisk() const
{
    return QFileInfo::exists(path()) && fingerprintOfFile(path()) != m_source.fingerprint;
}

OpenedProject Document::opened() const
{
    return {project(), {path(), QFileInfo::exists(path()) ? m_source.fingerprint : std::string()}};
}

void Document::markSaved(const FileWrite &save)
{
    m_source = {absolutePathOf(save.path), fingerprintOf(*save.content)};
    m_history.setClean();
    emit fileStateChanged();
}

Result<> Document::saveAs(const QString &path)
{
    cancelDrag();
    return planSave(project(), {path}).and_then([&](const FileWrite &save) {
        return writeTogether({save}).map([&] { markSaved(save); });
    });
}

void Document::setGameVersion(const std::optional<Project> &version)
{
    if (std::exchange(m_gameVersion, version) != version)
        emit gameVersionChanged();
}

const Weapon *Document::ghostOf(const Weapon &weapon) const
{
    const Weapon *ghost = m_gameVersion && !weapon.isVariant() ? m_gameVersion->find<Weapon>(weapon.id) : nullptr;
    return ghost && !changesOfAsset(*m_gameVersion, *ghost, project(), weapon).empty() ? ghost : nullptr;
}

} // namespace dryfire
