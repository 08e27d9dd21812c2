#include "core/sync/Compare.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/sync/NewCurves.h"
#include "core/model/AssetEdits.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <fmt/format.h>

#include <set>

namespace dryfire {
namespace {

ChangeState stateOf(const Comparison &item)
{
    if (item.ours && item.theirs) {
        if (!item.fields.both.empty())
            return ChangeState::Both;
        if (!item.fields.ours.empty())
            return ChangeState::Ours;
        return item.fields.theirs.empty() ? ChangeState::Same : ChangeState::Theirs;
    }
    if (item.ours)
        return item.base ? ChangeState::Missing : ChangeState::New;
    if (!item.theirs)
        return ChangeState::Same;
    if (!item.base)
        return ChangeState::Theirs;
    return agree(*item.theirs, item.base->values) ? ChangeState::Ours : ChangeState::Both;
}

class Comparer
{
public:
    Comparer(const Project &project, const LinkedGame &game)
        : m_project(project)
        , m_game(game)
        , m_newPaths(pathsForNewCurves(project, game))
    {
    }

    std::vector<Comparison> run()
    {
        for (const Asset *row : rowsOf(m_project))
            compareRow(*row);
        for (const GamePlace &dataAsset : m_game.dataAssets(m_project))
            compareOtherRows(dataAsset);
        for (const CurveAsset *curve : m_project.all<CurveAsset>()) {
            if (curve->links.empty())
                compareCurve(*curve);
        }
        refuseClashes();
        for (const LinkedSetting &setting :
             m_game.folder() ? linkedSettingsOf(m_project) : std::vector<LinkedSetting>())
            compareSetting(setting);
        refuseRivalSettings();
        return std::move(m_items);
    }

private:
    std::string pathOf(const CurveAsset &curve) const
    {
        if (!curve.links.empty())
            return curve.name;
        return curve.gamePath.empty() ? m_newPaths.at(curve.id) : curve.gamePath;
    }

    Comparison begin(const AssetName &asset, AssetId id, const GamePlace &place) const
    {
        const Base *base = m_project.link().find(place.origin, place.address);
        return {.asset = asset, .id = id, .place = place, .base = base ? std::optional(*base) : std::nullopt};
    }

    Comparison &add(Comparison item)
    {
        if (item.ours && item.theirs)
            item.fields = compareFields(*item.ours, *item.theirs, item.base ? &*item.base : nullptr);
        item.state = stateOf(item);
        return m_items.emplace_back(std::move(item));
    }

    /// A file that is there and holds something else is never overwritten.
    std::string whyNotReplaceable(const QString &file) const
    {
        const Result<GameFile> *read = m_game.read(file);
        if (!read)
            return {};
        return *read ? fmt::format("{} holds something else. Import the game again, or choose another path in Details.",
                                   file.toStdString())
                     : read->error().message();
    }

    std::string whyNoDataAsset(const GamePlace &place) const
    {
        if (const Result<GameFile> *read = m_game.read(place.file))
            return *read ? fmt::format("{} has no row from which to learn the fields of a new one. Add one in Unreal.",
                                       place.file.toStdString())
                         : read->error().message();
        return place.address.package.empty()
            ? "No data asset is chosen for it. Import the game's own, or name one as its Data asset in Details."
            : fmt::format("The game has no data asset {}. Name another as its Data asset in Details.",
                          place.address.package);
    }

    /// A weapon without a pattern is a row only if it was one, or if it was made here for a game that has such rows.
    /// Otherwise the game reads its curves in a way of its own, and those are compared by themselves.
    bool belongsInDataAsset(const Asset &row, const GamePlace &place) const
    {
        const auto *weapon = row.as<Weapon>();
        const GameFile *file = m_game.readRows(place.file);
        if (!weapon || weapon->playsPattern() || (file && file->findRow(place.address.row)))
            return true;
        const std::vector<AssetId> curves = modelOf(*weapon).sprayCurves(*weapon);
        return file && !curves.empty()
            && std::ranges::all_of(curves, [&](AssetId curve) { return m_newPaths.contains(curve); });
    }

