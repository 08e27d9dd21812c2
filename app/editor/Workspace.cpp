#include "app/editor/Workspace.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"

#include <QAction>

namespace dryfire {

QAction *makeAddAction(Document &document, QWidget *window, AssetKind kind)
{
    const AssetType &type = assetType(kind);
    const QString label = toQString(type.label);
    QAction *action = makeAction(window, {label, {}, {}, "add_" + toQString(type.key)}, [=, &document] {
        document.edit(QObject::tr("Add %1").arg(label.toLower()),
                      [&](EditState &state) { state.selection = Selection::of(createAsset(state.project, kind)); });
    });
    action->setIcon(assetIcon(*type.defaults));
    return action;
}

} // namespace dryfire
