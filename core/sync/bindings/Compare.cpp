#include "core/sync/bindings/Compare.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/Names.h"
#include "core/sync/bindings/ConfigBindings.h"
#include "core/sync/bindings/CopyBinding.h"
#include "core/sync/bindings/CurveBinding.h"
#include "core/sync/bindings/LinkBindings.h"
#include "core/sync/bindings/RowBinding.h"
#include "core/sync/bindings/UnlinkedBindings.h"
#include "core/sync/merge/WholeWeapons.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

constexpr auto howToAsk = "To write it all the same, apply it by name.";

class Comparer
{
public:
    Comparer(const Project &project, const LinkedGame &game)
        : m_project(project)
        , m_game(game)
        , m_newPaths(pathsForNewCurves(project, game))
    {
    }

    Bindings run()
    {
        for (const Asset *row : rowsOf(m_project))
            compareRow(*row);
        for (const Address &dataAsset : dataAssets())
            compareOtherRows(dataAsset.package);
        if (m_game.folder())
            compareLinks();
        for (const CurveAsset *curve : m_project.all<CurveAsset>()) {
            if (curve->links.empty())
                compareCurve(*curve);
        }
        offerSiblings();
        refuseClashes();
        bindConfig(m_project, m_game, m_bindings);
        for (const auto &asset : m_project.assets())
            compareUnlinked(*asset);
        keepWeaponsWhole(m_project, m_bindings);
        return std::move(m_bindings);
    }

private:
    CurvePaths curvePaths() const
    {
        return [this](const CurveAsset &curve) {
            return !curve.links.empty()  ? curve.name
                : curve.gamePath.empty() ? m_newPaths.at(curve.id)
                                         : curve.gamePath;
        };
    }

    void add(std::unique_ptr<Binding> binding)
    {
        for (const auto &[key, curve] : binding->curves) {
            m_curvesUsed.insert(curve);
            if (!binding->local && !binding->isUnplayable)
                m_curvesWanted.insert(curve);
        }
        m_bindings.push_back(std::move(binding));
    }

    void compareLinks()
    {
        for (auto [address, settings] : linkedSettingsOf(m_project)) {
            // A copy whose apply was taken back still has the links that it got then.
            std::erase_if(settings, [&](const LinkedSetting &setting) {
                return isPendingCopy(m_project, *m_project.find(setting.asset));
            });
            if (!settings.empty())
                add(bindLink(m_project, m_game, settings, curvePaths()));
        }
        for (const Weapon *weapon : m_project.all<Weapon>()) {
            if (isPendingCopy(m_project, *weapon))
                add(bindCopy(m_project, m_game, *weapon, curvePaths()));
        }
    }

    /// The data assets that the project's rows are or were in.
    std::set<Address> dataAssets() const
    {
        std::set<Address> packages;
        for (const Address &row : m_rowsSeen)
            packages.insert({row.package});
        for (const auto &[origin, ancestors] : m_project.ancestors()) {
            for (const auto &[address, ancestor] : ancestors) {
                if (address.isOfRow() && (!m_game.folder() || origin.empty() || origin == m_game.originOf({})))
                    packages.insert({address.package});
            }
        }
        return packages;
    }

    RowBinding::Place placeOf(const Address &address) const
    {
        const QString file = m_game.fileOfDataAsset(m_project, address.package);
        const GameFile *rows = m_game.readRows(file);
        return {m_game.originOf(file), address, file, rows ? rows->findRow(address.part) : nullptr, &m_game.profile()};
    }

    std::string whyNoDataAsset(const RowBinding::Place &place) const
    {
        if (const Result<GameFile> *read = m_game.read(place.file))
            return *read ? fmt::format("{} has no row from which to learn the fields of a new one. Add one in Unreal.",
                                       place.file.toStdString())
                         : read->error().message();
        return fmt::format("The game has no data asset {}. Name another as its Data asset in Details.",
                           place.address.package);
    }

