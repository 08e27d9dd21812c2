#pragma once

#include "core/analysis/level/LevelFiles.h"
#include "widgets/document/LatestJob.h"

#include <QTimer>

namespace dryfire {

class LevelSession;

/// Reads the current level's map and meshes again when they change on disk.
///
/// It polls in the background, since a map can consist of more files than the system would watch, and since network
/// drives report nothing.
class LevelWatcher : public QObject
{
    Q_OBJECT

public:
    explicit LevelWatcher(LevelSession &level);

signals:
    /// The sentences say what was read again, and which verdicts changed.
    void reloaded(const QStringList &note);

private:
    struct Stamps
    {
        std::size_t whenRead = 0;
        std::size_t lastSeen = 0;
    };

    void poll();
    void compare(const std::map<LevelFile, std::size_t> &stamps);
    void reload(const std::vector<LevelFile> &changed);

    LevelSession &m_level;
    std::map<LevelFile, Stamps> m_stamps;
    QTimer m_timer;
    LatestJob m_job;
};

} // namespace dryfire
