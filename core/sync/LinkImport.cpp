#include "core/sync/ImportJob.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/ScenarioAssets.h"

#include <iterator>

namespace dryfire {

namespace {

/// What a found asset has besides its linked settings.
GameValues unlinkedValuesOf(const Asset &asset)
{
    if (const auto *projectile = asset.as<Projectile>())
        return {{"channel", projectile->channel}, {"passes_through", projectile->passesThrough}};
    return {};
}

class LinkImporter
{
public:
    explicit LinkImporter(ImportJob &job)
        : m_job(job)
        , m_project(job.project)
        , m_findings(job.scan.findings)
    {
        const QString &game = m_findings.game;
        if (game.isEmpty())
            return;
        m_origin = isOwnGame(m_project, game) ? Origin() : game.toStdString();
        if (!job.scan.linkedValues)
            m_store.emplace(GameFolder(game));
    }

    void run()
    {
        std::ranges::copy(m_findings.warnings, std::back_inserter(m_job.report.warnings));
        if (m_findings.config)
            importConfig(*m_findings.config);
        for (const FoundAsset &found : m_findings.assets)
            importAsset(found);
        // A weapon's curves may come later in the list than the weapon.
        for (const auto &[id, curves] : m_weaponCurves)
            referToCurves(id, curves);
        for (const FoundWeapon &found : m_findings.weapons)
            linkWeapon(found);
        // The copy keeps the assets alive while the project changes.
        const Project before = m_project;
        for (const LinkedSetting &setting : linkedSettingsOf(before)) {
            if (const std::optional<unreal::StoredValue> stored = storedValueOf(setting))
                merge(setting, *stored);
        }
    }

private:
    /// Gives nothing for a link whose package is not part of this import.
    std::optional<unreal::StoredValue> storedValueOf(const LinkedSetting &setting)
    {
        if (const std::optional<LinkedValues> &values = m_job.scan.linkedValues) {
            const auto found = values->find(setting.link.address);
            return found == values->end() ? std::nullopt : std::optional(found->second);
        }
        return m_findings.packages.contains(lowerCase(setting.link.address.package))
            ? std::optional(readLinkedValue(*m_store, setting))
            : std::nullopt;
    }

    /// An asset is reported once, however many of its settings arrive.
    void report(AssetId id, const QString &file, ImportOutcome outcome)
    {
        const auto listed = std::ranges::find(m_job.report.imported, id, &ImportedAsset::id);
        if (listed == m_job.report.imported.end())
            m_job.report.imported.push_back({id, file, outcome});
        else if (listed->outcome == ImportOutcome::Unchanged)
            listed->outcome = outcome;
    }

    /// A value that Dryfire only reads is taken when the game's changes. The first time, a typed value stays.
    void takeFromConfig(const std::string &key, const StoredAddress &address, const std::optional<FieldValue> &stated)
    {
        const AssetType &type = assetType(AssetKind::Settings);
        const Field &field = *type.field(key);
        const GameAddress place{address.package, {}, address.property};
        const Base *base = m_job.link.find(m_origin, place);
        const FieldValue value = stated.value_or(field.get(*type.defaults));
        if ((!stated && !base) || !field.validate(value))
            return;
        const auto *triple = std::get_if<Triple>(&value);
        const GameValues values = triple
            ? GameValues{{"pitch", (*triple)[0]}, {"yaw", (*triple)[1]}, {"roll", (*triple)[2]}}
            : numberValues(std::get<double>(value));
        const bool isTaken = m_job.takeFor({AssetKind::Settings, settingsOf(m_project).name}) == Take::Theirs
            || (base ? !agree(base->values, values) : field.get(settingsOf(m_project)) == field.get(*type.defaults));
        m_project.updateAsset(Project::settingsId, [&](Asset &settings) {
            if (isTaken)
                field.set(settings, value);
            settings.links.erase(key);
            if (stated)
                settings.links[key] = {address, {}, ValueSource::Config};
        });
        m_job.link.set(m_origin, place, stated ? std::optional(Base{AssetKind::Settings, values}) : std::nullopt);
    }

    void importConfig(const unreal::GameConfig &config)
    {
        const std::optional<Rotator> &scale = config.inputScale;
        takeFromConfig("gravity", {"/Config/DefaultEngine.ini", {}, "DefaultGravityZ"}, config.gravity);
        takeFromConfig("input_scale", {"/Config/DefaultInput.ini", {}, "bEnableLegacyInputScales"},
                       scale ? std::optional<FieldValue>(Triple{scale->pitch, scale->yaw, scale->roll}) : std::nullopt);
    }

