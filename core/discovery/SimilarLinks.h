#pragma once

#include "core/formats/profile/Profile.h"
#include "core/model/Field.h"
#include "core/unreal/values/StoredValues.h"

namespace dryfire {

/// A number of the game, and the asset whose setting is to be linked to it.
struct NumberChoice
{
    AssetId asset = AssetId::None;
    unreal::ListedNumber number;
};

/// Finds the same property for every other asset of the kind, in the package, row or map entry that is named most like
/// that asset. An asset that no name fits better than the rest is left out. The given choice comes first.
std::vector<NumberChoice> choicesLike(const Project &project, const NumberChoice &given,
                                      const std::vector<unreal::ListedNumber> &numbers);

/// Whether each of the words, in any letter case, is somewhere in the address.
bool hasAllWords(const Address &address, const QString &words);
/// Games store a fire rate as shots a minute, as shots a second, or as the time between shots. This goes by the
/// property's name and size, and leaves any other setting unconverted.
Conversion likelyConversion(const Profile &profile, const Field &field, const unreal::ListedNumber &number);
/// Sorts by how well each name fits the setting, and how near each number is to the asset.
void putLikelyFirst(const Profile &profile, const Asset &asset, const Field &field,
                    std::vector<unreal::ListedNumber> &numbers);

/// Links the same setting of each asset, and gives it the game's value.
void linkToChoices(Project &project, const Field &field, const Conversion &conversion,
                   const std::vector<NumberChoice> &choices);

} // namespace dryfire
