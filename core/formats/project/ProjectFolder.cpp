#include "core/formats/project/ProjectFolder.h"

#include "core/files/FileSystem.h"
#include "core/files/Files.h"

#include <QFileInfo>

namespace dryfire {

namespace {

/// A project from Windows may spell a path with another case than the disk has, or with backslashes.
QString asSpeltOnDisk(const QDir &folder, const QString &stored)
{
    if (folder.exists(stored) || QDir::isAbsolutePath(stored))
        return stored;
    QString path = folder.absolutePath();
    for (const QString &part : QString(stored).replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts))
        path = childOf(path, part);
    return QFileInfo::exists(path) ? folder.relativeFilePath(path) : stored;
}

} // namespace

ProjectFolder::ProjectFolder(const QString &projectFile)
    : m_named(projectFile.isEmpty() ? QDir::current() : QFileInfo(withCaseOnDisk(projectFile)).absoluteDir())
    , m_real(m_named)
{
    if (const QFileInfo file(projectFile); file.exists())
        m_real = QFileInfo(withCaseOnDisk(file.canonicalFilePath())).dir();
    else if (m_named.exists())
        m_real = QDir(m_named.canonicalPath());
}

QString ProjectFolder::resolve(const QString &written) const
{
    const QString stored = asSpeltOnDisk(m_real, written);
    const QString named = QDir::cleanPath(m_named.absoluteFilePath(stored));
    const QString real = QDir::cleanPath(m_real.absoluteFilePath(stored));
    return named == real || (QFileInfo::exists(named) && (isSameFile(named, real) || !QFileInfo::exists(real))) ? named
                                                                                                                : real;
}

QString ProjectFolder::relativePathOf(const QString &path) const
{
    QString relative = m_real.relativeFilePath(path);
    if (m_named.absolutePath() != m_real.absolutePath()) {
        // The way to the file may lead through the link too.
        const QString inside = m_named.relativeFilePath(path);
        if (!inside.startsWith("..") && m_named == m_real)
            relative = inside;
        else if (const QFileInfo file(path); file.exists())
            relative = m_real.relativeFilePath(file.canonicalFilePath());
    }
    return relative.isEmpty() ? "." : relative;
}

} // namespace dryfire
