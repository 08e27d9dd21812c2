#pragma once

#include "core/world/WideTree.h"

namespace dryfire::wide {

/// `Lanes` is eight floats with the few operations used here.
template <typename Lanes>
class Walk
{
public:
    explicit Walk(const Query &query)
        : m_query(query)
        , m_radius(query.radius)
    {
        for (int axis = 0; axis < 3; ++axis) {
            const float move = query.move[axis];
            const bool isBackwards = move < 0;
            const float inverse = 1 / (isBackwards ? move - tiny : move + tiny);
            const float lead = isBackwards ? -query.radius : query.radius;
            m_nearSide[axis] = int(isBackwards);
            m_inverse[axis] = Lanes(inverse);
            m_nearShift[axis] = Lanes(-(query.start[axis] + lead) * inverse);
            m_farShift[axis] = Lanes(-(query.start[axis] - lead) * inverse);
        }
    }

    void run()
    {
        Pending stack[maxDepth * width];
        Pending *top = stack;
        std::uint32_t current = 0;
        while (true) {
            if (current & leafFlag) {
                if (m_query.leaves)
                    visitLeaf(m_query.leaves[current & ~leafFlag]);
                else
                    visitBoxLeaf(m_query.boxLeaves[current & ~leafFlag]);
            } else if (descend(m_query.nodes[current], current, top)) {
                continue;
            }
            do {
                if (top == stack)
                    return;
            } while ((--top)->entry > m_limit);
            current = top->child;
        }
    }

private:
    /// Keeps a division finite.
    static constexpr float tiny = 1e-18F;

    struct Triple
    {
        Lanes x;
        Lanes y;
        Lanes z;
    };

    struct Pending
    {
        std::uint32_t child;
        float entry;
    };

    /// Moves on to the child that is entered first, and stacks the others with the next on top. False if none is.
    bool descend(const Node &node, std::uint32_t &current, Pending *&top) const
    {
        const auto nearOf = [&](int axis) {
            return Lanes::load(node.bounds[axis][m_nearSide[axis]]).fma(m_inverse[axis], m_nearShift[axis]);
        };
        const auto farOf = [&](int axis) {
            return Lanes::load(node.bounds[axis][1 - m_nearSide[axis]]).fma(m_inverse[axis], m_farShift[axis]);
        };
        const Lanes entry = nearOf(0).max(nearOf(1)).max(nearOf(2).max(Lanes(0)));
        unsigned entered = entry.atMost(farOf(0).min(farOf(1)).min(farOf(2).min(Lanes(m_limit))));
        if (entered == 0)
            return false;
        if ((entered & (entered - 1)) == 0) {
            current = node.children[Lanes::lowestBit(entered)];
            return true;
        }
        float entries[width];
        entry.store(entries);
        const int one = Lanes::lowestBit(entered);
        if (const unsigned others = entered & (entered - 1); (others & (others - 1)) == 0) {
            // Two is the commonest case, and needs no branch that could be guessed wrong.
            const int other = Lanes::lowestBit(others);
            const int nearer = entries[other] < entries[one] ? other : one;
            const int further = one + other - nearer;
            prefetch(node.children[further]);
            *top++ = {node.children[further], entries[further]};
            current = node.children[nearer];
            return true;
        }
        Pending *const bottom = top;
        for (; entered != 0; entered &= entered - 1) {
            const int lane = Lanes::lowestBit(entered);
            prefetch(node.children[lane]);
            Pending *place = top++;
            for (; place != bottom && place[-1].entry < entries[lane]; --place)
                *place = place[-1];
            *place = {node.children[lane], entries[lane]};
        }
        current = (--top)->child;
        return true;
    }

    void prefetch(std::uint32_t child) const
    {
        if (!(child & leafFlag))
            prefetchAll(m_query.nodes[child]);
        else if (m_query.leaves)
            prefetchAll(m_query.leaves[child & ~leafFlag]);
        else
            prefetchAll(m_query.boxLeaves[child & ~leafFlag]);
    }

    template <typename Part>
    static void prefetchAll(const Part &part)
    {
        for (unsigned offset = 0; offset < sizeof(Part); offset += 64)
            Lanes::prefetch(reinterpret_cast<const char *>(&part) + offset);
    }

