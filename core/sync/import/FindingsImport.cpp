#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/bindings/LinkBindings.h"
#include "core/sync/bindings/UnlinkedBindings.h"
#include "core/sync/import/ImportJob.h"
#include "core/sync/import/WeaponChoices.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

class FindingsImporter
{
public:
    explicit FindingsImporter(ImportJob &job)
        : m_job(job)
        , m_project(job.project)
        , m_findings(job.scan.findings)
    {
        for (const auto &[address, settings] : linkedSettingsOf(m_project))
            m_linked.insert(address);
        for (const auto &asset : m_project.assets()) {
            if (!asset->links.empty())
                m_earlier.push_back(asset->id);
        }
    }

    void run()
    {
        std::ranges::copy(m_findings.warnings, std::back_inserter(m_job.report.warnings));
        // A weapon's curves may come later in the list than the weapon.
        std::vector<std::pair<AssetId, const FoundAsset *>> assets;
        assets.reserve(m_findings.assets.size());
        for (const FoundAsset &found : m_findings.assets)
            assets.emplace_back(identify(found), &found);
        for (const auto &[id, found] : assets) {
            if (id == AssetId::None || found->asset->kind() == AssetKind::Curve)
                continue;
            describe(id, *found->asset, found->settings, {});
            if (m_added.contains(id))
                m_project.updateAsset(id, [&unknown = found->unknown](Asset &asset) { asset.unknown = unknown; });
            if (found->asset->kind() == AssetKind::Projectile)
                m_projectiles[found->address] = id;
        }
        for (FoundWeapon found : m_findings.weapons) {
            guessReading(m_project, found);
            for (const AssetId id : found.tag.empty() ? weaponsDefinedBy(found) : rowsTagged(found))
                describeWeapon(id, found);
        }
    }

private:
    bool isGone(const std::string &path) const
    {
        const unreal::LoadedPackage *package = m_job.ownGame->packages().load(path);
        return !package || !unreal::mayHoldSettings(package->package);
    }

    /// The asset that is linked to this Blueprint or curve, also if that has been moved in Unreal since.
    AssetId earlierAssetFor(const FoundAsset &found)
    {
        const Asset *moved = nullptr;
        for (const AssetId id : m_earlier) {
            const Asset *asset = m_project.find(id);
            if (asset->kind() != found.asset->kind() || m_job.claimed.contains(id))
                continue;
            const auto isAtAddress = [&](const auto &entry) {
                return asset->as<CurveAsset>() ? entry.second.address == found.address
                                               : equalIgnoringCase(entry.second.address.package, found.address.package);
            };
            if (std::ranges::any_of(asset->links, isAtAddress))
                return id;
            if (asset->name != found.asset->name)
                continue;
            if (isGone(asset->links.begin()->second.address.package))
                moved = asset;
        }
        const AssetId id = moved ? moved->id : AssetId::None;
        m_project.updateAsset(id, [&](Asset &asset) {
            followMove(asset, std::string(asset.links.begin()->second.address.package), found.address.package);
        });
        return id;
    }

    void followMove(Asset &asset, const std::string &former, const std::string &package)
    {
        for (auto &[key, link] : asset.links) {
            if (link.address.package != former)
                continue;
            const std::optional<Ancestor> ancestor = ancestorAt(m_project, {}, link.address);
            m_project.setAncestor({}, link.address, std::nullopt);
            link.address.package = package;
            if (ancestor)
                m_project.setAncestor({}, link.address, ancestor);
            m_linked.insert(link.address);
        }
    }

    /// Gives None for an asset that was deleted here.
    AssetId identify(const FoundAsset &found)
    {
        const AssetKind kind = found.asset->kind();
        // This ancestor only remembers that the asset was imported, so that one which has been deleted stays deleted.
        const Address memory = kind == AssetKind::Curve
            ? found.address
            : Address{found.address.package, {}, std::string(assetType(kind).key)};
        AssetId id = earlierAssetFor(found);
        if (id != AssetId::None)
            m_job.claim(id, found.file);
        else if (!m_project.ancestor({}, memory) || m_job.discardsOurs({kind, found.asset->name}))
            id = add(found);
        if (kind != AssetKind::Curve)
            m_project.setAncestor({}, memory, Ancestor{kind, {}});
        return id;
    }

