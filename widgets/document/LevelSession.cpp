#include "widgets/document/LevelSession.h"

#include "core/files/Text.h"
#include "core/formats/level/LevelReader.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QWidget>

namespace dryfire {

namespace {

AssetId firstLevelToShow(const Project &project)
{
    if (const std::set<AssetId> used = levelsInUse(project); !used.empty())
        return *used.begin();
    const std::vector<const Asset *> levels = project.all(AssetKind::Level);
    return levels.empty() ? AssetId::None : levels.front()->id;
}

} // namespace

LevelSession::LevelSession(Document &document, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
{
    connect(&document, &Document::replaced, this, &LevelSession::forgetChoices);
    connect(this, &LevelSession::changed, this, [this, shown = AssetId::None]() mutable {
        if (std::exchange(shown, m_current) != m_current)
            forgetChoices();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_current = firstLevelToShow(m_document.project());
        m_files = {};
        refresh();
    });
    connect(&document, &Document::changed, this, &LevelSession::refresh);
    refresh();
}

bool LevelSession::hasUnreadFiles() const
{
    return !std::ranges::all_of(filesNeededBy(m_scene.project, m_current),
                                [&](const LevelFile &file) { return m_files.has(file); });
}

void LevelSession::showLevel(AssetId level)
{
    m_current = level;
    m_document.select(level == AssetId::None ? Selection() : Selection::of(level));
    refresh();
}

void LevelSession::adopt(const LevelFiles &files)
{
    m_files.update(files);
    ++m_filesVersion;
    emit adopted(files);
    refresh();
}

void LevelSession::readFilesOf(const std::set<AssetId> &levels)
{
    for (const AssetId level : m_isReading ? std::set<AssetId>() : levels) {
        for (const LevelFile &file : filesNeededBy(m_document.project(), level)) {
            if (!m_files.has(file))
                adopt(read(file));
        }
    }
}

Result<> LevelSession::reread(const LevelFile &file)
{
    const LevelFiles fresh = read(file);
    if (const Error *error = fresh.errorOf(file))
        return failure(*error);
    adopt(fresh);
    return {};
}

LevelFiles LevelSession::read(const LevelFile &file)
{
    const QScopedValueRollback reading(m_isReading, true);
    LevelFiles result;
    const QString label = tr("Reading %1…").arg(QFileInfo(toQString(file.path)).fileName());
    const Result<TaskOutcome> outcome =
        runWithProgress(m_window, label, toQString(file.path),
                        [&](const Progress &progress) { result = readLevelFile(file, progress); });
    if (outcome == TaskOutcome::Finished)
        return result;
    const auto unread =
        failure(outcome ? Error{file.path, {}, "Reading it was cancelled.", "Choose Reimport."} : outcome.error());
    return file.kind == LevelFile::Kind::Map ? LevelFiles{.maps = {{file.path, unread}}}
                                             : LevelFiles{.meshes = {{file.path, unread}}};
}

void LevelSession::chooseLevel()
{
    const Project &project = m_document.project();
    const Asset *selected = project.find(m_document.selection().current());
    const auto hasLevels = [](const Project &state) { return !state.all(AssetKind::Level).empty(); };
    if (m_current == AssetId::None ? hasLevels(project) && !hasLevels(m_scene.project)
                                   : !project.find<LevelAsset>(m_current))
        m_current = firstLevelToShow(project);
    if (selected)
        m_current = levelOf(*selected).value_or(m_current);
}

/// A map that was only looked at need not stay in memory.
void LevelSession::forgetUnusedMaps()
{
    const Project &project = m_document.project();
    const std::set<AssetId> used = levelsInUse(project);
    std::set<std::string> kept;
    for (const LevelAsset *level : project.all<LevelAsset>()) {
        if (level->id == m_current || used.contains(level->id))
            kept.insert(level->map);
    }
    std::erase_if(m_files.maps, [&](const auto &entry) { return !kept.contains(entry.first); });
}

void LevelSession::refresh()
{
    chooseLevel();
    if (m_scene.level && m_scene.level->id != m_current)
        forgetUnusedMaps();
    m_scene = {m_document.project(), m_builder.build(m_document.project(), m_files, m_current)};
    // The files are read later, since reading runs an event loop, which must not happen in the middle of an edit.
    if (hasUnreadFiles())
        QMetaObject::invokeMethod(this, &LevelSession::readMissingFiles, Qt::QueuedConnection);
    emit changed();
}

std::optional<Scene> LevelSession::earlierScene() const
{
    if (m_earlierName.isEmpty())
        return std::nullopt;
    LevelFiles files = m_files;
    files.update(m_earlierFiles);
    return sceneOf(m_scene.project, files, m_current);
}

void LevelSession::setEarlierFiles(const LevelFiles &files, const QString &name)
{
    m_earlierFiles = files;
    m_earlierName = name;
    emit earlierChanged();
}

void LevelSession::setLookout(const std::optional<Lookout> &lookout)
{
    if (std::exchange(m_lookout, lookout) != lookout)
        emit lookoutChanged();
}

void LevelSession::forgetChoices()
{
    setEarlierFiles({}, {});
    setLookout({});
    emit levelSwitched();
}

} // namespace dryfire
