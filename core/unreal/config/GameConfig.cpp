#include "core/unreal/config/GameConfig.h"

#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/mechanics/ControlShake.h"
#include "core/unreal/ObjectText.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dryfire::unreal {

namespace {

/// Unreal writes some numbers as C++ would, such as 2.5f.
std::optional<double> iniNumber(QString text)
{
    return parseNumber(text.remove(u'f'));
}

std::string packageInObjectPath(const QString &path)
{
    return path.section(u'.', 0, 0).toStdString();
}

void readEngineIni(const IniFile &engine, GameConfig &config)
{
    const QString physics = "/Script/Engine.PhysicsSettings";
    const QString maps = "/Script/EngineSettings.GameMapsSettings";
    config.collision = CollisionProfiles(engine);
    config.usesTrianglesByDefault = engine.value(physics, "DefaultShapeComplexity") == "CTF_UseComplexAsSimple";
    if (const std::optional<double> upwards = iniNumber(engine.value(physics, "DefaultGravityZ")))
        config.gravity = -*upwards + 0.0;
    for (const char *key : {"EditorStartupMap", "GameDefaultMap"}) {
        if (const QString map = engine.value(maps, key); !map.isEmpty())
            config.startupMaps.push_back(packageInObjectPath(map));
    }
    const QString mode = engine.value(maps, "GlobalDefaultGameMode");
    config.gameMode = {packageInObjectPath(mode), mode.section(u'.', -1).toStdString()};
}

/// The scales of the player controller may stand in either file.
std::optional<Rotator> inputScaleIn(const IniFile &input, const IniFile &game, const QStringList &ownControllers)
{
    const QString settings = "/Script/Engine.InputSettings";
    const QString controller = "/Script/Engine.PlayerController";
    const QString isLegacy = input.value(settings, "bEnableLegacyInputScales");
    if (isLegacy.compare("False", Qt::CaseInsensitive) == 0)
        return Rotator{1, 1, 1};
    std::optional<Rotator> scale = isLegacy.isNull() ? std::nullopt : std::optional(legacyInputScale);
    for (const auto &[key, axis] : {std::pair("InputPitchScale", &Rotator::pitch),
                                    {"InputYawScale", &Rotator::yaw},
                                    {"InputRollScale", &Rotator::roll}}) {
        QStringList texts{input.value(settings, key), input.value(controller, key), game.value(controller, key)};
        for (const QString &section : ownControllers)
            texts.push_back(game.value(section, key));
        for (const QString &text : std::as_const(texts)) {
            if (const std::optional<double> number = iniNumber(text)) {
                scale = scale.value_or(legacyInputScale);
                (*scale).*axis = *number;
            }
        }
    }
    return scale;
}

} // namespace

Result<GameConfig> readGameConfig(const GameFolder &game, const QStringList &ownControllers)
{
    GameConfig config;
    std::vector<IniFile> files;
    for (const char *name : {"DefaultEngine.ini", "DefaultInput.ini", "DefaultGame.ini"}) {
        const QString path = childOf(childOf(game.path(), "Config"), name);
        const Result<IniFile> file =
            (QFileInfo::exists(path) ? readTextFile(path, LostLetters::Allow) : QString())
                .and_then([&](const QString &text) { return catchErrors(path, [&] { return IniFile(text); }); });
        if (!file)
            return failure(file.error());
        files.push_back(*file);
        config.files.push_back(path);
    }
    readEngineIni(files[0], config);
    static const QRegularExpression actionName(R"(ActionName="?([^",)]+))");
    for (const QString &line : files[1].values("/Script/Engine.InputSettings", "ActionMappings"))
        config.actions.push_back(actionName.match(line).captured(1).toStdString());
    config.inputScale = inputScaleIn(files[1], files[2], ownControllers);
    return config;
}

} // namespace dryfire::unreal