    void link(AssetId id, const FoundSetting &found)
    {
        const SettingLink added = addLink(m_project, id, found.key, found.link);
        const AssetKind kind = m_project.find(id)->kind();
        const Field &field = *assetType(kind).field(found.key);
        m_project.updateAsset(
            id, [&](Asset &asset) { setAsNumber(asset, field, settingFor(field, added.conversion, found.stored)); });
        m_job.link.set(m_origin, baseAddressOf(added), Base{kind, numberValues(found.stored)});
    }

    /// The asset that is linked to this Blueprint or curve, also if that has been moved in Unreal since.
    const Asset *assetFor(const FoundAsset &found)
    {
        const Asset *moved = nullptr;
        for (const Asset *asset : m_project.all(found.asset->kind())) {
            if (asset->links.empty() || m_job.claimed.contains(asset->id))
                continue;
            const auto isAtAddress = [&](const auto &entry) {
                const StoredAddress &address = entry.second.address;
                return equalIgnoringCase(address.package, found.address.package)
                    && (!asset->as<CurveAsset>()
                        || (address.part == found.address.part && address.property == found.address.property));
            };
            if (std::ranges::any_of(asset->links, isAtAddress))
                return asset;
            const std::string &former = asset->links.begin()->second.address.package;
            const unreal::LoadedPackage *package = asset->name == found.asset->name ? m_store->load(former) : nullptr;
            if (asset->name == found.asset->name && (!package || !unreal::mayHoldSettings(package->package)))
                moved = asset;
        }
        if (moved)
            followMove(*moved->clone(), found.address.package);
        return moved ? m_project.find(found.asset->kind(), found.asset->name) : nullptr;
    }

    void followMove(const Asset &asset, const std::string &package)
    {
        const std::string former = asset.links.begin()->second.address.package;
        for (auto [key, link] : asset.links) {
            if (link.address.package != former)
                continue;
            const Base *known = m_job.link.find(m_origin, baseAddressOf(link));
            const std::optional<Base> base = known ? std::optional(*known) : std::nullopt;
            m_job.link.set(m_origin, baseAddressOf(link), std::nullopt);
            link.address.package = package;
            m_job.link.set(m_origin, baseAddressOf(addLink(m_project, asset.id, key, link)), base);
        }
    }

    void importAsset(const FoundAsset &found)
    {
        const AssetKind kind = found.asset->kind();
        // This base also remembers that the asset was imported, so that one which has been deleted stays deleted.
        const GameAddress memory = kind == AssetKind::Curve
            ? baseAddressOf({found.address})
            : GameAddress{found.address.package, {}, std::string(assetType(kind).key)};
        const Base *base = m_job.link.find(m_origin, memory);
        const GameValues agreed = base ? base->values : GameValues();
        const bool wasImported = base != nullptr;
        const Asset *existing = assetFor(found);
        const Take take = m_job.takeFor({kind, existing ? existing->name : found.asset->name});
        if (existing && !found.curves.empty())
            m_weaponCurves[existing->id] = found.curves;
        if (existing)
            refresh(existing->id, found, take == Take::Theirs ? GameValues() : agreed);
        else if (!wasImported || take == Take::Theirs)
            add(found);
        if (kind != AssetKind::Curve)
            m_job.link.set(m_origin, memory, Base{kind, unlinkedValuesOf(*found.asset)});
    }

    void add(const FoundAsset &found)
    {
        const AssetId id = m_job.add(*found.asset, found.file);
        for (const FoundSetting &setting : found.settings)
            link(id, setting);
        if (!found.curves.empty())
            m_weaponCurves[id] = found.curves;
        if (const auto *curve = found.asset->as<CurveAsset>())
            m_job.link.set(m_origin, baseAddressOf(addLink(m_project, id, curveLinkKey, {found.address})),
                           Base{AssetKind::Curve, curveValues(*curve)});
    }

    /// Updates all but the linked values, which merge() sees to.
    void refresh(AssetId id, const FoundAsset &found, const GameValues &agreed)
    {
        m_job.update(id, found.file, [&](Asset &asset) {
            for (const auto &[key, value] : unlinkedValuesOf(*found.asset)) {
                if (!agreed.contains(key) || !agree(agreed.at(key), value))
                    assetType(asset.kind()).field(key)->set(asset, std::get<std::string>(value));
            }
            for (const FoundSetting &setting : found.settings) {
                if (const auto kept = asset.links.find(setting.key);
                    kept != asset.links.end() && kept->second.address == setting.link.address)
                    kept->second.fallback = setting.link.fallback;
            }
        });
    }

    AssetId curveAt(const StoredAddress &address) const
    {
        for (const CurveAsset *curve : m_project.all<CurveAsset>()) {
            const auto link = curve->links.find(curveLinkKey);
            if (link != curve->links.end()
                    ? baseAddressOf({link->second.address}) == baseAddressOf({address})
                    : address.property.empty() && equalIgnoringCase(curve->gamePath, address.package))
                return curve->id;
        }
        return AssetId::None;
    }

