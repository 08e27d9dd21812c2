#include "app/editor/ShapeClipboard.h"

#include "core/formats/project/ProjectFile.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QClipboard>
#include <QGuiApplication>

namespace dryfire {

int copySelectedShapes(const LevelSession &level)
{
    Project copied;
    int count = 0;
    for (const AssetId id : level.document().selection().assets) {
        if (const auto *selected = level.document().project().find<Shape>(id)) {
            Shape shape = *selected;
            shape.level = AssetId::None;
            copied.add(shape);
            ++count;
        }
    }
    if (count > 0)
        QGuiApplication::clipboard()->setText(QString::fromUtf8(formatProject(copied, {})));
    return count;
}

bool pasteShapes(const LevelSession &level)
{
    const Result<Project> copied = parseProject(QGuiApplication::clipboard()->text(), {});
    if (!copied || copied->all<Shape>().empty())
        return false;
    level.document().edit(QObject::tr("Paste shapes"), [&](EditState &state) {
        state.selection = {};
        for (const Shape *original : copied->all<Shape>()) {
            Shape shape = *original;
            shape.level = level.currentLevel();
            state.selection.assets.push_back(state.project.add(shape));
        }
    });
    return true;
}

} // namespace dryfire
