#include "app/editor/ViewMemory.h"

#include "app/editor/MainWindow.h"
#include "core/files/Text.h"
#include "core/formats/project/ProjectFile.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"
#include "widgets/viewport/Viewport.h"

#include <QCryptographicHash>
#include <QSettings>

namespace dryfire {
namespace {

QString viewKeyOf(const MainWindow &window)
{
    return "views/"
        + QCryptographicHash::hash(window.level().document().path().toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

void rememberView(const MainWindow &window)
{
    const Document &document = window.level().document();
    if (document.path().isEmpty())
        return;
    // The camera is stored as a project's bookmark, whose reader checks every value.
    Project camera;
    if (window.viewport().hasBeenFramed())
        camera.add(window.viewport().view().bookmark());
    const Asset *level = document.project().find(window.level().currentLevel());
    QSettings().setValue(viewKeyOf(window),
                         QVariantMap{{"workspace", window.workspaceKey()},
                                     {"level", level ? toQString(level->name) : QString()},
                                     {"camera", QString::fromUtf8(formatProject(camera, {}))}});
}

void recallView(MainWindow &window)
{
    const QVariantMap view = QSettings().value(viewKeyOf(window)).toMap();
    if (view.isEmpty())
        return;
    const QString name = view["level"].toString();
    const Asset *level = window.level().document().project().find(AssetKind::Level, name.toStdString());
    if (level || name.isEmpty())
        window.level().showLevel(level ? level->id : AssetId::None);
    window.level().document().select({});
    window.showWorkspace(view["workspace"].toString());
    const Result<Project> camera = parseProject(view["camera"].toString(), {});
    if (camera && !camera->all<Bookmark>().empty() && (level || name.isEmpty()))
        window.viewport().goTo(*camera->all<Bookmark>().front());
}

} // namespace dryfire
