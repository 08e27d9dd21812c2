#include "widgets/document/LevelSession.h"

#include "core/io/level/MeshReader.h"
#include "core/io/text/Text.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QWidget>

namespace dryfire {

LevelSession::LevelSession(Document &document, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
{
    connect(&document, &Document::replaced, this, [this] {
        m_library.clear();
        refresh();
    });
    connect(&document, &Document::changed, this, &LevelSession::refresh);
    refresh();
}

const Result<MeshFile> *LevelSession::file(const std::string &path) const
{
    const auto found = m_library.find(path);
    return found == m_library.end() ? nullptr : &found->second;
}

void LevelSession::adopt(const MeshLibrary &files)
{
    for (const auto &[path, read] : files)
        m_library.insert_or_assign(path, read);
    refresh();
}

void LevelSession::readMissingFiles()
{
    if (m_isReading)
        return;
    for (const std::string &path : meshFilesOf(m_document.project())) {
        if (!file(path))
            adopt({{path, read(path)}});
    }
}

Result<> LevelSession::reread(const std::string &path)
{
    return read(path).map([&](const MeshFile &fresh) { adopt({{path, fresh}}); });
}

Result<MeshFile> LevelSession::read(const std::string &path)
{
    const QScopedValueRollback reading(m_isReading, true);
    Result<MeshFile> result;
    const QString label = tr("Reading %1…").arg(QFileInfo(toQString(path)).fileName());
    if (runWithProgress(m_window, label,
                        [&](const Progress &progress) { result = readMeshFile(toQString(path), progress); })
        == TaskOutcome::Cancelled)
        return failure({path, {}, "Reading it was cancelled.", "Choose Reimport."});
    return result;
}

void LevelSession::refresh()
{
    m_scene = {m_document.project(), m_builder.build(m_document.project(), m_library)};
    // Later, since reading runs an event loop, which must not happen in the middle of an edit.
    if (std::ranges::any_of(meshFilesOf(m_scene.project), [&](const std::string &path) { return !file(path); }))
        QMetaObject::invokeMethod(this, &LevelSession::readMissingFiles, Qt::QueuedConnection);
    emit changed();
}

} // namespace dryfire
