#pragma once

#include "app/cli/Arguments.h"

#include <tbb/global_control.h>

namespace dryfire {

inline void addThreadsOption(CLI::App &command, std::optional<std::int64_t> &threads)
{
    addIntegerOption(command, "--threads", threads, 1, 1024, "At most so many; by default all cores");
}

/// The limit holds for as long as the result lives.
inline std::optional<tbb::global_control> limitThreads(const std::optional<std::int64_t> &threads)
{
    if (!threads)
        return std::nullopt;
    return std::optional<tbb::global_control>(std::in_place, tbb::global_control::max_allowed_parallelism,
                                              std::size_t(*threads));
}

} // namespace dryfire
