#include "core/analysis/audit/Stretches.h"

#include <algorithm>
#include <array>
#include <map>

namespace dryfire {

std::size_t DisjointSets::rootOf(std::size_t index)
{
    while (m_parents[index] != index)
        index = m_parents[index] = m_parents[m_parents[index]];
    return index;
}

void DisjointSets::join(std::size_t first, std::size_t second)
{
    const std::size_t one = rootOf(first);
    const std::size_t other = rootOf(second);
    m_parents[std::max(one, other)] = std::min(one, other);
}

std::vector<std::vector<FaultSample>> joinIntoStretches(const std::vector<FaultSample> &samples, double gap)
{
    DisjointSets sets(samples.size());
    std::map<std::array<std::int64_t, 3>, std::vector<std::size_t>> cells;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const FaultSample &sample = samples[index];
        const auto x = std::int64_t(std::floor(sample.point.x() / gap));
        const auto y = std::int64_t(std::floor(sample.point.y() / gap));
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            for (const std::size_t other : cells[{sample.kind, x + neighbour % 3 - 1, y + neighbour / 3 - 1}]) {
                if ((samples[other].point - sample.point).norm() <= gap)
                    sets.join(index, other);
            }
        }
        cells[{sample.kind, x, y}].push_back(index);
    }

    std::map<std::size_t, std::vector<FaultSample>> byRoot;
    for (std::size_t index = 0; index < samples.size(); ++index)
        byRoot[sets.rootOf(index)].push_back(samples[index]);
    std::vector<std::vector<FaultSample>> stretches;
    for (auto &[root, stretch] : byRoot) {
        Vector middle = Vector::Zero();
        for (const FaultSample &sample : stretch)
            middle += sample.point / double(stretch.size());
        std::iter_swap(stretch.begin(), std::ranges::min_element(stretch, {}, [&](const FaultSample &sample) {
                           return (sample.point - middle).norm();
                       }));
        stretches.push_back(std::move(stretch));
    }
    return stretches;
}

} // namespace dryfire
