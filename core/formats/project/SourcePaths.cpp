#include "core/formats/project/SourcePaths.h"

#include "core/files/FileSystem.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/model/RecoilAssets.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr std::string_view markPrefix = "outside:";

std::string markOf(const std::string &path)
{
    constexpr std::size_t digits = 16;
    const QFileInfo source(toQString(path));
    const QString digested = caseOfPaths == Qt::CaseSensitive ? source.filePath() : source.filePath().toLower();
    // A folder's name may be a person's too.
    return fmt::format(
        "{}{}/{}", markPrefix, fingerprintOf(digested.toUtf8()).substr(0, digits),
        fileKindOf(source.fileName().section(u'#', 0, 0)) == FileKind::Unknown ? "" : source.fileName().toStdString());
}

} // namespace

std::string storedSourceOf(const std::string &path, const FieldContext &context)
{
    if (path.empty() || path.starts_with(markPrefix))
        return path;
    const QString source = toQString(path);
    const QString relative = context.folder.relativePathOf(source);
    const QString game = toQString(settingsOf(context.project).gameFolder);
    const bool isInProject = QDir::isRelativePath(relative) && relative != ".." && !relative.startsWith("../");
    // A project without a game is compared with, and applied to, the single assets that it came from.
    const bool isKept =
        isInProject || (game.isEmpty() ? fileKindOf(source) == FileKind::Asset : isInside(source, game));
    return isKept ? relative.toStdString() : markOf(path);
}

std::string resolveSource(const std::string &stored, const ProjectFolder &folder)
{
    return stored.empty() || stored.starts_with(markPrefix)
        ? stored
        : folder.resolve(toQString(stored).replace(u'\\', u'/')).toStdString();
}

void recallSource(Project &project, const std::string &path)
{
    const std::string mark = markOf(path);
    for (const auto &asset : std::vector(project.assets())) {
        if (asset->as<CurveAsset>() && asset->as<CurveAsset>()->sourceFile == mark)
            project.update<CurveAsset>(asset->id, [&](CurveAsset &curve) { curve.sourceFile = path; });
    }
    if (const auto known = project.ancestors().find(mark); known != project.ancestors().end()) {
        for (const auto &[address, ancestor] : std::map(known->second)) {
            project.setAncestor(mark, address, std::nullopt);
            project.setAncestor(path, address, ancestor);
        }
    }
}

} // namespace dryfire
