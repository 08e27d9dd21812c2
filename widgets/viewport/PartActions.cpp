#include "widgets/viewport/PartActions.h"

#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QMenu>

namespace dryfire {

void addLeaveOutActions(QMenu &menu, LevelSession &level, ObjectId object)
{
    const Scene &scene = level.scene();
    const auto *mesh = scene.project.find<LevelMesh>(scene.assetOf(object));
    const MeshPart *part = scene.partOf(object);
    if (!mesh || !part)
        return;
    std::set<std::string> offered{""};
    const auto offer = [&](const std::string &name, const QString &label) {
        if (!offered.insert(name).second)
            return;
        menu.addAction(plainMenuText(label.arg(toQString(name))), &level, [&level, name, id = mesh->id] {
            level.document().edit(QObject::tr("Leave out"), [&](EditState &state) {
                state.project.update<LevelMesh>(id, [&](LevelMesh &changed) {
                    // A comma would end the name, and a * matches it too.
                    changed.leftOut +=
                        (changed.leftOut.empty() ? "" : ", ") + toQString(name).replace(u',', u'*').toStdString();
                });
            });
        });
    };
    offer(part->name, QObject::tr("Leave out %1"));
    for (const MeshPart &material : part->materials)
        offer(material.name, QObject::tr("Leave out the material %1"));
}

} // namespace dryfire
