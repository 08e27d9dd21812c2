#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/bindings/RowBinding.h"
#include "core/sync/import/ImportJob.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

class RowImporter
{
public:
    RowImporter(ImportJob &job, const GameFile &file)
        : m_job(job)
        , m_project(job.project)
        , m_file(file)
        , m_origin(job.originOf(file))
        , m_package(file.packageOrName())
        , m_isForeign(job.isForeign(file))
    {
    }

    void run()
    {
        for (const DataRow &row : m_file.rows) {
            m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
                if (std::string &named = settings.*defaultDataAsset(row.kind); named.empty() && !m_isForeign)
                    named = m_package;
            });
            if (const Asset *existing = rowToUpdate(row))
                update(existing->id, row);
            else
                add(row);
        }
        for (const Asset *row : m_isForeign ? std::vector<const Asset *>() : rowsOf(m_project)) {
            const Address address = addressOfRow(m_project, *row);
            if (mayBeRow(*row) && equalIgnoringCase(address.package, m_package) && !m_file.findRow(address.part)
                && m_project.ancestor(m_origin, address))
                noteRemoval(*row, address);
        }
    }

private:
    RowBinding::Place placeOf(const DataRow &row) const { return {m_origin, {m_package, row.name}, m_file.path, &row}; }

    /// A row takes its ancestor along from a single file that was imported from another place before.
    void inheritAncestor(const Address &former, const Address &address)
    {
        for (const auto &[origin, ancestors] : m_isForeign ? Ancestors() : Ancestors(m_project.ancestors())) {
            if (origin == m_origin || !ancestors.contains(former) || !isUassetFile(QString::fromStdString(origin)))
                continue;
            m_project.setAncestor(origin, former, std::nullopt);
            if (!m_project.ancestor(m_origin, address))
                m_project.setAncestor(m_origin, address, ancestors.at(former));
        }
    }

    bool hasLeft(const Address &address) const
    {
        if (!m_origin.empty() || !m_job.ownGame || !m_project.ancestor({}, address))
            return false;
        const Result<GameFile> *file = m_job.ownGame->read(m_job.ownGame->fileOfDataAsset(m_project, address.package));
        return !file || (*file && !(*file)->findRow(address.part));
    }

    /// The project's row at this address, or else one that has been moved here in Unreal or that came from here.
    const Asset *rowToUpdate(const DataRow &row) const
    {
        const Asset *best = nullptr;
        int bestRank = 0;
        for (const auto &asset : m_project.assets()) {
            if (asset->kind() != row.kind || !mayBeRow(*asset) || m_job.claimed.contains(asset->id))
                continue;
            const Address address = addressOfRow(m_project, *asset);
            if (!equalIgnoringCase(address.part, row.name))
                continue;
            const int rank = equalIgnoringCase(address.package, m_package)
                ? 2 + int(asset->name == row.name)
                : int(hasLeft(address) || (m_isForeign && locationOf(*asset).isKeptOut));
            if (rank > bestRank) {
                best = asset.get();
                bestRank = rank;
            }
        }
        return best;
    }

    void add(const DataRow &row)
    {
        const RowBinding::Place place = placeOf(row);
        inheritAncestor(place.address, place.address);
        if (ancestorAt(m_project, m_origin, place.address) && !m_job.discardsOurs({row.kind, row.name})) {
            // It was deleted here.
            m_job.bind(std::make_unique<RowBinding>(m_project, row.kind, place), false);
            return;
        }
        const std::shared_ptr<Asset> asset = assetType(row.kind).defaults->clone();
        asset->name = row.name;
        for (const Field *field : gameFieldsOf(row.kind)) {
            const GameValue &value = row.values.at(std::string(field->key));
            const auto *path = std::get_if<std::string>(&value);
            field->set(*asset,
                       path ? FieldValue(resolveCurve(m_job, *path, m_file))
                            : numberFor(*field, std::get<double>(value)));
        }
        locationOf(*asset) = {m_isForeign ? std::string() : m_package,
                              m_project.find(row.kind, row.name) ? row.name : std::string(), m_isForeign};
        if (!m_isForeign)
            asset->asImported.emplace();
        if (row.kind == AssetKind::Weapon)
            markUnknownNumbers(*asset);
        m_job.add(*asset, m_file.path);
        m_project.setAncestor(m_origin, place.address, Ancestor{row.kind, row.values});
    }

    std::unique_ptr<RowBinding> bindingOf(const Asset &row, const RowBinding::Place &place) const
    {
        return std::make_unique<RowBinding>(m_project, row, place, [](const CurveAsset &curve) {
            return curve.gamePath.empty() ? curve.name : curve.gamePath;
        });
    }

    void update(AssetId id, const DataRow &row)
    {
        const RowBinding::Place place = placeOf(row);
        const Address former = addressOfRow(m_project, *m_project.find(id));
        inheritAncestor(former, place.address);
        if (!m_isForeign && !equalIgnoringCase(former.package, m_package))
            followMove(id, former, place.address);
        if (!m_isForeign)
            m_project.updateAsset(id, [&](Asset &matched) { locationOf(matched).dataAsset = m_package; });
        std::unique_ptr<RowBinding> binding = bindingOf(*m_project.find(id), place);
        const std::map<std::string, std::string> paths = curvePathsIn(row.values);
        for (const std::string &key : m_job.choice.take == Take::Theirs ? binding->merge.differing()
                 : m_isForeign                                          ? ValueKeys()
                                                                        : binding->merge.theirs) {
            if (paths.contains(key))
                binding->referred.substitute(paths.at(key), resolveCurve(m_job, paths.at(key), m_file));
        }
        m_job.claim(id, m_file.path);
        m_job.bind(std::move(binding), m_isForeign);
    }

    void followMove(AssetId id, const Address &former, const Address &address)
    {
        const AssetKind kind = m_project.find(id)->kind();
        m_project.setAncestor({}, address, ancestorAt(m_project, {}, former));
        m_project.setAncestor({}, former, std::nullopt);

        m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
            std::string &named = settings.*defaultDataAsset(kind);
            if (named == former.package && !m_job.ownGame->readRows(m_job.ownGame->fileOfDataAsset(m_project, named)))
                named = m_package;
        });
    }

    /// A weapon holds settings that the game never had, so it is not deleted unasked.
    void noteRemoval(const Asset &row, const Address &address)
    {
        const auto holdsIt = [&](const GameFile &file) {
            return file.game == m_file.game && file.findRow(address.part);
        };
        if (!m_file.game.isEmpty() && std::ranges::any_of(m_job.scan.files, holdsIt))
            return;
        if (PullChoice{m_job.choice.take, m_job.choice.only}.takeFor({row.kind(), row.name}) == Take::Changes)
            m_job.report.warnings.push_back(fmt::format("{}: It no longer has {}, which stays in the project.",
                                                        m_file.path.toStdString(), row.name));
        m_job.bind(bindingOf(row, {m_origin, address, m_file.path}), false);
    }

    ImportJob &m_job;
    Project &m_project;
    const GameFile &m_file;
    Origin m_origin;
    std::string m_package;
    bool m_isForeign;
};

} // namespace

void importRows(ImportJob &job, const GameFile &file)
{
    RowImporter(job, file).run();
}

} // namespace dryfire
