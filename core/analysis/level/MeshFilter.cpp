#include "core/analysis/level/MeshFilter.h"

#include "core/model/Names.h"

namespace dryfire {

namespace {

void filterTree(std::shared_ptr<const MeshTree> &tree, std::shared_ptr<const MeshParts> &parts,
                const std::vector<std::string> &patterns)
{
    const auto isLeftOut = [&](const MeshPart &part) {
        return std::ranges::any_of(patterns,
                                   [&](const std::string &pattern) { return matchesPattern(part.name, pattern); });
    };
    TriangleMesh kept;
    const auto keptParts = std::make_shared<MeshParts>();
    std::uint32_t next = 0;
    for (const MeshPart &part : *parts) {
        MeshPart &keptPart = keptParts->emplace_back(MeshPart{part.name});
        for (const MeshPart &run : part.materials.empty() ? MeshParts{part} : part.materials) {
            if (!isLeftOut(part) && !isLeftOut(run)) {
                for (; next < run.triangleEnd; ++next)
                    kept.add(tree->mesh().triangles()[next]);
                keptPart.materials.push_back({run.name, std::uint32_t(kept.triangles().size())});
            }
            next = run.triangleEnd;
        }
        keptPart.triangleEnd = std::uint32_t(kept.triangles().size());
    }
    tree = std::make_shared<MeshTree>(std::move(kept));
    parts = keptParts;
}

bool hasPartMatching(const MeshParts &parts, const std::string &pattern)
{
    return std::ranges::any_of(parts, [&](const MeshPart &part) {
        return matchesPattern(part.name, pattern) || hasPartMatching(part.materials, pattern);
    });
}

} // namespace

MeshFile withoutParts(const MeshFile &file, const std::string &patterns)
{
    MeshFile kept = file;
    const std::vector<std::string> list = namesIn(patterns);
    if (list.empty() || !file.collisionParts)
        return kept;
    filterTree(kept.collision, kept.collisionParts, list);
    if (file.drawn == file.collision)
        std::tie(kept.drawn, kept.drawnParts) = std::tie(kept.collision, kept.collisionParts);
    else
        filterTree(kept.drawn, kept.drawnParts, list);
    return kept;
}

std::vector<std::string> unmatchedPatterns(const MeshFile &file, const std::string &patterns)
{
    std::vector<std::string> list = namesIn(patterns);
    std::erase_if(list, [&](const std::string &pattern) {
        return file.collisionParts
            && (hasPartMatching(*file.collisionParts, pattern) || hasPartMatching(*file.drawnParts, pattern));
    });
    return list;
}

} // namespace dryfire
