#include "core/sync/ApplyPlan.h"

#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/sync/ApplyScope.h"
#include "core/sync/ChangeWording.h"
#include "core/sync/GameplayTags.h"
#include "core/files/Text.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/sync/DataAssetWriter.h"
#include "core/unreal/curves/NewCurvePackage.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <fmt/format.h>

#include <iterator>

namespace dryfire {
namespace {

class ApplyPlanner
{
public:
    ApplyPlanner(const Project &project, const LinkedGame &game, const ApplyRequest &request)
        : m_project(project)
        , m_game(game)
        , m_items(compareWithGame(project, game))
        , m_scope(project, m_items, request)
    {
    }

    ApplyPlan run()
    {
        // Whatever turns out not to be writable holds up more, so the files are built until nothing new is held up.
        Chosen chosen;
        for (bool isSettled = false; !isSettled;) {
            m_plan = {};
            chosen = m_scope.chosen();
            addTags(chosen);
            addCurves(chosen);
            addDataAssets(chosen);
            addLinkedSettings(chosen);
            isSettled = chosen == m_scope.chosen();
        }
        if (m_scope.hasConflict()) {
            m_plan = {};
        } else {
            addAgreements(chosen);
            addReminders(chosen);
        }
        m_plan.notApplied = m_scope.leftOut();
        addUnplayable();
        return std::move(m_plan);
    }

private:
    using Chosen = std::vector<const Comparison *>;

    void refuse(const Comparison &item, const Error &error) { m_scope.holdUp(item, HoldUp::Obstacle, error.message()); }

    void addTags(const Chosen &chosen)
    {
        const std::optional<GameFolder> &folder = m_game.folder();
        PlannedFile ini{folder ? tagsFileOf(*folder) : QString()};
        const Result<QByteArray> present = QFileInfo::exists(ini.path) ? readSmallFile(ini.path) : QByteArray();
        ini.after = present.value_or(QByteArray());
        if (QFileInfo::exists(ini.path))
            ini.before = ini.after;
        std::set<std::string> added;
        for (const Comparison *item : chosen) {
            const std::string &tag = item->place.address.row;
            if (!item->isRow() || item->theirs
                || m_game.readRows(item->place.file)->rows.front().key != RowKey::GameplayTag
                || (folder && isTagRegistered(*folder, tag)) || !added.insert(lowerCase(tag)).second)
                continue;
            if (const std::string why = whyIllegalTag(tag); !why.empty()) {
                m_scope.holdUp(*item, HoldUp::Obstacle, why);
            } else if (!folder || !folder->hasConfig()) {
                m_plan.leftToDo.push_back(fmt::format(
                    "Add the gameplay tag {} in Unreal's Project Settings. The game's Config folder was not found.",
                    tag));
            } else if (!present) {
                refuse(*item, present.error());
            } else {
                ini.after = withTagRegistered(ini.after, tag);
                ini.assets.push_back(item->asset);
            }
        }
        if (ini.assets.empty())
            return;
        if (decodeText(ini.after).text.contains("ImportTagsFromConfig=False", Qt::CaseInsensitive))
            m_plan.leftToDo.emplace_back("Turn on Import Tags From Config in Unreal's Project Settings, or have a "
                                         "programmer declare the new tags.");
        m_plan.files.push_back(std::move(ini));
    }

    /// A new curve takes its version numbers from a curve of the game, by preference one in its own folder.
    Result<QByteArray> newCurve(const Comparison &item, const CurveAsset &curve) const
    {
        static const QRegularExpression legal(R"(\A(/[\p{L}\p{N}_+-]+)+\z)");
        const std::string &path = item.place.address.package.empty() ? curve.gamePath : item.place.address.package;
        if (!legal.match(toQString(path)).hasMatch())
            return failure({{},
                            {},
                            fmt::format("Unreal does not allow the path \"{}\".", path),
                            "Use letters, digits and _ in its Game path."});
        std::vector<const GameFile *> siblings;
        for (const Comparison &other : m_items) {
            if (other.isCurve() && other.theirs)
                siblings.push_back(m_game.readCurve(other.place.file));
        }
        std::ranges::stable_partition(siblings, [&](const GameFile *sibling) {
            return QFileInfo(sibling->path).path() == QFileInfo(item.place.file).path();
        });
        Result<QByteArray> bytes =
            failure({{},
                     {},
                     "No curve of the game is known, from which a new one could take its version.",
                     "Make any curve in Unreal, and import the game again."});
        for (auto sibling = siblings.begin(); !bytes && sibling != siblings.end(); ++sibling)
            bytes =
                catchErrors((*sibling)->path, [&] { return unreal::writeNewCurve((*sibling)->bytes, path, curve); });
        return bytes;
    }

