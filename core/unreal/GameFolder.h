#pragma once

#include "core/files/Files.h"
#include "core/unreal/Redirects.h"
#include "core/unreal/source/CppSource.h"

#include <QStringList>

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace dryfire {

/// A game's folder on disk. It turns package paths, such as /Game/Curves/CV_Rifle, into files and back.
///
/// It may be an Unreal project, a plugin by itself, or a bare copy of a Content folder.
class GameFolder
{
public:
    /// Takes a .uproject, the folder that holds Content, or a folder that stands for Content itself.
    explicit GameFolder(const QString &path);

    /// The folder of the game that a file lies in, or nothing. Outside any Content folder, a file still lies in a game
    /// if its folders repeat the package path that it states.
    static QString around(const QString &file, const std::string &statedPackage = {});

    /// The absolute path of the folder that holds Content, Config and Saved.
    const QString &path() const { return m_path; }
    const QString &content() const { return m_mounts.front().folder; }
    /// The Content folders of the game and its plugins.
    QStringList contentFolders() const;
    /// Whether it has neither a .uproject nor a .uplugin, so that only its assets tell what their paths are.
    bool isBare() const { return m_kind == Kind::Bare; }
    /// Whether Unreal reads a game's settings from its Config folder.
    bool hasConfig() const;

    /// The file that holds a package, whatever its letter case, or else the file that would hold it. It is empty for a
    /// path that leads nowhere in this game.
    QString fileOf(const std::string &package, const QString &suffix = ".uasset") const;
    /// The package path of a file that lies in this game's content, or nothing.
    std::string packageAt(const QString &file) const;

    /// Has files read from other places, such as their backups. An empty place makes a file absent.
    void setStandIns(std::map<QString, QString> standIns) { m_standIns = std::move(standIns); }
    /// Where the content of one of the game's files is read from.
    QString holderOf(const QString &file) const;

    /// What the C++ of the game and its plugins says. It is read when it is first asked for, once for all copies of
    /// this.
    const unreal::CppSource &source() const;
    /// What the Config of the game and its plugins renames. It is read in the same way.
    const unreal::Redirects &redirects() const;

private:
    struct ReadOnDemand
    {
        std::once_flag isSourceRead;
        unreal::CppSource source;
        std::once_flag areRedirectsRead;
        unreal::Redirects redirects;
    };

    enum class Kind { Project, Plugin, Bare };

    /// The first part of a package path stands for a folder: Game for Content, and a plugin's name for its Content.
    struct Mount
    {
        QString name;
        QString folder;
    };

    void mountPlugins(const QString &folder, int depth);

    QString m_path;
    Kind m_kind = Kind::Bare;
    std::vector<Mount> m_mounts;
    std::map<QString, QString> m_standIns;
    std::shared_ptr<ReadOnDemand> m_lazy = std::make_shared<ReadOnDemand>();
};

} // namespace dryfire
