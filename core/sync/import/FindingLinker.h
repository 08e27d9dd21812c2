#pragma once

#include "core/sync/import/ImportJob.h"

namespace dryfire {

/// Adds what a search has found to the project, and links its settings without undoing what the designer did.
class FindingLinker
{
public:
    explicit FindingLinker(ImportJob &job);

    bool isGone(const std::string &path) const;
    void followMove(Asset &asset, const std::string &former, const std::string &package);
    AssetId add(const FoundAsset &found);
    /// Links what has no link yet, and binds the other settings to what has been found. `found` has their values.
    void describe(AssetId id, const Asset &found, const std::vector<FoundSetting> &settings, const FoundCurves &curves,
                  const GameValues &alsoKnown = {});
    /// Whether this import has added the asset.
    bool isNew(AssetId id) const { return m_added.contains(id); }

private:
    GameValues unusualValuesOf(const Asset &asset) const;
    /// An address that has an ancestor and no link was linked once, and the designer has removed that link.
    bool shouldLink(AssetId id, const std::string &key, const Address &address) const;
    /// A value that was typed gets no ancestor, so that the designer is asked which of the two is right.
    bool wasTyped(AssetId id, const Field &field) const;
    void link(AssetId id, const Field &field, const SettingLink &link, const std::function<void()> &takeGamesValue);

    ImportJob &m_job;
    Project &m_project;
    std::set<Address> m_linked;
    std::set<AssetId> m_added;
};

} // namespace dryfire
