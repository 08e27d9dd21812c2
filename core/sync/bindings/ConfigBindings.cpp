#include "core/sync/bindings/ConfigBindings.h"

#include "core/model/AssetType.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/sync/merge/ChangeWording.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr std::array axisKeys{"pitch", "yaw", "roll"};

GameValues valuesOfSetting(const FieldValue &value)
{
    const auto *triple = std::get_if<Triple>(&value);
    if (!triple)
        return {{numberKey, std::get<double>(value)}};
    GameValues values;
    for (std::size_t axis = 0; axis < axisKeys.size(); ++axis)
        values[axisKeys[axis]] = (*triple)[axis];
    return values;
}

class ConfigBinding final : public Binding
{
public:
    /// `stated` is nothing where no file mentions the setting, and the engine's default then holds.
    ConfigBinding(const Project &project, const LinkedGame &game, const Field &field, const Address &at,
                  const std::optional<FieldValue> &stated)
        : m_field(field)
        , m_isStated(stated.has_value())
    {
        const FieldValue byDefault = field.get(*assetType(AssetKind::Settings).defaults);
        m_inGame = stated.value_or(byDefault);
        m_texts = {GameValues{{std::string(field.key), asGameValue(project, field, field.get(settingsOf(project)))}},
                   GameValues{{std::string(field.key), asGameValue(project, field, m_inGame)}}};
        asset = {AssetKind::Settings, settingsOf(project).name};
        id = Project::settingsId;
        address = at;
        file = childOf(childOf(game.folder()->path(), "Config"), QString::fromStdString(assetNameOf(at.package)));
        origin = game.originOf(file);
        access = Access::ReadOnly;
        ours = valuesOfSetting(field.get(settingsOf(project)));
        theirs = valuesOfSetting(m_inGame);
        ancestor =
            ancestorAt(project, origin, address).value_or(Ancestor{AssetKind::Settings, valuesOfSetting(byDefault)});
        local = {Locality::ByHand,
                 fmt::format("Dryfire only reads the game's Config. Set the {} in Unreal's Project Settings.",
                             fullLabelOf(field))};
        decide();
    }

    void take(Project &project, const ValueKeys &keys) const override
    {
        project.updateAsset(id, [&](Asset &settings) {
            FieldValue value = m_inGame;
            for (std::size_t axis = 0; m_field.type == FieldType::Numbers && axis < axisKeys.size(); ++axis) {
                if (std::ranges::count(keys, axisKeys[axis]) == 0)
                    std::get<Triple>(value)[axis] = std::get<Triple>(m_field.get(settings))[axis];
            }
            m_field.set(settings, value);
        });
    }

    std::string describe(ChangeState side) const override
    {
        return describeFields(side, {&m_field}, m_texts[0], m_texts[1]);
    }

    std::function<void(Project &)> followUp(const QByteArray *) const override
    {
        return [key = std::string(m_field.key), at = address, isStated = m_isStated](Project &project) {
            project.updateAsset(Project::settingsId, [&](Asset &settings) {
                settings.links.erase(key);
                if (isStated)
                    settings.links[key] = {at, {}, ValueSource::Config};
            });
        };
    }

private:
    const Field &m_field;
    bool m_isStated;
    FieldValue m_inGame;
    /// These are the project's and the game's value, as they are put into words.
    std::array<GameValues, 2> m_texts;
};

} // namespace

void bindConfig(const Project &project, const LinkedGame &game, Bindings &bindings)
{
    if (!game.folder() || !game.config())
        return;
    const auto bind = [&](const char *key, const Address &address, const std::optional<FieldValue> &stated) {
        if (const Field &field = *assetType(AssetKind::Settings).field(key); !stated || field.validate(*stated))
            bindings.push_back(std::make_unique<ConfigBinding>(project, game, field, address, stated));
    };
    const std::optional<Rotator> &scale = game.config()->inputScale;
    bind("gravity", {"/Config/DefaultEngine.ini", {}, "DefaultGravityZ"}, game.config()->gravity);
    bind("input_scale", {"/Config/DefaultInput.ini", {}, "bEnableLegacyInputScales"},
         scale ? std::optional<FieldValue>(Triple{scale->pitch, scale->yaw, scale->roll}) : std::nullopt);
}

} // namespace dryfire
