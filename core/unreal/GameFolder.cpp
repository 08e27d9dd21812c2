#include "core/unreal/GameFolder.h"

#include "core/files/FileException.h"
#include "core/files/FileSystem.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/unreal/IniFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <ranges>

namespace dryfire {
namespace {

/// The name of the folder's .uproject or .uplugin, without its suffix.
QString descriptorIn(const QString &folder, const QString &suffix)
{
    const QFileInfoList files = QDir(folder).entryInfoList({"*." + suffix}, QDir::Files, QDir::Name);
    return files.isEmpty() ? QString() : files.front().completeBaseName();
}

bool isNamed(const QString &path, const QString &name)
{
    return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
}

QString parentOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

/// The folders above a path, from the nearest up.
QStringList ancestorsOf(QString path)
{
    QStringList folders;
    for (; parentOf(path) != path; path = folders.back())
        folders.push_back(parentOf(path));
    return folders;
}

/// The game whose Plugins folder holds this one, or else the folder itself.
QString ownerOf(const QString &folder)
{
    for (const QString &above : descriptorIn(folder, "uproject").isEmpty() ? ancestorsOf(folder) : QStringList()) {
        if (isNamed(above, "Plugins")
            && (!descriptorIn(parentOf(above), "uproject").isEmpty()
                || QFileInfo(childOf(parentOf(above), "Content")).isDir()))
            return parentOf(above);
    }
    return folder;
}

/// What follows the mount in a package path, as the end of a file's path.
QString tailOf(const std::string &package, const QString &suffix)
{
    return '/' + toQString(package).section(u'/', 2) + suffix;
}

/// Unreal does not open a project whose descriptor is not JSON, so such a one lists nothing.
QStringList additionalPluginFoldersOf(const QString &descriptor)
{
    const QString text = readTextFile(descriptor, LostLetters::Allow).value_or(QString());
    QStringList folders;
    for (const auto &&folder : QJsonDocument::fromJson(text.toUtf8())["AdditionalPluginDirectories"].toArray())
        folders.push_back(absolutePathOf(
            withCaseOnDisk(QFileInfo(descriptor).dir().filePath(folder.toString().replace(u'\\', u'/')))));
    return folders;
}

} // namespace

GameFolder::GameFolder(const QString &path)
    : m_path(absolutePathOf(withCaseOnDisk(path)))
{
    if (QFileInfo(m_path).isFile() || (isNamed(m_path, "Content") && descriptorIn(m_path, "uproject").isEmpty()))
        m_path = parentOf(m_path);
    m_path = ownerOf(m_path);
    const QString plugin = descriptorIn(m_path, "uplugin");
    if (!descriptorIn(m_path, "uproject").isEmpty())
        m_kind = Kind::Project;
    else if (!plugin.isEmpty())
        m_kind = Kind::Plugin;
    const QString content = childOf(m_path, "Content");
    m_mounts.push_back(
        {m_kind == Kind::Plugin ? plugin : "Game", !isBare() || QFileInfo(content).isDir() ? content : m_path});
    mountPlugins(childOf(m_path, "Plugins"), 0);
    if (m_kind != Kind::Project)
        return;
    for (const QString &folder :
         additionalPluginFoldersOf(childOf(m_path, descriptorIn(m_path, "uproject") + ".uproject"))) {
        if (const QString name = descriptorIn(folder, "uplugin"); !name.isEmpty())
            m_mounts.push_back({name, childOf(folder, "Content")});
        else
            mountPlugins(folder, 0);
    }
}

void GameFolder::mountPlugins(const QString &folder, int depth)
{
    constexpr int deepest = 6;
    for (const QFileInfo &child : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString name = descriptorIn(child.filePath(), "uplugin");
        const QString content = childOf(child.filePath(), "Content");
        if (!descriptorIn(child.filePath(), "uproject").isEmpty())
            continue;
        if (!name.isEmpty() || QFileInfo(content).isDir())
            m_mounts.push_back({name.isEmpty() ? child.fileName() : name, content});
        else if (depth < deepest)
            mountPlugins(child.filePath(), depth + 1);
    }
}

QString GameFolder::around(const QString &file, const std::string &statedPackage)
{
    const QString path = absolutePathOf(file);
    QString nearest;
    for (const QString &folder : ancestorsOf(path)) {
        if (!isNamed(folder, "Content"))
            continue;
        const QString above = parentOf(folder);
        if (!descriptorIn(above, "uproject").isEmpty() || !descriptorIn(above, "uplugin").isEmpty())
            return ownerOf(above);
        if (nearest.isEmpty())
            nearest = ownerOf(above);
    }
    // A file's name alone would match wherever it lay.
    const QString tail = tailOf(statedPackage, '.' + QFileInfo(path).suffix());
    if (nearest.isEmpty() && tail.count(u'/') > 1 && path.endsWith(tail, Qt::CaseInsensitive))
        return path.chopped(tail.size());
    return nearest;
}

QStringList GameFolder::contentFolders() const
{
    QStringList folders;
    for (const Mount &mount : m_mounts)
        folders.push_back(mount.folder);
    return folders;
}

bool GameFolder::hasConfig() const
{
    return m_kind == Kind::Project || (isBare() && QFileInfo(childOf(m_path, "Config")).isDir());
}

QString GameFolder::fileOf(const std::string &package, const QString &suffix) const
{
    static const QRegularExpression form(R"(\A(/[^/\\:*?"<>|.\x00-\x1f]+){2,}\z)");
    const QString path = toQString(package);
    if (!form.match(path).hasMatch())
        return {};
    const auto mount = std::ranges::find_if(m_mounts, [&](const Mount &each) {
        return each.name.compare(path.section(u'/', 1, 1), Qt::CaseInsensitive) == 0;
    });
    if (mount == m_mounts.end() && !isBare())
        return {};
    QString file = mount == m_mounts.end() ? content() : mount->folder;
    if (QFileInfo::exists(file + tailOf(package, suffix)))
        return file + tailOf(package, suffix);
    for (const QString &part : tailOf(package, suffix).split(u'/', Qt::SkipEmptyParts))
        file = childOf(file, part);
    return file;
}

