#pragma once

#include "core/model/FieldBinding.h"
#include "core/model/LevelAssets.h"
#include "core/model/Limits.h"

namespace dryfire {

template <typename T>
Field locationField(std::string_view help)
{
    return bindField<T, &T::location>({.key = "location",
                                       .label = "Location",
                                       .group = "Transform",
                                       .unit = "cm",
                                       .minimum = -limits::coordinate,
                                       .maximum = limits::coordinate,
                                       .step = 1,
                                       .help = help});
}

template <typename T>
Field rotationField(std::string_view help)
{
    return bindField<T, &T::rotation>({.key = "rotation",
                                       .label = "Rotation",
                                       .group = "Transform",
                                       .unit = "°",
                                       .minimum = -360,
                                       .maximum = 360,
                                       .step = 0.25,
                                       .help = help});
}

template <typename T>
Field levelField()
{
    return bindField<T, &T::level>({.key = "level",
                                    .label = "Level",
                                    .group = "Transform",
                                    .target = AssetKind::Level,
                                    .help = "The level that it stands in. With none, that is the main level."});
}

template <typename T>
Field channelField(std::string_view group, std::string_view help)
{
    return bindField<T, &T::channel>(
        {.key = "channel", .label = "Channel", .group = group, .namesChannel = true, .help = help});
}

template <typename T>
Field playerField(std::string_view help)
{
    return bindField<T, &T::player>({.key = "player",
                                     .label = "Player",
                                     .group = "Audit",
                                     .target = AssetKind::ClimbSettings,
                                     .isEditorOnly = true,
                                     .help = help});
}

/// A distance in centimetres.
inline Field length(std::string_view key, std::string_view label, std::string_view group, double minimum,
                    std::string_view help)
{
    return {.key = key,
            .label = label,
            .group = group,
            .unit = "cm",
            .minimum = minimum,
            .maximum = 100'000,
            .step = 0.5,
            .help = help};
}

template <typename T>
Field sourceHashField()
{
    return bindField<T, &T::sourceHash>({.key = "source_hash",
                                         .label = "Fingerprint",
                                         .group = "File",
                                         .isEditorOnly = true,
                                         .appliesTo = [](const Asset &) { return false; },
                                         .help = "It tells the next import whether the file has changed."});
}

} // namespace dryfire
