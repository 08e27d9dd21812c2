#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

namespace {

template <auto end>
Field bindKickEnd(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, &Weapon::randomKick, end>(
        {.key = key,
         .label = label,
         .group = "Random kick",
         .unit = "°",
         .minimum = -90,
         .maximum = 90,
         .step = 0.005,
         .appliesTo = [](const Asset &asset) { return asset.as<Weapon>()->model == RecoilModelId::Random; },
         .help = help});
}

} // namespace

std::vector<Field> randomKickFields()
{
    return {
        bindKickEnd<&RandomKick::pitchMin>("pitch_min", "Least up", "The least that a shot raises the aim."),
        bindKickEnd<&RandomKick::pitchMax>("pitch_max", "Most up",
                                           "The most that a shot raises the aim. Equal ends give a constant kick."),
        bindKickEnd<&RandomKick::yawMin>("yaw_min", "Least right",
                                         "The least that a shot turns the aim right. Below 0 it turns left."),
        bindKickEnd<&RandomKick::yawMax>("yaw_max", "Most right", "The most that a shot turns the aim right."),
    };
}

} // namespace dryfire
