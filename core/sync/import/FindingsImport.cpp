#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ScenarioAssets.h"
#include "core/sync/bindings/LinkBindings.h"
#include "core/sync/import/ImportJob.h"
#include "core/sync/import/WeaponImport.h"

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
        , m_linker(job)
    {
        for (const auto &asset : m_project.assets()) {
            if (!asset->links.empty())
                m_earlier.push_back(asset->id);
        }
    }

    void run()
    {
        std::ranges::copy(m_findings.warnings, std::back_inserter(m_job.report.warnings));
        std::map<Address, AssetId> projectiles;
        std::vector<std::pair<AssetId, const FoundAsset *>> assets;
        assets.reserve(m_findings.assets.size());
        for (const FoundAsset &found : m_findings.assets)
            assets.emplace_back(identify(found), &found);
        for (const auto &[id, found] : assets) {
            if (id == AssetId::None || found->asset->kind() == AssetKind::Curve)
                continue;
            m_linker.describe(id, *withOwnMoves(id, *found->asset), found->settings, {});
            if (m_linker.isNew(id))
                m_project.updateAsset(id, [&unknown = found->unknown](Asset &asset) { asset.unknown = unknown; });
            if (found->asset->kind() == AssetKind::Projectile)
                projectiles[found->address] = id;
        }
        importWeapons(m_job, m_linker, projectiles);
    }

private:
    /// Whether a character vaults or climbs is inferred once, and is then the designer's to say.
    std::shared_ptr<const Asset> withOwnMoves(AssetId id, const Asset &found) const
    {
        const std::shared_ptr<Asset> described = found.clone();
        if (const auto *known = m_project.find<ClimbSettingsAsset>(id)) {
            static_cast<ClimbSettingsAsset &>(*described).vault.isEnabled = known->vault.isEnabled;
            static_cast<ClimbSettingsAsset &>(*described).climbsWalls = known->climbsWalls;
        }
        return described;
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
            if (m_linker.isGone(asset->links.begin()->second.address.package))
                moved = asset;
        }
        const AssetId id = moved ? moved->id : AssetId::None;
        m_project.updateAsset(id, [&](Asset &asset) {
            m_linker.followMove(asset, std::string(asset.links.begin()->second.address.package), found.address.package);
        });
        return id;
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
            id = m_linker.add(found);
        if (kind != AssetKind::Curve)
            m_project.setAncestor({}, memory, Ancestor{kind, {}});
        return id;
    }

    ImportJob &m_job;
    Project &m_project;
    const GameFindings &m_findings;
    FindingLinker m_linker;
    /// These assets had links before the import.
    std::vector<AssetId> m_earlier;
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
