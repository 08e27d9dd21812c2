#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// How much of a map's collision is in a level. A part is a colliding component, or one instance of it.
struct Coverage
{
    std::size_t read = 0;
    /// These are among those that were read.
    std::size_t approximate = 0;
    std::size_t unread = 0;
    /// Sublevels, actors' files and folders of actors. Nobody can tell how many parts each has.
    std::size_t missingFiles = 0;

    bool isWhole() const { return unread == 0 && missingFiles == 0; }
    /// A missing file counts as one part.
    double share() const { return isWhole() ? 1 : double(read) / double(read + unread + missingFiles); }
};

Coverage coverageOf(const Level &level);
/// One or two sentences.
std::string describeCoverage(const Coverage &coverage);

} // namespace dryfire
