#include "core/world/ConvexHull.h"

#include <cstdio>

extern "C" {
#include <libqhull_r/libqhull_r.h>

#include <algorithm>
}

namespace dryfire {

namespace {

/// One run of Qhull, whose memory it frees.
class QhullRun
{
public:
    explicit QhullRun(std::vector<Vector> points)
        : m_points(std::move(points))
    {
        std::string options = "qhull Qt Pp";
        qh_zero(m_state.get(), m_messages.get());
        m_hasSucceeded = qh_new_qhull(m_state.get(), 3, int(m_points.size()), m_points.front().data(), 0,
                                      options.data(), nullptr, m_messages.get())
            == 0;
    }

    ~QhullRun()
    {
        int unfreedBlocks = 0;
        int unfreedBytes = 0;
        qh_freeqhull(m_state.get(), 0);
        qh_memfreeshort(m_state.get(), &unfreedBlocks, &unfreedBytes);
    }

    QhullRun(const QhullRun &) = delete;
    QhullRun &operator=(const QhullRun &) = delete;

    /// The facets are triangles, in a list that ends with an empty one. It is null if Qhull has failed.
    const facetT *firstFacet() const { return m_hasSucceeded ? m_state->facet_list : nullptr; }

private:
    std::vector<Vector> m_points;
    /// Without a file, Qhull would explain each flat set of points on the terminal.
    std::unique_ptr<std::FILE, int (*)(std::FILE *)> m_messages{std::tmpfile(), &std::fclose};
    std::unique_ptr<qhT> m_state = std::make_unique<qhT>();
    bool m_hasSucceeded = false;
};

} // namespace

void ConvexHull::addTriangle(const Triangle &triangle, const Vector &normal)
{
    if (m_faces.empty() || !m_faces.back().normal.isApprox(normal, 1e-14))
        m_faces.push_back({normal, normal.dot(triangle.a)});
    m_mesh.add(triangle);
    m_faces.back().triangleEnd = m_mesh.triangles().size();
}

void ConvexHull::listCorners()
{
    for (const Triangle &triangle : m_mesh.triangles())
        m_corners.insert(m_corners.end(), {triangle.a, triangle.b, triangle.c});
    std::ranges::sort(m_corners, {},
                      [](const Vector &corner) { return std::tuple(corner.x(), corner.y(), corner.z()); });
    m_corners.erase(std::unique(m_corners.begin(), m_corners.end()), m_corners.end());
    m_corners.shrink_to_fit();
}

bool ConvexHull::fillsItsBounds() const
{
    for (int corner = 0; corner < 8; ++corner) {
        if (std::ranges::count(m_corners, m_mesh.bounds().corner(corner)) == 0)
            return false;
    }
    return true;
}

std::shared_ptr<const ConvexHull> ConvexHull::ofMesh(const TriangleMesh &mesh)
{
    const auto hull = std::make_shared<ConvexHull>();
    for (const Triangle &triangle : mesh.triangles())
        hull->addTriangle(triangle, triangle.areaNormal().normalized());
    hull->listCorners();
    return hull;
}

std::shared_ptr<const ConvexHull> ConvexHull::aroundVolume(const std::vector<Vector> &points)
{
    if (points.size() < 4)
        return nullptr;
    const QhullRun run(points);
    if (!run.firstFacet())
        return nullptr;
    const auto hull = std::make_shared<ConvexHull>();
    for (const facetT *facet = run.firstFacet(); facet->next; facet = facet->next) {
        const auto corner = [&](int index) { return Vector(SETelemt_(facet->vertices, index, vertexT)->point); };
        // Qhull's normal is used, since that of a sliver between near-duplicate points could face anywhere.
        const Vector normal(facet->normal);
        const Triangle triangle{corner(0), corner(1), corner(2)};
        hull->addTriangle(triangle.areaNormal().dot(normal) > 0 ? triangle : Triangle{corner(0), corner(2), corner(1)},
                          normal);
    }
    hull->listCorners();
    return hull;
}

std::shared_ptr<const ConvexHull> ConvexHull::around(const std::vector<Vector> &points)
{
    if (std::shared_ptr<const ConvexHull> hull = aroundVolume(points))
        return hull;
    constexpr double halfThickness = 0.005;
    const Bounds speck = Bounds::around(Vector::Zero(), Vector::Constant(halfThickness));
    std::vector<Vector> thickened;
    for (const Vector &point : points) {
        for (int corner = 0; corner < 8; ++corner)
            thickened.emplace_back(point + speck.corner(corner));
    }
    return aroundVolume(thickened);
}

} // namespace dryfire
