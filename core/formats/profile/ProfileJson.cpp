#include "core/formats/profile/ProfileJson.h"

#include "core/files/Text.h"
#include "core/formats/project/LinkJson.h"
#include "core/model/AssetType.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurveEnumNames.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

constexpr std::string_view profileFormat = "dryfire-profile";

std::vector<JsonNode> itemsUnder(const JsonNode &node, std::string_view key)
{
    if (!node.has(key))
        return {};
    return node[key].value().is_array() ? node[key].items() : std::vector{node[key]};
}

std::vector<std::pair<std::string, JsonNode>> membersUnder(const JsonNode &node, std::string_view key)
{
    std::vector<std::pair<std::string, JsonNode>> members;
    if (!node.has(key))
        return members;
    const JsonNode object = node[key];
    if (!object.value().is_object())
        object.fail("This must be an object.", "Put its members between { and }.");
    for (const auto &member : object.value().items())
        members.emplace_back(member.key(), JsonNode(member.value(), object.place() + '.' + member.key()));
    return members;
}

std::vector<std::string> textsOf(const JsonNode &node)
{
    std::vector<std::string> texts;
    std::ranges::transform(node.value().is_array() ? node.items() : std::vector{node}, std::back_inserter(texts),
                           &JsonNode::text);
    return texts;
}

const Field &fieldNamed(AssetKind kind, const std::string &key, const JsonNode &node)
{
    const Field *field = assetType(kind).field(key);
    if (!field)
        node.fail(fmt::format("There is no setting \"{}\".", key), "Use a key from the settings page of the manual.");
    return *field;
}

void requireLinkable(const Field &field, const JsonNode &node)
{
    if (!canBeLinked(field) && !canLinkReference(field) && field.key != "projectile")
        node.fail(fmt::format("The setting \"{}\" cannot be linked.", field.key),
                  "Name a number, a switch or a curve.");
}

QRegularExpression patternOf(const JsonNode &node)
{
    const QRegularExpression pattern(toQString(node.text()));
    if (!pattern.isValid())
        node.fail(fmt::format("This is no regular expression ({}).", pattern.errorString().toStdString()),
                  "Correct it.");
    return pattern;
}

std::optional<Conversion> conversionOf(const JsonNode &node)
{
    if (node.has("opposite") && node["opposite"].value() == true)
        return Conversion{Conversion::Form::Opposite};
    if (!node.has("times") && !node.has("over"))
        return std::nullopt;
    const Conversion conversion{node.has("over") ? Conversion::Form::Over : Conversion::Form::Times,
                                node[node.has("over") ? "over" : "times"].number()};
    if (conversion.factor == 0 || (node.has("times") && node.has("over")))
        node.fail("It needs one factor, which is not 0.", "Give either \"times\" or \"over\".");
    return conversion;
}

SettingRule settingRuleOf(const std::string &key, const JsonNode &node)
{
    if (!node.value().is_object())
        return {key, textsOf(node)};
    node.allowOnly({"path", "times", "over", "opposite", "default", "row"});
    return {key, textsOf(node["path"]), conversionOf(node).value_or(Conversion()),
            node.has("default") ? std::optional(node["default"].number()) : std::nullopt,
            node.has("row") ? node["row"].text() : ""};
}

GameValues weaponValuesOf(const JsonNode &node)
{
    GameValues values;
    for (const auto &[key, value] : membersUnder(node, "values")) {
        const Field &field = fieldNamed(AssetKind::Weapon, key, value);
        if (field.type != FieldType::Choice && !canBeLinked(field))
            value.fail("Only a number, a switch or a choice can have a fixed value.", "Remove it.");
        const Project empty;
        const FieldValue read = fieldFromJson(field, value, {empty, {}});
        values[key] = asGameValue(empty, field, read);
    }
    return values;
}

