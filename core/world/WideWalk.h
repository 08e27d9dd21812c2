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
                visitLeaf(m_query.leaves[current & ~leafFlag]);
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

    struct Pending
    {
        std::uint32_t child;
        float entry;
    };

    /// Moves on to the child that is entered first, and stacks the others with the next on top. False if none is.
    bool descend(const Node &node, std::uint32_t &current, Pending *&top) const
    {
        const auto nearOf = [&](int axis) {
            return Lanes::load(node.bounds[axis][m_nearSide[axis]]).timesPlus(m_inverse[axis], m_nearShift[axis]);
        };
        const auto farOf = [&](int axis) {
            return Lanes::load(node.bounds[axis][1 - m_nearSide[axis]]).timesPlus(m_inverse[axis], m_farShift[axis]);
        };
        const Lanes entry = nearOf(0).larger(nearOf(1)).larger(nearOf(2).larger(Lanes(0)));
        unsigned entered = entry.atMost(farOf(0).smaller(farOf(1)).smaller(farOf(2).smaller(Lanes(m_limit))));
        if (entered == 0)
            return false;
        if ((entered & (entered - 1)) == 0) {
            current = node.children[Lanes::lowestBit(entered)];
            return true;
        }
        float entries[width];
        entry.store(entries);
        Pending *const bottom = top;
        for (; entered != 0; entered &= entered - 1) {
            const int lane = Lanes::lowestBit(entered);
            Pending *place = top++;
            for (; place != bottom && place[-1].entry < entries[lane]; --place)
                *place = place[-1];
            *place = {node.children[lane], entries[lane]};
        }
        current = (--top)->child;
        return true;
    }

    /// Clips the sweep against each triangle's planes, moved out by the radius.
    void visitLeaf(const Leaf &leaf)
    {
        const auto heightOver = [&](int plane) {
            return dot(leaf.planes[plane], m_query.start, Lanes::load(leaf.planes[plane][3]));
        };
        const auto riseFrom = [&](int plane) {
            return dot(leaf.planes[plane], m_query.move, Lanes(0)).awayFromZero(tiny);
        };
        const Lanes height = heightOver(0);
        const Lanes perRise = Lanes(1) / riseFrom(0);
        const Lanes toTop = (m_radius - height) * perRise;
        const Lanes toBottom = (Lanes(0) - m_radius - height) * perRise;
        Lanes entry = toTop.smaller(toBottom).larger(Lanes(0));
        Lanes exit = toTop.larger(toBottom).smaller(Lanes(m_limit));
        if (entry.atMost(exit) == 0)
            return;
        for (int edge = 1; edge < 4; ++edge) {
            const Lanes rise = riseFrom(edge);
            const Lanes crossing = (m_radius - heightOver(edge)) / rise;
            entry = entry.larger(rise.ifNegative(crossing, entry));
            exit = exit.smaller(rise.ifNegative(exit, crossing));
        }
        float entries[width];
        entry.store(entries);
        for (unsigned left = entry.atMost(exit); left != 0; left &= entry.atMost(Lanes(m_limit))) {
            int first = Lanes::lowestBit(left);
            for (unsigned others = left & (left - 1); others != 0; others &= others - 1)
                first = entries[Lanes::lowestBit(others)] < entries[first] ? Lanes::lowestBit(others) : first;
            left &= ~(1U << unsigned(first));
            m_limit = m_query.visit(m_query.context, leaf.triangles[first]);
        }
    }

    static Lanes dot(const float (&plane)[4][width], const float (&vector)[3], Lanes sum)
    {
        for (int axis = 0; axis < 3; ++axis)
            sum = Lanes::load(plane[axis]).timesPlus(Lanes(vector[axis]), sum);
        return sum;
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
