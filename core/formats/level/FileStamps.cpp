#include "core/formats/level/FileStamps.h"

#include "core/files/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace dryfire {

std::size_t stampOf(const LevelFile &file, const LevelFiles &read)
{
    std::size_t stamp = 0;
    const auto add = [&](const std::string &path) {
        const QFileInfo info(toQString(path));
        stamp = qHashMulti(stamp, info.size(), info.lastModified().toMSecsSinceEpoch());
    };
    add(file.path);
    if (const auto map = read.maps.find(file.path); map != read.maps.end() && map->second)
        std::ranges::for_each((*map->second)->sources, add);
    return stamp;
}

} // namespace dryfire
