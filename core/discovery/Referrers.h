#pragma once

#include "core/unreal/GameFolder.h"

#include <QDateTime>

#include <map>
#include <mutex>
#include <set>

namespace dryfire {

/// Knows which of a game's assets refer to which. It keeps what it has read of a file until that file changes, and may
/// be shared between threads.
class Referrers
{
public:
    /// The assets that refer to each package. The keys are in lower case.
    using Index = std::map<std::string, std::set<std::string>>;

    Index indexOf(const GameFolder &game);

private:
    struct Known
    {
        QDateTime changed;
        qint64 size = -1;
        std::vector<std::string> referred;
    };

    std::mutex m_mutex;
    std::map<QString, Known> m_files;
};

} // namespace dryfire
