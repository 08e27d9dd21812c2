#include "core/model/FieldBinding.h"
#include "core/model/FieldTables.h"
#include "core/model/RecoilAssets.h"

#include <iterator>

namespace dryfire {

namespace {

using SettingsTest = std::function<bool(const CurveRecoilSettings &)>;

std::function<bool(const Asset &)> forCurveRecoil(const SettingsTest &test = {})
{
    return [test](const Asset &asset) {
        const Weapon &weapon = *asset.as<Weapon>();
        return weapon.model == RecoilModelId::Curve && (!test || test(weapon.curves));
    };
}

/// A random kick rises and recovers as curve recoil does.
Field alsoForRandomKick(Field field)
{
    field.appliesTo = [forCurves = field.appliesTo](const Asset &asset) {
        Weapon asCurves = *asset.as<Weapon>();
        if (asCurves.model == RecoilModelId::Random)
            asCurves.model = RecoilModelId::Curve;
        return forCurves(asCurves);
    };
    return field;
}

template <auto... path>
Field bindCurveRecoilField(Field field, const SettingsTest &test = {})
{
    field.appliesTo = forCurveRecoil(test);
    return bindField<Weapon, &Weapon::curves, path...>(std::move(field));
}

struct AxisKeys
{
    std::string_view group;
    std::string_view curve;
    std::string_view channel;
    std::string_view scale;
    std::string_view reading;
};

template <auto curve, auto axis>
std::vector<Field> axisFields(const AxisKeys &keys)
{
    return {
        bindField<Weapon, curve>({.key = keys.curve,
                                  .label = "Curve",
                                  .group = keys.group,
                                  .takesAnyCurve = true,
                                  .appliesTo = forCurveRecoil(),
                                  .help = "The two axes may share a CurveVector, or have a CurveFloat each. An axis "
                                          "without a curve stays at 0."}),
        bindCurveRecoilField<axis, &RecoilAxis::channel>(
            {.key = keys.channel,
             .label = "Channel",
             .group = keys.group,
             .choices = {{"x", "X"}, {"y", "Y"}, {"z", "Z"}},
             .help = "The channel of a CurveVector that the game reads. A CurveFloat has only one."}),
        bindCurveRecoilField<axis, &RecoilAxis::scale>(
            {.key = keys.scale,
             .label = "Scale",
             .group = keys.group,
             .unit = "×",
             .minimum = -1e6,
             .maximum = 1e6,
             .help = "Turns the curve's values into degrees. It is 1 in a game that sets the control rotation, and "
                     "-2.5 for pitch and 2.5 for yaw in one that adds controller input."}),
        bindCurveRecoilField<axis, &RecoilAxis::reading>(
            {.key = keys.reading,
             .label = "Holds",
             .group = keys.group,
             .choices = {{"position", "A position"}, {"step", "A step"}, {"per_frame", "Per frame"}},
             .help = "Whether the curve holds where the aim is, what one shot adds, or what each frame adds."}),
    };
}

std::vector<Field> clockFields()
{
    using Settings = CurveRecoilSettings;
    const SettingsTest countsShots = [](const Settings &settings) { return settings.clock == RecoilClock::Shots; };
    return {
        bindCurveRecoilField<&Settings::clock>(
            {.key = "clock",
             .label = "X counts",
             .group = "Clock",
             .choices = {{"shots", "Shots"}, {"burst_seconds", "Burst seconds"}, {"shot_seconds", "Shot seconds"}},
             .help = "Whether the curves run over the shots of a burst, the seconds since its first shot, or the "
                     "seconds since the latest shot."}),
        bindCurveRecoilField<&Settings::xStart>({.key = "x_start",
                                                 .label = "X starts at",
                                                 .group = "Clock",
                                                 .unit = "X",
                                                 .minimum = -1e6,
                                                 .maximum = 1e6,
                                                 .step = 0.002,
                                                 .help = "The X at which the first shot reads the curves."}),
        bindCurveRecoilField<&Settings::xStep>({.key = "x_step",
                                                .label = "X per shot",
                                                .group = "Clock",
                                                .unit = "X",
                                                .minimum = 0,
                                                .maximum = 1e6,
                                                .step = 0.002,
                                                .help = "How far X goes on with each shot, when it counts shots. It is "
                                                        "often 1, 0.1 or the time between shots."},
                                               countsShots),
        bindCurveRecoilField<&Settings::length>(
            {.key = "curve_length",
             .label = "Stops after",
             .group = "Clock",
             .unit = "s",
             .minimum = 0,
             .maximum = 1e6,
             .step = 0.005,
             .help = "A position or a per-frame curve that runs over seconds stops then. At 0 it never does."},
            std::not_fn(countsShots)),
        bindCurveRecoilField<&Settings::rise>(
            {.key = "rise",
             .label = "Rise",
             .group = "Clock",
             .unit = "s",
             .minimum = 0,
             .maximum = 3600,
             .step = 0.002,
             .help = "What a shot adds arrives over this time. The next shot discards the rest."}),
        bindCurveRecoilField<&Settings::recovery>(
            {.key = "recovery",
             .label = "Kind",
             .group = "Recovery",
             .choices = {{"none", "None"}, {"exponential", "Exponential"}, {"curve", "By a curve"}},
             .help = "How the aim comes back, from the reset time after a burst's last shot."}),
        bindCurveRecoilField<&Settings::recoverySpeed>(
            {.key = "recovery_speed",
             .label = "Speed",
             .group = "Recovery",
             .unit = "/s",
             .minimum = 0,
             .maximum = 1000,
             .step = 0.05,
             .help = "At 10, about a third of the recoil is left after 0.1 s."},
            [](const Settings &settings) { return settings.recovery == CurveRecovery::Exponential; }),
        bindField<Weapon, &Weapon::recoveryCurve>(
            {.key = "recovery_curve",
             .label = "Curve",
             .group = "Recovery",
             .takesAnyCurve = true,
             .appliesTo =
                 forCurveRecoil([](const Settings &settings) { return settings.recovery == CurveRecovery::Curve; }),
             .help = "The share that has been recovered, from 0 to 1, over seconds."}),
    };
}

} // namespace

std::vector<Field> curveRecoilFields()
{
    std::vector<Field> fields = axisFields<&Weapon::pitchCurve, &CurveRecoilSettings::pitch>(
        {"Pitch", "pitch_curve", "pitch_channel", "pitch_scale", "pitch_reading"});
    std::ranges::copy(axisFields<&Weapon::yawCurve, &CurveRecoilSettings::yaw>(
                          {"Yaw", "yaw_curve", "yaw_channel", "yaw_scale", "yaw_reading"}),
                      std::back_inserter(fields));
    std::ranges::copy(clockFields(), std::back_inserter(fields));
    for (Field &field : fields) {
        if (field.key == "rise" || field.key.starts_with("recovery"))
            field = alsoForRandomKick(field);
    }
    return fields;
}

} // namespace dryfire
