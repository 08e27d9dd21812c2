#pragma once

#include "core/unreal/GameFolder.h"

// Registers gameplay tags in a game's Config folder. Unreal warns of a tag that is not registered, and may clear it.
namespace dryfire {

/// Says why this cannot be a gameplay tag. The text is empty if it can.
std::string whyIllegalTag(const std::string &tag);

QString tagsFileOf(const GameFolder &game);
/// Looks in the Config folder only. A tag that is declared in C++ is not found, and registering it again does no harm.
bool isTagRegistered(const GameFolder &game, const std::string &tag);

/// The content of DefaultGameplayTags.ini with a line for the tag. Every other byte stays as it was.
QByteArray withTagRegistered(const QByteArray &ini, const std::string &tag);

} // namespace dryfire
