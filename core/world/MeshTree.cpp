#include "core/world/MeshTree.h"

#include "core/world/Embree.h"

#include <array>
#include <atomic>
#include <mutex>

namespace dryfire {

namespace {

/// Above this, a tree takes so much memory that one for a somewhat larger radius is used if it exists.
constexpr std::size_t largeMeshTriangles = 200'000;

struct SweepQuery : embree::Context
{
    const TriangleMesh &mesh;
    const Sweep &sweep;
    const Vector &scale;
    Sides sides;
    /// The time at which Embree's ray starts.
    double begin;
    std::optional<Contact> first = {};
    unsigned firstIndex = 0;
};

struct NearnessQuery
{
    const TriangleMesh &mesh;
    const Segment &segment;
    const Vector &scale;
    Bounds within;
    double reach;
    std::optional<Nearness> nearest = {};
};

struct GrownTriangles
{
    const TriangleMesh &mesh;
    double margin;
};

Bounds boundsOf(const Triangle &triangle)
{
    return {triangle.a.cwiseMin(triangle.b).cwiseMin(triangle.c), triangle.a.cwiseMax(triangle.b).cwiseMax(triangle.c)};
}

void boundTriangle(const RTCBoundsFunctionArguments *arguments)
{
    const auto &[mesh, margin] = *static_cast<const GrownTriangles *>(arguments->geometryUserPtr);
    const Bounds bounds = boundsOf(mesh.triangles()[arguments->primID]);
    const Vector low = bounds.low - mesh.bounds().centre() - Vector::Constant(margin);
    const Vector high = bounds.high - mesh.bounds().centre() + Vector::Constant(margin);
    *arguments->bounds_o = {float(low.x()),  float(low.y()),  float(low.z()),  0,
                            float(high.x()), float(high.y()), float(high.z()), 0};
}

void sweepCandidate(const RTCIntersectFunctionNArguments *arguments)
{
    auto &query = *static_cast<SweepQuery *>(arguments->context);
    const unsigned index = arguments->primID;
    const std::optional<Contact> contact =
        sweepTriangle(query.mesh.triangles()[index].scaled(query.scale), query.sweep, query.sides,
                      query.first ? std::min(1.0, query.first->time + 1e-9) : 1);
    if (!contact)
        return;
    // Ties go to the lower index, so that the answer does not depend on the tree.
    if (query.first && !contact->isBefore(*query.first)
        && (query.first->isBefore(*contact) || index > query.firstIndex))
        return;
    query.first = contact;
    query.firstIndex = index;
    RTCRayN_tfar(RTCRayHitN_RayN(arguments->rayhit, 1), 1, 0) =
        float(std::max(0.0, contact->time - query.begin) * (1 + 1e-6) + 1e-30);
}

bool measureCandidate(RTCPointQueryFunctionArguments *arguments)
{
    auto &query = *static_cast<NearnessQuery *>(arguments->userPtr);
    const Triangle triangle = query.mesh.triangles()[arguments->primID].scaled(query.scale);
    if (!boundsOf(triangle).overlaps(query.within))
        return false;
    const Nearness nearness = nearestOnTriangle(triangle, query.segment);
    if (nearness.distance < (query.nearest ? query.nearest->distance : query.reach))
        query.nearest = nearness;
    return false;
}

RTCDevice sharedDevice()
{
    // Never released, since a tree may outlive any static object.
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

} // namespace

class MeshTree::Scenes
{
public:
    explicit Scenes(const TriangleMesh &mesh)
        : m_mesh(mesh)
        , m_floatError(mesh.bounds().isEmpty() ? 1 : 2e-6 * mesh.bounds().size().norm())
    {
    }

    ~Scenes()
    {
        for (RTCScene scene : m_scenes) {
            if (scene)
                rtcReleaseScene(scene);
        }
    }

    /// Covers the rounding of a ray and a box to floats.
    double floatError() const { return m_floatError; }

