#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/RecoilAssets.h"

namespace dryfire {

namespace {

template <auto member>
Field bindWait(std::string_view key, std::string_view label, std::string_view help)
{
    return bindField<Weapon, member>(
        {.key = key, .label = label, .group = "Handling", .unit = "s", .minimum = 0, .maximum = 3600, .help = help});
}

} // namespace

std::vector<Field> handlingFields()
{
    return {
        bindField<Weapon, &Weapon::fireMode>({.key = "fire_mode",
                                              .label = "Trigger",
                                              .group = "Handling",
                                              .choices = {{"auto", "Automatic"}, {"semi", "Semi-automatic"}},
                                              .isChoiceBySwitch = true,
                                              .help = "A semi-automatic weapon needs a click for each shot or burst."}),
        bindWait<&Weapon::reloadTime>(
            "reload_time", "Reload",
            "From a magazine's last shot until the trigger can be pulled again. At 0, a fight ends with the magazine."),
        bindWait<&Weapon::fireDelay>(
            "fire_delay", "Fire delay",
            "From the trigger to the first shot, as for a charge or an open bolt. It is paid again after a reload."),
        bindWait<&Weapon::aimTime>("aim_time", "Time to aim", "A player who fires aimed waits this long first."),
        bindField<Weapon, &Weapon::bulletSpeed>({.key = "bullet_speed",
                                                 .label = "Bullet speed",
                                                 .group = "Handling",
                                                 .unit = "cm/s",
                                                 .minimum = 0,
                                                 .maximum = 1e9,
                                                 .step = 100,
                                                 .help = "At 0, a bullet arrives at once."}),
    };
}

} // namespace dryfire
