#include "tests/support/core/StandInEditor.h"

#include "core/connection/Helper.h"
#include "tests/support/core/Testing.h"

#include <QCoreApplication>

namespace dryfire::test {

StandInEditor::StandInEditor(const QString &game, const Json &state)
{
    require(installHelper(GameFolder(game)).map([](const QStringList &) {}));
    setState(state);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("STAND_IN_GAME", game);
    environment.insert("STAND_IN_HOME", m_home.path());
    environment.insert("STAND_IN_CLI", QCoreApplication::applicationDirPath() + "/dryfire-cli");
    m_process.setProcessEnvironment(environment);
    // Unreal names the game by a relative path, and Windows has none from one drive to another.
    m_process.setWorkingDirectory(m_home.path());
    m_process.start(environment.value("DRYFIRE_PYTHON", "python3"),
                    {"-B", sourcePath("tests/core/connection/stand-in/editor.py")});
    if (!m_process.waitForReadyRead() || !m_process.readAllStandardOutput().startsWith("started"))
        qFatal("The stand-in did not start: %s", m_process.readAllStandardError().constData());
}

StandInEditor::~StandInEditor()
{
    m_process.kill();
    m_process.waitForFinished();
}

void StandInEditor::setState(const Json &state) const
{
    writeBytes(m_home.filePath("state.json"), formatJson(state));
}

QString StandInEditor::calls() const
{
    return readTextFile(m_home.filePath("calls.txt")).value_or(QString()).remove(u'\r');
}

void StandInEditor::quit()
{
    setState({{"quits", true}});
    m_process.waitForFinished();
}

} // namespace dryfire::test
