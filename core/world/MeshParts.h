#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace dryfire {

/// A named run of a mesh's triangles, such as one object of an OBJ file.
struct MeshPart
{
    /// It is empty where the file gives none.
    std::string name;
    /// The run starts where the part before it ends.
    std::uint32_t triangleEnd = 0;
    /// These divide its run in turn, and are named after their materials.
    std::vector<MeshPart> materials = {};
};

using MeshParts = std::vector<MeshPart>;

inline int indexOfPart(const MeshParts &parts, std::uint32_t triangle)
{
    return int(std::ranges::upper_bound(parts, triangle, {}, &MeshPart::triangleEnd) - parts.begin());
}

} // namespace dryfire
