#pragma once

#include "core/files/text/Json.h"

#include <QProcess>
#include <QTemporaryDir>

namespace dryfire::test {

/// Runs a game's helper in a process of its own, against a stand-in for Unreal's Python module. The keys of `state` are
/// those that tests/core/connection/stand-in reads.
class StandInEditor
{
public:
    /// Adds the helper to the game, and returns once it has started.
    explicit StandInEditor(const QString &game, const Json &state = Json::object());
    ~StandInEditor();
    Q_DISABLE_COPY_MOVE(StandInEditor)

    void setState(const Json &state) const;
    /// There is a line for each call that the helper has made.
    QString calls() const;
    bool isRunning() { return !m_process.waitForFinished(0) && m_process.state() == QProcess::Running; }
    void quit();

private:
    QTemporaryDir m_home;
    QProcess m_process;
};

} // namespace dryfire::test