    AssetId add(const FoundAsset &found)
    {
        const AssetId id = m_job.add(*found.asset, found.file);
        m_added.insert(id);
        if (const auto *curve = found.asset->as<CurveAsset>()) {
            m_project.updateAsset(id, [&](Asset &added) { added.links[curveLinkKey] = {found.address}; });
            m_project.setAncestor({}, found.address, Ancestor{AssetKind::Curve, curveValues(*curve)});
        } else {
            m_project.updateAsset(id, [&](Asset &added) { added.asImported = unusualValuesOf(added); });
        }
        return id;
    }

    GameValues unusualValuesOf(const Asset &asset) const
    {
        GameValues values;
        const AssetType &type = assetType(asset.kind());
        for (const Field &field : type.fields) {
            if (field.get(asset) != field.get(*type.defaults) && !field.isEditorOnly)
                values[std::string(field.key)] = asGameValue(m_project, field, field.get(asset));
        }
        return values;
    }

    /// An address that has an ancestor and no link was linked once, and the designer has removed that link.
    bool shouldLink(AssetId id, const std::string &key, const Address &address) const
    {
        return !m_project.find(id)->links.contains(key)
            && (m_added.contains(id) || m_linked.contains(address) || !m_project.ancestor({}, address));
    }

    /// A value that was typed gets no ancestor, so that the designer is asked which of the two is right.
    bool wasTyped(AssetId id, const Field &field) const
    {
        const Asset &asset = *m_project.find(id);
        return field.get(asset)
            != importedValueOf(m_project, asset.kind(), field, asset.asImported.value_or(GameValues()));
    }

    void link(AssetId id, const Field &field, const SettingLink &link, const std::function<void()> &takeGamesValue)
    {
        if (wasTyped(id, field))
            m_project.updateAsset(id, [&](Asset &asset) { asset.links[std::string(field.key)] = link; });
        else
            takeGamesValue();
        m_linked.insert(link.address);
    }

    /// Links what has no link yet, and binds the other settings to what has been found. `found` has their values.
    void describe(AssetId id, const Asset &found, const std::vector<FoundSetting> &settings, const FoundCurves &curves)
    {
        const AssetType &type = assetType(found.kind());
        GameValues imported = unusualValuesOf(found);
        for (const FoundSetting &setting : settings) {
            const Field &field = *type.field(setting.key);
            if (shouldLink(id, setting.key, setting.link.address))
                link(id, field, setting.link,
                     [&] { linkToNumber(m_project, id, field, setting.link, setting.stored); });
            m_project.updateAsset(id, [&](Asset &asset) {
                const auto kept = asset.links.find(setting.key);
                if (kept == asset.links.end())
                    imported[setting.key] = settingFor(field, setting.link.conversion, setting.stored);
                else if (kept->second.address == setting.link.address)
                    kept->second.fallback = setting.link.fallback;
            });
        }
        for (const auto &entry : curves) {
            const Field &field = *type.field(entry.first);
            const std::optional<SettingLink> &reference = entry.second.reference;
            const CurveAsset *curve = findCurveAt(m_project, entry.second.curve);
            if (curve && reference && shouldLink(id, entry.first, reference->address))
                link(id, field, *reference, [&] { linkToCurve(m_project, id, field, *reference, curve->id); });
            if (curve && !m_project.find(id)->links.contains(entry.first))
                imported[entry.first] = asGameValue(m_project, field, curve->id);
        }
        m_job.bind(bindUnlinkedSettings(m_project, *m_project.find(id), imported), false);
        m_job.importedValues[id] = std::move(imported);
    }

    std::vector<AssetId> rowsTagged(const FoundWeapon &found)
    {
        std::vector<AssetId> rows;
        for (const Weapon *weapon : m_project.all<Weapon>()) {
            if (weapon->isVariant() || !mayBeRow(*weapon)
                || !equalIgnoringCase(addressOfRow(m_project, *weapon).part, found.tag))
                continue;
            if (std::ranges::count(m_job.report.imported, std::pair(weapon->id, ImportOutcome::Added),
                                   [](const ImportedAsset &item) { return std::pair(item.id, item.outcome); })
                > 0)
                m_added.insert(weapon->id);
            m_job.claim(weapon->id, found.file);
            rows.push_back(weapon->id);
        }
        return rows;
    }

