#include "core/discovery/weapons/WeaponRules.h"

#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/unreal/values/StoredValues.h"
#include "core/unreal/values/ValueCursor.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Where a rule's path has led.
struct Place
{
    Address address;
    unreal::ValueCursor cursor;

    bool exists() const { return address.property.empty() || cursor.member().isStored() || cursor.number(); }
};

/// A reference stands for the object that it refers to, and anything else for itself.
Place beyond(const Place &place)
{
    const unreal::Object object = place.address.property.empty() ? unreal::Object() : place.cursor.member().object();
    if (!object)
        return place;
    const unreal::Object asset = object.package().mainObject();
    const unreal::Object target = object.outer() ? object : asset;
    return target ? Place{{object.package().path, object.outer() ? object.name() : ""}, unreal::ValueCursor({target})}
                  : place;
}

class RuleMatch
{
public:
    RuleMatch(const WeaponRule &rule, Place root, unreal::PackageStore &store)
        : m_rule(rule)
        , m_root(std::move(root))
        , m_store(store)
    {
    }

    /// The last steps may lead to where nothing is stored.
    std::vector<Place> follow(const std::string &path) const
    {
        constexpr std::size_t mostPlaces = 1000;
        std::vector<Place> places{m_root};
        for (const std::string &step : unreal::stepsOf(path)) {
            if (step.starts_with('$')) {
                places = existing(m_rule.places.at(step.substr(1)));
                continue;
            }
            std::vector<Place> next;
            for (const Place &place : places) {
                const Place from = beyond(place);
                for (const auto &[name, cursor] : from.cursor.steps()) {
                    if ((step == "*" || withoutMemberSuffix(name) == step) && name != step && next.size() < mostPlaces)
                        next.push_back({inside(from.address, name), cursor});
                }
                if (step != "*")
                    next.push_back({inside(from.address, step), from.cursor.step(step)});
            }
            places = std::move(next);
        }
        return places;
    }

    /// What the first path that leads anywhere leads to.
    std::vector<Place> existing(const std::vector<std::string> &paths) const
    {
        for (const std::string &path : paths) {
            std::vector<Place> places = follow(path);
            if (std::erase_if(places, [](const Place &place) { return !place.exists(); }); !places.empty())
                return places;
        }
        return {};
    }

    std::string textAt(const std::string &path) const
    {
        const std::vector<Place> places = path.empty() ? std::vector<Place>() : existing({path});
        return places.empty() ? "" : places.front().cursor.member().text().value_or("");
    }

    void addSetting(const SettingRule &setting, FoundWeapon &weapon) const
    {
        std::vector<Place> places = existing(setting.paths);
        if (places.empty() && setting.byDefault)
            places = follow(setting.paths.front());
        if (places.empty())
            return;
        if (setting.key == "projectile")
            weapon.projectile = places.front().cursor.member().referredPackage();
        else if (assetType(AssetKind::Weapon).field(setting.key)->refersToCurve())
            addCurve(setting, places.front(), weapon);
        else
            addNumber(setting, places.front().address, weapon);
    }

private:
    static Address inside(Address address, const std::string &step)
    {
        address.property += (address.property.empty() ? "" : "/") + step;
        return address;
    }

    void addNumber(const SettingRule &setting, const Address &address, FoundWeapon &weapon) const
    {
        const unreal::StoredValue value = readStoredValue(m_store, address, unreal::StoredKind::Number);
        SettingLink link{address, setting.conversion, value.number ? value.source : ValueSource::PossiblyCpp};
        if (setting.byDefault)
            link.fallback = {*setting.byDefault, ValueSource::PossiblyCpp};
        const std::optional<double> number = value.number || value.isComputed ? value.number : setting.byDefault;
        if (number && value.problem.empty() && std::isfinite(setting.conversion.toSetting(*number)))
            weapon.settings.push_back({setting.key, link, *number});
    }

