#include "app/editor/GameExchange.h"

#include "app/editor/ProjectFiles.h"
#include "core/io/exporting/Export.h"
#include "core/io/level/ActorClipboard.h"
#include "core/io/text/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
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

GameExchange::GameExchange(LevelSession &level, const ProjectFiles &files, QWidget *window)
    : QObject(window)
    , m_document(level.document())
    , m_level(level)
    , m_files(files)
    , m_window(window)
{
}

void GameExchange::askAndImportFiles()
{
    importPaths(QFileDialog::getOpenFileNames(
        m_window, tr("Import files"), QSettings().value(importFolderKey).toString(),
        tr("Curves, data assets and levels (*.uasset *.json *.csv *.tsv *.obj *.gltf *.glb *.fbx)")));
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
            || std::ranges::any_of(scan->files, [](const GameFile &file) { return !file.entries.empty(); }));
    if (replacesExample)
        m_document.reset({});
    m_level.adopt(scan->levels);
    ImportReport report;
    m_document.edit(tr("Import"), [&](EditState &state) {
        report = importInto(state.project, *scan);
        noteAssumptions(state.project, *scan, report);
        if (!report.imported.empty())
            state.selection = Selection::of(assetToShow(report, state.project));
    });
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
    m_document.edit(tr("Paste actors"), [&](EditState &state) {
        state.selection = {};
        for (const Shape &shape : pasted->shapes) {
            state.selection.assets.push_back(state.project.add(shape));
            report.imported.push_back({state.selection.current(), tr("From the clipboard")});
        }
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
