#include "core/model/Error.h"

namespace dryfire {

std::string Error::message() const
{
    std::string text = file;
    if (!place.empty())
        text += (text.empty() ? "" : ", ") + place;
    text += (text.empty() ? "" : ": ") + problem;
    return remedy.empty() ? text : text + " " + remedy;
}

} // namespace dryfire
