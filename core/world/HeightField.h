#pragma once

#include "core/world/TriangleMesh.h"

#include <cstdint>
#include <memory>

namespace dryfire {

/// A square grid of heights, whose quads are each two triangles that collide from both sides.
class HeightField
{
public:
    struct Samples
    {
        /// The quads along one side, and the length of each.
        int quads = 0;
        double spacing = 1;
        /// There is one for each corner, row by row, in steps of 1/128.
        std::vector<std::int16_t> heights = {};
        /// A quad is left out if the entry of its first corner is set. The list may be empty.
        std::vector<bool> holes = {};
    };

    explicit HeightField(Samples samples);

    int quads() const { return m_samples.quads; }
    Bounds bounds() const { return boundsOf(int(m_ranges.size()), 0, 0); }
    /// With a step above 1, it is a coarser surface through every so many corners, unless it has holes.
    TriangleMesh mesh(int step = 1) const;
    /// Calls `visit` with each triangle, and its index, that a sweep may touch. It returns the time after which no more
    /// are wanted.
    template <typename Visit>
    void forCandidates(const Sweep &sweep, const Vector &margin, Visit &visit) const;

private:
    struct Range
    {
        std::int16_t low = 0;
        std::int16_t high = 0;
    };

    /// A block of level n has 2^n quads along each side.
    int blocksAt(int level) const { return (m_samples.quads + (1 << level) - 1) >> level; }
    Range rangeOf(int level, int x, int y) const;
    Bounds boundsOf(int level, int x, int y) const;
    std::size_t indexOf(int x, int y) const
    {
        return std::size_t(y) * std::size_t(m_samples.quads + 1) + std::size_t(x);
    }
    Vector cornerAt(int x, int y) const;
    bool isHole(int x, int y) const { return indexOf(x, y) < m_samples.holes.size() && m_samples.holes[indexOf(x, y)]; }

    Samples m_samples;
    /// These are the heights that the blocks of each level span, from level 1 on.
    std::vector<std::vector<Range>> m_ranges;
};

class HeightFieldCollider : public Collider
{
public:
    HeightFieldCollider(std::shared_ptr<const HeightField> field, Vector scale)
        : m_field(std::move(field))
        , m_scale(std::move(scale))
    {
    }

    const HeightField &field() const { return *m_field; }

    Bounds bounds() const override;
    std::optional<Contact> sweep(const Sweep &sweep, double latest) const override;
    std::optional<ClosestPoint> nearestWithin(const Segment &segment, double reach) const override;

private:
    template <typename Visit>
    void forCandidates(const Sweep &sweep, Visit &visit) const;

    std::shared_ptr<const HeightField> m_field;
    Vector m_scale;
};

} // namespace dryfire
