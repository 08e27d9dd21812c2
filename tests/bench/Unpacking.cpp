#include "core/unreal/oodle/Container.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/Testing.h"

#include <QDirIterator>
#include <QtEndian>

namespace dryfire::bench {

Measurements measureUnpacking(const QString &folder)
{
    constexpr qsizetype rawSizeOffset = 16;
    std::vector<std::pair<QByteArray, qint64>> containers;
    double megabytes = 0;
    for (QDirIterator files(folder, {"*.uasset"}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && files.hasNext();) {
        const QByteArray bytes = test::readBytes(files.next());
        if (const qsizetype at = bytes.indexOf("\xB7\x75\x63\x62");
            at >= 0 && at + 64 < bytes.size() && bytes[at + 8] == 3) {
            containers.emplace_back(bytes.mid(at), qFromBigEndian<qint64>(bytes.constData() + at + rawSizeOffset));
            megabytes += double(containers.back().second) / 1e6;
        }
    }
    if (containers.empty())
        return {};
    const auto unpackAll = [&] {
        for (const auto &[bytes, rawSize] : containers)
            unreal::oodle::unpackContainer(bytes, rawSize);
    };
    return {{"oodle_mb_per_s", "Unpacking the given meshes, with their checks (MB/s)",
             megabytes / bestSeconds(unpackAll, 5)}};
}

} // namespace dryfire::bench
