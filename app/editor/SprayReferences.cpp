#include "app/editor/SprayReferences.h"

#include "core/connection/Recording.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/formats/spray/RecordingCsv.h"
#include "core/model/AssetEdits.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/RecordingDialog.h"
#include "widgets/spray/SprayImportDialog.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImageReader>

namespace dryfire {

namespace {

bool isPicture(const QString &path)
{
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8());
}

} // namespace

SprayReferences::SprayReferences(RecoilPreview &preview, QWidget *window)
    : QObject(window)
    , m_preview(preview)
    , m_window(window)
{
    const auto add = [this](const QString &text, const QString &name, const std::function<void()> &run) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run);
        m_actions.push_back(action);
        return action;
    };
    add(tr("Import a spray table or a recording…"), "importSpray", [this] {
        ask(tr("Import a spray"), fileFilter(tr("Tables and viewkick files"), {FileKind::Table, FileKind::PlainText}));
    });
    add(tr("Paste a spray table…"), "pasteSpray", [this] {
        importText(QGuiApplication::clipboard()->text(), tr("the clipboard"));
    })->setShortcut(QKeySequence::Paste);
    add(tr("Lay a screenshot behind…"), "importScreenshot",
        [this] { ask(tr("Choose a screenshot"), fileFilter(tr("Pictures"), {FileKind::Picture})); });
    add(tr("Record the game…"), "recordGame", [this] { record(); });
    QAction *solve = add(tr("Solve for the reference"), "solveReference", [this] {
        const Weapon weapon = *m_preview.weapon();
        m_preview.document().edit(tr("Solve"), [&](EditState &state) {
            state.solved = solveForReference(state.project, weapon.id,
                                             ReferenceSprayData(*state.project.find<ReferenceSpray>(weapon.reference)));
        });
    });
    connect(&preview, &RecoilPreview::changed, solve,
            [=, this] { solve->setEnabled(m_preview.weapon() && m_preview.weapon()->reference != AssetId::None); });
}

bool SprayReferences::takes(const QString &path)
{
    if (const FileKind kind = fileKindOf(path); kind != FileKind::Table && kind != FileKind::PlainText)
        return isPicture(path);
    const QString text = readTextFile(path, LostLetters::Allow).value_or(QString());
    const Result<SprayLayout> layout = inspectSprayText(text, path);
    return (layout && !layout->mayBeCurve) || isRecordingCsv(text);
}

void SprayReferences::ask(const QString &title, const QString &filter)
{
    if (const QString path = QFileDialog::getOpenFileName(m_window, title, {}, filter); !path.isEmpty())
        importFile(path);
}

void SprayReferences::importFile(const QString &path)
{
    if (isPicture(path))
        importPicture(path);
    else if (const Result<QString> text = readTextFile(path, LostLetters::Allow))
        importText(*text, QFileInfo(path).fileName());
    else
        showError(m_window, tr("Nothing was imported"), text.error());
}

void SprayReferences::record()
{
    const QString failed = tr("Nothing was recorded");
    if (!m_preview.weapon())
        return showError(m_window, failed,
                         {{}, {}, "No weapon is selected.", "Select the one that you will fire, in Recoil."});
    const QString game = toQString(settingsOf(m_preview.document().project()).gameFolder);
    const QString steps = tr("1. Press Play in Unreal, and take %1.\n2. Stand still, and let go of the mouse.\n"
                             "3. Hold the trigger for a whole magazine.\n4. Stop Play.")
                              .arg(toQString(m_preview.weapon()->name));
    Result<AimRecording> recording;
    const Result<TaskOutcome> outcome = runWithProgress(
        m_window, steps, game, [&](const Progress &progress) { recording = recordInUnreal(game, progress); });
    if (outcome && *outcome == TaskOutcome::Cancelled)
        return;
    if (outcome && recording)
        reviewRecording(m_preview, *recording, {}, m_window);
    else
        showError(m_window, failed, outcome ? recording.error() : outcome.error());
}

void SprayReferences::importText(const QString &text, const QString &name)
{
    if (isRecordingCsv(text)) {
        const Result<AimRecording> recording = readRecordingCsv(text, name);
        return recording ? reviewRecording(m_preview, *recording, name, m_window)
                         : showError(m_window, tr("Nothing was imported"), recording.error());
    }
    const Result<SprayLayout> layout = inspectSprayText(text, name);
    if (!layout) {
        showError(m_window, tr("Nothing was imported"), layout.error());
        return;
    }
    SprayImportDialog dialog(text, name, *layout, m_preview.weapon() ? m_preview.weapon()->magazine : Weapon().magazine,
                             m_window);
    const int choice = dialog.exec();
    if (choice == SprayImportDialog::Cancel)
        return;
    ReferenceSpray reference;
    static_cast<ReferenceSprayData &>(reference) = dialog.table()->spray;
    reference.name = (dialog.pattern().isEmpty() ? name : dialog.pattern()).toStdString();
    m_preview.document().edit(tr("Import a spray"), [&](EditState &state) {
        const AssetId weapon =
            m_preview.weapon() ? m_preview.weapon()->id : firstOrNew(state.project, AssetKind::Weapon);
        const AssetId added = state.project.add(reference);
        state.project.update<Weapon>(weapon, [=](Weapon &changed) { changed.reference = added; });
        state.selection = Selection::of(weapon);
        if (choice == SprayImportDialog::Solve)
            state.solved = solveForReference(state.project, weapon, reference);
    });
}

void SprayReferences::importPicture(const QString &path)
{
    if (QImage(path).isNull()) {
        showError(m_window, tr("Nothing was imported"),
                  {path.toStdString(), {}, "It cannot be read as a picture.", "Save it as PNG or JPEG."});
        return;
    }
    Screenshot screenshot;
    screenshot.name = QFileInfo(path).fileName().toStdString();
    screenshot.file = QFileInfo(path).absoluteFilePath().toStdString();
    m_preview.document().edit(tr("Add a screenshot"), [&](EditState &state) {
        const AssetId weapon =
            m_preview.weapon() ? m_preview.weapon()->id : firstOrNew(state.project, AssetKind::Weapon);
        const AssetId added = state.project.add(screenshot);
        state.project.update<Weapon>(weapon, [=](Weapon &changed) { changed.screenshot = added; });
        state.selection = {{weapon, added}};
    });
    showHint(
        m_window,
        tr("Set its width under Details. Then press T over the wall, and click each hole in turn from the first."));
}

} // namespace dryfire
