#include "core/formats/level/MeshReader.h"

#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/formats/FileKinds.h"
#include "core/formats/level/AssimpReader.h"
#include "core/formats/level/GltfPreparation.h"
#include "core/formats/level/ObjReader.h"
#include "core/model/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {
namespace {

MeshFile readByFormat(QFile &source, const Progress &progress)
{
    const QFileInfo info(source);
    const QString suffix = info.suffix().toLower();
    if (suffix != u"obj")
        return readWithAssimp(suffix == u"fbx" ? source.readAll() : prepareGltf(source.readAll(), info.dir()),
                              source.fileName(), progress);
    Result<QString> text = textOf(source.readAll(), {}, LostLetters::Allow);
    if (!text)
        throw FileException(text.error().place, text.error().problem, text.error().remedy);
    MeshFile file = assembleMeshes(readObj(std::exchange(*text, {}), progress));
    file.statesUnits = false;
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
    return catchErrors(path, [&] { return readByFormat(source, progress); });
}

} // namespace dryfire