    /// Gives null unless the project has this weapon, also if it has been moved in Unreal since.
    const Weapon *earlierWeaponFor(const FoundWeapon &found) const
    {
        const Address address = found.definition.address();
        const Weapon *moved = nullptr;
        for (const Weapon *weapon : m_project.all<Weapon>()) {
            const Definition &known = weapon->definition;
            // Format 2 knew a weapon only by its links.
            const bool isLinkedThere =
                known.kind == Definition::Kind::None && !mayBeRow(*weapon)
                && std::ranges::any_of(weapon->links, [&](const auto &entry) {
                       return Address{entry.second.address.package, entry.second.address.part} == address;
                   });
            if (weapon->isVariant() || m_described.contains(weapon->id))
                continue;
            if (known.address() == address || isLinkedThere)
                return weapon;
            // The designer may also have made in Unreal the Blueprint that a duplicate was waiting for.
            if (weapon->name == found.name
                && (known.package.empty() ? known.kind == Definition::Kind::Blueprint : isGone(known.package)))
                moved = weapon;
        }
        return moved;
    }

    /// The list is empty for a weapon that was deleted here.
    std::vector<AssetId> weaponsDefinedBy(const FoundWeapon &found)
    {
        const Address memory = memoryOf(found.definition);
        std::vector<AssetId> ids;
        if (const Weapon *earlier = earlierWeaponFor(found)) {
            m_job.claim(ids.emplace_back(earlier->id), found.file);
            m_project.update<Weapon>(earlier->id, [&](Weapon &weapon) {
                if (weapon.definition.package != found.definition.package)
                    followMove(weapon, weapon.definition.package, found.definition.package);
            });
        } else if (!m_project.ancestor({}, memory) || m_job.discardsOurs({AssetKind::Weapon, found.name})) {
            Weapon weapon = weaponAsFound(m_project, found, projectileOf(found));
            weapon.name = numberedName(
                found.name, [&](const std::string &name) { return m_project.find(AssetKind::Weapon, name); });
            markUnknownNumbers(weapon);
            if (weapon.model == RecoilModelId::Curve && !found.confirmed.contains(readingKey))
                weapon.unknown.insert(readingKey);
            ids.push_back(add({std::make_shared<Weapon>(weapon), found.file, {}}));
        }
        m_project.setAncestor({}, memory, Ancestor{AssetKind::Weapon, {}});
        m_described.insert(ids.begin(), ids.end());
        return ids;
    }

    AssetId projectileOf(const FoundWeapon &found) const
    {
        const auto projectile = m_projectiles.find({found.projectile});
        return projectile == m_projectiles.end() ? AssetId::None : projectile->second;
    }

    void describeWeapon(AssetId id, FoundWeapon found)
    {
        m_project.update<Weapon>(id, [&](Weapon &weapon) {
            if (weapon.definition.address() != found.definition.address())
                weapon.definition = found.definition;
        });
        followConfirmed(m_project, id, found);
        if (!m_added.contains(id))
            keepChosenReading(*m_project.find<Weapon>(id), found);
        describe(id, weaponAsFound(m_project, found, projectileOf(found)), found.settings, found.curves);
        m_job.report.weapons.push_back({id, std::move(found)});
    }

    ImportJob &m_job;
    Project &m_project;
    const GameFindings &m_findings;
    std::set<Address> m_linked;
    /// These assets had links before the import.
    std::vector<AssetId> m_earlier;
    std::set<AssetId> m_added;
    std::set<AssetId> m_described;
    std::map<Address, AssetId> m_projectiles;
};

} // namespace

void importFindings(ImportJob &job)
{
    const GameFindings &findings = job.scan.findings;
    if (findings.game.isEmpty())
        return;
    const bool isOwn = job.ownGame && isOwnGame(job.project, findings.game);
    if (isOwn) {
        FindingsImporter(job).run();
    } else {
        Result<LinkedGame> copy = LinkedGame::at(job.project, GameFolder(findings.game));
        if (!copy)
            return job.report.warnings.push_back(copy.error().message());
        job.copy = std::move(*copy);
        job.report.warnings.push_back(
            fmt::format("{}: The project is linked to another game or copy, so nothing here is linked, and no "
                        "Blueprint is added. Import it into a new project to work on it.",
                        findings.game.toStdString()));
    }
    const auto pathOf = [](const CurveAsset &curve) { return curve.gamePath.empty() ? curve.name : curve.gamePath; };
    for (const auto &[address, settings] : linkedSettingsOf(job.project)) {
        if (!findings.packages.contains(lowerCase(address.package)))
            continue;
        std::unique_ptr<Binding> binding = bindLink(job.project, isOwn ? *job.ownGame : *job.copy, settings, pathOf);
        if (!binding->theirs)
            continue;
        if (binding->merge.state != ChangeState::Same)
            job.claim(binding->id, binding->file);
        job.bind(std::move(binding), !isOwn);
    }
}

} // namespace dryfire
