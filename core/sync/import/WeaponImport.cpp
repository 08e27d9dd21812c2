#include "core/sync/import/WeaponImport.h"

#include "core/model/GameRows.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"

#include <algorithm>

namespace dryfire {

namespace {

class WeaponImporter
{
public:
    WeaponImporter(ImportJob &job, FindingLinker &linker, const std::map<Address, AssetId> &projectiles)
        : m_job(job)
        , m_project(job.project)
        , m_linker(linker)
        , m_projectiles(projectiles)
    {
    }

    void run()
    {
        for (FoundWeapon found : m_job.scan.findings.weapons) {
            guessReading(m_project, found);
            for (const AssetId id : found.tag.empty() ? weaponsDefinedBy(found) : rowsTagged(found))
                describeWeapon(id, found);
        }
    }

private:
    std::vector<AssetId> rowsTagged(const FoundWeapon &found)
    {
        std::vector<AssetId> rows;
        for (const Weapon *weapon : m_project.all<Weapon>()) {
            if (weapon->isVariant() || !mayBeRow(*weapon)
                || !equalIgnoringCase(addressOfRow(m_project, *weapon).part, found.tag))
                continue;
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
                && (known.package.empty() ? known.kind == Definition::Kind::Blueprint : m_linker.isGone(known.package)))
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
                    m_linker.followMove(weapon, weapon.definition.package, found.definition.package);
            });
        } else if (!m_project.ancestor({}, memory) || m_job.discardsOurs({AssetKind::Weapon, found.name})) {
            Weapon weapon = weaponAsFound(m_project, found, projectileOf(found));
            weapon.name = numberedName(
                found.name, [&](const std::string &name) { return m_project.find(AssetKind::Weapon, name); });
            markUnknownNumbers(weapon);
            if (weapon.model == RecoilModelId::Curve && !found.confirmed.contains(readingKey))
                weapon.unknown.insert(readingKey);
            ids.push_back(m_linker.add({std::make_shared<Weapon>(weapon), found.file, {}}));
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

    /// A Blueprint that was duplicated in Unreal still has its original's curves, so its own are an edit and no
    /// conflict.
    void linkCurvesOfDuplicate(const Weapon &copy, const FoundWeapon &found)
    {
        for (const auto &[key, inGame] : found.curves) {
            const Field &field = *assetType(AssetKind::Weapon).field(key);
            const CurveAsset *curve = findCurveAt(m_project, inGame.curve);
            if (!curve || !inGame.reference)
                continue;
            linkToCurve(m_project, copy.id, field, *inGame.reference, curve->id);
            m_project.updateAsset(copy.id, [&](Asset &linked) { field.set(linked, field.get(copy)); });
        }
    }

    void describeWeapon(AssetId id, FoundWeapon found)
    {
        if (const Weapon copy = *m_project.find<Weapon>(id);
            copy.definition.kind == Definition::Kind::Blueprint && copy.definition.package.empty())
            linkCurvesOfDuplicate(copy, found);
        m_project.update<Weapon>(id, [&](Weapon &weapon) {
            if (weapon.definition.address() != found.definition.address())
                weapon.definition = found.definition;
        });
        followConfirmed(m_project, id, found);
        if (!m_linker.isNew(id))
            keepChosenReading(*m_project.find<Weapon>(id), found);
        // A trigger that is automatic in the game is known, although that is our default too.
        GameValues known;
        if (const auto trigger = found.values.find(triggerKey); trigger != found.values.end()) {
            known.insert(*trigger);
            m_project.updateAsset(id, [](Asset &weapon) { weapon.unknown.erase(triggerKey); });
        }
        m_linker.describe(id, weaponAsFound(m_project, found, projectileOf(found)), found.settings, found.curves,
                          known);
        m_job.report.weapons.push_back({id, std::move(found)});
    }

    ImportJob &m_job;
    Project &m_project;
    FindingLinker &m_linker;
    const std::map<Address, AssetId> &m_projectiles;
    std::set<AssetId> m_described;
};

} // namespace

void importWeapons(ImportJob &job, FindingLinker &linker, const std::map<Address, AssetId> &projectiles)
{
    WeaponImporter(job, linker, projectiles).run();
}

} // namespace dryfire
