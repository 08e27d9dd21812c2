#include "core/unreal/map/TailGeometry.h"

#include "core/files/FileException.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/package/TailReader.h"

namespace dryfire::unreal {

namespace {

constexpr int realsInMatrix = 16;

/// Gives nothing unless the bytes hold 4 by 4 matrices whose last column is 0, 0, 0, 1.
std::optional<std::vector<Transform>> transformsIn(QByteArrayView bytes, int matrixSize)
{
    std::vector<Transform> transforms;
    for (qsizetype at = 0; at < bytes.size(); at += matrixSize) {
        const std::vector<double> reals = realsIn(bytes.sliced(at, matrixSize), matrixSize / realsInMatrix);
        // Unreal stores the axes as rows, which Eigen's order of storage turns into columns.
        const Eigen::Matrix4d matrix(reals.data());
        if (!matrix.row(3).isApprox(Eigen::RowVector4d::UnitW(), 1e-4))
            return std::nullopt;
        transforms.push_back(Transform::ofAxes(matrix.topLeftCorner<3, 3>(), matrix.topRightCorner<3, 1>()));
    }
    return transforms;
}

/// What precedes the array differs from version to version, so it is searched for.
std::optional<std::vector<Transform>> instancesInTail(const QByteArray &tail)
{
    constexpr qsizetype furthestStart = 4096;
    std::optional<std::vector<Transform>> found;
    for (qsizetype at = 0; at + 8 <= tail.size() && at < furthestStart; ++at) {
        const auto matrixSize = qFromLittleEndian<std::int32_t>(tail.constData() + at);
        const qsizetype count = qFromLittleEndian<std::int32_t>(tail.constData() + at + 4);
        if ((matrixSize != 4 * realsInMatrix && matrixSize != 8 * realsInMatrix) || count < 0
            || count * matrixSize > tail.size() - at - 8)
            continue;
        // An empty array is easily mistaken for something else, so the search goes on after one.
        if (auto transforms = transformsIn(QByteArrayView(tail).sliced(at + 8, count * matrixSize), matrixSize))
            found = std::move(transforms);
        if (found && !found->empty())
            break;
    }
    return found;
}

std::int64_t quadsPerSide(const Object &component)
{
    constexpr double largest = 4096;
    return std::int64_t(std::clamp(component.member("CollisionSizeQuads").number().value_or(0), 0.0, largest));
}

/// Some versions put a list of 28-byte records before what a component's class stores.
enum class ComponentPrefix { None, Records };

/// Each number takes 16 bits, and 32768 stands for zero.
struct LandscapeSamples
{
    QByteArray heights;
    /// For each sample, this has the index of the paint layer that prevails there. It is read only if there are holes.
    QByteArray layers = {};
    /// A landscape that was retopologised also moves each sample along X and Y. These come last.
    QByteArray offsets = {};
};

/// Holes are painted with a layer of the engine's own. This is its index among the component's layers.
std::optional<std::size_t> holeLayerOf(const Object &component)
{
    const std::vector<Member> layers = component.member("ComponentLayerInfos").items();
    const auto found = std::ranges::find_if(layers, [](const Member &layer) {
        const std::string package = layer.referredPackage();
        return package.starts_with("/Engine/")
            && (package.ends_with("/DataLayer") || package.ends_with("/LandscapeVisibilityLayerInfo"));
    });
    return found == layers.end() ? std::nullopt : std::optional(std::size_t(found - layers.begin()));
}

LandscapeSamples readSamples(const Object &component, ComponentPrefix prefix, std::int64_t count)
{
    const Package &package = component.package().package;
    TailReader tail(component.body().tail.bytes);
    if (prefix == ComponentPrefix::Records)
        tail.readArray(28);
    tail.take(4);
    LandscapeSamples samples{tail.readBulkData(package)};
    if (samples.heights.size() < 2 * count)
        tail.fail("The landscape's heights are missing.");
    if (holeLayerOf(component))
        samples.layers = tail.readBulkData(package);
    if (component.className() == "LandscapeMeshCollisionComponent") {
        constexpr int bulkHeaderSize = 20;
        tail.moveTo(component.body().tail.bytes.size() - bulkHeaderSize);
        samples.offsets = tail.readBulkData(package);
        if (samples.offsets.size() != 4 * count)
            tail.fail("The offsets of the retopologised landscape are missing.");
    }
    return samples;
}

LandscapeSamples readSamples(const Object &component, std::int64_t count)
{
    // Exactly which version added the records is not known.
    const bool isOld = component.package().package.version().ue5 <= ue5::largeWorlds;
    try {
        return readSamples(component, isOld ? ComponentPrefix::None : ComponentPrefix::Records, count);
    } catch (const FileException &) {
        return readSamples(component, isOld ? ComponentPrefix::Records : ComponentPrefix::None, count);
    }
}

} // namespace

std::vector<Transform> readInstances(const Object &component)
{
    const Member members = component.members();
    for (const Member::Layer &layer : members.layers()) {
        if (std::optional<std::vector<Transform>> instances = instancesInTail(layer.owner.body().tail.bytes))
            return std::move(*instances);
    }
    if (members["NumBuiltInstances"].isTrue() || members["InstanceCountToRender"].isTrue())
        throw FileException({}, "Its instances are stored in a form that Dryfire does not know.", {});
    return {};
}

std::map<Object, TriangleMesh> readBsp(const Object &model)
{
    constexpr int withoutSurfaceOwner = 473;
    constexpr std::uint32_t isNotSolid = 0x8;
    const Package &package = model.package().package;
    TailReader tail(model.body().tail.bytes);
    tail.take(2 + 7 * realSizeIn(package));
    tail.readBulkArray();
    const TailReader::Items points = tail.readBulkArray();
    const TailReader::Items nodes = tail.readBulkArray();
    std::map<Object, TriangleMesh> byBrush;
    if (nodes.count == 0)
        return byBrush;
    if (package.version().ue4 < withoutSurfaceOwner)
        tail.take(4);
    const TailReader::Items surfaces = tail.readArray(56);
    const TailReader::Items vertices = tail.readBulkArray();
    for (std::int32_t node = 0; node < nodes.count; ++node) {
        const int corners = nodes.at<std::uint8_t>(node, 54);
        const auto surface = nodes.at<std::int32_t>(node, 20);
        if (corners < 3 || (surfaces.at<std::uint32_t>(surface, 4) & isNotSolid))
            continue;
        const auto cornerAt = [&](std::int64_t corner) {
            const auto point = vertices.at<std::int32_t>(nodes.at<std::int32_t>(node, 16) + corner);
            return Vector(points.at<float>(point, 0), points.at<float>(point, 4), points.at<float>(point, 8));
        };
        TriangleMesh &mesh = byBrush[model.package().resolve({surfaces.at<std::int32_t>(surface, 28)})];
        const Vector front(nodes.at<float>(node, 0), nodes.at<float>(node, 4), nodes.at<float>(node, 8));
        for (int corner = 2; corner < corners; ++corner) {
            Triangle triangle{cornerAt(0), cornerAt(corner - 1), cornerAt(corner)};
            if (triangle.areaNormal().dot(front) < 0)
                std::swap(triangle.b, triangle.c);
            mesh.add(triangle);
        }
    }
    return byBrush;
}

std::int64_t countLandscapeTriangles(const Object &component)
{
    return 2 * quadsPerSide(component) * quadsPerSide(component);
}

std::variant<HeightField::Samples, TriangleMesh> readLandscape(const Object &component)
{
    constexpr double heightSteps = 128;
    constexpr double offsetSteps = 256;
    const std::int64_t quads = quadsPerSide(component);
    const double spacing = component.member("CollisionScale").number().value_or(1);
    const LandscapeSamples samples = readSamples(component, (quads + 1) * (quads + 1));
    const auto numberAt = [](const QByteArray &numbers, std::int64_t index) {
        return numbers.isEmpty() ? 0.0 : qFromLittleEndian<std::uint16_t>(numbers.constData() + 2 * index) - 32768.0;
    };
    const auto sample = [&](std::int64_t x, std::int64_t y) {
        const std::int64_t index = y * (quads + 1) + x;
        return Vector(double(x) * spacing + numberAt(samples.offsets, 2 * index) / offsetSteps,
                      double(y) * spacing + numberAt(samples.offsets, 2 * index + 1) / offsetSteps,
                      numberAt(samples.heights, index) / heightSteps);
    };
    const std::optional<std::size_t> holeLayer = holeLayerOf(component);
    if (samples.offsets.isEmpty() && quads > 0 && spacing > 0) {
        HeightField::Samples grid{int(quads), spacing,
                                  std::vector<std::int16_t>(std::size_t((quads + 1) * (quads + 1)))};
        for (std::size_t index = 0; index < grid.heights.size(); ++index)
            grid.heights[index] = std::int16_t(numberAt(samples.heights, std::int64_t(index)));
        for (const char layer : samples.layers)
            grid.holes.push_back(std::uint8_t(layer) == holeLayer);
        return grid;
    }
    TriangleMesh mesh;
    mesh.reserve(std::size_t(2 * quads * quads));
    for (std::int64_t y = 0; y < quads; ++y) {
        for (std::int64_t x = 0; x < quads; ++x) {
            // A quad has the layer of its first corner.
            if (const std::int64_t index = y * (quads + 1) + x;
                index >= samples.layers.size() || std::uint8_t(samples.layers.at(index)) != holeLayer)
                mesh.addQuad(sample(x, y), sample(x + 1, y), sample(x + 1, y + 1), sample(x, y + 1));
        }
    }
    return mesh;
}

} // namespace dryfire::unreal
