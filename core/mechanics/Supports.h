#pragma once

#include "core/mechanics/Vector.h"

#include <array>
#include <optional>
#include <span>

namespace dryfire {

/// The surfaces that a rolling sphere touches, as unit normals. They push but never pull.
class Supports
{
public:
    struct Response
    {
        /// What remains of the vector.
        Vector free = Vector::Zero();
        /// The sum of the sizes of the pushes, on which friction acts.
        double load = 0;
    };

    bool isEmpty() const { return m_count == 0; }
    std::span<const Vector> normals() const { return {m_normals.data(), m_count}; }
    void clear() { m_count = 0; }
    /// When there is no room, the oldest goes.
    void add(const Vector &normal);
    /// The nearest vector, such as a velocity or gravity, that goes into none of the surfaces.
    Response resist(const Vector &vector) const;

private:
    std::optional<Response> pushBySubset(const Vector &vector, unsigned subset) const;

    std::array<Vector, 4> m_normals{Vector::Zero(), Vector::Zero(), Vector::Zero(), Vector::Zero()};
    std::size_t m_count = 0;
};

} // namespace dryfire