    void addCurves(const Chosen &chosen)
    {
        for (const Comparison *item : chosen) {
            if (!item->isCurve())
                continue;
            const CurveAsset &curve = *m_project.find<CurveAsset>(item->id);
            const GameFile *file = m_game.readCurve(item->place.file);
            const auto [entry, isNew] = m_curveBytes.try_emplace(item);
            Result<QByteArray> &bytes = entry->second;
            if (isNew)
                bytes = file ? catchErrors(file->path, [&] { return unreal::rewriteCurve(file->bytes, curve); })
                             : newCurve(*item, curve);
            if (bytes)
                m_plan.files.push_back(
                    {item->place.file, file ? std::optional(file->bytes) : std::nullopt, *bytes, {item->asset}});
            else
                refuse(*item, bytes.error());
        }
    }

    /// Only the fields that we changed are written, so that a teammate's changes to the others stay.
    static GameValues valuesAfter(const Comparison &item)
    {
        GameValues values = item.theirs.value_or(*item.ours);
        for (const std::string &key : item.fields.ours)
            values[key] = item.ours->at(key);
        return values;
    }

    unreal::RowEdit editOf(const Comparison &item) const
    {
        unreal::RowEdit edit{item.asset.kind, item.place.address.row, {}};
        if (!item.ours)
            return edit;
        edit.values = valuesAfter(item);
        for (const auto &[key, path] : curvePathsIn(*item.ours)) {
            const auto curve = std::get<AssetId>(assetType(edit.kind).field(key)->get(*m_project.find(item.id)));
            edit.curveClasses[path] = m_project.find<CurveAsset>(curve)->curveClass;
        }
        return edit;
    }

    Result<unreal::RewrittenRows> rewritten(const GameFile &file, const Chosen &rows) const
    {
        std::vector<unreal::RowEdit> edits;
        for (const Comparison *row : rows)
            edits.push_back(editOf(*row));
        return catchErrors(file.path, [&] { return unreal::rewriteRows(file.bytes, edits); });
    }

    /// Where the changes to one file fail together, this holds up those that fail by themselves too.
    template <typename Rewrite>
    void refuseCulprits(const Chosen &items, const Error &ofAll, const Rewrite &rewrite)
    {
        bool isExplained = false;
        for (const Comparison *item : items) {
            if (const auto alone = rewrite(Chosen{item}); !alone) {
                refuse(*item, alone.error());
                isExplained = true;
            }
        }
        if (!isExplained)
            refuse(*items.back(), ofAll);
    }

    void addDataAsset(const GameFile &file, const Chosen &rows)
    {
        const Result<unreal::RewrittenRows> all = rewritten(file, rows);
        if (!all)
            return refuseCulprits(rows, all.error(), [&](const Chosen &some) { return rewritten(file, some); });
        PlannedFile &planned = m_plan.files.emplace_back(PlannedFile{file.path, file.bytes, all->bytes});
        for (const Comparison *row : rows)
            planned.assets.push_back(row->asset);
        std::ranges::copy(all->notes, std::back_inserter(m_plan.leftToDo));
    }

    /// The file may already be in the plan, for its rows.
    void addSettingsTo(const QString &file, const Chosen &settings)
    {
        auto planned = std::ranges::find(m_plan.files, file, &PlannedFile::path);
        const QByteArray before = planned == m_plan.files.end()
            ? m_game.packages().load(settings.front()->stored.package)->package.file
            : planned->after;
        const auto rewrite = [&](const Chosen &some) {
            std::vector<unreal::ValueEdit> edits;
            for (const Comparison *item : some)
                edits.push_back(editFor(*item->setting, item->stored));
            return catchErrors(file, [&] { return unreal::rewriteValues(m_game.packages(), before, edits); });
        };
        const Result<QByteArray> after = rewrite(settings);
        if (!after)
            return refuseCulprits(settings, after.error(), rewrite);
        if (planned == m_plan.files.end())
            planned = m_plan.files.insert(planned, {file, before});
        planned->after = *after;
        for (const Comparison *item : settings) {
            if (std::ranges::count(planned->assets, item->asset) == 0)
                planned->assets.push_back(item->asset);
        }
    }

    void addLinkedSettings(const Chosen &chosen)
    {
        std::map<QString, Chosen> byFile;
        for (const Comparison *item : chosen) {
            if (item->setting)
                byFile[item->place.file].push_back(item);
        }
        for (const auto &[file, settings] : byFile)
            addSettingsTo(file, settings);
    }

    void addDataAssets(const Chosen &chosen)
    {
        std::map<QString, Chosen> byFile;
        for (const Comparison *item : chosen) {
            if (item->isRow())
                byFile[item->place.file].push_back(item);
        }
        for (const auto &[file, rows] : byFile)
            addDataAsset(*m_game.readRows(file), rows);
    }

    /// What already agrees is recorded too, which is how a second run finishes an apply that was cut short.
    void addAgreements(const Chosen &chosen)
    {
        for (const Comparison &item : m_items) {
            const bool isWritten = std::ranges::binary_search(chosen, &item);
            if (!isWritten && item.ours.has_value() != item.theirs.has_value())
                continue;
            Agreement agreement{item.place, item.base, {}, item.id};
            if (item.ours)
                agreement.after = Base{item.asset.kind,
                                       agreedValues(*item.ours, isWritten ? valuesAfter(item) : *item.theirs,
                                                    item.base ? &*item.base : nullptr)};
            if (agreement.after && agreement.after->values.empty())
                continue;
            agreement.isWritten = isWritten;
            if (item.isCurve())
                agreement.fingerprint =
                    fingerprintOf(isWritten ? *m_curveBytes.at(&item) : m_game.readCurve(item.place.file)->bytes);
            if (isWritten || agreement.after != agreement.before)
                m_plan.agreements.push_back(std::move(agreement));
        }
    }

