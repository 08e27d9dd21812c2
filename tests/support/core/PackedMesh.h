#pragma once

#include "core/world/Triangle.h"
#include "tests/support/core/PackageDraft.h"

namespace dryfire::test {

/// A container around one Kraken block that unpacks to `raw`. Without a block, the raw bytes are stored as they are.
QByteArray oodleContainer(const QByteArray &raw, const QByteArray &block = {});

/// Blocks that were put together by hand, with what each unpacks to. Together they use each way of coding.
struct KrakenExample
{
    QByteArray block;
    QByteArray raw;
};
std::vector<KrakenExample> krakenExamples();

struct MeshDraft
{
    /// The corners are in Unreal's order, and each triangle is a section of its own.
    std::vector<Triangle> triangles;
    Properties ofMesh = {};
    Properties ofBodySetup = {};
};

/// A static mesh as Unreal 5 saves it, which collides by its triangles.
PackageDraft packedMesh(const std::string &path, const MeshDraft &mesh);

} // namespace dryfire::test
