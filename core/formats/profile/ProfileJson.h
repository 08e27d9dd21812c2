#pragma once

#include "core/files/text/JsonNode.h"
#include "core/formats/profile/Profile.h"

namespace dryfire {

/// Adds one file's content to a profile. This throws FileException.
void readProfile(const JsonNode &root, Profile &profile);

/// The text of a game's profile with these weapons confirmed. All else that `present` has is kept, and it may be empty.
/// This throws FileException.
QByteArray withConfirmedWeapons(const QString &present, const std::vector<ConfirmedWeapon> &weapons);

} // namespace dryfire
