#include "app/editor/ProjectFiles.h"

#include "core/formats/project/ProjectFile.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace dryfire {
namespace {

constexpr auto recentFilesKey = "recentFiles";

QString projectFilter()
{
    return ProjectFiles::tr("Dryfire projects (*.dryfire)");
}

QString lastProjectFolder()
{
    const QStringList recent = ProjectFiles::recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).absolutePath();
}

} // namespace

ProjectFiles::ProjectFiles(Document &document, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
{
    connect(&document, &Document::replaced, this, [this] { m_isExample = false; });
}

QString ProjectFiles::displayName() const
{
    if (!m_document.path().isEmpty())
        return QFileInfo(m_document.path()).fileName();
    return isUntouchedExample() ? tr("Example") : tr("Untitled");
}

bool ProjectFiles::isExample() const
{
    return m_isExample && m_document.path().isEmpty();
}

bool ProjectFiles::isUntouchedExample() const
{
    return isExample() && !m_document.isModified();
}

void ProjectFiles::newProject()
{
    if (confirmDiscard())
        m_document.reset({});
}

void ProjectFiles::openExample()
{
    if (!confirmDiscard())
        return;
    const Result<Project> example = loadProject(":/example.dryfire");
    if (!example) {
        showError(m_window, tr("The example was not opened"), example.error());
        return;
    }
    m_document.reset(*example);
    m_isExample = true;
    emit m_document.fileStateChanged();
}

void ProjectFiles::askAndOpen()
{
    if (const QString path =
            QFileDialog::getOpenFileName(m_window, tr("Open project"), lastProjectFolder(), projectFilter());
        !path.isEmpty())
        open(path);
}

void ProjectFiles::open(const QString &path)
{
    if (!confirmDiscard())
        return;
    if (const Result<> loaded = m_document.open(path); !loaded) {
        showError(m_window, tr("The project was not opened"), loaded.error());
        return;
    }
    rememberFile();
    emit opened();
}

void ProjectFiles::reload()
{
    if (m_document.isModified()
        && QMessageBox::question(m_window, tr("Unsaved changes"),
                                 tr("Discard your changes and load the version on disk?"),
                                 QMessageBox::Discard | QMessageBox::Cancel)
            != QMessageBox::Discard)
        return;
    if (const Result<> loaded = m_document.open(QString(m_document.path())))
        emit opened();
    else
        showError(m_window, tr("The project was not opened"), loaded.error());
}

bool ProjectFiles::save()
{
    if (!m_document.hasChangedOnDisk())
        return m_document.path().isEmpty() ? askAndSaveAs() : saveTo(m_document.path());
    QMessageBox box(QMessageBox::Warning, tr("Changed on disk"),
                    tr("The project's file has been changed outside this window. Saving over it loses those changes."),
                    QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, m_window);
    box.button(QMessageBox::Save)->setText(tr("Save mine as…"));
    box.button(QMessageBox::Yes)->setText(tr("Overwrite"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Yes ? saveTo(m_document.path()) : answer == QMessageBox::Save && askAndSaveAs();
}

bool ProjectFiles::askAndSaveAs()
{
    QFileDialog dialog(m_window, tr("Save project"),
                       m_document.path().isEmpty() ? lastProjectFolder() : m_document.path(), projectFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("dryfire");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool ProjectFiles::saveTo(const QString &path)
{
    const Result<> saved = m_document.saveAs(path);
    if (!saved) {
        showError(m_window, tr("The project was not saved"), saved.error());
        return false;
    }
    rememberFile();
    showHint(m_window, tr("Saved %1").arg(QDir::toNativeSeparators(m_document.path())));
    return true;
}

bool ProjectFiles::confirmDiscard()
{
    if (!m_document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"), tr("Save the changes to %1?").arg(displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList ProjectFiles::recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void ProjectFiles::rememberFile()
{
    constexpr int mostRecent = 10;
    QStringList files = recentFiles();
    files.removeAll(m_document.path());
    files.push_front(m_document.path());
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecent));
}

void ProjectFiles::fillRecentMenu(QMenu &menu)
{
    menu.clear();
    for (const QString &path : recentFiles())
        menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace dryfire
