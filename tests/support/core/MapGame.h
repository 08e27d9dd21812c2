#pragma once

#include "core/analysis/level/LevelBuilder.h"
#include "tests/support/core/PackageDraft.h"

#include <QTemporaryDir>

namespace dryfire::test {

/// A base for tests that write a game with one map, and trace through it.
class MapGame
{
protected:
    /// Begins again with an empty game.
    void startGame();
    QString game() const { return m_folder->path(); }
    /// Writes the map the first time, and reads it.
    Scene open();
    void writeMesh(const std::string &path, const Properties &geometry, Properties setup = {}) const;

    /// The name of the first thing that a line meets, and where, as in "Wall 100 0 50".
    static QString trace(const Scene &scene, const Vector &from, const Vector &to, const std::string &channel = "Pawn");
    static QString down(const Scene &scene, double x, double y, const std::string &channel = "Pawn");

    std::optional<QTemporaryDir> m_folder;
    std::optional<MapPackage> m_map;
    Project m_project;
    AssetId m_level = AssetId::None;
    LevelFiles m_files;
};

} // namespace dryfire::test
