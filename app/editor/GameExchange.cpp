#include "app/editor/GameExchange.h"

#include "app/editor/ConfirmDialog.h"
#include "app/editor/ExportDialog.h"
#include "app/editor/ProjectFiles.h"
#include "core/discovery/FirstLook.h"
#include "core/export/ExportFolder.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/formats/level/ActorClipboard.h"
#include "core/formats/profile/Profile.h"
#include "core/sync/bindings/LinkedGame.h"
#include "core/unreal/NameWords.h"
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

/// A weapon if one came in, since that shows the most.
AssetId assetToShow(const ImportReport &report, const Project &project)
{
    std::vector<const Weapon *> weapons = project.all<Weapon>();
    std::erase_if(weapons, [&](const Weapon *weapon) {
        return std::ranges::count(report.imported, weapon->id, &ImportedAsset::id) == 0;
    });
    // A player's weapon with a spray shows most.
    const auto interestOf = [](const Weapon *weapon) {
        return std::pair(weapon->model != RecoilModelId::None,
                         !shippedProfile().has(Words::Aside, spokenName(weapon->name)));
    };
    return weapons.empty() ? report.imported.front().id : std::ranges::max(weapons, {}, interestOf)->id;
}

/// Whether a weapon came in whose numbers no profile vouches for.
bool hasNewInferences(const ImportReport &report)
{
    return std::ranges::any_of(report.weapons, [&](const ImportedWeapon &weapon) {
        const auto imported = std::ranges::find(report.imported, weapon.id, &ImportedAsset::id);
        return imported->outcome == ImportOutcome::Added && !weapon.found.candidates.empty()
            && weapon.found.confirmed.empty();
    });
}

/// Importing a game again leaves the view where it is, unless a map is asked for by name.
bool wantsOpeningMap(const Project &project, const ImportScan &scan)
{
    return std::ranges::count(scan.maps, true, &ScannedMap::isNamed) > 0 || !isOwnGame(project, scan.firstGame())
        || project.all(AssetKind::Level).empty();
}

} // namespace

GameExchange::GameExchange(LevelSession &level, ProjectFiles &files, QWidget *window)
    : QObject(window)
    , m_document(level.document())
    , m_level(level)
    , m_files(files)
    , m_window(window)
{
}

QStringList GameExchange::askForFiles()
{
    return QFileDialog::getOpenFileNames(m_window, tr("Import files"), QSettings().value(importFolderKey).toString(),
                                         fileFilter(tr("Games, curves, data assets, sprays, screenshots and levels")));
}

void GameExchange::askAndOpenGame()
{
    const QString file = QFileDialog::getOpenFileName(
        m_window, tr("Open game"), QSettings().value(importFolderKey).toString(),
        fileFilter(tr("Unreal projects and maps"), {FileKind::UnrealProject, FileKind::Map}));
    if (!file.isEmpty())
        importPaths({file});
}

void GameExchange::askAndImportFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Import a Content folder"),
                                                             QSettings().value(importFolderKey).toString());
    if (!folder.isEmpty())
        importPaths({folder});
}

bool GameExchange::makeRoomFor(const ImportScan &scan, const QStringList &paths)
{
    const Project &project = m_document.project();
    const QString game = scan.firstGame();
    const bool opensGame = !game.isEmpty() && std::ranges::any_of(paths, [](const QString &path) {
        return QFileInfo(path).isDir() || fileKindOf(path) == FileKind::UnrealProject
            || fileKindOf(path) == FileKind::Map;
    });
    const QString own = toQString(settingsOf(project).gameFolder);
    const bool hasMovedHere = opensGame && !QFileInfo(own).isDir() && holdsLinkedAssets(GameFolder(game), project);
    const bool isAnotherGame = opensGame && !own.isEmpty() && !isOwnGame(project, game) && !hasMovedHere;
    // The example must not end up in a game, in its export or in its level, so it makes way for the game's own.
    const bool bringsWork = !scan.findings.assets.empty() || !scan.levels.meshes.empty() || !scan.maps.empty()
        || std::ranges::any_of(scan.files, [](const GameFile &file) { return !file.rows.empty(); });
    if (!isAnotherGame && !(m_files.isExample() && opensGame) && !(m_files.isUntouchedExample() && bringsWork))
        return true;
    if (!m_files.confirmDiscard())
        return false;
    m_document.reset({});
    return true;
}

