#include "core/formats/FileKinds.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace dryfire {

namespace {

struct KnownSuffix
{
    const char *suffix;
    FileKind kind;
};

constexpr std::array<KnownSuffix, 15> knownSuffixes{{{"uproject", FileKind::UnrealProject},
                                                     {"umap", FileKind::Map},
                                                     {"uasset", FileKind::Asset},
                                                     {"obj", FileKind::Mesh},
                                                     {"gltf", FileKind::Mesh},
                                                     {"glb", FileKind::Mesh},
                                                     {"fbx", FileKind::Mesh},
                                                     {"json", FileKind::JsonText},
                                                     {"csv", FileKind::Table},
                                                     {"tsv", FileKind::Table},
                                                     {"txt", FileKind::PlainText},
                                                     {"png", FileKind::Picture},
                                                     {"jpg", FileKind::Picture},
                                                     {"jpeg", FileKind::Picture},
                                                     {"bmp", FileKind::Picture}}};

} // namespace

FileKind fileKindOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found =
        std::ranges::find_if(knownSuffixes, [&](const KnownSuffix &known) { return suffix == known.suffix; });
    return found == knownSuffixes.end() ? FileKind::Unknown : found->kind;
}

QString fileFilter(const QString &label, const std::vector<FileKind> &kinds)
{
    QStringList patterns;
    for (const auto &[suffix, kind] : knownSuffixes) {
        if (kinds.empty() || std::ranges::count(kinds, kind) > 0)
            patterns.push_back(QString("*.") + suffix);
    }
    return label + " (" + patterns.join(u' ') + ')';
}

} // namespace dryfire
