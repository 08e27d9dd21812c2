#include "core/sync/import/FindingLinker.h"

#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/sync/bindings/UnlinkedBindings.h"

namespace dryfire {

FindingLinker::FindingLinker(ImportJob &job)
    : m_job(job)
    , m_project(job.project)
{
    for (const auto &[address, settings] : linkedSettingsOf(m_project))
        m_linked.insert(address);
    for (const ImportedAsset &item : job.report.imported) {
        if (item.outcome == ImportOutcome::Added)
            m_added.insert(item.id);
    }
}

bool FindingLinker::isGone(const std::string &path) const
{
    const unreal::LoadedPackage *package = m_job.ownGame->packages().load(path);
    return !package || !unreal::mayHoldSettings(package->package);
}

void FindingLinker::followMove(Asset &asset, const std::string &former, const std::string &package)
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

AssetId FindingLinker::add(const FoundAsset &found)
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

void FindingLinker::describe(AssetId id, const Asset &found, const std::vector<FoundSetting> &settings,
                             const FoundCurves &curves, const GameValues &alsoKnown)
{
    const AssetType &type = assetType(found.kind());
    GameValues imported = unusualValuesOf(found);
    imported.insert(alsoKnown.begin(), alsoKnown.end());
    for (const FoundSetting &setting : settings) {
        const Field &field = *type.field(setting.key);
        if (shouldLink(id, setting.key, setting.link.address))
            link(id, field, setting.link, [&] { linkToNumber(m_project, id, field, setting.link, setting.stored); });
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

GameValues FindingLinker::unusualValuesOf(const Asset &asset) const
{
    GameValues values;
    const AssetType &type = assetType(asset.kind());
    for (const Field &field : type.fields) {
        if (field.get(asset) != field.get(*type.defaults) && !field.isEditorOnly)
            values[std::string(field.key)] = asGameValue(m_project, field, field.get(asset));
    }
    return values;
}

bool FindingLinker::shouldLink(AssetId id, const std::string &key, const Address &address) const
{
    return !m_project.find(id)->links.contains(key)
        && (m_added.contains(id) || m_linked.contains(address) || !m_project.ancestor({}, address));
}

bool FindingLinker::wasTyped(AssetId id, const Field &field) const
{
    const Asset &asset = *m_project.find(id);
    return field.get(asset) != importedValueOf(m_project, asset.kind(), field, asset.asImported.value_or(GameValues()));
}

void FindingLinker::link(AssetId id, const Field &field, const SettingLink &link,
                         const std::function<void()> &takeGamesValue)
{
    if (wasTyped(id, field))
        m_project.updateAsset(id, [&](Asset &asset) { asset.links[std::string(field.key)] = link; });
    else
        takeGamesValue();
    m_linked.insert(link.address);
}

} // namespace dryfire
