#include "core/sync/GameStatus.h"

#include "core/analysis/spray/Spray.h"
#include "core/analysis/spray/RecoilModel.h"
#include "core/sync/ChangeWording.h"
#include "core/sync/Import.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include "core/sync/LinkedValues.h"

namespace dryfire {
namespace {

/// The hole that lies furthest from where the game puts it.
struct LargestMove
{
    std::size_t shot = 0;
    double degrees = 0;
};

class StatusWriter
{
public:
    StatusWriter(const Project &project, const LinkedGame &game, const Project &inGame)
        : m_project(project)
        , m_game(game)
        , m_inGame(inGame)
    {
    }

    GameChange describe(const Comparison &item, ChangeState state)
    {
        GameChange change{item.asset, item.id, item.place.file, state,
                          item.ours && item.theirs ? differenceOf(item, state) : absenceOf(item)};
        const Weapon *weapon = mostAffectedWeapon(item.id);
        if (!weapon)
            return change;
        change.weapon = weapon->id;
        constexpr double smallestShown = 0.005;
        if (const LargestMove move = moveOf(*weapon); item.theirs && move.degrees >= smallestShown)
            change.summary += fmt::format(" Shot {}{} lands {:.2f}° from where the game puts it.", move.shot + 1,
                                          item.isCurve() ? " of " + weapon->name : "", move.degrees);
        return change;
    }

private:
    std::string absenceOf(const Comparison &item) const
    {
        if (item.setting)
            return fmt::format("It is linked to {}, which the game no longer has.",
                               describeAddress(item.setting->link.address));
        const std::string label = lowerCase(assetType(item.asset.kind).label);
        const std::string &package = item.place.address.package;
        switch (item.state) {
        case ChangeState::New:
            return package.empty() ? fmt::format("A new {}.", label)
                                   : fmt::format("A new {}, {} {}.", label, item.isCurve() ? "to be saved as" : "for",
                                                 item.isCurve() ? package : assetNameOf(package));
        case ChangeState::Missing:
            return fmt::format("The game no longer has this {}{}.", label,
                               item.obstacle.empty() ? "" : " in a readable file");
        case ChangeState::Theirs:
            return fmt::format("The game has this {}, and the project does not yet.", label);
        case ChangeState::Both:
            return std::string(deletedHereChangedThere);
        default:
            return fmt::format("Deleted here, and still in {}.", assetNameOf(package));
        }
    }

    std::string differenceOf(const Comparison &item, ChangeState state) const
    {
        const std::string_view where = state == ChangeState::Ours ? "Changed here" : "Changed in the game";
        if (item.setting && state == ChangeState::Both)
            return describeConflict(*item.setting, item.stored);
        if (item.setting && item.setting->field)
            return fmt::format("{}: {}, in {}.", where,
                               state == ChangeState::Ours ? describeStep(*item.setting, *item.theirs, *item.ours)
                                                          : describeStep(*item.setting, *item.ours, *item.theirs),
                               assetNameOf(item.place.address.package));
        if (item.asset.kind == AssetKind::Curve) {
            const CurveData &ours = *m_project.find<CurveAsset>(item.id);
            const CurveData &theirs = item.setting ? *item.stored.curve : *m_game.readCurve(item.place.file)->curve;
            if (state == ChangeState::Both)
                return describeConflict(ours, theirs);
            return state == ChangeState::Ours ? fmt::format("Has {}.", describeKeys(theirs, ours))
                                              : fmt::format("The game's has {}.", describeKeys(ours, theirs));
        }
        const AssetKind kind = item.asset.kind;
        if (state == ChangeState::Both)
            return describeConflict(kind, item.fields.both, *item.ours, *item.theirs);
        if (state == ChangeState::Ours && item.fields.ours.empty())
            return fmt::format("{}: its model.", where);
        return fmt::format("{}: {}.", where,
                           state == ChangeState::Ours
                               ? describeFields(kind, item.fields.ours, *item.theirs, *item.ours)
                               : describeFields(kind, item.fields.theirs, *item.ours, *item.theirs));
    }