    /// Says why a row that the game never had should not simply be added, if there is a reason.
    static std::optional<LocalEdit> whyNotAdded(const Asset &row, const Binding &binding)
    {
        const auto *weapon = row.as<Weapon>();
        if (weapon && !weapon->playsPattern())
            return {{Locality::ProjectOnly,
                     "Recoil data cannot hold its model. Only edits to the game's own curves and linked numbers reach "
                     "the game."}};
        if (weapon && weapon->isVariant())
            return {{Locality::OnRequest,
                     fmt::format("It is a variant, which nothing in the game would use. {}", howToAsk)}};
        if (locationOf(row).isKeptOut && locationOf(row).dataAsset.empty())
            return {{Locality::OnRequest,
                     fmt::format("It was not made for this game, and nothing there would use it. {}", howToAsk)}};
        if (binding.address.package.empty())
            return {
                {Locality::Unreachable,
                 "No data asset is chosen for it. Import the game's own, or name one as its Data asset in Details."}};
        return binding.isUnplayable ? std::optional(LocalEdit{Locality::Unreachable, binding.obstacle}) : std::nullopt;
    }

    void compareRow(const Asset &row)
    {
        RowBinding::Place place = placeOf(addressOfRow(m_project, row));
        if (!mayBeRow(row) || (!m_game.folder() && place.file.isEmpty()))
            return;
        m_rowsSeen.insert(place.address);
        const bool isOfOtherKind = place.row && place.row->kind != row.kind();
        if (isOfOtherKind)
            place.row = nullptr;
        auto binding = std::make_unique<RowBinding>(m_project, row, place, curvePaths());
        const GameFile *rows = m_game.readRows(place.file);
        if (binding->merge.state == ChangeState::New)
            binding->local = whyNotAdded(row, *binding);
        if (isOfOtherKind)
            binding->obstacle = "The data asset has a row of another kind under this tag. Rename it.";
        else if (!rows)
            binding->obstacle =
                place.address.package.empty() ? "Name a data asset for it in Details." : whyNoDataAsset(place);
        else if (place.row)
            binding->referred = {m_project, m_game, place.row->values};
        else if (rows->rows.front().key == RowKey::GameplayTag)
            binding->newTag = place.address.part;
        m_rows[row.id] = binding.get();
        add(std::move(binding));
    }

    /// These are the rows that only the game has, and those that both sides have removed.
    void compareOtherRows(const std::string &package)
    {
        const RowBinding::Place dataAsset = placeOf({package});
        const GameFile *file = m_game.readRows(dataAsset.file);
        if (!file)
            return;
        const auto compare = [&](AssetKind kind, const Address &address) {
            if (!m_rowsSeen.insert(address).second)
                return;
            auto binding = std::make_unique<RowBinding>(m_project, kind, placeOf(address));
            binding->referred = {m_project, m_game, binding->theirs.value_or(GameValues())};
            add(std::move(binding));
        };
        for (const DataRow &row : file->rows)
            compare(row.kind, {package, row.name});
        if (const auto known = m_project.ancestors().find(dataAsset.origin); known != m_project.ancestors().end()) {
            for (const auto &[address, ancestor] : known->second) {
                if (address.isOfRow() && equalIgnoringCase(address.package, package))
                    compare(ancestor.kind, address);
            }
        }
    }

    /// A file that is there and holds something else is never overwritten.
    std::string whyNotWritable(const Binding &curve) const
    {
        if (!m_game.folder() && !curve.ancestor)
            return "The project came from single files, so a new curve has nowhere to go. Import the game's Content "
                   "folder.";
        if (curve.file.isEmpty())
            return fmt::format("{} is not a path in this game. Give it a Game path such as /Game/Curves/CV_Rifle, or "
                               "clear that field.",
                               curve.address.package);
        const Result<GameFile> *read = m_game.read(curve.file);
        if (!read)
            return {};
        return *read ? fmt::format("{} holds something else. Import the game again, or choose another path in Details.",
                                   curve.file.toStdString())
                     : read->error().message();
    }

    /// A path that came with an asset from elsewhere is not the designer's choice.
    bool hasChosenPath(const CurveAsset &curve) const
    {
        const QString source = toQString(curve.sourceFile);
        const bool isOfGame = isInside(source, toQString(settingsOf(m_project).gameFolder))
            || (m_game.folder() && isInside(source, m_game.folder()->path()));
        return !curve.gamePath.empty() && !curve.followsVariant && (!isUassetFile(source) || isOfGame);
    }