    void addReminders(const Chosen &chosen)
    {
        std::set<AssetId> written;
        for (const Comparison *item : chosen) {
            written.insert(item->id);
            if (item->isRemoval())
                m_plan.leftToDo.push_back(fmt::format(
                    "Remove whatever else still uses {}. Its tag and its curves stay in the game.", item->asset.name));
        }
        for (const Comparison &item : m_items) {
            const auto *weapon = m_project.find<Weapon>(item.id);
            if (!weapon || !item.isRow() || !(written.contains(item.id) || written.contains(weapon->pattern)))
                continue;
            if (!item.theirs && written.contains(item.id))
                m_plan.leftToDo.push_back(
                    fmt::format("{} has its recoil, but is not yet a gun. Make its weapon Blueprint, with {} rounds a "
                                "minute and a magazine of {}, and add it to the game's list of weapons.",
                                weapon->name, weapon->fireRate, weapon->magazine));
            else if (item.theirs && isFireRateAGuess(m_project, *weapon))
                m_plan.leftToDo.push_back(fmt::format("Check that {} fires {} rounds a minute. Its spray was tuned for "
                                                      "that, and recoil data does not hold the fire rate.",
                                                      weapon->name, weapon->fireRate));
        }
    }

    void addUnplayable()
    {
        for (const Comparison &item : m_items) {
            const auto *weapon = m_project.find<Weapon>(item.id);
            if (weapon && item.isRow() && m_scope.covers(item) && weapon->random != RandomRange())
                m_plan.notApplied.push_back(
                    {item.asset, HoldUp::Unplayable,
                     "The game's recoil data has no randomness, so the game plays the middle of the cloud. Set the "
                     "randomness to 0 to see that, or hand a programmer File > Export."});
            if (const std::string lost = weapon && item.isRow() && m_scope.covers(item) ? describeUnheld(*weapon) : "";
                !lost.empty())
                m_plan.notApplied.push_back({item.asset, HoldUp::Unplayable, lost});
        }
    }

    const Project &m_project;
    const LinkedGame &m_game;
    const std::vector<Comparison> m_items;
    ApplyScope m_scope;
    std::map<const Comparison *, Result<QByteArray>> m_curveBytes;
    ApplyPlan m_plan;
};

void recordStoredSetting(Project &project, const Agreement &agreement)
{
    project.updateAsset(agreement.id, [&](Asset &asset) {
        for (auto &[key, link] : asset.links) {
            if (agreement.isWritten && baseAddressOf(link) == agreement.place.address)
                link.source = ValueSource::Stored;
        }
    });
}

void recordCurveFile(Project &project, const Agreement &agreement)
{
    const auto *curve = project.find<CurveAsset>(agreement.id);
    const std::string &package = agreement.place.address.package;
    if (!curve || (!curve->gamePath.empty() && !package.empty() && !equalIgnoringCase(curve->gamePath, package)))
        return;
    const bool takesName =
        curve->gamePath.empty() && !package.empty() && !project.find(AssetKind::Curve, assetNameOf(package));
    project.update<CurveAsset>(agreement.id, [&](CurveAsset &changed) {
        if (takesName)
            changed.name = assetNameOf(package);
        if (changed.gamePath.empty())
            changed.gamePath = package;
        const std::string file = agreement.place.file.toStdString();
        if (changed.sourceFile.empty()
            || (agreement.place.origin.empty() && isUassetFile(toQString(changed.sourceFile))))
            changed.sourceFile = file;
        if (isSamePath(changed.sourceFile, file))
            changed.sourceHash = agreement.fingerprint;
    });
}

} // namespace

ApplyPlan planApply(const Project &project, const LinkedGame &game, const ApplyRequest &request)
{
    return ApplyPlanner(project, game, request).run();
}

void recordAgreements(Project &project, const std::vector<Agreement> &agreements)
{
    GameLink link = project.link();
    for (const Agreement &agreement : agreements) {
        link.set(agreement.place.origin, agreement.place.address, agreement.after);
        const Asset *asset = project.find(agreement.id);
        if (!asset || !agreement.after || asset->kind() != agreement.after->kind)
            continue;
        if (!agreement.place.address.property.empty())
            recordStoredSetting(project, agreement);
        else if (asset->kind() == AssetKind::Curve)
            recordCurveFile(project, agreement);
        else if (locationOf(*asset).dataAsset.empty())
            project.updateAsset(agreement.id,
                                [&](Asset &row) { locationOf(row).dataAsset = agreement.place.address.package; });
    }
    project.setLink(std::move(link));
}

} // namespace dryfire