    LargestMove moveOf(const Weapon &weapon)
    {
        const auto [entry, isNew] = m_moves.try_emplace(weapon.id);
        const auto *before = m_inGame.find<Weapon>(weapon.id);
        if (!isNew || !before)
            return entry->second;
        const std::vector<Rotator> ours = fireMagazine(m_project, weapon).holes();
        const std::vector<Rotator> theirs = fireMagazine(m_inGame, *before).holes();
        for (std::size_t shot = 0; shot < std::min(ours.size(), theirs.size()); ++shot) {
            const double degrees = std::hypot(ours[shot].pitch - theirs[shot].pitch, ours[shot].yaw - theirs[shot].yaw);
            if (degrees > entry->second.degrees)
                entry->second = {shot, degrees};
        }
        return entry->second;
    }

    const Weapon *mostAffectedWeapon(AssetId id)
    {
        const Weapon *most = m_project.find<Weapon>(id);
        for (const Weapon *weapon : most || id == AssetId::None ? std::vector<const Weapon *>() : m_weapons) {
            if ((std::ranges::count(modelOf(*weapon).sprayCurves(*weapon), id) > 0 || weapon->kick == id)
                && (!most || moveOf(*weapon).degrees > moveOf(*most).degrees))
                most = weapon;
        }
        return most;
    }

    const Project &m_project;
    const LinkedGame &m_game;
    const Project &m_inGame;
    const std::vector<const Weapon *> m_weapons = m_project.all<Weapon>();
    std::map<AssetId, LargestMove> m_moves;
};

} // namespace

GameStatus statusOf(const Project &project, const LinkedGame &game)
{
    GameStatus status{.inGame = project};
    importInto(status.inGame, scanLinkedFiles(project, game), {Take::Theirs});
    StatusWriter writer(project, game, status.inGame);
    ApplyRequest everything;
    for (const Comparison &item : compareWithGame(project, game)) {
        everything.confirmed.insert(item.asset);
        if (item.state != ChangeState::Same)
            status.changes.push_back(writer.describe(item, item.state));
        if (item.state == ChangeState::Ours && !item.fields.theirs.empty())
            status.changes.push_back(writer.describe(item, ChangeState::Theirs));
    }
    // Some obstacles show only when the files are built.
    for (const NotApplied &held : planApply(project, game, everything).notApplied) {
        if (held.cause == HoldUp::Unplayable)
            status.unplayable.push_back(held);
        for (GameChange &change : status.changes) {
            if (held.cause == HoldUp::Obstacle && change.asset == held.asset && change.state != ChangeState::Theirs)
                change.obstacle = held.reason;
        }
    }
    return status;
}

ImportScan scanLinkedFiles(const Project &project, const LinkedGame &game)
{
    ImportScan scan;
    std::set<QString> taken;
    const auto add = [&](std::vector<GameFile> &files, const GameFile *file) {
        if (file && taken.insert(file->path).second)
            files.push_back(*file);
    };
    for (const CurveAsset *curve : project.all<CurveAsset>()) {
        if (const std::optional<GamePlace> place = game.placeOfCurve(project, *curve))
            add(scan.files, game.readCurve(place->file));
    }
    for (const GamePlace &place : game.dataAssets(project)) {
        const GameFile *file = game.readRows(place.file);
        add(scan.files, file);
        for (const DataRow &row : file &&game.folder() ? file->rows : std::vector<DataRow>()) {
            for (const auto &[key, path] : curvePathsIn(row.values))
                add(scan.referencedCurves, game.readCurve(game.folder()->fileOf(path)));
        }
    }
    if (game.folder()) {
        scan.findings.game = game.folder()->path();
        LinkedValues &values = scan.linkedValues.emplace();
        for (const LinkedSetting &setting : linkedSettingsOf(project))
            values.emplace(setting.link.address, readLinkedValue(game.packages(), setting));
    }
    return scan;
}

void revertToGame(Project &project, const LinkedGame &game, const std::set<AssetName> &assets)
{
    std::vector<Comparison> absent = compareWithGame(project, game);
    std::erase_if(absent, [&](const Comparison &item) { return item.theirs || !assets.contains(item.asset); });
    importInto(project, scanLinkedFiles(project, game), {Take::Theirs, assets});
    GameLink link = project.link();
    for (const Comparison &item : absent) {
        if (item.setting) {
            project.updateAsset(item.id, [&](Asset &asset) { asset.links.erase(item.setting->key); });
            continue;
        }
        deleteAsset(project, item.id);
        if (item.base)
            link.set(item.place.origin, item.place.address, std::nullopt);
    }
    project.setLink(std::move(link));
}

} // namespace dryfire
