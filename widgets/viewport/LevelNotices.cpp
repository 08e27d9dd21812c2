#include "widgets/viewport/LevelNotices.h"

#include "core/analysis/level/MeshPose.h"
#include "widgets/document/LevelSession.h"

namespace dryfire {

std::vector<Caption> noticesAbout(const LevelSession &session)
{
    const Level &level = *session.scene().level;
    const std::vector<const Asset *> withFiles = assetsWithFiles(session.scene().project, level.id);
    std::vector<Caption> notices;
    for (const Asset *asset : withFiles) {
        if (session.files().errorOf(*fileOf(*asset)))
            notices.push_back(
                {Glyph::Warning, ink::warning,
                 QObject::tr("%1 is left out, since its file could not be read. Select it to locate the file.")
                     .arg(asset->name.c_str())
                     .toStdString()});
        else if (const auto *mesh = asset->as<LevelMesh>(); mesh && session.files().has(*fileOf(*mesh))) {
            if (const Result<> extent = checkExtent(*mesh, *session.files().meshes.at(mesh->file)); !extent)
                notices.push_back(
                    {Glyph::Warning, ink::warning,
                     mesh->name + " is left out. " + extent.error().problem + ' ' + extent.error().remedy});
        }
    }
    if (level.objects.empty() && withFiles.empty())
        notices.push_back({.text = QObject::tr("The level is empty. Drop a .umap, an OBJ, a glTF or an FBX file here, "
                                               "paste actors from Unreal, or add shapes.")
                                       .toStdString()});
    else if (level.map && level.visible.bounds().isEmpty())
        notices.push_back({.text = QObject::tr("Nothing in this map collides.").toStdString()});
    return notices;
}

} // namespace dryfire
