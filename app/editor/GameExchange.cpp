#include "app/editor/GameExchange.h"

#include "app/editor/ExportDialog.h"
#include "app/editor/ProjectFiles.h"
#include "core/io/exporting/ExportFolder.h"
#include "core/io/level/ActorClipboard.h"
#include "core/io/text/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

#include <algorithm>

namespace dryfire {
namespace {

constexpr auto importFolderKey = "importFolder";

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

GameExchange::GameExchange(LevelSession &level, const ProjectFiles &files, QWidget *window)
    : QObject(window)
    , m_document(level.document())
    , m_level(level)
    , m_files(files)
    , m_window(window)
{
}

QStringList GameExchange::askForFiles()
{
    return QFileDialog::getOpenFileNames(
        m_window, tr("Import files"), QSettings().value(importFolderKey).toString(),
        tr("Curves, data assets, sprays, screenshots and levels (*.uproject *.uasset *.json "
           "*.csv *.tsv *.txt *.png *.jpg *.jpeg *.obj *.gltf *.glb *.fbx)"));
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

    // The example must not end up in a game's export or in its level, so it makes way for the game's own.
    const bool replacesExample = m_files.isUntouchedExample()
        && (!scan->levels.empty()
            || std::ranges::any_of(scan->files, [](const GameFile &file) { return !file.rows.empty(); }));
    if (replacesExample)
        m_document.reset({});
    m_level.adopt(scan->levels);
    ImportReport report;
    const bool isDone = m_document.editVerbatim(tr("Import"), [&](EditState &state) {
        report = importInto(state.project, *scan);
        noteAssumptions(state.project, *scan, report);
        if (!report.imported.empty())
            state.selection = Selection::of(assetToShow(report, state.project));
    });
    if (isDone)
        emit imported(report);
}

void GameExchange::pasteActors()
{
    const Result<PastedActors> pasted = parseActors(QGuiApplication::clipboard()->text());
    if (!pasted) {
        showHint(m_window, toQString(pasted.error().message()));
        return;
    }
    if (m_files.isUntouchedExample() && !pasted->shapes.empty())
        m_document.reset({});
    ImportReport report{.warnings = pasted->warnings};
    for (const auto &[actor, reason] : pasted->unknown)
        report.skipped.push_back({toQString(actor), SkipCause::Unrelated, reason});
    const bool isDone = m_document.edit(tr("Paste actors"), [&](EditState &state) {
        state.selection = {};
        for (const Shape &shape : pasted->shapes) {
            state.selection.assets.push_back(state.project.add(shape));
            report.imported.push_back({state.selection.current(), tr("From the clipboard")});
        }
    });
    if (isDone)
        emit imported(report);
}

void GameExchange::askAndExport()
{
    ExportDialog(m_level, m_window).exec();
}

void GameExchange::exportAgain()
{
    const ExportChoices choices = ExportChoices::recall(m_document.path());
    // Unsaved projects cannot be told apart, so one never takes over another's folder unasked.
    if (choices.folder.isEmpty() || m_document.path().isEmpty()) {
        askAndExport();
        return;
    }
    const Result<ExportPlan> plan = planExportOf(m_level, choices);
    if (const Result<> written =
            plan.and_then([&](const ExportPlan &files) { return writeExport(files, choices.folder); });
        !written)
        showError(m_window, tr("Nothing was exported"), written.error());
    else
        showHint(m_window,
                 tr("Exported to %1. Warnings: %2.")
                     .arg(QDir::toNativeSeparators(choices.folder))
                     .arg(plan->warnings.size()));
}

} // namespace dryfire
