#pragma once

#include "core/model/Error.h"
#include "core/model/LevelAssets.h"

#include <QString>

#include <vector>

namespace dryfire {

/// What came of actors that were copied in Unreal's level editor.
struct PastedActors
{
    struct Unknown
    {
        std::string actor;
        /// A sentence that names its mesh, if it has one.
        std::string reason;
    };

    std::vector<Shape> shapes;
    std::vector<Unknown> unknown;
    std::vector<std::string> warnings;
};

bool looksLikeActors(const QString &text);
/// Actors that show one of Unreal's basic or prototyping meshes become shapes.
Result<PastedActors> parseActors(const QString &text);

} // namespace dryfire
