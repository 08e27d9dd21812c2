#include "app/editor/DiskBanner.h"

#include "app/editor/ProjectFiles.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace dryfire {

DiskBanner::DiskBanner(Document &document, ProjectFiles &files, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    auto *reload = new QPushButton(tr("Load that version"));
    reload->setObjectName("reload");
    auto *saveAs = new QPushButton(tr("Save mine as…"));
    connect(reload, &QPushButton::clicked, this, [&] { files.reload(); });
    connect(saveAs, &QPushButton::clicked, this, [&] { files.askAndSaveAs(); });
    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeLabel(tr("The project's file has been changed outside this window."), LabelStyle::Warning), 1);
    bar->addWidget(reload);
    bar->addWidget(saveAs);
    setLayout(bar);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskBanner::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskBanner::refresh);
    connect(&document, &Document::fileStateChanged, this, &DiskBanner::refresh);
    refresh();
}

void DiskBanner::refresh()
{
    // The folder too, since a file that is replaced and not rewritten stops being watched.
    const QString &path = m_document.path();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
    setVisible(m_document.hasChangedOnDisk());
}

} // namespace dryfire
