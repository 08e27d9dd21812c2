#pragma once

#include <QDir>
#include <QString>

namespace dryfire {

/// The folder that a project's paths are relative to. A project may be opened through a symbolic link, to itself or to
/// a folder over it, and its paths still start from where it really lies.
class ProjectFolder
{
public:
    /// Without a file, paths start from the current folder.
    ProjectFolder()
        : ProjectFolder(QString())
    {
    }
    explicit ProjectFolder(const QString &projectFile);

    QString resolve(const QString &written) const;
    QString relativePathOf(const QString &path) const;

private:
    /// This one is as the user named it, which is how they will name the files beside it too.
    QDir m_named;
    QDir m_real;
};

} // namespace dryfire
