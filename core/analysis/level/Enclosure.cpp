#include "core/analysis/level/Enclosure.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace dryfire {

namespace {

/// The meshes that a ray crosses an odd number of times.
std::set<ObjectId> oddlyCrossed(const CollisionWorld &world, Vector from, const Vector &direction)
{
    constexpr double length = 200'000;
    constexpr double strideInSolids = 100;
    std::set<ObjectId> odd;
    std::set<ObjectId> solids;
    for (int hits = 0; hits < 64; ++hits) {
        const std::optional<Hit> hit = probeLevel(world, from, length * direction).hit;
        if (!hit)
            break;
        if (hit->startsInside)
            solids.insert(hit->object);
        else if (!odd.insert(hit->object).second)
            odd.erase(hit->object);
        from = hit->location + (hit->startsInside ? strideInSolids : 0.02) * direction;
    }
    std::erase_if(odd, [&](ObjectId object) { return solids.contains(object); });
    return odd;
}

std::set<ObjectId> meshesAround(const CollisionWorld &world, const Vector &point)
{
    // The rays are skew, so that they meet no edge of a blockout. One may be misled by faces that coincide.
    const std::array<Vector, 5> rays{
        {{0.013, 0.029, 1}, {1, 0.137, 0.021}, {-0.119, 1, 0.023}, {-1, -0.151, 0.019}, {0.107, -1, 0.027}}};
    std::map<ObjectId, std::size_t> votes;
    for (const Vector &ray : rays) {
        for (const ObjectId object : oddlyCrossed(world, point, ray.normalized()))
            ++votes[object];
        // Whatever encloses the point is over it, too.
        if (votes.empty())
            break;
    }
    std::set<ObjectId> around;
    for (const auto &[object, count] : votes) {
        if (count + 1 >= rays.size())
            around.insert(object);
    }
    return around;
}

} // namespace

ObjectId sealingMeshOf(const CollisionWorld &world, const Vector &point, std::span<const Vector> outside)
{
    std::set<ObjectId> around = meshesAround(world, point);
    for (std::size_t index = 0; index < outside.size() && !around.empty(); ++index) {
        for (const ObjectId shared : meshesAround(world, outside[index]))
            around.erase(shared);
    }
    return around.empty() ? ObjectId::None : *around.begin();
}

} // namespace dryfire
