#pragma once

#include <tl/expected.hpp>

#include <string>

namespace dryfire {

/// An unsupported file is sound as far as anyone can tell, and only beyond what Dryfire can read or write.
enum class Fault { Other, Unsupported };

/// Why something could not be done, in words for the person who has to fix it.
struct Error
{
    std::string file;
    /// Where in the file the problem is, such as "line 4" or "weapons[2].fire_rate".
    std::string place;
    /// A sentence that says what is wrong.
    std::string problem;
    /// A sentence that says what to do.
    std::string remedy;
    Fault fault = Fault::Other;

    /// Gives "file, place: Problem. Remedy.", without the parts that are empty.
    std::string message() const;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::make_unexpected(std::move(error));
}

} // namespace dryfire
