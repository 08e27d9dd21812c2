#pragma once

#include <QFileSystemWatcher>
#include <QWidget>

namespace dryfire {

class Document;
class ProjectFiles;

/// Appears when the open project's file has been changed by something else, such as version control.
class DiskBanner : public QWidget
{
    Q_OBJECT

public:
    DiskBanner(Document &document, ProjectFiles &files, QWidget *parent = nullptr);

private:
    void refresh();

    Document &m_document;
    QFileSystemWatcher m_watcher;
};

} // namespace dryfire
