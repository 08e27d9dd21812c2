#pragma once

#include "core/files/FileWrites.h"
#include "core/model/Project.h"

#include <QByteArray>
#include <QString>

namespace dryfire {

constexpr int projectFormatVersion = 3;

/// `path` is where the text is kept: errors name it, and other files are found relative to it.
Result<Project> parseProject(const QString &text, const QString &path);
QByteArray formatProject(const Project &project, const QString &path);

/// The file that a project came from, as it was at that moment.
struct ProjectSource
{
    QString path;
    /// It is empty for a file that did not exist. Without one, the file is replaced whatever it holds.
    std::optional<std::string> fingerprint = {};
};

struct OpenedProject
{
    Project project;
    ProjectSource source;
    /// This is the version that the file had.
    int formatVersion = projectFormatVersion;
};

Result<OpenedProject> openProject(const QString &path);
Result<Project> loadProject(const QString &path);

/// Refuses what would not open again. The write fails if another program has changed the file.
Result<FileWrite> planSave(const Project &project, const ProjectSource &file);
Result<> saveProject(const Project &project, const ProjectSource &file);

} // namespace dryfire