WeaponRule weaponRuleOf(const JsonNode &node)
{
    node.allowOnly({"about", "places", "when", "identity", "row_tag", "settings", "values"});
    WeaponRule rule{.identity = node.has("identity") ? node["identity"].text() : "",
                    .rowTag = node.has("row_tag") ? node["row_tag"].text() : "",
                    .values = weaponValuesOf(node)};
    // A place can use only those before it, so none leads back to itself.
    const auto checkPlaces = [&](const std::vector<std::string> &paths, const JsonNode &where) {
        for (const std::string &path : paths) {
            if (const std::string first = path.substr(0, path.find('/'));
                first.starts_with('$') && !rule.places.contains(first.substr(1)))
                where.fail(fmt::format("There is no place {}.", first), "Define it earlier, under \"places\".");
        }
        return paths;
    };
    for (const auto &[name, paths] : membersUnder(node, "places")) {
        const std::vector<std::string> checked = checkPlaces(textsOf(paths), paths);
        rule.places[name] = checked;
    }
    checkPlaces({rule.identity, rule.rowTag}, node);
    for (const JsonNode &condition : itemsUnder(node, "when"))
        rule.when.push_back(checkPlaces(textsOf(condition), condition));
    if (rule.when.empty())
        node.fail("Nothing says which assets are weapons.",
                  "Add \"when\", with the path of a property that only they have.");
    for (const auto &[key, setting] : membersUnder(node, "settings")) {
        requireLinkable(fieldNamed(AssetKind::Weapon, key, setting), setting);
        checkPlaces(rule.settings.emplace_back(settingRuleOf(key, setting)).paths, setting);
        checkPlaces({rule.settings.back().rowPath}, setting);
    }
    return rule;
}

ConfirmedWeapon confirmedWeaponOf(const JsonNode &node)
{
    node.allowOnly({"package", "row", "is_weapon", "links", "values"});
    ConfirmedWeapon weapon{{node["package"].text(), node.has("row") ? node["row"].text() : ""},
                           !node.has("is_weapon") || node["is_weapon"].value() != false,
                           {},
                           weaponValuesOf(node)};
    for (const auto &[key, link] : membersUnder(node, "links")) {
        requireLinkable(fieldNamed(AssetKind::Weapon, key, link), link);
        weapon.links[key] = link.value().is_null() ? std::nullopt : std::optional(settingLinkFromJson(link));
    }
    return weapon;
}

void readVocabulary(const JsonNode &node, Vocabulary &vocabulary)
{
    node.allowOnly({"names", "uses", "never", "least", "most"});
    for (const auto &[key, clues] : {std::pair("names", &vocabulary.names), {"uses", &vocabulary.uses}}) {
        for (const JsonNode &clue : itemsUnder(node, key)) {
            clue.allowOnly({"match", "weight", "alone", "times", "over"});
            clues->push_back({patternOf(clue["match"]), clue["weight"].number(), conversionOf(clue),
                              clue.has("alone") ? clue["alone"].number() : 0});
        }
    }
    std::ranges::transform(itemsUnder(node, "never"), std::back_inserter(vocabulary.never), patternOf);
    if (node.has("least"))
        vocabulary.least = node["least"].number();
    if (node.has("most"))
        vocabulary.most = node["most"].number();
}

void readRowMembers(const JsonNode &root, Profile &profile)
{
    for (const auto &[section, members] : membersUnder(root, "rows")) {
        const auto type = std::ranges::find(assetTypes(), section, &AssetType::key);
        if (type == assetTypes().end())
            members.fail(fmt::format("There are no rows of \"{}\".", section), "Use weapons or aim_punches.");
        for (const auto &[key, name] : membersUnder(root["rows"], section)) {
            const Field &field = fieldNamed(type->kind, key, name);
            if (!field.isInRow)
                name.fail(fmt::format("Recoil data has no place for \"{}\".", key),
                          "Link it under \"weapons\" instead.");
            std::vector<std::string> &names = profile.rowMembers[&field];
            names.insert(names.begin(), name.text());
        }
    }
}