    /// A field is filled only when the weapon, its damage or the curve first arrives, so one that was cleared stays so.
    void referToCurves(AssetId weapon, const FoundCurves &curves)
    {
        for (const auto &[key, address] : curves) {
            const Field &field = *assetType(AssetKind::Weapon).field(key);
            const AssetId curve = curveAt(address);
            if (field.get(*m_project.find(weapon)) == FieldValue(AssetId::None)
                && (wasAdded(weapon) || wasAdded(curve) || m_newlyLinked.contains({weapon, "damage"})))
                m_project.updateAsset(weapon, [&](Asset &asset) { field.set(asset, curve); });
        }
    }

    void linkWeapon(const FoundWeapon &found)
    {
        const Project before = m_project;
        for (const Weapon *weapon : before.all<Weapon>()) {
            if (weapon->isVariant() || !equalIgnoringCase(addressOfRow(before, *weapon).row, found.tag))
                continue;
            for (const FoundSetting &setting : found.settings) {
                const bool wasUnlinked = m_job.link.find(m_origin, baseAddressOf(setting.link))
                    && !isAddressLinked(m_project, AssetKind::Weapon, setting.link.address) && !wasAdded(weapon->id);
                if (weapon->links.contains(setting.key) || wasUnlinked)
                    continue;
                // A typed value gets no base, so that the designer is asked which of the two is right.
                const AssetType &type = assetType(AssetKind::Weapon);
                if (type.field(setting.key)->get(*weapon) == type.field(setting.key)->get(*type.defaults))
                    link(weapon->id, setting);
                else
                    addLink(m_project, weapon->id, setting.key, setting.link);
                report(weapon->id, found.file, ImportOutcome::Updated);
                m_newlyLinked.emplace(weapon->id, setting.key);
            }
            referToCurves(weapon->id, found.curves);
            if (m_newlyLinked.contains({weapon->id, "stance_hip"}) && weapon->spread.model == SpreadModel::None)
                m_project.update<Weapon>(weapon->id,
                                         [](Weapon &changed) { changed.spread.model = SpreadModel::Stance; });
        }
    }

    bool wasAdded(AssetId id) const
    {
        const auto listed = std::ranges::find(m_job.report.imported, id, &ImportedAsset::id);
        return listed != m_job.report.imported.end() && listed->outcome == ImportOutcome::Added;
    }

    void takeValue(const LinkedSetting &setting, const unreal::StoredValue &stored, const GameValues &theirs)
    {
        if (setting.field) {
            m_project.updateAsset(setting.asset->id, [&](Asset &asset) {
                setAsNumber(asset, *setting.field,
                            settingFor(*setting.field, setting.link.conversion, *numberIn(theirs)));
            });
        } else {
            m_project.update<CurveAsset>(setting.asset->id, [&](CurveAsset &curve) {
                curve.curve = stored.curve->curve;
                curve.curveClass = stored.curve->curveClass;
            });
        }
        report(setting.asset->id, stored.file, ImportOutcome::Updated);
    }

    void merge(const LinkedSetting &setting, const unreal::StoredValue &stored)
    {
        const std::optional<GameValues> theirs = theirValues(setting, stored);
        if (!theirs)
            return;
        m_project.updateAsset(setting.asset->id, [&](Asset &asset) {
            asset.links.at(setting.key).source =
                stored.number || stored.curve ? stored.source : setting.link.fallback->source;
        });
        const AssetName name{setting.asset->kind(), setting.asset->name};
        const Take take = m_job.takeFor(name);
        const Base *base = m_job.link.find(m_origin, baseAddressOf(setting.link));
        const GameValues ours = ourValues(setting, stored, base);
        const FieldChanges changes = compareFields(ours, *theirs, base);
        if (!changes.both.empty() && take == Take::Changes) {
            m_job.report.conflicts.push_back({name, stored.file, describeConflict(setting, stored)});
            return;
        }
        if (!changes.theirs.empty() || (take == Take::Theirs && !agree(ours, *theirs)))
            takeValue(setting, stored, *theirs);
        else if (!agree(ours, *theirs) && std::ranges::count(m_job.report.kept, name) == 0)
            m_job.report.kept.push_back(name);
        if (!base || !agree(base->values, *theirs))
            m_job.link.set(m_origin, baseAddressOf(setting.link), Base{name.kind, *theirs});
    }

    ImportJob &m_job;
    Project &m_project;
    const GameFindings &m_findings;
    Origin m_origin;
    std::map<AssetId, FoundCurves> m_weaponCurves;
    std::set<std::pair<AssetId, std::string>> m_newlyLinked;
    /// Only a scan of the game's files needs this, since it knew nothing of the project's links.
    std::optional<unreal::PackageStore> m_store;
};

} // namespace

void importLinkedSettings(ImportJob &job)
{
    LinkImporter(job).run();
}

} // namespace dryfire
