#include "app/editor/Recovery.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/sync/Migrations.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"

#include <QDir>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

namespace dryfire {

namespace {

/// Beside each autosaved project is a file that holds the path and the fingerprint of the file that it came from, on
/// two lines.
void removeAutosave(const QString &stem)
{
    QFile::remove(stem + ".dryfire");
    QFile::remove(stem + ".origin");
}

} // namespace

Recovery::Recovery(Document &document, const QString &folder, QWidget *window)
    : m_document(document)
    , m_window(window)
    , m_folder(folder)
    , m_stem(folder + '/' + QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(m_stem + ".lock")
{
    constexpr int millisecondsAtRisk = 5000;
    m_timer.setInterval(millisecondsAtRisk);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::saveNow);
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::fileStateChanged, this, &Recovery::follow);
}

Recovery::~Recovery()
{
    removeAutosave(m_stem);
}

void Recovery::follow()
{
    if (m_document.isModified() && !m_timer.isActive())
        m_timer.start();
    else if (!m_document.isModified() && m_lock.isLocked())
        removeAutosave(m_stem);
}

void Recovery::saveNow()
{
    if (!m_document.isModified())
        return;
    if (QDir().mkpath(m_folder) && !m_lock.isLocked())
        m_lock.tryLock();
    const ProjectSource source = m_document.opened().source;
    const QString origin = source.path + '\n' + toQString(source.fingerprint.value_or(std::string()));
    const Result<> saved = writeFile(m_stem + ".origin", origin.toUtf8()).and_then([&] {
        return writeFile(m_stem + ".dryfire", formatProject(m_document.project(), m_stem + ".dryfire"));
    });
    if (!saved)
        showHint(m_window, tr("Autosave failed. %1").arg(toQString(saved.error().message())));
}

void Recovery::offerLeftovers()
{
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.dryfire"}, QDir::Files, QDir::Time)) {
        const QString stem = m_folder + '/' + file.completeBaseName();
        QLockFile lock(stem + ".lock");
        // Only a dead process makes a lock stale, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock() && offer(stem))
            return;
    }
}

bool Recovery::offer(const QString &stem)
{
    const QStringList lines = readTextFile(stem + ".origin").value_or(QString()).split(u'\n');
    const QString &origin = lines.front();
    const QString when = QLocale().toString(QFileInfo(stem + ".dryfire").lastModified(), QLocale::ShortFormat);
    QMessageBox box(QMessageBox::Question, tr("Recover unsaved work"),
                    tr("Dryfire stopped with unsaved changes to %1, from %2.")
                        .arg(origin.isEmpty() ? tr("an untitled project") : QDir::toNativeSeparators(origin), when),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Open)->setText(tr("Recover"));
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Ask next time"));
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        removeAutosave(stem);
    if (answer != QMessageBox::Open)
        return false;
    const Result<OpenedProject> project = openLinkedProject(stem + ".dryfire");
    if (!project) {
        showError(m_window, tr("The work was not recovered"), project.error());
        return false;
    }
    // With the old fingerprint, the document notices if someone else has saved the file since the crash.
    m_document.recover({project->project, {origin, lines.value(1).toStdString()}});
    saveNow();
    if (QFile::exists(m_stem + ".dryfire"))
        removeAutosave(stem);
    return true;
}

} // namespace dryfire