/// A later profile's rules come before an earlier one's.
void readMapConventions(const JsonNode &root, unreal::MapConventions &conventions)
{
    std::vector<unreal::MapConventions::Role> roles;
    for (const auto &[role, patterns] : membersUnder(root, "actors")) {
        for (const JsonNode &pattern : itemsUnder(root["actors"], role))
            roles.push_back({ActorRole(indexOfName(actorRoleKeys, role, patterns.place())), patternOf(pattern)});
    }
    conventions.roles.insert(conventions.roles.begin(), roles.begin(), roles.end());
    for (const JsonNode &path : itemsUnder(root, "pawn"))
        conventions.pawnPaths.insert(conventions.pawnPaths.begin(), path.text());
}

} // namespace

void readProfile(const JsonNode &root, Profile &profile)
{
    constexpr std::array<std::string_view, 26> kindsOfWords{
        "relevant",  "weapon",       "gun",        "not_weapon",     "abstract",      "unrelated",
        "pawn",      "aside",        "projectile", "not_projectile", "firing",        "start",
        "row_key",   "recoil_curve", "yaw",        "shots",          "instantiation", "plain",
        "part",      "unplayed_map", "vault",      "wall_climb",     "automatic",     "semi_automatic",
        "fire_mode", "seconds"};
    if (!root.value().is_object() || !root.has("format") || root["format"].text() != profileFormat
        || root["version"].number() != 1)
        root.fail("This is not a profile that this Dryfire can read.",
                  "Begin it with \"format\": \"dryfire-profile\", \"version\": 1.");
    root.allowOnly({"format", "version", "about", "rows", "components", "controllers", "words", "vocabulary", "weapons",
                    "confirmed", "actors", "pawn"});
    readRowMembers(root, profile);
    readMapConventions(root, profile.maps);
    for (const auto &[type, settings] : membersUnder(root, "components")) {
        for (const auto &[key, setting] : membersUnder(root["components"], type))
            profile.components[type].push_back(settingRuleOf(key, setting));
    }
    for (const JsonNode &section : itemsUnder(root, "controllers"))
        profile.controllers.push_back(toQString(section.text()));
    for (const auto &[kind, patterns] : membersUnder(root, "words"))
        std::ranges::transform(
            itemsUnder(root["words"], kind),
            std::back_inserter(profile.words[Words(indexOfName(kindsOfWords, kind, patterns.place()))]), patternOf);
    for (const auto &[key, vocabulary] : membersUnder(root, "vocabulary"))
        readVocabulary(vocabulary, profile.vocabulary[key]);
    std::vector<WeaponRule> rules;
    std::ranges::transform(itemsUnder(root, "weapons"), std::back_inserter(rules), weaponRuleOf);
    profile.weapons.insert(profile.weapons.begin(), rules.begin(), rules.end());
    std::ranges::transform(itemsUnder(root, "confirmed"), std::back_inserter(profile.confirmed), confirmedWeaponOf);
}

QByteArray withConfirmedWeapons(const QString &present, const std::vector<ConfirmedWeapon> &weapons)
{
    Json json = present.isEmpty() ? Json{{"format", profileFormat}, {"version", 1}} : parseJson(present);
    std::map<Address, Json> entries;
    for (const JsonNode &entry : itemsUnder(JsonNode(json), "confirmed"))
        entries[confirmedWeaponOf(entry).definition] = entry.value();
    for (const ConfirmedWeapon &weapon : weapons) {
        Json &entry = entries[weapon.definition] = Json::object();
        addAddress(entry, weapon.definition);
        if (!weapon.isWeapon)
            entry["is_weapon"] = false;
        for (const auto &[key, link] : weapon.links) {
            Json &written = entry["links"][key];
            if (!link)
                continue;
            addAddress(written, link->address);
            addConversion(written, link->conversion);
        }
        if (!weapon.values.empty())
            entry["values"] = valuesToJson(weapon.values);
    }
    json["confirmed"] = Json::array();
    for (const auto &[address, entry] : entries)
        json["confirmed"].push_back(entry);
    return formatJson(json);
}

} // namespace dryfire
