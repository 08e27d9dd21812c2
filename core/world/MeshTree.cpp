#include "core/world/MeshTree.h"

#if defined(DRYFIRE_AVX2) && defined(_MSC_VER)
#include <isa_availability.h>
extern "C" int __isa_available;
#endif

namespace dryfire {

namespace {

auto chooseWalk([[maybe_unused]] Instructions instructions)
{
#if defined(DRYFIRE_AVX2) && defined(_MSC_VER)
    if (instructions == Instructions::Fastest && __isa_available >= __ISA_AVAILABLE_AVX2)
        return &wide::walkWithAvx2;
#elif defined(DRYFIRE_AVX2)
    if (instructions == Instructions::Fastest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")
        && __builtin_cpu_supports("bmi"))
        return &wide::walkWithAvx2;
#endif
    return &wide::walkPortably;
}

} // namespace

MeshTree::MeshTree(TriangleMesh mesh, Instructions instructions)
    : m_mesh(std::move(mesh))
    , m_tree(wide::buildTree(m_mesh))
    , m_walk(chooseWalk(instructions))
    , m_reach(m_mesh.bounds().low.cwiseAbs().cwiseMax(m_mesh.bounds().high.cwiseAbs()).norm())
{
}

template <typename Visit>
void MeshTree::forCandidates(const Sweep &sweep, Visit &visit) const
{
    if (m_mesh.triangles().empty())
        return;
    // The margin covers the rounding of floats as large as the mesh, so a sweep that goes further is cut short first.
    const double radius = sweep.radius * (1 + 1e-5) + 4e-6 * m_reach;
    Span span;
    if (std::max(sweep.start.squaredNorm(), sweep.move.squaredNorm()) > 4 * m_reach * m_reach) {
        const std::optional<Span> inside = m_mesh.bounds().clip(sweep.start, sweep.move, radius);
        if (!inside)
            return;
        span = *inside;
    }
    struct Context
    {
        const MeshTree &tree;
        Visit &visit;
        double begin;
        double perLength;
    } context{*this, visit, span.begin, 1 / std::max(span.end - span.begin, 1e-300)};
    const auto relay = [](void *pointer, const wide::Leaf &leaf, int lane) {
        const auto &[tree, visitor, begin, perLength] = *static_cast<Context *>(pointer);
        const auto corner = [&](int index) {
            return Vector(leaf.corners[index][0][lane], leaf.corners[index][1][lane], leaf.corners[index][2][lane]);
        };
        const std::uint32_t index = leaf.triangles[lane];
        const double limit = visitor(
            tree.m_tree.isExact ? Triangle{corner(0), corner(1), corner(2)} : tree.m_mesh.triangles()[index], index);
        return float(std::clamp((limit - begin) * perLength * (1 + 1e-6), 0.0, 1.0));
    };
    const Vector start = sweep.at(span.begin);
    const Vector move = sweep.move * (span.end - span.begin);
    m_walk({m_tree.nodes.data(),
            m_tree.leaves.data(),
            {float(start.x()), float(start.y()), float(start.z())},
            {float(move.x()), float(move.y()), float(move.z())},
            float(radius),
            relay,
            &context});
}

MeshCollider::MeshCollider(std::shared_ptr<const MeshTree> tree, const Vector &scale, Sides sides)
    : m_tree(std::move(tree))
    , m_scale(scale)
    , m_perScale(scale.cwiseInverse())
    , m_sides(sides)
{
}

Bounds MeshCollider::bounds() const
{
    const Bounds &unscaled = m_tree->mesh().bounds();
    return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
}

Sweep MeshCollider::inMeshUnits(const Sweep &sweep) const
{
    return {sweep.start.cwiseProduct(m_perScale), sweep.move.cwiseProduct(m_perScale),
            std::max(sweep.radius, 2 * lineSlack) * m_perScale.maxCoeff()};
}

std::optional<Contact> MeshCollider::sweep(const Sweep &sweep) const
{
    std::optional<Contact> first;
    std::uint32_t firstIndex = 0;
    auto solve = [&](const Triangle &triangle, std::uint32_t index) {
        const std::optional<Contact> contact =
            sweepTriangle(triangle.scaled(m_scale), sweep, m_sides, first ? first->time : 1);
        // Ties go to the lower index, so that the answer does not depend on the tree.
        if (contact && (!first || contact->isBefore(*first) || (!first->isBefore(*contact) && index < firstIndex))) {
            first = contact;
            firstIndex = index;
        }
        return first ? first->time : 1;
    };
    m_tree->forCandidates(inMeshUnits(sweep), solve);
    return first;
}

std::optional<Nearness> MeshCollider::nearestWithin(const Segment &segment, double reach) const
{
    std::optional<Nearness> nearest;
    auto measure = [&](const Triangle &triangle, std::uint32_t) {
        const Nearness nearness = nearestOnTriangle(triangle.scaled(m_scale), segment);
        if (nearness.distance < (nearest ? nearest->distance : reach))
            nearest = nearness;
        return 1.0;
    };
    m_tree->forCandidates(inMeshUnits({segment.from, segment.to - segment.from, reach}), measure);
    return nearest;
}

} // namespace dryfire
