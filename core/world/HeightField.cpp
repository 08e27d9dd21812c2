#include "core/world/HeightField.h"

#include "core/world/TriangleSearches.h"

#include <algorithm>

namespace dryfire {

namespace {

constexpr double heightStep = 1.0 / 128;

} // namespace

HeightField::HeightField(Samples samples)
    : m_samples(std::move(samples))
{
    for (int level = 1; blocksAt(level - 1) > 1; ++level) {
        std::vector<Range> ranges;
        ranges.reserve(std::size_t(blocksAt(level)) * std::size_t(blocksAt(level)));
        const int last = blocksAt(level - 1) - 1;
        for (int y = 0; y <= last; y += 2) {
            for (int x = 0; x <= last; x += 2) {
                Range &whole = ranges.emplace_back(rangeOf(level - 1, x, y));
                for (const int part : {1, 2, 3}) {
                    const Range other = rangeOf(level - 1, std::min(x + part % 2, last), std::min(y + part / 2, last));
                    whole = {std::min(whole.low, other.low), std::max(whole.high, other.high)};
                }
            }
        }
        m_ranges.push_back(std::move(ranges));
    }
}

HeightField::Range HeightField::rangeOf(int level, int x, int y) const
{
    if (level > 0)
        return m_ranges[std::size_t(level - 1)][std::size_t(y) * std::size_t(blocksAt(level)) + std::size_t(x)];
    const std::int16_t *near = &m_samples.heights[indexOf(x, y)];
    const std::int16_t *far = &m_samples.heights[indexOf(x, y + 1)];
    return {std::min({near[0], near[1], far[0], far[1]}), std::max({near[0], near[1], far[0], far[1]})};
}

Bounds HeightField::boundsOf(int level, int x, int y) const
{
    const auto edge = [&](int block) { return std::min(block << level, m_samples.quads) * m_samples.spacing; };
    const Range range = rangeOf(level, x, y);
    return {{edge(x), edge(y), range.low * heightStep}, {edge(x + 1), edge(y + 1), range.high * heightStep}};
}

Vector HeightField::cornerAt(int x, int y) const
{
    return {x * m_samples.spacing, y * m_samples.spacing, m_samples.heights[indexOf(x, y)] * heightStep};
}

TriangleMesh HeightField::mesh(int step) const
{
    const int side = m_samples.quads;
    step = std::ranges::count(m_samples.holes, true) > 0 ? 1 : step;
    const auto cells = std::size_t((side + step - 1) / step);
    TriangleMesh mesh;
    mesh.reserve(2 * cells * cells);
    for (int y = 0; y < side; y += step) {
        for (int x = 0; x < side; x += step) {
            const int right = std::min(x + step, side);
            const int top = std::min(y + step, side);
            if (!isHole(x, y))
                mesh.addQuad(cornerAt(x, y), cornerAt(right, y), cornerAt(right, top), cornerAt(x, top));
        }
    }
    return mesh;
}

template <typename Visit>
void HeightField::forCandidates(const Sweep &sweep, const Vector &margin, Visit &visit) const
{
    double latest = 1;
    // The nearer blocks come first, so that a hit rules out the others.
    const int nearest = (sweep.move.x() < 0 ? 1 : 0) + (sweep.move.y() < 0 ? 2 : 0);
    const auto descend = [&](const auto &self, int level, int x, int y) -> void {
        if (x >= blocksAt(level) || y >= blocksAt(level))
            return;
        const Bounds block = boundsOf(level, x, y);
        if (const std::optional<Span> span =
                Bounds{block.low - margin, block.high + margin}.clip(sweep.start, sweep.move, 0);
            !span || span->begin > latest)
            return;
        for (int part = 0; level > 0 && part < 4; ++part)
            self(self, level - 1, 2 * x + (part ^ nearest) % 2, 2 * y + (part ^ nearest) / 2);
        if (level == 0 && !isHole(x, y)) {
            const auto first = std::uint32_t(2 * indexOf(x, y));
            visit({cornerAt(x, y), cornerAt(x + 1, y), cornerAt(x + 1, y + 1)}, first);
            latest = visit({cornerAt(x, y), cornerAt(x + 1, y + 1), cornerAt(x, y + 1)}, first + 1);
        }
    };
    // The search begins with blocks of about the sweep's own size.
    const Bounds reach = Bounds::around(sweep.at(0.5), sweep.move.cwiseAbs() / 2 + margin);
    const auto quadAt = [&](double length) {
        return int(std::clamp(length / m_samples.spacing, 0.0, m_samples.quads - 1.0));
    };
    const Eigen::Array2i low(quadAt(reach.low.x()), quadAt(reach.low.y()));
    const Eigen::Array2i high(quadAt(reach.high.x()), quadAt(reach.high.y()));
    int level = 0;
    while ((high - low).maxCoeff() > 1 << level)
        ++level;
    for (int y = low.y() >> level; y <= high.y() >> level; ++y) {
        for (int x = low.x() >> level; x <= high.x() >> level; ++x)
            descend(descend, level, x, y);
    }
}

Bounds HeightFieldCollider::bounds() const
{
    const Bounds unscaled = m_field->bounds();
    return {unscaled.low.cwiseProduct(m_scale), unscaled.high.cwiseProduct(m_scale)};
}

template <typename Visit>
void HeightFieldCollider::forCandidates(const Sweep &sweep, Visit &visit) const
{
    m_field->forCandidates({sweep.start.cwiseQuotient(m_scale), sweep.move.cwiseQuotient(m_scale)},
                           (sweep.radius + 2 * lineTolerance) * m_scale.cwiseInverse(), visit);
}

std::optional<Contact> HeightFieldCollider::sweep(const Sweep &sweep, double latest) const
{
    FirstTriangle first{sweep, m_scale, Sides::Both, latest};
    forCandidates(sweep, first);
    return first.contact;
}

std::optional<ClosestPoint> HeightFieldCollider::nearestWithin(const Segment &segment, double reach) const
{
    NearestTriangle nearest{segment, m_scale, reach};
    forCandidates({segment.from, segment.to - segment.from, reach}, nearest);
    return nearest.closest;
}

} // namespace dryfire