    /// The keys may lie in a file of their own, in a row of a table, or in this Blueprint or a parent.
    void addCurve(const SettingRule &setting, const Place &place, FoundWeapon &weapon) const
    {
        const unreal::Member &member = place.cursor.member();
        const unreal::Member keys = member["EditorCurveData"]["Keys"];
        if (const std::string package = member.referredPackage(); !package.empty())
            weapon.curves[setting.key] = setting.rowPath.empty()
                ? FoundCurve{{package}, SettingLink{place.address}}
                : FoundCurve{{package, textAt(setting.rowPath), "Keys"}};
        else if (const std::string external = member["ExternalCurve"].referredPackage(); !external.empty())
            weapon.curves[setting.key] = {{external}, SettingLink{inside(place.address, "ExternalCurve")}};
        else if (keys.isStored())
            weapon.curves[setting.key] = {
                inside({keys.layers().front().owner.package().path, place.address.part, place.address.property},
                       "EditorCurveData")};
    }

    const WeaponRule &m_rule;
    Place m_root;
    unreal::PackageStore &m_store;
};

FoundWeapon weaponByRule(const WeaponRule &rule, const RuleMatch &match, const unreal::Object &asset,
                         const std::string &row)
{
    const std::vector<Place> identity = match.existing({rule.identity});
    const Address address = identity.empty() ? Address{asset.package().path, row} : beyond(identity.front()).address;
    const unreal::LoadedPackage *package = asset.package().store->load(address.package);
    const unreal::Object defining = package ? package->mainObject() : asset;
    const auto kind = defining.body().table ? Definition::Kind::Row
        : defining.isClassDefault()         ? Definition::Kind::Blueprint
                                            : Definition::Kind::DataAsset;
    FoundWeapon weapon{address.part.empty() ? assetNameOf(address.package) : address.part,
                       {kind, address.package, address.part},
                       defining.package().file,
                       rule.when.front().front(),
                       match.textAt(rule.rowTag)};
    weapon.values = rule.values;
    for (const SettingRule &setting : rule.settings)
        match.addSetting(setting, weapon);
    return weapon;
}

} // namespace

void WeaponRules::look(const unreal::Object &asset)
{
    for (const auto &[step, member] : unreal::stepsFrom(asset.members())) {
        for (const unreal::Member &item : member.items())
            m_listed.insert({item.referredPackage()});
    }
    for (const auto &[name, part] :
         asset.body().table ? partsOf(asset) : std::vector{std::pair(std::string(), unreal::AddressedPart{asset})}) {
        const Place root{{asset.package().path, name}, unreal::ValueCursor(part)};
        for (const WeaponRule &rule : m_profile.weapons) {
            const RuleMatch match(rule, root, *asset.package().store);
            const auto holds = [&](const std::vector<std::string> &paths) {
                return std::ranges::any_of(match.existing(paths),
                                           [](const Place &place) { return place.cursor.member().isStored(); });
            };
            if (!std::ranges::all_of(rule.when, holds))
                continue;
            // An item leads to more of its weapon than the weapon's own Blueprint does.
            FoundWeapon weapon = weaponByRule(rule, match, asset, name);
            if (FoundWeapon &known = m_found[weapon.definition.address()];
                known.name.empty() || known.settings.size() < weapon.settings.size())
                known = std::move(weapon);
            break;
        }
    }
}

std::vector<FoundWeapon> WeaponRules::weapons(std::vector<std::string> &warnings) const
{
    std::vector<FoundWeapon> weapons;
    std::map<std::string, std::vector<FoundWeapon>> byTag;
    for (const auto &[address, weapon] : m_found)
        (weapon.tag.empty() ? weapons : byTag[lowerCase(weapon.tag)]).push_back(weapon);
    for (auto &[key, tagged] : byTag) {
        const std::string tag = tagged.front().tag;
        if (tagged.size() > 1)
            std::erase_if(tagged,
                          [&](const FoundWeapon &weapon) { return !m_listed.contains(weapon.definition.address()); });
        if (tagged.size() == 1)
            weapons.push_back(tagged.front());
        else
            warnings.push_back(fmt::format("{}: Several assets describe it, and no list says which one counts. Link "
                                           "its fire rate and magazine in Details.",
                                           tag));
    }
    return weapons;
}

} // namespace dryfire
