#pragma once

#include "core/unreal/GameFolder.h"

#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

namespace dryfire {

/// Knows which of a game's assets refer to which. It keeps what it has read of a file until that file changes, and may
/// be shared between threads.
class Referrers
{
public:
    enum class Search {
        /// Unreal and version control replace a file, which changes its folder. One that is only written over is
        /// missed.
        ChangedFolders,
        EveryFile,
    };

    void update(const GameFolder &game, Search search);
    /// The assets that refer to a package, as of the last update.
    std::set<std::string> of(const GameFolder &game, const std::string &package) const;

private:
    struct File
    {
        QString name;
        qint64 changed = 0;
        qint64 size = -1;
        /// These are the numbers of the packages that it names.
        std::vector<std::uint32_t> referred = {};
    };

    struct Folder
    {
        qint64 changed = 0;
        QStringList folders;
        std::vector<File> files;
    };

    void reread(const GameFolder &game, const QString &path, Folder &folder);

    mutable std::mutex m_mutex;
    std::map<QString, Folder> m_folders;
    /// Each package that is named anywhere has a number, by its path in lower case.
    std::unordered_map<std::string, std::uint32_t> m_numbers;
};

} // namespace dryfire
