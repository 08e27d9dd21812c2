#include "core/formats/level/AssimpReader.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/formats/level/SourceMesh.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <list>
#include <span>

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

// NOLINTBEGIN(readability-identifier-naming)
/// Gives Assimp our bytes for the level itself, and opens other files through Qt, which takes any letters in a path.
class FileSource : public Assimp::IOSystem
{
public:
    FileSource(QString path, const QByteArray &bytes)
        : m_path(std::move(path))
        , m_contents{bytes}
    {
    }

    bool Exists(const char *path) const override { return QFileInfo(toQString(path)).isFile(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }

    Assimp::IOStream *Open(const char *path, const char *) override
    {
        QFile file(toQString(path));
        if (!Exists(path) || !file.open(QIODevice::ReadOnly))
            return nullptr;
        const QByteArray &bytes =
            QFileInfo(file) == QFileInfo(m_path) ? m_contents.front() : m_contents.emplace_back(file.readAll());
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t *>(bytes.constData()),
                                          std::size_t(bytes.size()));
    }

private:
    QString m_path;
    std::list<QByteArray> m_contents;
};
// NOLINTEND(readability-identifier-naming)

std::shared_ptr<const SourceGeometry> geometryOf(const aiScene &scene, const aiMesh &mesh)
{
    const auto geometry = std::make_shared<SourceGeometry>();
    if (mesh.mMaterialIndex < scene.mNumMaterials)
        geometry->material = toQString(scene.mMaterials[mesh.mMaterialIndex]->GetName().C_Str());
    checkTriangleCount(mesh.mNumFaces);
    geometry->triangles.reserve(mesh.mNumFaces);
    std::vector<Vector> corners;
    for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        corners.clear();
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            if (index >= mesh.mNumVertices)
                throw FileException(mesh.mName.C_Str(), "A face names a vertex that does not exist.", exportAgain);
            corners.emplace_back(mesh.mVertices[index].x, mesh.mVertices[index].y, mesh.mVertices[index].z);
        }
        geometry->addFace(corners);
    }
    return geometry;
}

/// Assimp makes up names for what a file leaves unnamed, and they would tell a designer nothing.
QString givenNameOf(const aiNode &node, const aiMesh &mesh)
{
    static const QRegularExpression madeUp(R"(\A(ROOT|(nodes|meshes)[_\[]\d+\]?(-\d+)?)?\z)");
    for (const aiString *name : {&node.mName, &mesh.mName}) {
        if (QString text = toQString(name->C_Str()); !madeUp.match(text).hasMatch())
            return text;
    }
    return {};
}

std::vector<SourceMesh> listMeshes(const aiScene &scene, bool isFbx)
{
    std::vector<std::shared_ptr<const SourceGeometry>> geometries;
    geometries.reserve(scene.mNumMeshes);
    for (const aiMesh *mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        geometries.push_back(geometryOf(scene, *mesh));
    std::vector<SourceMesh> meshes;
    std::vector<std::pair<const aiNode *, Eigen::Matrix4d>> pending{{scene.mRootNode, Eigen::Matrix4d::Identity()}};
    while (!pending.empty()) {
        auto [node, transform] = pending.back();
        pending.pop_back();
        // Newer versions of Assimp put an FBX file's axes and unit into its root. They are applied later, for all.
        if (!isFbx || node != scene.mRootNode)
            transform *= Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>(&node->mTransformation.a1).cast<double>();
        if (node->mNumMeshes > 0)
            meshes.push_back({givenNameOf(*node, *scene.mMeshes[node->mMeshes[0]]), {}, transform});
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes))
            meshes.back().geometries.push_back(geometries.at(index));
        for (unsigned i = node->mNumChildren; i > 0; --i)
            pending.emplace_back(node->mChildren[i - 1], transform);
    }
    return meshes;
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

} // namespace

MeshFile readWithAssimp(const QByteArray &bytes, const QString &path, const Progress &progress)
{
    Assimp::Importer importer;
    importer.SetProgressHandler(new ReadProgress(progress));
    importer.SetIOHandler(new FileSource(path, bytes));
    // Its own triangulation cuts some concave faces wrongly, so it is not asked for.
    const aiScene *scene = importer.ReadFile(path.toStdString(), 0);
    if (!scene || !scene->mRootNode) {
        const QString reason = toQString(importer.GetErrorString()).simplified();
        if (reason.contains(toQString(std::bad_alloc().what())))
            throw std::bad_alloc();
        throw FileException({}, fmt::format("It cannot be read as a level ({}).", reason.left(200).toStdString()),
                            exportAgain);
    }
    const bool isFbx = path.endsWith(".fbx", Qt::CaseInsensitive);
    MeshFile file = assembleMeshes(listMeshes(*scene, isFbx));
    if (isFbx && scene->mMetaData)
        readFbxHeader(*scene->mMetaData, file);
    return file;
}

} // namespace dryfire