    void compareCurve(const CurveAsset &curve)
    {
        const std::string path = curvePaths()(curve);
        const QString file = m_game.fileOfCurve(m_project, {.gamePath = path, .sourceFile = curve.sourceFile});
        if (!m_game.folder() && file.isEmpty() && !m_curvesUsed.contains(curve.id))
            return;
        const Address address = m_game.folder() || file.isEmpty() ? Address{path} : Address();
        auto binding = std::make_unique<CurveBinding>(m_project, curve, m_game.originOf(file), address, file,
                                                      m_game.readCurve(file));
        if (!binding->ours && !binding->theirs)
            return;
        if (!binding->theirs)
            binding->obstacle = whyNotWritable(*binding);
        if (binding->merge.state == ChangeState::New && !m_curvesWanted.contains(curve.id) && !hasChosenPath(curve)) {
            const std::vector<const Asset *> users = usersOf(m_project, curve.id);
            binding->local = {
                Locality::OnRequest,
                "Nothing in the game would use it. To write it all the same, give it a Game path or apply it by name.",
                std::ranges::any_of(users,
                                    [](const Asset *user) { return std::ranges::count(rowKinds, user->kind()) > 0; })};
        }
        m_curves.push_back(binding.get());
        add(std::move(binding));
    }

    /// A curve from a new curve's own folder is the best one to take the version numbers from.
    void offerSiblings()
    {
        for (CurveBinding *added : m_curves) {
            for (const CurveBinding *other : added->theirs ? std::vector<CurveBinding *>() : m_curves) {
                const bool isBeside = QFileInfo(other->file).path() == QFileInfo(added->file).path();
                if (other->theirs)
                    added->siblings.insert(isBeside ? added->siblings.begin() : added->siblings.end(),
                                           m_game.readCurve(other->file)->bytes);
            }
        }
    }

    /// Two assets cannot have one address. The one that the game knows by its exact name keeps it.
    void refuseClashes()
    {
        std::map<std::pair<Origin, Address>, std::vector<Binding *>> byAddress;
        for (const auto &binding : m_bindings)
            byAddress[{binding->origin, binding->address}].push_back(binding.get());
        for (const auto &[place, rivals] : byAddress) {
            const Address &address = place.second;
            if (rivals.size() < 2 || (address.package.empty() && address.isOfRow()))
                continue;
            const DataRow *row = address.isOfRow() ? placeOf(address).row : nullptr;
            const std::string known = row ? row->name : assetNameOf(address.package);
            for (Binding *rival : rivals) {
                if (rival->theirs && rival->asset.name == known)
                    continue;
                rival->theirs.reset();
                rival->ancestor.reset();
                rival->decide();
                rival->obstacle = fmt::format("{} has the same {}, which ignores letter case. Change one of them.",
                                              (rival == rivals.front() ? rivals.back() : rivals.front())->asset.name,
                                              address.isOfRow() ? "tag" : "Game path");
            }
        }
    }

    void compareUnlinked(const Asset &asset)
    {
        constexpr std::array describedByGames{AssetKind::Projectile, AssetKind::ClimbSettings, AssetKind::UnitType};
        if (isPendingCopy(m_project, asset))
            return;
        const auto row = m_rows.find(asset.id);
        if (row != m_rows.end()) {
            if (!row->second->local || row->second->local->locality == Locality::OnRequest) {
                add(bindUnlinkedSettings(m_project, asset));
                m_bindings.back()->local->isImplied = row->second->local.has_value();
            }
        } else if (asset.asImported) {
            add(bindUnlinkedSettings(m_project, asset));
        } else if (m_game.folder() && std::ranges::count(describedByGames, asset.kind()) > 0
                   && bindUnlinkedSettings(m_project, asset)->merge.state != ChangeState::Same) {
            add(bindProjectOnly(
                asset,
                {Locality::ProjectOnly,
                 "It was made here, and Dryfire makes no Blueprints. Only its linked numbers reach the game."}));
        }
    }

    const Project &m_project;
    const LinkedGame &m_game;
    std::map<AssetId, std::string> m_newPaths;
    std::set<Address> m_rowsSeen;
    std::map<AssetId, const Binding *> m_rows;
    std::vector<CurveBinding *> m_curves;
    std::set<AssetId> m_curvesUsed;
    /// The game will refer to these once the project is applied.
    std::set<AssetId> m_curvesWanted;
    Bindings m_bindings;
};

} // namespace

Bindings compareWithGame(const Project &project, const LinkedGame &game)
{
    return Comparer(project, game).run();
}

} // namespace dryfire