    void compareRow(const Asset &row)
    {
        const std::optional<GamePlace> place = m_game.placeOfRow(m_project, addressOfRow(m_project, row));
        if (!place || !belongsInDataAsset(row, *place))
            return;
        m_rowsSeen.insert(place->address);
        m_curvesUsed.merge(referencesOf(row));
        Comparison item = begin({row.kind(), row.name}, row.id, *place);
        item.ours = rowValues(m_project, row, item.base ? &*item.base : nullptr,
                              [&](const CurveAsset &curve) { return pathOf(curve); });
        const GameFile *file = m_game.readRows(place->file);
        const DataRow *theirs = file ? file->findRow(place->address.row) : nullptr;
        if (theirs && theirs->kind == row.kind())
            item.theirs = theirs->values;
        else if (theirs)
            item.obstacle = "The data asset has a row of another kind under this tag. Rename it.";
        else if (!file)
            item.obstacle = whyNoDataAsset(*place);
        for (const Field *field : gameFieldsOf(row.kind())) {
            const auto *curve = field->type == FieldType::Reference
                ? m_project.find<CurveAsset>(std::get<AssetId>(field->get(row)))
                : nullptr;
            if (curve && !curve->links.empty())
                item.obstacle = fmt::format("It uses {}, which lies inside another asset, where a data asset cannot "
                                            "refer to it. Duplicate the curve, and use the copy.",
                                            curve->name);
        }
        Comparison &added = add(std::move(item));
        if (const auto *weapon = row.as<Weapon>(); weapon && weapon->model != RecoilModelId::ControlShake) {
            added.obstacle = fmt::format("The game plays control shakes, and cannot play {}. Set Retiming to keep the "
                                         "holes and switch Model back, or use File > Export.",
                                         weapon->model == RecoilModelId::KickAndRecover ? "kick and recover"
                                             : weapon->model == RecoilModelId::Curve    ? "curve recoil"
                                                                                        : "a weapon without recoil");
            if (added.state == ChangeState::Same || added.state == ChangeState::Theirs)
                added.state = ChangeState::Ours;
        }
    }

    /// These are the rows that only the game has, and those that both sides have removed.
    void compareOtherRows(const GamePlace &dataAsset)
    {
        const GameFile *file = m_game.readRows(dataAsset.file);
        if (!file)
            return;
        const auto compare = [&](AssetKind kind, const std::string &name, const std::optional<GameValues> &theirs) {
            const GameAddress address{dataAsset.address.package, name};
            if (!m_rowsSeen.insert(address).second)
                return;
            Comparison item = begin({kind, name}, AssetId::None, {dataAsset.origin, address, dataAsset.file});
            item.theirs = theirs;
            add(std::move(item));
        };
        for (const DataRow &row : file->rows)
            compare(row.kind, row.name, row.values);
        if (const auto bases = m_project.link().origins.find(dataAsset.origin);
            bases != m_project.link().origins.end()) {
            for (const auto &[address, base] : bases->second) {
                if (address.isOfRow() && equalIgnoringCase(address.package, dataAsset.address.package))
                    compare(base.kind, address.row, std::nullopt);
            }
        }
    }