std::string GameFolder::packageAt(const QString &file) const
{
    const QFileInfo info(file);
    // Plugins come last, and lie inside the content of a bare folder.
    for (const Mount &mount : std::views::reverse(m_mounts)) {
        if (isInside(file, mount.folder))
            return ('/' + mount.name + (info.path() + '/' + info.completeBaseName()).mid(mount.folder.size()))
                .toStdString();
    }
    return {};
}

const unreal::CppSource &GameFolder::source() const
{
    std::call_once(m_lazy->isSourceRead, [&] {
        QStringList folders;
        for (const Mount &mount : m_mounts)
            folders.push_back(childOf(parentOf(mount.folder), "Source"));
        m_lazy->source.addFolders(folders);
    });
    return m_lazy->source;
}

const unreal::Redirects &GameFolder::redirects() const
{
    std::call_once(m_lazy->areRedirectsRead, [&] {
        for (const Mount &mount : m_mounts) {
            const QString config = childOf(mount.folder == m_path ? m_path : parentOf(mount.folder), "Config");
            for (const QString &name : {QString("DefaultEngine"), "Base" + mount.name, "Default" + mount.name}) {
                // Whoever reads the game's settings reports an ini file that is faulty.
                const QString text =
                    readTextFile(childOf(config, name + ".ini"), LostLetters::Allow).value_or(QString());
                std::ignore = catchErrors({}, [&] {
                    m_lazy->redirects.add(unreal::IniFile(text));
                    return true;
                });
            }
        }
    });
    return m_lazy->redirects;
}

QString GameFolder::holderOf(const QString &file) const
{
    const auto standIn = m_standIns.find(file);
    return standIn == m_standIns.end() ? file : standIn->second;
}

} // namespace dryfire
