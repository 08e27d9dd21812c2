#include "core/io/level/MeshReader.h"

#include "core/io/FileKinds.h"
#include "core/io/Files.h"
#include "core/io/ReadFailure.h"
#include "core/io/text/Text.h"
#include "core/model/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <set>

namespace dryfire {

namespace {

constexpr auto exportAgain = "Export it again as OBJ, glTF, GLB or FBX.";

class ReadProgress : public Assimp::ProgressHandler
{
public:
    explicit ReadProgress(const Progress &progress)
        : m_progress(progress)
    {
    }

    bool Update(float fraction) override // NOLINT(readability-identifier-naming)
    {
        // Assimp's readers ignore the result, but turn an exception into a failure.
        if (m_progress && !m_progress(std::clamp(0.9 * fraction, 0.0, 0.9)))
            throw std::runtime_error("The import was cancelled.");
        return true;
    }

private:
    const Progress &m_progress;
};

struct MeshInstance
{
    const aiMesh *mesh;
    Eigen::Matrix4d transform;
    QString name;
};

std::vector<MeshInstance> listInstances(const aiScene &scene, bool isFbx)
{
    std::vector<MeshInstance> instances;
    std::int64_t triangles = 0;
    std::vector<std::pair<const aiNode *, Eigen::Matrix4d>> pending{{scene.mRootNode, Eigen::Matrix4d::Identity()}};
    while (!pending.empty()) {
        auto [node, transform] = pending.back();
        pending.pop_back();
        // Newer versions of Assimp put an FBX file's axes and unit into its root. They are applied later, for all.
        if (!isFbx || node != scene.mRootNode)
            transform *= Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>(&node->mTransformation.a1).cast<double>();
        for (unsigned i = 0; i < node->mNumMeshes; ++i) {
            const aiMesh *mesh = scene.mMeshes[node->mMeshes[i]];
            instances.push_back(
                {mesh, transform, QString::fromUtf8((node->mName.length > 0 ? node->mName : mesh->mName).C_Str())});
            triangles += mesh->mNumFaces;
        }
        for (unsigned i = node->mNumChildren; i > 0; --i)
            pending.emplace_back(node->mChildren[i - 1], transform);
    }
    if (triangles > limits::triangles)
        throw ReadFailure({}, fmt::format("It has {} triangles, and the limit is {}.", triangles, limits::triangles),
                          "Export a part of the level, or only its collision.");
    return instances;
}

double nearestFloat(double number)
{
    // Volatile, since GCC 12's vectoriser otherwise drops the rounding.
    const volatile auto single = float(number);
    return single;
}

void addTriangles(const MeshInstance &instance, TriangleMesh &target)
{
    const Matrix linear = instance.transform.topLeftCorner<3, 3>();
    const Vector offset = instance.transform.topRightCorner<3, 1>();
    const bool isMirrored = cross(linear.col(0), linear.col(1)).dot(linear.col(2)) < 0;
    const auto vertexAt = [&](unsigned index) -> Vector {
        if (index >= instance.mesh->mNumVertices)
            throw ReadFailure(instance.name.toStdString(), "A face names a vertex that does not exist.", exportAgain);
        const aiVector3D &vertex = instance.mesh->mVertices[index];
        return {vertex.x, vertex.y, vertex.z};
    };
    const auto placed = [&](const Vector &vertex) -> Vector {
        const Vector point = linear * vertex + offset;
        if (!point.allFinite() || point.cwiseAbs().maxCoeff() > 1e12)
            throw ReadFailure(instance.name.toStdString(), "A vertex has no usable position.", exportAgain);
        // The file has only floats, and a mesh that keeps to them is quicker to trace. Far out they would lose detail.
        const Vector kept = offset.norm() < 1000 ? Vector(point.unaryExpr(&nearestFloat)) : point;
        return {kept.x(), kept.z(), kept.y()};
    };
    for (const aiFace &face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        // Swapping two axes is a mirror too, which turns the winding round.
        const Triangle own{vertexAt(face.mIndices[0]), vertexAt(face.mIndices[isMirrored ? 1 : 2]),
                           vertexAt(face.mIndices[isMirrored ? 2 : 1])};
        const Triangle triangle{placed(own.a), placed(own.b), placed(own.c)};
        // Rounding could give a flat one a sliver of area that faces anywhere.
        if (own.hasArea())
            target.add(triangle);
    }
}

/// Assimp makes up names for what a file leaves unnamed, and they would tell a designer nothing.
std::string partNameOf(const MeshInstance &instance)
{
    static const QRegularExpression madeUp(
        R"(\A(defaultobject|default|\(null\)|ROOT|(nodes|meshes)[_\[]\d+\]?(-\d+)?)?\z)");
    for (const QString &name : {instance.name, QString::fromUtf8(instance.mesh->mName.C_Str())}) {
        if (!madeUp.match(name).hasMatch())
            return name.toStdString();
    }
    return {};
}

struct PartedTree
{
    std::shared_ptr<const MeshTree> tree;
    std::shared_ptr<const MeshParts> parts;
};

PartedTree makeTree(const std::vector<MeshInstance> &instances, const std::function<bool(const QString &)> &takesName)
{
    TriangleMesh mesh;
    std::size_t faces = 0;
    for (const MeshInstance &instance : instances)
        faces += takesName(instance.name) ? instance.mesh->mNumFaces : 0;
    mesh.reserve(faces);
    const auto parts = std::make_shared<MeshParts>();
    for (const MeshInstance &instance : instances) {
        if (!takesName(instance.name))
            continue;
        addTriangles(instance, mesh);
        parts->push_back({partNameOf(instance), std::uint32_t(mesh.triangles().size())});
    }
    return {std::make_shared<MeshTree>(std::move(mesh)), parts};
}

/// A mesh named as in UCX_Wall or UCX_Wall_01 is not drawn, and collides in place of Wall.
void addGeometry(const std::vector<MeshInstance> &instances, MeshFile &file)
{
    static const QRegularExpression collisionName("^U(?:BX|SP|CP|CX)_((.*?)(?:[_.]\\d+)*)$",
                                                  QRegularExpression::CaseInsensitiveOption);
    std::set<QString> drawnNames;
    for (const MeshInstance &instance : instances)
        drawnNames.insert(instance.name.toLower());
    std::set<QString> collisionNames;
    std::set<QString> replacedNames;
    for (const MeshInstance &instance : instances) {
        const QRegularExpressionMatch match = collisionName.match(instance.name);
        if (!match.hasMatch())
            continue;
        collisionNames.insert(instance.name);
        // The longest name wins, so that UCX_Wall_01 belongs to Wall_01 where there is one.
        QString owner = match.captured(1).toLower();
        while (!drawnNames.contains(owner) && owner.size() > match.capturedLength(2))
            owner.truncate(std::max(owner.lastIndexOf(u'_'), owner.lastIndexOf(u'.')));
        replacedNames.insert(owner);
    }
    const PartedTree collision =
        makeTree(instances, [&](const QString &name) { return !replacedNames.contains(name.toLower()); });
    PartedTree drawn = collisionNames.empty()
        ? collision
        : makeTree(instances, [&](const QString &name) { return !collisionNames.contains(name); });
    if (drawn.tree->mesh().triangles().empty())
        drawn = collision;
    file.collision = collision.tree;
    file.collisionParts = collision.parts;
    file.drawn = drawn.tree;
    file.drawnParts = drawn.parts;
    if (file.collision->mesh().triangles().empty())
        throw ReadFailure({}, "It holds no triangles.", "Export the level with its meshes.");
}

double headerNumber(const aiMetadata &header, const std::string &key, double fallback)
{
    float single = 0;
    std::int32_t whole = 0;
    if (header.Get(key, single))
        return shortestDecimal(single);
    if (header.Get(key, whole))
        return whole;
    header.Get(key, fallback);
    return fallback;
}

void readFbxHeader(const aiMetadata &header, MeshFile &file)
{
    const double unit = headerNumber(header, "UnitScaleFactor", 1);
    file.centimetresPerUnit = unit > 0 && std::isfinite(unit) ? unit : 1;
    const auto storedAxis = [&](const std::string &key, int fallback) -> Vector {
        const double axis = headerNumber(header, key, fallback);
        return (headerNumber(header, key + "Sign", 1) < 0 ? -1 : 1) * Vector::Unit(axis == 1 ? 2 : axis == 2 ? 1 : 0);
    };
    Matrix upright;
    upright << storedAxis("CoordAxis", 0).transpose(), storedAxis("FrontAxis", 2).transpose(),
        storedAxis("UpAxis", 1).transpose();
    if ((upright * upright.transpose()).isIdentity())
        file.upright = upright;
}

MeshFile readWithAssimp(QFile &source, const Progress &progress)
{
    const QString suffix = QFileInfo(source).suffix().toLower();
    Assimp::Importer importer;
    importer.SetProgressHandler(new ReadProgress(progress));
    const QByteArray head = source.peek(2);
    const aiScene *scene = nullptr;
    // Assimp takes an OBJ for plain bytes, and wants some length to it.
    if (suffix == "obj" && (source.size() < 1 << 20 || head.contains('\0') || uchar(head.front()) >= 0x80)) {
        const QByteArray text =
            decodeText(source.readAll()).replace("\r\n", "\n").replace(u'\r', u'\n').toUtf8() + QByteArray(16, '\n');
        scene = importer.ReadFileFromMemory(text.data(), std::size_t(text.size()), aiProcess_Triangulate, "obj");
    } else {
        scene = importer.ReadFile(source.fileName().toStdString(), aiProcess_Triangulate);
    }
    if (!scene || !scene->mRootNode)
        throw ReadFailure(
            {},
            fmt::format("It cannot be read as a level ({}).",
                        QString::fromUtf8(importer.GetErrorString()).simplified().left(200).toStdString()),
            exportAgain);

    MeshFile file{.statesUnits = suffix != "obj"};
    if (suffix == "fbx" && scene->mMetaData)
        readFbxHeader(*scene->mMetaData, file);
    addGeometry(listInstances(*scene, suffix == "fbx"), file);
    return file;
}

} // namespace

Result<MeshFile> readMeshFile(const QString &path, const Progress &progress)
{
    QFile source(path);
    if (const Result<> opened = openForReading(source); !opened)
        return failure(opened.error());
    if (fileKindOf(path) != FileKind::Mesh)
        return failure({path.toStdString(), {}, "It is not a level file.", "Use OBJ, glTF, GLB or FBX."});
    if (source.size() > limits::meshFileBytes)
        return failure({path.toStdString(),
                        {},
                        fmt::format("The file is larger than {} GB.", limits::meshFileBytes >> 30),
                        "Export a part of the level, or only its collision."});
    if (source.peek(24).startsWith("version https://git-lfs"))
        return failure(
            {path.toStdString(), {}, "It is a Git LFS pointer and not the level itself.", "Run git lfs pull."});
    return guardedRead(path, [&] { return readWithAssimp(source, progress); });
}

} // namespace dryfire
