#include "core/analysis/level/Coverage.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>

namespace dryfire {

Coverage coverageOf(const Level &level)
{
    Coverage coverage;
    const auto partsOf = [](const UnresolvedPart &part) { return std::max<std::size_t>(1, part.poses.size()); };
    for (const MapLayer *layer : level.layers) {
        coverage.read += layer->partsRead;
        for (const UnresolvedPart &part : layer->approximate)
            coverage.approximate += partsOf(part);
        for (const UnresolvedPart &part : layer->unresolved)
            coverage.read += partsOf(part);
    }
    // What remains of the unresolved parts after this has been given a mesh file.
    for (const UnresolvedPart *part : level.unresolved) {
        coverage.read -= partsOf(*part);
        (part->actor == ObjectId::None ? coverage.missingFiles : coverage.unread) += partsOf(*part);
    }
    return coverage;
}

std::string describeCoverage(const Coverage &coverage)
{
    const auto parts = [](std::size_t count) { return counted(std::int64_t(count), "colliding part"); };
    std::string text;
    if (coverage.read + coverage.unread == 0)
        text = coverage.isWhole() ? "Nothing in it collides." : "The map's actors could not be found.";
    else if (coverage.isWhole())
        text = fmt::format("100% was read: {}.", parts(coverage.read));
    else if (coverage.unread == 0)
        text = fmt::format("It is not whole: {} of actors could not be read, beside {} that could.",
                           counted(std::int64_t(coverage.missingFiles), "file"), parts(coverage.read));
    else
        text =
            fmt::format("{:g}% was read: {} of {}{}.", std::floor(1000 * coverage.share()) / 10, coverage.read,
                        parts(coverage.read + coverage.unread),
                        coverage.missingFiles == 0 ? ""
                                                   : fmt::format(", and {} of actors could not be",
                                                                 counted(std::int64_t(coverage.missingFiles), "file")));
    if (coverage.approximate > 0)
        text += fmt::format(" The collision of {} is approximate.", coverage.approximate);
    return text;
}

} // namespace dryfire
