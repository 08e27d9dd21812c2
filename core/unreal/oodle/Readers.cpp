#include "core/unreal/oodle/Readers.h"

#include "core/files/FileException.h"

#include <fmt/format.h>

namespace dryfire::unreal::oodle {

void refuseDamaged(std::string_view subject)
{
    throw FileException({}, fmt::format("Its packed data is damaged: {} is wrong.", subject),
                        "Get the file again from version control, or save it again in Unreal.");
}

void refuseUnsupported(std::string_view subject)
{
    throw FileException({}, fmt::format("Its data is packed with {}, which is unsupported.", subject),
                        "Export the mesh from Unreal, and give it as a mesh file.", Fault::Unsupported);
}

} // namespace dryfire::unreal::oodle
