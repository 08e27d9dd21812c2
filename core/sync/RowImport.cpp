#include "core/sync/ChangeWording.h"
#include "core/sync/ImportJob.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"

#include <fmt/format.h>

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
    {
    }

    void run()
    {
        for (const DataRow &row : m_file.rows) {
            m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
                if (std::string &named = settings.*defaultDataAsset(row.kind); named.empty())
                    named = m_package;
            });
            if (const Asset *existing = rowToUpdate(row))
                merge(existing->id, row);
            else
                add(row);
        }
        for (const Asset *row : rowsOf(m_project)) {
            const GameAddress address = addressOfRow(m_project, *row);
            if (equalIgnoringCase(address.package, m_package) && !m_file.findRow(address.row) && baseAt(address))
                noteRemoval(*row, address);
        }
    }

private:
    /// A single file may have been imported from another place before.
    std::optional<Base> baseAt(const GameAddress &address) const
    {
        if (const Base *base = m_job.link.find(m_origin, address))
            return *base;
        for (const auto &[origin, bases] : m_job.link.origins) {
            if (bases.contains(address) && isUassetFile(QString::fromStdString(origin)))
                return bases.at(address);
        }
        return std::nullopt;
    }

    void setBase(const GameAddress &address, const std::optional<Base> &base)
    {
        std::vector<Origin> earlier;
        for (const auto &[origin, bases] : m_job.link.origins) {
            if (bases.contains(address) && isUassetFile(QString::fromStdString(origin)))
                earlier.push_back(origin);
        }
        for (const Origin &origin : earlier)
            m_job.link.set(origin, address, std::nullopt);
        m_job.link.set(m_origin, address, base);
    }

    bool hasLeft(const GameAddress &address) const
    {
        if (!m_origin.empty() || !m_job.game || !m_job.link.find({}, address))
            return false;
        const Result<GameFile> *file = m_job.game->read(m_job.game->placeOfRow(m_project, address)->file);
        return !file || (*file && !(*file)->findRow(address.row));
    }

    /// The project's row at this address, or else one that has been moved here in Unreal.
    const Asset *rowToUpdate(const DataRow &row) const
    {
        const Asset *best = nullptr;
        int bestRank = 0;
        for (const auto &asset : m_project.assets()) {
            if (asset->kind() != row.kind || m_job.claimed.contains(asset->id))
                continue;
            const GameAddress address = addressOfRow(m_project, *asset);
            if (!equalIgnoringCase(address.row, row.name))
                continue;
            const int rank = equalIgnoringCase(address.package, m_package) ? 2 + int(asset->name == row.name)
                                                                           : int(hasLeft(address));
            if (rank > bestRank) {
                best = asset.get();
                bestRank = rank;
            }
        }
        return best;
    }

    /// Resolving a curve may add to the project, so it comes before the row is changed.
    std::function<void(Asset &)> setterOf(const DataRow &row, const std::function<bool(const std::string &)> &takes)
    {
        std::vector<std::pair<const Field *, FieldValue>> values;
        for (const Field *field : gameFieldsOf(row.kind)) {
            const std::string key(field->key);
            const auto *path = std::get_if<std::string>(&row.values.at(key));
            if (takes(key))
                values.emplace_back(field,
                                    path ? FieldValue(resolveCurve(m_job, *path, m_file))
                                         : numberFor(*field, std::get<double>(row.values.at(key))));
        }
        return [this, values](Asset &asset) {
            for (const auto &[field, value] : values)
                field->set(asset, value);
            locationOf(asset).dataAsset = m_package;
        };
    }

    void add(const DataRow &row)
    {
        const GameAddress address{m_package, row.name};
        const AssetName name{row.kind, row.name};
        const std::optional<Base> deletedHere = baseAt(address);
        if (deletedHere && m_job.takeFor(name) != Take::Theirs) {
            if (!agree(deletedHere->values, row.values) && m_job.takeFor(name) == Take::Changes) {
                m_job.report.conflicts.push_back({name, m_file.path, std::string(deletedHereChangedThere)});
                return;
            }
            m_job.report.kept.push_back(name);
        } else {
            const std::shared_ptr<Asset> asset = assetType(row.kind).defaults->clone();
            asset->name = row.name;
            setterOf(row, [](const std::string &) { return true; })(*asset);
            if (m_project.find(row.kind, row.name))
                locationOf(*asset).tag = row.name;
            m_job.add(*asset, m_file.path);
        }
        setBase(address, Base{row.kind, row.values});
    }

    void merge(AssetId id, const DataRow &row)
    {
        const std::shared_ptr<const Asset> existing = m_project.find(id)->clone();
        const AssetName name{row.kind, existing->name};
        const GameAddress former = addressOfRow(m_project, *existing);
        std::optional<Base> base = baseAt(former);
        const GameValues ours = rowValues(m_project, *existing, base ? &*base : nullptr, [](const CurveAsset &curve) {
            return curve.gamePath.empty() ? curve.name : curve.gamePath;
        });
        const FieldChanges changes = compareFields(ours, row.values, base ? &*base : nullptr);
        const Take take = m_job.takeFor(name);
        const bool isConflict = !changes.both.empty() && take == Take::Changes;
        if (isConflict)
            m_job.report.conflicts.push_back(
                {name, m_file.path, describeConflict(row.kind, changes.both, ours, row.values)});
        else if (take != Take::Theirs && !(changes.ours.empty() && changes.both.empty()))
            m_job.report.kept.push_back(name);

        const auto setFields = setterOf(row, [&](const std::string &key) {
            return take == Take::Theirs ? !agree(ours.at(key), row.values.at(key))
                                        : !isConflict && std::ranges::count(changes.theirs, key) > 0;
        });
        m_job.update(id, m_file.path, [&](Asset &asset) {
            setFields(asset);
            if (take == Take::Theirs && asset.as<Weapon>())
                static_cast<Weapon &>(asset).model = RecoilModelId::ControlShake;
        });
        if (!equalIgnoringCase(former.package, m_package))
            followMove(former, row.kind);
        setBase({m_package, row.name}, isConflict ? base : Base{row.kind, row.values});
    }

    void followMove(const GameAddress &former, AssetKind kind)
    {
        m_job.link.set({}, former, std::nullopt);
        m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
            std::string &named = settings.*defaultDataAsset(kind);
            if (named == former.package && !m_job.game->readRows(m_job.game->placeOfRow(m_project, former)->file))
                named = m_package;
        });
    }

    /// A weapon holds settings that the game never had, so it is not deleted unasked.
    void noteRemoval(const Asset &row, const GameAddress &address)
    {
        const Take take = m_job.takeFor({row.kind(), row.name});
        const auto holdsIt = [&](const GameFile &file) {
            return file.game == m_file.game && file.findRow(address.row);
        };
        if (!m_file.game.isEmpty() && std::ranges::any_of(m_job.scan.files, holdsIt) && take == Take::Changes)
            return;
        if (take == Take::Changes) {
            m_job.report.warnings.push_back(fmt::format("{}: It no longer has {}, which stays in the project.",
                                                        m_file.path.toStdString(), row.name));
            return;
        }
        if (take == Take::Theirs)
            deleteAsset(m_project, row.id);
        setBase(address, std::nullopt);
    }

    ImportJob &m_job;
    Project &m_project;
    const GameFile &m_file;
    Origin m_origin;
    std::string m_package;
};

} // namespace

void importRows(ImportJob &job, const GameFile &file)
{
    RowImporter(job, file).run();
}

} // namespace dryfire
