#pragma once

#include "core/mechanics/Vector.h"

#include <numeric>
#include <vector>

namespace dryfire {

/// Sets of indices that can be joined.
class DisjointSets
{
public:
    explicit DisjointSets(std::size_t count)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// It is the lowest index of the set.
    std::size_t rootOf(std::size_t index);
    void join(std::size_t first, std::size_t second);

private:
    std::vector<std::size_t> m_parents;
};

/// A point at which a fault shows.
struct FaultSample
{
    Vector point;
    /// Only samples of one kind, such as those of one object, can be in one stretch.
    std::int64_t kind = 0;
    /// It tells the caller what the sample came from.
    std::size_t source = 0;
};

/// Joins samples that are within `gap` centimetres of one another, directly or through others. In each stretch, the
/// sample that is nearest to its middle comes first.
std::vector<std::vector<FaultSample>> joinIntoStretches(const std::vector<FaultSample> &samples, double gap);

} // namespace dryfire
