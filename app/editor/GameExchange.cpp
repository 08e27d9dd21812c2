#include "app/editor/GameExchange.h"

#include "app/editor/ProjectFiles.h"
#include "core/io/exporting/Export.h"
#include "core/io/text/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include <algorithm>

namespace dryfire {
namespace {

constexpr auto importFolderKey = "importFolder";
constexpr auto exportFolderKey = "exportFolder";

/// A weapon if one came in, since that shows the most.
AssetId assetToShow(const ImportReport &report, const Project &project)
{
    for (const Weapon *weapon : project.all<Weapon>()) {
        if (std::ranges::count(report.imported, weapon->id, &ImportedAsset::id) > 0)
            return weapon->id;
    }
    return report.imported.front().id;
}

} // namespace

GameExchange::GameExchange(Document &document, const ProjectFiles &files, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_files(files)
    , m_window(window)
{
}

void GameExchange::askAndImportFiles()
{
    importPaths(QFileDialog::getOpenFileNames(m_window, tr("Import files"),
                                              QSettings().value(importFolderKey).toString(),
                                              tr("Curves and data assets (*.uasset *.json *.csv *.tsv)")));
}

void GameExchange::askAndImportFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Import a Content folder"),
                                                             QSettings().value(importFolderKey).toString());
    if (!folder.isEmpty())
        importPaths({folder});
}

void GameExchange::importPaths(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    QSettings().setValue(importFolderKey, QFileInfo(paths.front()).absolutePath());
    Result<ImportScan> scan;
    if (runWithProgress(m_window, tr("Reading files…"),
                        [&](const Progress &progress) { scan = scanForImport(paths, progress); })
        == TaskOutcome::Cancelled)
        return;
    if (!scan) {
        showError(m_window, tr("Nothing was imported"), scan.error());
        return;
    }

    // The example's weapons must not end up in a game's export, so it makes way for a game's own.
    const bool replacesExample = m_files.isUntouchedExample()
        && std::ranges::any_of(scan->files, [](const GameFile &file) { return !file.entries.empty(); });
    if (replacesExample)
        m_document.reset({});
    ImportReport report;
    m_document.edit(tr("Import"), [&](EditState &state) {
        report = importInto(state.project, *scan);
        if (!report.imported.empty())
            state.selection = Selection::of(assetToShow(report, state.project));
    });
    emit imported(report);
}

void GameExchange::askAndExport()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Export to folder"),
                                                             QSettings().value(exportFolderKey).toString());
    if (folder.isEmpty())
        return;
    QSettings().setValue(exportFolderKey, folder);
    const Result<ExportPlan> plan = planExport(m_document.project());
    if (const Result<> written = plan.and_then([&](const ExportPlan &files) { return writeExport(files, folder); });
        !written) {
        showError(m_window, tr("Nothing was exported"), written.error());
        return;
    }
    QString text = tr("Exported %1 files to %2.\nREADME.txt there has the steps to import them in Unreal.")
                       .arg(plan->files.size())
                       .arg(QDir::toNativeSeparators(folder));
    constexpr std::size_t mostWarnings = 8;
    for (std::size_t i = 0; i < std::min(plan->warnings.size(), mostWarnings); ++i)
        text += "\n\n" + toQString(plan->warnings[i]);
    QMessageBox box(plan->warnings.empty() ? QMessageBox::Information : QMessageBox::Warning, tr("Exported"), text,
                    QMessageBox::Ok, m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace dryfire