    /// The triangles' boxes in it are grown by at least the radius.
    RTCScene forRadius(double radius)
    {
        const auto wanted = std::size_t(
            radius <= m_floatError ? 0 : std::min(std::ilogb(radius / m_floatError) + 1, int(m_scenes.size()) - 3));
        if (RTCScene scene = m_scenes[wanted])
            return scene;
        if (m_mesh.triangles().size() > largeMeshTriangles && wanted > 0) {
            for (const std::size_t larger : {wanted + 1, wanted + 2}) {
                if (RTCScene scene = m_scenes[larger])
                    return scene;
            }
        }
        const std::scoped_lock lock(m_building);
        if (!m_scenes[wanted])
            m_scenes[wanted] = build(std::ldexp(m_floatError, int(wanted)) + m_floatError);
        return m_scenes[wanted];
    }

private:
    RTCScene build(double margin) const
    {
        GrownTriangles triangles{m_mesh, margin};
        RTCGeometry geometry = rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_USER);
        rtcSetGeometryUserPrimitiveCount(geometry, unsigned(m_mesh.triangles().size()));
        rtcSetGeometryUserData(geometry, &triangles);
        rtcSetGeometryBoundsFunction(geometry, boundTriangle, nullptr);
        rtcSetGeometryIntersectFunction(geometry, sweepCandidate);
        rtcCommitGeometry(geometry);
        RTCScene scene = rtcNewScene(sharedDevice());
        rtcAttachGeometry(scene, geometry);
        rtcReleaseGeometry(geometry);
        rtcCommitScene(scene);
        return scene;
    }

    const TriangleMesh &m_mesh;
    double m_floatError;
    std::array<std::atomic<RTCScene>, 64> m_scenes{};
    std::mutex m_building;
};

MeshTree::MeshTree(TriangleMesh mesh)
    : m_mesh(std::move(mesh))
    , m_scenes(std::make_unique<Scenes>(m_mesh))
{
}

MeshTree::~MeshTree() = default;

void MeshTree::prepare() const
{
    m_scenes->forRadius(0);
}

std::optional<Contact> MeshTree::sweep(const Sweep &sweep, const Vector &scale, Sides sides) const
{
    const Vector start = sweep.start.cwiseQuotient(scale);
    const Vector move = sweep.move.cwiseQuotient(scale);
    const double radius = std::max(sweep.radius, lineSlack) / scale.minCoeff();
    // Starting at the mesh keeps the floats small, however far away the sweep starts.
    const std::optional<Span> span = m_mesh.bounds().clip(start, move, radius + m_scenes->floatError());
    if (!span)
        return {};
    const Vector origin = start + span->begin * move - m_mesh.bounds().centre();
    RTCRayHit ray{};
    ray.ray = {float(origin.x()),
               float(origin.y()),
               float(origin.z()),
               0,
               float(move.x()),
               float(move.y()),
               float(move.z()),
               0,
               float((span->end - span->begin) * (1 + 1e-6)),
               ~0U,
               0,
               0};
    ray.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    SweepQuery query{{}, m_mesh, sweep, scale, sides, span->begin};
    embree::intersect(m_scenes->forRadius(radius), query, ray);
    return query.first;
}

std::optional<Nearness> MeshTree::nearestWithin(const Segment &segment, double reach, const Vector &scale) const
{
    const Vector middle = (segment.from + segment.to) / 2;
    const Vector half = (segment.to - segment.from) / 2;
    NearnessQuery query{m_mesh, segment, scale, Bounds::around(middle, half.cwiseAbs() + Vector::Constant(reach)),
                        reach};
    const Vector centre = middle.cwiseQuotient(scale) - m_mesh.bounds().centre();
    RTCPointQuery sphere{float(centre.x()), float(centre.y()), float(centre.z()), 0,
                         float((half.norm() + reach) / scale.minCoeff() * (1 + 1e-6))};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(m_scenes->forRadius(0), &sphere, &context, measureCandidate, &query);
    return query.nearest;
}

} // namespace dryfire