    void compareCurve(const CurveAsset &curve)
    {
        CurveData addressed{.gamePath = pathOf(curve), .sourceFile = curve.sourceFile};
        const std::optional<GamePlace> place = m_game.placeOfCurve(m_project, addressed);
        if (!place && !m_curvesUsed.contains(curve.id))
            return;
        Comparison item =
            begin({AssetKind::Curve, curve.name}, curve.id, place.value_or(GamePlace{{}, {addressed.gamePath}}));
        // The path of a curve that has none yet may once have been another's.
        if (m_game.folder() && curve.gamePath.empty())
            item.base.reset();
        if (curve.isPlaceholder() && !item.base) {
            if (const GameFile *file = m_game.readCurve(item.place.file)) {
                item.theirs = curveValues(*file->curve);
                add(std::move(item));
            }
            return;
        }
        item.ours = curveValues(curve);
        if (const GameFile *file = m_game.readCurve(item.place.file))
            item.theirs = curveValues(*file->curve);
        else if (!m_game.folder() && !item.base)
            item.obstacle = "The project came from single files, so a new curve has nowhere to go. Import the game's "
                            "Content folder.";
        else if (item.place.file.isEmpty())
            item.obstacle =
                fmt::format("{} is not a path in this game. Give it a Game path such as /Game/Curves/CV_Rifle, "
                            "or clear that field.",
                            addressed.gamePath);
        else
            item.obstacle = whyNotReplaceable(item.place.file);
        add(std::move(item));
    }

    void compareSetting(const LinkedSetting &setting)
    {
        const unreal::StoredValue stored = readLinkedValue(m_game.packages(), setting);
        Comparison item = begin({setting.asset->kind(), setting.asset->name}, setting.asset->id,
                                {m_game.originOf(stored.file), baseAddressOf(setting.link), stored.file});
        item.setting = setting;
        item.stored = stored;
        item.ours = ourValues(setting, stored, item.base ? &*item.base : nullptr);
        item.theirs = theirValues(setting, stored);
        if (!item.theirs)
            item.obstacle = fmt::format("{} Link it to something else in Details, or remove the link.",
                                        stored.problem.empty() ? fmt::format("The game no longer stores {}.",
                                                                             describeAddress(setting.link.address))
                                                               : stored.problem);
        Comparison &added = add(std::move(item));
        if (!added.theirs)
            added.state = ChangeState::Missing;
    }

    /// Settings may share an address, but cannot write different values to it.
    void refuseRivalSettings()
    {
        std::map<StoredAddress, Comparison *> writers;
        for (Comparison &item : m_items) {
            if (!item.setting || item.state != ChangeState::Ours)
                continue;
            Comparison &first = *writers.try_emplace(item.setting->link.address, &item).first->second;
            if (!agree(*first.ours, *item.ours))
                first.obstacle = item.obstacle =
                    fmt::format("{} and {} are both linked to {}, and would write different values. Make them agree, "
                                "or remove one link.",
                                first.asset.name, item.asset.name, describeAddress(item.setting->link.address));
        }
    }

    /// Two assets cannot have one address. The one that the game knows by its exact name keeps it.
    void refuseClashes()
    {
        std::map<std::pair<Origin, GameAddress>, std::vector<Comparison *>> byAddress;
        for (Comparison &item : m_items)
            byAddress[{item.place.origin, item.place.address}].push_back(&item);
        for (const auto &[key, items] : byAddress) {
            if (items.size() < 2 || (key.second.package.empty() && !key.second.row.empty()))
                continue;
            const GameFile *rows = m_game.readRows(items.front()->place.file);
            const DataRow *row = rows ? rows->findRow(key.second.row) : nullptr;
            const std::string known = row ? row->name : assetNameOf(key.second.package);
            for (Comparison *item : items) {
                if (item->theirs && item->asset.name == known)
                    continue;
                *item = {.asset = item->asset, .id = item->id, .place = item->place, .ours = item->ours};
                item->state = ChangeState::New;
                item->obstacle = fmt::format("{} has the same {}, which ignores letter case. Change one of them.",
                                             (item == items.front() ? items.back() : items.front())->asset.name,
                                             item->isCurve() ? "Game path" : "tag");
            }
        }
    }

    const Project &m_project;
    const LinkedGame &m_game;
    std::map<AssetId, std::string> m_newPaths;
    std::set<GameAddress> m_rowsSeen;
    std::set<AssetId> m_curvesUsed;
    std::vector<Comparison> m_items;
};

} // namespace

std::vector<Comparison> compareWithGame(const Project &project, const LinkedGame &game)
{
    return Comparer(project, game).run();
}

} // namespace dryfire
