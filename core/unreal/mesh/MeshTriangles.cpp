#include "core/unreal/mesh/MeshTriangles.h"

#include "core/files/FileException.h"
#include "core/unreal/mesh/MeshSource.h"
#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/format.h>

#include <set>

namespace dryfire::unreal {

namespace {

std::set<std::int32_t> sectionsWithoutCollision(const Object &mesh, std::size_t detailLevel)
{
    constexpr std::int64_t sectionsPerLevel = 65'536;
    std::set<std::int32_t> sections;
    const Member infos = mesh.member("SectionInfoMap")["Map"];
    const Map *map = infos.isStored() ? infos.layers().front().value->as<Map>() : nullptr;
    for (std::size_t index = 0; map && index < map->values.size(); ++index) {
        const auto *key = map->keys[index].as<std::int64_t>();
        if (key && std::size_t(*key / sectionsPerLevel) == detailLevel
            && !Member::ofValue(mesh, map->values[index])["bEnableCollision"].isTrue(true))
            sections.insert(std::int32_t(*key % sectionsPerLevel));
    }
    return sections;
}

/// The number of triangles that Unreal built from the source, if the package says.
std::optional<std::int64_t> builtTriangleCountOf(const Object &mesh)
{
    for (const RegistryEntry &entry : readRegistry(mesh.package().package)) {
        for (const auto &[name, value] : entry.tags) {
            if (name == "Triangles")
                return QByteArray::fromStdString(value).toLongLong();
        }
    }
    return std::nullopt;
}

CollisionTriangles readOwnTriangles(const Object &mesh)
{
    const std::vector<Member> models = mesh.member("SourceModels").items();
    const double lastLevel = std::max(0.0, double(models.size()) - 1);
    auto level = std::size_t(std::clamp(mesh.member("LODForCollision").number().value_or(0), 0.0, lastLevel));
    CollisionTriangles read;
    MeshSource source = readMeshSource(mesh, level);
    if (source.data.isEmpty() && level > 0) {
        read.whyApproximate =
            fmt::format("The game collides with LOD {}, which Unreal generates. LOD 0 stands in.", level);
        source = readMeshSource(mesh, level = 0);
    }
    if (source.data.isEmpty())
        throw FileException({}, "The mesh's file holds no triangles.", "Import the mesh again in Unreal.");
    const Vector scale =
        (models.empty() ? Member() : models[level])["BuildSettings"]["BuildScale3D"].vector().value_or(Vector::Ones());
    const std::set<std::int32_t> leftOut = sectionsWithoutCollision(mesh, level);
    std::int64_t count = 0;
    readMeshDescription(source.data, source.layout, [&](const Triangle &triangle, std::int32_t section) {
        count += triangle.hasArea() ? 1 : 0;
        if (!leftOut.contains(section))
            read.mesh.add(triangle.scaled(scale));
    });
    if (!mesh.member("NaniteSettings")["bEnabled"].isTrue())
        return read;
    if (const std::int64_t built = builtTriangleCountOf(mesh).value_or(count); built < count)
        read.whyApproximate = fmt::format("It uses Nanite, so the game collides with a copy of {} triangles that the "
                                          "file does not hold. Its own {} stand in.",
                                          built, count);
    return read;
}

} // namespace

CollisionTriangles readMeshTriangles(const Object &mesh)
{
    const Member other = mesh.member("ComplexCollisionMesh");
    if (other.referredPackage().empty())
        return readOwnTriangles(mesh);
    if (!other.object())
        throw FileException({}, mesh.package().store->whyNotLoaded(other.referredPackage()), {});
    return readOwnTriangles(other.object());
}

} // namespace dryfire::unreal
