#include "core/mechanics/Supports.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace dryfire {

void Supports::add(const Vector &normal)
{
    for (std::size_t i = 0; i < m_count; ++i) {
        if ((m_normals[i] - normal).squaredNorm() < 1e-14) {
            m_normals[i] = normal;
            return;
        }
    }
    if (m_count == m_normals.size()) {
        std::shift_left(m_normals.begin(), m_normals.end(), 1);
        --m_count;
    }
    m_normals[m_count++] = normal;
}

// The answer lies on at most three of the planes, so trying each such set finds it.
Supports::Response Supports::resist(const Vector &vector) const
{
    Response best;
    double leastIntrusion = std::numeric_limits<double>::infinity();
    const double negligible = 1e-12 * vector.norm();
    for (unsigned subset = 0; subset < 1U << m_count && leastIntrusion > negligible; ++subset) {
        const std::optional<Response> response = pushBySubset(vector, subset);
        if (!response)
            continue;
        double intrusion = 0;
        for (const Vector &normal : normals())
            intrusion = std::max(intrusion, -response->free.dot(normal));
        if (intrusion < leastIntrusion) {
            leastIntrusion = intrusion;
            best = *response;
        }
    }
    return best;
}

std::optional<Supports::Response> Supports::pushBySubset(const Vector &vector, unsigned subset) const
{
    const int count = std::popcount(subset);
    if (count == 0)
        return Response{vector, 0};
    if (count > 3)
        return {};
    std::array<Vector, 3> basis{Vector::Zero(), Vector::Zero(), Vector::Zero()};
    for (std::size_t i = 0, next = 0; i < m_count; ++i) {
        if (subset & (1U << i))
            basis[next++] = m_normals[i];
    }
    if (count == 1) {
        const double push = -vector.dot(basis[0]);
        return push < 0 ? std::nullopt : std::optional(Response{vector + push * basis[0], push});
    }
    // Two planes leave their crease free. Cramer's rule splits the vector over the basis.
    if (count == 2)
        basis[2] = cross(basis[0], basis[1]).normalized();
    const double volume = basis[0].dot(cross(basis[1], basis[2]));
    if (std::abs(volume) < 1e-7)
        return {};
    Response response{count == 2 ? Vector(vector.dot(basis[2]) * basis[2]) : Vector::Zero(), 0};
    for (std::size_t i = 0; i < std::size_t(count); ++i) {
        const double push = -vector.dot(cross(basis[(i + 1) % 3], basis[(i + 2) % 3])) / volume;
        if (push < 0)
            return {};
        response.load += push;
    }
    return response;
}

} // namespace dryfire
