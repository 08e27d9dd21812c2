#pragma once

#include "core/analysis/level/Level.h"

#include <functional>

namespace dryfire {

/// An error fails a build. A note is worth knowing and may well be meant.
enum class Severity { Error, Warning, Note };

struct QuickFix
{
    std::string label;
    std::function<void(Project &)> apply;
};

struct Issue
{
    /// As the command line reports it, such as "loop_jump".
    std::string_view code;
    Severity severity = Severity::Warning;
    AssetId asset = AssetId::None;
    std::string message = {};
    std::optional<QuickFix> fix = {};
};

std::string_view keyOf(Severity severity);

std::vector<Issue> checkRecoil(const Project &project);
/// Every check, the gravest issues first. Meshes whose files failed in the library are reported too.
std::vector<Issue> checkProject(const Scene &scene, const MeshLibrary &library);

} // namespace dryfire
