#include "core/sync/import/WeaponChoices.h"

#include "core/analysis/spray/CurveReadings.h"
#include "core/files/FileException.h"
#include "core/files/FileWrites.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/profile/ProfileJson.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/UnknownNumbers.h"

#include <QDir>
#include <QFileInfo>

namespace dryfire {

namespace {

bool readsCurve(const FoundWeapon &found)
{
    return holds(found.values, "model", std::string("curve"));
}

} // namespace

Weapon weaponAsFound(const Project &project, const FoundWeapon &found, AssetId projectile)
{
    Weapon weapon;
    if (found.tag.empty())
        weapon.model = RecoilModelId::None;
    weapon.projectile = projectile;
    for (const auto &[key, value] : found.values) {
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        field.set(weapon, importedValueOf(project, AssetKind::Weapon, field, found.values));
    }
    return weapon;
}

void guessReading(const Project &project, FoundWeapon &found)
{
    if (!readsCurve(found) || found.confirmed.contains(readingKey))
        return;
    const auto curveUnder = [&](const char *key) {
        const CurveAsset *curve =
            found.curves.contains(key) ? findCurveAt(project, found.curves.at(key).curve) : nullptr;
        return curve ? curve->id : AssetId::None;
    };
    if (curveUnder("pitch_curve") == AssetId::None)
        return;
    const AssetType &type = assetType(AssetKind::Weapon);
    Weapon firing;
    firing.asImported = found.values;
    for (const FoundSetting &setting : found.settings)
        setAsNumber(firing, *type.field(setting.key),
                    settingFor(*type.field(setting.key), setting.link.conversion, setting.stored));
    const std::vector<PlausibleReading> readings =
        plausibleReadings(project, curveUnder("pitch_curve"), curveUnder("yaw_curve"), firing);
    for (const std::string_view key : readings.empty() ? std::span<const std::string_view>() : keysOfReading())
        found.values[std::string(key)] =
            asGameValue(project, *type.field(key), type.field(key)->get(readings.front().weapon));
}

void followConfirmed(Project &project, AssetId id, const FoundWeapon &found)
{
    for (const std::string &key : found.confirmed) {
        const Asset &weapon = *project.find(id);
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        const auto link = weapon.links.find(key);
        if (link == weapon.links.end() || link->second.isChosen || !canBeLinked(field))
            continue;
        const FoundSetting *setting = found.setting(key);
        const bool isSame = setting && setting->link.address == link->second.address
            && setting->link.conversion == link->second.conversion;
        // An edit that has not been applied stays, with the link that it was made for.
        const std::optional<FieldValue> inGame = gameValueOf(project, weapon, field);
        if (!isSame && inGame
            && agree(asGameValue(project, field, *inGame), asGameValue(project, field, field.get(weapon))))
            chooseNumber(project, id, key, setting);
    }
    if (found.confirmed.contains(readingKey))
        project.updateAsset(id, [](Asset &weapon) { weapon.unknown.erase(readingKey); });
}

void keepChosenReading(const Weapon &weapon, FoundWeapon &found)
{
    if (!readsCurve(found) || !weapon.asImported || isUnknown(weapon, readingKey)
        || found.confirmed.contains(readingKey))
        return;
    for (const std::string_view readingPart : keysOfReading()) {
        const std::string key(readingPart);
        if (found.values.erase(key); weapon.asImported->contains(key))
            found.values[key] = weapon.asImported->at(key);
    }
}

std::vector<const Field *> openDoubts(const Project &project, const ImportedWeapon &weapon)
{
    std::vector<const Field *> fields;
    const Asset *asset = project.find(weapon.id);
    for (const std::string_view gunKey : asset ? keysOfGunNumbers() : std::span<const std::string_view>()) {
        const std::string key(gunKey);
        const auto link = asset->links.find(key);
        if (weapon.found.doubtful.contains(key)
            && (link == asset->links.end() ? isUnknown(*asset, key) : !link->second.isChosen))
            fields.push_back(assetType(AssetKind::Weapon).field(key));
    }
    return fields;
}

void chooseNumber(Project &project, AssetId id, const std::string &key, const FoundSetting *choice)
{
    const AssetType &type = assetType(AssetKind::Weapon);
    const Field &field = *type.field(key);
    if (choice)
        return linkToNumber(project, id, field, choice->link, choice->stored);
    project.updateAsset(id, [&](Asset &weapon) {
        weapon.links.erase(key);
        weapon.unknown.insert(key);
        field.set(weapon, field.get(*type.defaults));
    });
}

const FoundSetting *sameChoiceFor(const FoundWeapon &sibling, const FoundSetting &choice)
{
    const auto candidates = sibling.candidates.find(choice.key);
    if (candidates == sibling.candidates.end())
        return nullptr;
    const auto same = std::ranges::find_if(candidates->second, [&](const FoundSetting &candidate) {
        return candidate.link.address.property == choice.link.address.property
            && candidate.link.conversion == choice.link.conversion;
    });
    return same == candidates->second.end() ? nullptr : &*same;
}

ConfirmedWeapon confirmationOf(const Project &project, const ImportedWeapon &weapon)
{
    const auto *asset = project.find<Weapon>(weapon.id);
    ConfirmedWeapon confirmed{weapon.found.definition.address(), asset != nullptr};
    if (!asset)
        return confirmed;
    for (const std::string_view gunKey : keysOfGunNumbers()) {
        const std::string key(gunKey);
        if (const auto link = asset->links.find(key);
            link != asset->links.end() && link->second.source != ValueSource::PossiblyCpp)
            confirmed.links[key] = link->second;
        else if (link == asset->links.end()
                 && (weapon.found.candidates.contains(key) || weapon.found.confirmed.contains(key)))
            confirmed.links[key] = std::nullopt;
    }
    if (!readsCurve(weapon.found) || isUnknown(*asset, readingKey))
        return confirmed;
    for (const std::string_view key : keysOfReading()) {
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        confirmed.values[std::string(key)] =
            asGameValue(project, field, gameValueOf(project, *asset, field).value_or(field.get(*asset)));
    }
    return confirmed;
}

Result<> saveConfirmed(const QString &gameFolder, const std::vector<ConfirmedWeapon> &weapons)
{
    const QString path = profileFileOf(gameFolder);
    // A profile that has a mistake is not written over.
    return profileOfGame(gameFolder)
        .and_then([&](const Profile &) { return QFileInfo::exists(path) ? readTextFile(path) : Result<QString>(); })
        .and_then([&](const QString &present) {
            return catchErrors(path, [&] { return withConfirmedWeapons(present, weapons); });
        })
        .and_then([&](const QByteArray &bytes) {
            QDir().mkpath(QFileInfo(path).path());
            return writeFile(path, bytes);
        });
}

} // namespace dryfire
