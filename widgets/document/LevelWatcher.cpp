#include "widgets/document/LevelWatcher.h"

#include "core/analysis/checks/Verdicts.h"
#include "core/analysis/layout/LevelChanges.h"
#include "core/files/Text.h"
#include "core/formats/level/FileStamps.h"
#include "core/formats/level/LevelReader.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTime>

#include <iterator>

namespace dryfire {

namespace {

constexpr int leastPollMilliseconds = 600;

} // namespace

LevelWatcher::LevelWatcher(LevelSession &level)
    : QObject(&level)
    , m_level(level)
{
    connect(&level, &LevelSession::adopted, this, [this](const LevelFiles &files) {
        const auto note = [&](const LevelFile &file) {
            const std::size_t stamp = stampOf(file, files);
            m_stamps[file] = {stamp, stamp};
        };
        for (const auto &entry : files.maps)
            note({LevelFile::Kind::Map, entry.first});
        for (const auto &entry : files.meshes)
            note({LevelFile::Kind::Mesh, entry.first});
    });
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LevelWatcher::poll);
    m_timer.start(leastPollMilliseconds);
}

void LevelWatcher::poll()
{
    const std::set<LevelFile> needed = filesNeededBy(m_level.scene().project, m_level.currentLevel());
    if (needed.empty() || m_level.hasUnreadFiles() || m_level.document().isDragging())
        return m_timer.start();
    m_job.request([this, needed, files = m_level.files(), version = m_level.filesVersion()]() -> LatestJob::Delivery {
        QElapsedTimer clock;
        clock.start();
        std::map<LevelFile, std::size_t> stamps;
        for (const LevelFile &file : needed)
            stamps[file] = stampOf(file, files);
        // Polling takes at most a twentieth of the time.
        return [this, stamps, version, pause = std::max(leastPollMilliseconds, 20 * int(clock.elapsed()))] {
            m_timer.start(pause);
            if (version == m_level.filesVersion())
                compare(stamps);
        };
    });
}

void LevelWatcher::compare(const std::map<LevelFile, std::size_t> &stamps)
{
    std::vector<LevelFile> changed;
    bool hasSettled = true;
    for (const auto &[file, stamp] : stamps) {
        // A file is read once it has looked the same twice, so that a save in progress can finish.
        hasSettled &= std::exchange(m_stamps[file].lastSeen, stamp) == stamp;
        if (stamp != m_stamps[file].whenRead)
            changed.push_back(file);
    }
    if (hasSettled && !changed.empty())
        reload(changed);
}

void LevelWatcher::reload(const std::vector<LevelFile> &changed)
{
    m_timer.stop();
    for (const LevelFile &file : changed)
        m_stamps[file].whenRead = m_stamps[file].lastSeen;
    m_job.request([this, changed, before = m_level.scene(), files = m_level.files()]() -> LatestJob::Delivery {
        LevelFiles fresh;
        QStringList note;
        for (const LevelFile &file : changed) {
            const LevelFiles read = readLevelFile(file);
            const QString name = QFileInfo(toQString(file.path)).fileName();
            if (const Error *error = read.errorOf(file)) {
                note.push_back(tr("%1 changed on disk and cannot be read now, so the view stays as it was. %2")
                                   .arg(name, toQString(error->problem)));
            } else {
                note.push_back(tr("%1 changed on disk, and was read again.").arg(name));
                fresh.update(read);
            }
        }
        if (!fresh.maps.empty() || !fresh.meshes.empty()) {
            LevelFiles all = files;
            all.update(fresh);
            const Scene after = sceneOf(before.project, all, before.level->id);
            const std::vector<LevelChange> actors = changedActors(before, after);
            note.push_back(toQString(summaryOf(actors)));
            std::ranges::transform(changedVerdicts(before, after), std::back_inserter(note), toQString);
            if (!actors.empty())
                note.push_back(tr("The Changes tab in Audit says what that does to the findings and the times."));
        }
        return [this, fresh, note, files, level = before.level->id] {
            m_timer.start();
            if (level == m_level.currentLevel() && (!fresh.maps.empty() || !fresh.meshes.empty()))
                m_level.setEarlierFiles(files,
                                        tr("before it was saved at %1").arg(QTime::currentTime().toString("HH:mm")));
            m_level.adopt(fresh);
            emit reloaded(note);
        };
    });
}

} // namespace dryfire
