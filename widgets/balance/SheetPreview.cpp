#include "widgets/balance/SheetPreview.h"

#include "core/analysis/Wording.h"
#include "core/files/Text.h"
#include "core/formats/settings/WeaponSheet.h"
#include "core/review/PatchNotes.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace dryfire {

void previewSheet(Document &document, const QString &text, const QString &source, QWidget *parent)
{
    const Result<SheetEdit> edit = readWeaponSheet(document.project(), text, source);
    if (!edit)
        return showError(parent, QObject::tr("Nothing was changed"), edit.error());
    const std::vector<ChangeRow> rows = describeChanges(document.project(), edit->project);
    if (rows.empty())
        return showHint(parent, QObject::tr("The table has the same numbers as the weapons."));

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Changes from the spreadsheet"));
    auto *table =
        new ResultTable({QObject::tr("Weapon"), QObject::tr("Setting"), QObject::tr("Now"), QObject::tr("New")},
                        [&rows](int row, int column) {
                            const auto &[asset, setting, before, after] = rows.at(std::size_t(row));
                            return QStringList{asset, setting, before, after}.at(column);
                        });
    table->setObjectName("sheetChanges");
    for (int column = 0; const int width : {230, 130, 120})
        table->setColumnWidth(column++, width);
    table->setRowCount(int(rows.size()));
    QStringList ignored;
    std::ranges::transform(edit->ignored, std::back_inserter(ignored), toQString);
    QLabel *remark = makeParagraph(LabelStyle::Dim);
    remark->setText(ignored.isEmpty()
                        ? QString()
                        : QObject::tr("These columns are no settings, and are not read: %1.").arg(ignored.join(", ")));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QObject::tr("Make %1").arg(toQString(counted(std::ssize(rows), "change"))),
                       QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(table, 1);
    layout->addWidget(remark);
    layout->addWidget(buttons);
    dialog.resize(660, 420);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // The table is read again, since a change may have arrived from the game meanwhile.
    if (const Result<SheetEdit> current = readWeaponSheet(document.project(), text, source))
        document.edit(QObject::tr("Paste from a spreadsheet"),
                      [&](EditState &state) { state.project = current->project; });
    else
        showError(parent, QObject::tr("Nothing was changed"), current.error());
}

} // namespace dryfire
