#pragma once

#include <tl/expected.hpp>

#include <string>

namespace dryfire {

/// Why something could not be done, in words for the person who has to fix it.
struct Error
{
    std::string file;
    /// Such as "line 4" or "weapons[2].fire_rate".
    std::string place;
    /// A sentence.
    std::string problem;
    /// A sentence.
    std::string remedy;

    /// "file, place: Problem. Remedy.", without the parts that are empty.
    std::string message() const;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::make_unexpected(std::move(error));
}

} // namespace dryfire
