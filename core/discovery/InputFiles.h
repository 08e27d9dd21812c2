#pragma once

#include "core/unreal/GameFolder.h"

namespace dryfire {

enum class InputOrigin { Named, InFolder };

struct InputFile
{
    QString path;
    InputOrigin origin;
};

/// The files that an import's arguments stand for, each once. A .uproject stands for the assets and maps of its game
/// and its plugins, and a map of such a game brings that game along.
std::vector<InputFile> listInputs(const QStringList &inputs);
/// Every .uasset and .umap of a game and its plugins, except for the actors that belong to maps.
QStringList packageFilesOf(const GameFolder &game);

struct FolderListing
{
    QStringList packages;
    QStringList folders;
};

/// One step of packageFilesOf(): the packages that lie directly in a folder, and the folders to look in next.
FolderListing listPackagesIn(const QString &folder);

} // namespace dryfire
