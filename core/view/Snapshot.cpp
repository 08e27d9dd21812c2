#include "core/view/Snapshot.h"

#include "core/analysis/DrawList.h"

#include <QBuffer>
#include <QImage>
#include <tbb/parallel_for.h>

namespace dryfire {

namespace {

/// What one ray met.
struct Sample
{
    Vector colour = Vector(0x1d, 0x20, 0x26);
    Vector point = Vector::Zero();
    /// It is zero for the sky.
    Vector normal = Vector::Zero();
};

Vector channelsOf(Colour colour)
{
    return {double(colour.red), double(colour.green), double(colour.blue)};
}

QByteArray encode(const QImage &image, const char *format, int quality)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, quality);
    return buffer.data();
}

class RayPainter
{
public:
    RayPainter(const Level &level, const Viewpoint &view, const FloorTint &tint)
        : m_view(view)
        , m_tint(tint)
        , m_all(level.visible)
        , m_solids(level.collision.on({channels::drawnSolid}))
        , m_bounds(level.visible.bounds())
        , m_hasWalls(!level.collision.on({channels::drawnAsInvisibleWall}).bounds().isEmpty())
    {
    }

    Sample sampleAlong(const Ray &ray) const
    {
        Sample sample;
        const std::optional<Segment> sight = sightLineOf(m_view, m_bounds, ray);
        const std::optional<Hit> hit = sight ? m_solids.traceLine(sight->from, sight->to, {}) : std::nullopt;
        if (hit && hit->startsInside)
            return {Vector(0xf0, 0xe2, 0xc8), hit->location, Vector::UnitZ()};
        if (hit)
            sample = {shade(*hit, ray), hit->location, hit->impactNormal};
        const std::optional<Hit> first =
            sight && m_hasWalls ? m_all.traceLine(sight->from, sight->to, {}) : std::nullopt;
        if (first && !first->startsInside && (!hit || first->time < hit->time))
            sample.colour += 0.3 * (Vector(0x48, 0xb0, 0xd0) - sample.colour);
        return sample;
    }

private:
    Vector shade(const Hit &hit, const Ray &ray) const
    {
        const Vector &normal = hit.impactNormal;
        const std::optional<Colour> tint = m_tint && normal.z() > 0.6 ? m_tint(hit.location) : std::nullopt;
        double light =
            0.62 + 0.42 * std::max(0.0, normal.dot(Vector(0.33, 0.45, 0.83))) - 0.12 * normal.dot(ray.direction);
        light *= 1 + 0.2 * std::tanh((hit.location.z() - m_view.camera.middleHeight) / 400);
        // Lines a metre apart show the scale, until they are too close to tell apart.
        const double pixel = m_view.camera.pixelSizeAt(hit.location);
        for (int axis = 0; axis < 3 && pixel < 15; ++axis) {
            if (std::abs(normal[axis]) < 0.7 && std::abs(std::remainder(hit.location[axis], 100)) < 0.6 * pixel)
                light *= 0.9;
        }
        return channelsOf(tint.value_or(ink::level)) * light;
    }

    const Viewpoint &m_view;
    const FloorTint &m_tint;
    World m_all;
    World m_solids;
    Bounds m_bounds;
    bool m_hasWalls;
};

bool isOutline(const Sample &one, const Sample &other)
{
    return (one.normal - other.normal).squaredNorm() > 0.3 || std::abs((other.point - one.point).dot(one.normal)) > 8;
}

} // namespace

QByteArray snapshotOf(const Level &level, const Viewpoint &view, const FloorTint &tint)
{
    const QSize size = view.camera.size.toSize();
    const RayPainter painter(level, view, tint);
    std::vector<std::vector<Sample>> rows(std::size_t(size.height()));
    tbb::parallel_for(0, size.height(), [&](int y) {
        rows[std::size_t(y)].reserve(std::size_t(size.width()));
        for (int x = 0; x < size.width(); ++x)
            rows[std::size_t(y)].push_back(painter.sampleAlong(view.camera.rayAt({x + 0.5, y + 0.5})));
    });
    QImage image(size, QImage::Format_RGB32);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const Sample &sample = rows[y][x];
            const bool isDark =
                (x > 0 && isOutline(sample, rows[y][x - 1])) || (y > 0 && isOutline(sample, rows[y - 1][x]));
            const Eigen::Vector3i colour = (sample.colour * (isDark ? 0.55 : 1)).cwiseMin(255).cast<int>();
            image.setPixel(int(x), int(y), qRgb(colour.x(), colour.y(), colour.z()));
        }
    }
    return encode(image, "JPEG", 85);
}

QByteArray pngOf(QSize size, const std::function<Colour(int, int)> &colourAt)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Colour colour = colourAt(x, y);
            image.setPixel(x, y, qRgb(colour.red, colour.green, colour.blue));
        }
    }
    return encode(image, "PNG", -1);
}

} // namespace dryfire
