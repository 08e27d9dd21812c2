#include "core/files/Files.h"
#include "core/sync/ChangeWording.h"
#include "core/sync/ImportJob.h"
#include "core/model/Names.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

template <typename Matches>
const CurveAsset *findCurve(const Project &project, const Matches &matches)
{
    for (const auto &asset : project.assets()) {
        if (const auto *curve = asset->as<CurveAsset>(); curve && matches(*curve))
            return curve;
    }
    return nullptr;
}

/// A curve of the same name, for one that was moved in the game or that came without its path.
const CurveAsset *onlyCurveNamed(const ImportJob &job, const std::string &name)
{
    const auto isCandidate = [&](const CurveAsset &curve) {
        if (curve.gamePath.empty())
            return curve.name == name && !curve.sourceFile.empty();
        return assetNameOf(curve.gamePath) == name && !curve.isPlaceholder() && job.claimed.contains(curve.id);
    };
    const CurveAsset *first = findCurve(job.project, isCandidate);
    return findCurve(job.project, [&](const CurveAsset &curve) { return &curve != first && isCandidate(curve); })
        ? nullptr
        : first;
}

bool hasLeftItsPath(const ImportJob &job, const CurveAsset &curve)
{
    return job.game && job.game->folder() && job.link.find({}, {curve.gamePath})
        && !job.game->readCurve(job.game->placeOfCurve(job.project, curve)->file);
}

/// A file outside any game is its own origin, and needs no address.
GameAddress curveAddressIn(const GameFile &file)
{
    return {file.game.isEmpty() ? std::string() : file.packagePath};
}

std::optional<Base> baseOfCurve(const ImportJob &job, const CurveAsset &curve, const GameFile &file)
{
    for (const Base *base : {job.link.find(job.originOf(file), curveAddressIn(file)),
                             job.link.find({}, {curve.gamePath}), job.link.find(curve.sourceFile, {})}) {
        if (base)
            return *base;
    }
    return std::nullopt;
}

/// Points a curve at the file, unless that is only a copy of the file that it is linked to.
void followFile(ImportJob &job, CurveAsset &curve, const GameFile &file)
{
    if (!job.originOf(file).empty() && job.link.find({}, {curve.gamePath}))
        return;
    if (!curve.sourceFile.empty() && !isSamePath(curve.sourceFile, file.curve->sourceFile))
        job.link.set(curve.sourceFile, {}, std::nullopt);
    if (!file.packagePath.empty() && !(file.game.isEmpty() && isSamePath(curve.sourceFile, file.curve->sourceFile))) {
        if (!equalIgnoringCase(curve.gamePath, file.packagePath))
            job.link.set({}, {curve.gamePath}, std::nullopt);
        curve.gamePath = file.packagePath;
    }
    curve.sourceFile = file.curve->sourceFile;
}

} // namespace

const CurveAsset *curveToUpdate(const ImportJob &job, const GameFile &file)
{
    const CurveAsset &incoming = *file.curve;
    const auto isAtPath = [&](const CurveAsset &curve) {
        return !incoming.gamePath.empty() && equalIgnoringCase(curve.gamePath, incoming.gamePath);
    };
    const std::array<std::function<bool(const CurveAsset &)>, 5> tests{
        [&](const CurveAsset &curve) { return isAtPath(curve) && curve.name == incoming.name && !file.game.isEmpty(); },
        [&](const CurveAsset &curve) {
            return isSamePath(curve.sourceFile, incoming.sourceFile) && (file.game.isEmpty() || isAtPath(curve));
        },
        isAtPath,
        [&](const CurveAsset &curve) {
            return incoming.gamePath.empty() && curve.isPlaceholder() && assetNameOf(curve.gamePath) == incoming.name;
        },
        [&](const CurveAsset &curve) {
            // It was moved in Unreal, or an apply that was cut short has written it.
            if (!job.originOf(file).empty() || job.link.find({}, {incoming.gamePath}))
                return false;
            return curve.gamePath.empty() ? curveValues(curve) == curveValues(incoming)
                                          : assetNameOf(curve.gamePath) == incoming.name && hasLeftItsPath(job, curve);
        }};
    for (const auto &test : tests) {
        if (const auto *found = findCurve(job.project, [&](const CurveAsset &curve) {
                return !job.claimed.contains(curve.id) && curve.links.empty() && test(curve);
            }))
            return found;
    }
    return nullptr;
}

AssetId importCurve(ImportJob &job, const GameFile &file)
{
    const CurveAsset &incoming = *file.curve;
    std::optional<Base> base = Base{AssetKind::Curve, curveValues(incoming)};
    const CurveAsset *existing = curveToUpdate(job, file);
    const AssetId id = existing ? existing->id : job.add(incoming, file.path);
    const auto merge = [&](Asset &asset) {
        auto &curve = static_cast<CurveAsset &>(asset);
        const AssetName name{AssetKind::Curve, curve.name};
        const std::optional<Base> agreed = baseOfCurve(job, curve, file);
        const FieldChanges changes = compareFields(curveValues(curve), base->values, agreed ? &*agreed : nullptr);
        const Take take = curve.isPlaceholder() ? Take::Theirs : job.takeFor(name);
        followFile(job, curve, file);
        if (take == Take::Theirs || !changes.theirs.empty()) {
            curve.curve = incoming.curve;
            curve.curveClass = incoming.curveClass;
        } else if (!changes.both.empty() && take == Take::Changes) {
            job.report.conflicts.push_back({name, file.path, describeConflict(curve, incoming)});
            base = agreed;
            return;
        } else if (!changes.ours.empty() || !changes.both.empty()) {
            job.report.kept.push_back(name);
        }
        if (isSamePath(curve.sourceFile, incoming.sourceFile))
            curve.sourceHash = incoming.sourceHash;
    };
    if (existing)
        job.update(id, file.path, merge);
    job.link.set(job.originOf(file), curveAddressIn(file), base);
    return id;
}

AssetId resolveCurve(ImportJob &job, const std::string &path, const GameFile &referrer)
{
    if (path.empty())
        return AssetId::None;
    const CurveAsset *known = findCurveAt(job.project, path);
    if (known)
        return known->id;
    const auto referenced = std::ranges::find_if(job.scan.referencedCurves, [&](const GameFile &file) {
        return file.game == referrer.game && equalIgnoringCase(file.packagePath, path);
    });
    if (referenced != job.scan.referencedCurves.end())
        return importCurve(job, *referenced);
    const std::string file = referrer.path.toStdString();
    if (const CurveAsset *namesake = onlyCurveNamed(job, assetNameOf(path))) {
        const AssetId id = namesake->id;
        if (namesake->gamePath.empty())
            job.project.update<CurveAsset>(id, [&](CurveAsset &curve) { curve.gamePath = path; });
        else
            job.report.warnings.push_back(
                fmt::format("{}: {} was not found, so {} is used.", file, path, namesake->gamePath));
        return id;
    }
    job.report.warnings.push_back(
        fmt::format("{}: The curve {} was not found. Import its file to fill it in.", file, path));
    CurveAsset placeholder;
    placeholder.name = assetNameOf(path);
    placeholder.gamePath = path;
    return job.project.add(placeholder);
}

} // namespace dryfire
