#include "widgets/game/MapCheckDialog.h"

#include "core/connection/MapCheck.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/ScenePreview.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>

namespace dryfire {

void checkMapAgainstUnreal(ScenePreview &preview, QWidget *parent)
{
    delete parent->findChild<QDialog *>("mapCheck");
    const Scene scene = preview.level().scene();
    const Result<MapCheck> check =
        waitFor<MapCheck>(parent, QObject::tr("Waiting for Unreal…"),
                          [&](const Progress &progress) { return checkMapInUnreal(scene, {}, progress); });
    if (!check)
        return showError(parent, QObject::tr("The map was not checked"), check.error());

    auto *dialog = new QDialog(parent, Qt::Tool);
    dialog->setObjectName("mapCheck");
    dialog->setWindowTitle(QObject::tr("This map in Unreal"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QLabel *summary = makeParagraph(LabelStyle::Normal);
    summary->setText(toQString(check->describe()));
    auto *table = new ResultTable(
        {QObject::tr("It blocks"), QObject::tr("Actor"), QObject::tr("At (cm)")},
        [rows = check->differences](int row, int column) {
            const TraceDifference &each = rows.at(std::size_t(row));
            if (column == 2)
                return QString("%1, %2, %3")
                    .arg(formatNumber(each.hit.x(), 0), formatNumber(each.hit.y(), 0), formatNumber(each.hit.z(), 0));
            if (column == 1)
                return toQString(each.actor);
            return each.side == TraceDifference::Side::OnlyInUnreal ? QObject::tr("Only in Unreal")
                                                                    : QObject::tr("Only here");
        });
    table->setRowCount(int(check->differences.size()));
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(summary);
    layout->addWidget(table, 1);
    table->setVisible(!check->differences.empty());
    QObject::connect(table, &ResultTable::rowsPicked, &preview,
                     [&preview, all = check->differences](const std::vector<std::size_t> &rows) {
                         if (!rows.empty())
                             emit preview.framingWanted(Bounds::around(all[rows.back()].hit, Vector::Constant(300)));
                     });
    QObject::connect(dialog, &QDialog::finished, &preview, [&preview] { preview.setSurveyDrawing({}); });
    QObject::connect(&preview.level(), &LevelSession::changed, dialog, [&preview, dialog, map = scene.level->map] {
        if (preview.level().scene().level->map != map)
            dialog->reject();
    });
    preview.setSurveyDrawing(check->draw());
    dialog->resize(380, check->differences.empty() ? 60 : 340);
    dialog->move(parent->geometry().topRight() + QPoint(-330, 110));
    dialog->show();
}

} // namespace dryfire