ImportChoice GameExchange::askAboutCopies(const ImportScan &scan)
{
    Project trial = m_document.project();
    const std::set<AssetName> differing = isOwnGame(trial, scan.firstGame()) || !isLinked(trial)
        ? std::set<AssetName>()
        : importInto(trial, scan).unlikeCopy;
    QStringList names;
    for (const AssetName &asset : differing)
        names.push_back(toQString(asset.name));
    QMessageBox box(
        QMessageBox::Question, tr("Not from this game"),
        tr("These files are not from the project's game, and have another version of %1. Take that as your edit?")
            .arg(names.join(", ")),
        QMessageBox::Yes | QMessageBox::No, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    const bool takesThem = !differing.empty() && box.exec() == QMessageBox::Yes;
    return {takesThem ? Take::Theirs : Take::Changes, differing, ImportChoice::NewMeshes::InOwnLevels};
}

void GameExchange::importPaths(const QStringList &paths)
{
    if (const Result<> done = tryImport(paths); !done)
        showError(m_window, tr("Nothing was imported"), done.error());
}

Result<> GameExchange::tryImport(const QStringList &paths, Confirming confirming)
{
    if (paths.isEmpty())
        return {};
    QSettings().setValue(importFolderKey, QFileInfo(paths.front()).absolutePath());
    Result<ImportScan> scan;
    LevelFiles opening;
    const Project before = m_document.project();
    const auto read = [&](const Progress &progress) {
        scan = scanForImport(paths, [&](double done) { return progress(done / 2); });
        if (scan && wantsOpeningMap(before, *scan))
            opening = readOpeningMap(*scan, [&](double done) { return progress((1 + done) / 2); });
    };
    const Result<TaskOutcome> outcome = runWithProgress(m_window, tr("Reading files…"), paths.front(), read);
    if (outcome == TaskOutcome::Cancelled)
        return {};
    if (!outcome || !scan)
        return failure(outcome ? scan.error() : outcome.error());
    if (!makeRoomFor(*scan, paths))
        return {};
    const ImportChoice choice = askAboutCopies(*scan);
    m_level.adopt(scan->levels);
    m_level.adopt(opening);
    ImportReport report;
    const bool isDone = m_document.editVerbatim(tr("Import"), [&](EditState &state) {
        report = importInto(state.project, *scan, choice);
        noteAssumptions(state.project, *scan, report);
        const AssetId staged = stageOpeningMap(state.project, opening);
        // Whoever opens a game is after its weapons, unless it is a map that was asked for.
        const AssetId shown = report.imported.empty() ? AssetId::None : assetToShow(report, state.project);
        const bool showsWeapon =
            state.project.find<Weapon>(shown) && std::ranges::count(scan->maps, true, &ScannedMap::isNamed) == 0;
        if (const AssetId selected = staged == AssetId::None || showsWeapon ? shown : staged; selected != AssetId::None)
            state.selection = Selection::of(selected);
    });
    if (isDone)
        emit imported(report);
    if (isDone && !report.weapons.empty() && (confirming == Confirming::Always || hasNewInferences(report))) {
        auto *dialog = new ConfirmDialog(m_document, report.weapons, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }
    return {};
}

void GameExchange::confirmWeapons()
{
    const QString game = toQString(settingsOf(m_document.project()).gameFolder);
    if (const Result<> done = game.isEmpty() ? Result<>() : tryImport({game}, Confirming::Always); !done)
        showError(m_window, tr("The game was not read"), done.error());
    else if (!m_window->findChild<ConfirmDialog *>())
        showHint(m_window,
                 game.isEmpty()
                     ? tr("Open a game first.")
                     : tr("No weapon was found in the game. The manual's page on profiles says how to describe one."));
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
        for (Shape shape : pasted->shapes) {
            shape.level = m_level.currentLevel();
            state.selection.assets.push_back(state.project.add(shape));
            report.imported.push_back({state.selection.current(), tr("From the clipboard")});
        }
    });
    if (isDone)
        emit imported(report);
}

void GameExchange::askAndExport()
{
    m_level.readFilesOf(levelsInUse(m_document.project()));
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
    m_level.readFilesOf(levelsInUse(m_document.project()));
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