    /// Narrows the times at which the sweep is near each triangle, as seen along a direction. That holds for any
    /// direction, so it does not matter that a sliver's normal is poor in floats. The corners are relative to the
    /// start.
    void clipAlong(const Triple &direction, const Triple (&corners)[3], Lanes &entry, Lanes &exit) const
    {
        const Lanes first = dot(direction, corners[0]);
        const Lanes second = dot(direction, corners[1]);
        const Lanes third = dot(direction, corners[2]);
        const Lanes reach = dot(direction, direction).sqrt().fma(m_radius, Lanes(tiny));
        const Lanes perSpeed = Lanes(1)
            / dot(direction, {Lanes(m_query.move[0]), Lanes(m_query.move[1]), Lanes(m_query.move[2])})
                  .awayFromZero(tiny * tiny);
        const Lanes toLow = (first.min(second).min(third) - reach) * perSpeed;
        const Lanes toHigh = (first.max(second).max(third) + reach) * perSpeed;
        entry = entry.max(toLow.min(toHigh));
        exit = exit.min(toLow.max(toHigh));
    }

    void visitLeaf(const Leaf &leaf)
    {
        const auto cornerAt = [&](int corner) {
            const auto part = [&](int axis) {
                return Lanes::load(leaf.corners[corner][axis]) - Lanes(m_query.start[axis]);
            };
            return Triple{part(0), part(1), part(2)};
        };
        const Triple corners[3]{cornerAt(0), cornerAt(1), cornerAt(2)};
        const Triple edges[3]{shrunk(corners[1], corners[0]), shrunk(corners[2], corners[1]),
                              shrunk(corners[0], corners[2])};
        const Triple normal = cross(edges[0], edges[1]);
        Lanes entry(0);
        Lanes exit(m_limit);
        clipAlong(normal, corners, entry, exit);
        const unsigned used = Lanes::load(leaf.corners[0][0]).atMost(Lanes(farAway / 2));
        if ((entry.atMost(exit) & used) == 0)
            return;
        for (const Triple &edge : edges)
            clipAlong(cross(edge, normal), corners, entry, exit);
        visitInOrder(entry, entry.atMost(exit) & used,
                     [&](int lane) { return m_query.visit(m_query.context, leaf, lane); });
    }

    void visitBoxLeaf(const BoxLeaf &leaf)
    {
        const auto tripleOf = [](const float(&parts)[3][width]) {
            return Triple{Lanes::load(parts[0]), Lanes::load(parts[1]), Lanes::load(parts[2])};
        };
        const Triple centre = tripleOf(leaf.centres);
        const Triple offset{centre.x - Lanes(m_query.start[0]), centre.y - Lanes(m_query.start[1]),
                            centre.z - Lanes(m_query.start[2])};
        const Triple move{Lanes(m_query.move[0]), Lanes(m_query.move[1]), Lanes(m_query.move[2])};
        Lanes entry(0);
        Lanes exit(m_limit);
        for (int axis = 0; axis < 3; ++axis) {
            const Triple direction = tripleOf(leaf.axes[axis]);
            const Lanes middle = dot(direction, offset);
            const Lanes reach = Lanes::load(leaf.halfSizes[axis]) + m_radius;
            const Lanes perSpeed = Lanes(1) / dot(direction, move).awayFromZero(tiny);
            const Lanes toLow = (middle - reach) * perSpeed;
            const Lanes toHigh = (middle + reach) * perSpeed;
            entry = entry.max(toLow.min(toHigh));
            exit = exit.min(toLow.max(toHigh));
        }
        visitInOrder(entry, entry.atMost(exit) & centre.x.atMost(Lanes(farAway / 2)),
                     [&](int lane) { return m_query.visitBox(m_query.context, leaf.bodies[lane]); });
    }

    /// Visits the lanes of a mask from the first entry on, until the rest are too late to matter.
    template <typename Visit>
    void visitInOrder(const Lanes &entry, unsigned mask, const Visit &visit)
    {
        float entries[width];
        entry.store(entries);
        for (unsigned left = mask; left != 0; left &= entry.atMost(Lanes(m_limit))) {
            int first = Lanes::lowestBit(left);
            for (unsigned others = left & (left - 1); others != 0; others &= others - 1)
                first = entries[Lanes::lowestBit(others)] < entries[first] ? Lanes::lowestBit(others) : first;
            left &= ~(1U << unsigned(first));
            m_limit = visit(first);
        }
    }

    static Lanes dot(const Triple &a, const Triple &b) { return a.x.fma(b.x, a.y.fma(b.y, a.z * b.z)); }

    static Triple cross(const Triple &a, const Triple &b)
    {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }

    /// The difference, at about unit length, so that products of three neither overflow nor vanish.
    static Triple shrunk(const Triple &to, const Triple &from)
    {
        const Triple step{to.x - from.x, to.y - from.y, to.z - from.z};
        const Lanes factor = (dot(step, step) + Lanes(tiny)).rsqrt();
        return {step.x * factor, step.y * factor, step.z * factor};
    }

    const Query &m_query;
    Lanes m_radius;
    Lanes m_inverse[3];
    Lanes m_nearShift[3];
    Lanes m_farShift[3];
    int m_nearSide[3];
    float m_limit = 1;
};

} // namespace dryfire::wide
