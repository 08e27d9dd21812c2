#include "core/sync/bindings/UnlinkedBindings.h"

#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/merge/ChangeWording.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

/// Recoil data does not hold these, and a designer sets them in whatever makes the weapon a gun.
bool belongsToGun(const Field *field)
{
    constexpr std::array keys{"fire_rate", "magazine", "shot_times", "pellets"};
    return field->group == "Damage" || std::ranges::count(keys, field->key) > 0;
}

class UnlinkedSettings final : public Binding
{
public:
    UnlinkedSettings(const Project &project, const Asset &subject, const std::optional<GameValues> &found)
        : m_imported(found.value_or(subject.asImported.value_or(GameValues())))
        , m_isWeaponOfGame(subject.as<Weapon>() && subject.asImported)
    {
        asset = {subject.kind(), subject.name};
        id = subject.id;
        access = Access::None;
        ours.emplace();
        theirs.emplace();
        ancestor = {subject.kind()};
        for (const Field &field : assetType(subject.kind()).fields) {
            if (!isUnlinkedSetting(subject, field))
                continue;
            const std::string key(field.key);
            const auto valueIn = [&](const GameValues &imported) {
                return asGameValue(project, field, importedValueOf(project, subject.kind(), field, imported));
            };
            (*ours)[key] = asGameValue(project, field, field.get(subject));
            (*theirs)[key] = valueIn(m_imported);
            ancestor->values[key] = valueIn(subject.asImported.value_or(GameValues()));
        }
        decide();
        local = explain(subject);
    }

    void take(Project &project, const ValueKeys &keys) const override
    {
        for (const Field *field : fieldsAmong(keys)) {
            const FieldValue value = importedValueOf(project, asset.kind, *field, m_imported);
            project.updateAsset(id, [&](Asset &changed) { field->set(changed, value); });
        }
    }

    std::string describe(ChangeState side) const override
    {
        GameValues inGame = *theirs;
        for (const std::string_view gunKey :
             m_isWeaponOfGame ? keysOfGunNumbers() : std::span<const std::string_view>()) {
            if (const std::string key(gunKey); inGame.contains(key) && !m_imported.contains(key))
                inGame[key] = std::string("unknown");
        }
        if (m_isWeaponOfGame && inGame.contains(triggerKey) && !m_imported.contains(triggerKey))
            inGame[triggerKey] = std::string("unknown");
        return describeFields(side, fieldsAmong(keysOf(side)), *ours, inGame);
    }

private:
    std::vector<const Field *> fieldsAmong(const ValueKeys &keys) const
    {
        std::vector<const Field *> fields;
        for (const Field &field : assetType(asset.kind).fields) {
            if (std::ranges::count(keys, field.key) > 0)
                fields.push_back(&field);
        }
        return fields;
    }

    LocalEdit explain(const Asset &subject) const
    {
        const std::vector<const Field *> edited = fieldsAmong(merge.ours);
        const auto has = [&](std::string_view key) { return std::ranges::count(merge.ours, key) > 0; };
        if (subject.as<Weapon>() && subject.links.empty() && std::ranges::all_of(edited, belongsToGun))
            return {Locality::ByHand,
                    "Recoil data does not hold that. Set it in the weapon's Blueprint, or link it in Details."};
        std::string reason;
        if (has("model"))
            reason +=
                "The game cannot play another recoil model. Switch Model back, or hand a programmer File > Export. ";
        if (has("random_pitch") || has("random_yaw"))
            reason += "The game's recoil data has no randomness, so the game plays the middle of the cloud. ";
        if (std::ranges::any_of(edited, [](const Field *field) { return canBeLinked(*field); }))
            reason += "No number of the game is linked to that. Link it in Details, or set it in Unreal. ";
        return {Locality::Unreachable,
                reason.empty() ? "Dryfire knows no place for that in the game. Make the change in Unreal."
                               : reason.substr(0, reason.size() - 1)};
    }

    GameValues m_imported;
    bool m_isWeaponOfGame;
};

class ProjectOnlyAsset final : public Binding
{
public:
    ProjectOnlyAsset(const Asset &subject, const LocalEdit &why)
    {
        asset = {subject.kind(), subject.name};
        id = subject.id;
        access = Access::None;
        ours.emplace();
        local = why;
        decide();
    }

    // The game has no side to take or to compare with.
    void take(Project &, const ValueKeys &) const override {}
    std::string describe(ChangeState) const override { return {}; }
};

} // namespace

std::unique_ptr<Binding> bindUnlinkedSettings(const Project &project, const Asset &asset,
                                              const std::optional<GameValues> &found)
{
    return std::make_unique<UnlinkedSettings>(project, asset, found);
}

std::unique_ptr<Binding> bindProjectOnly(const Asset &asset, const LocalEdit &why)
{
    return std::make_unique<ProjectOnlyAsset>(asset, why);
}

bool isUnlinkedSetting(const Asset &asset, const Field &field)
{
    // A seed and a colour only choose how something is shown.
    if (field.isEditorOnly || field.key == "seed" || field.type == FieldType::Colour
        || asset.links.contains(std::string(field.key)) || (field.isInRow && mayBeRow(asset)))
        return false;
    const auto *weapon = asset.as<Weapon>();
    if (!weapon || !weapon->isVariant())
        return field.isShownFor(asset);
    Weapon plain = *weapon;
    plain.base = AssetId::None;
    return field.isShownFor(plain);
}

} // namespace dryfire
