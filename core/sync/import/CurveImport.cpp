#include "core/files/Files.h"
#include "core/model/Names.h"
#include "core/sync/bindings/CurveBinding.h"
#include "core/sync/import/ImportJob.h"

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
    return job.ownGame && job.ownGame->folder() && job.project.ancestor({}, {curve.gamePath})
        && !job.ownGame->readCurve(job.ownGame->fileOfCurve(job.project, curve));
}

/// A file outside any game is its own origin, and needs no address.
Address curveAddressIn(const GameFile &file)
{
    return {file.game.isEmpty() ? std::string() : file.packagePath};
}

/// The curve may have been imported from another place before.
std::optional<Ancestor> ancestorOfCurve(const ImportJob &job, const CurveAsset &curve, const GameFile &file)
{
    const Project &project = job.project;
    for (const Ancestor *ancestor : {project.ancestor(job.originOf(file), curveAddressIn(file)),
                                     project.ancestor({}, {curve.gamePath}), project.ancestor(curve.sourceFile, {})}) {
        if (ancestor)
            return *ancestor;
    }
    return std::nullopt;
}

/// Points a curve at the file, unless that is only a copy of the file that it is linked to.
void followFile(ImportJob &job, CurveAsset &curve, const GameFile &file)
{
    if (!job.originOf(file).empty() && job.project.ancestor({}, {curve.gamePath}))
        return;
    if (!curve.sourceFile.empty() && !isSamePath(curve.sourceFile, file.curve->sourceFile))
        job.project.setAncestor(curve.sourceFile, {}, std::nullopt);
    if (!file.packagePath.empty() && !(file.game.isEmpty() && isSamePath(curve.sourceFile, file.curve->sourceFile))) {
        if (!equalIgnoringCase(curve.gamePath, file.packagePath))
            job.project.setAncestor({}, {curve.gamePath}, std::nullopt);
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
            if (!job.originOf(file).empty() || job.project.ancestor({}, {incoming.gamePath}))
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
    const Origin origin = job.originOf(file);
    const Address address = curveAddressIn(file);
    const CurveAsset *existing = curveToUpdate(job, file);
    if (!existing) {
        job.project.setAncestor(origin, address, Ancestor{AssetKind::Curve, curveValues(*file.curve)});
        return job.add(*file.curve, file.path);
    }
    CurveAsset curve = *existing;
    const std::optional<Ancestor> ancestor = ancestorOfCurve(job, curve, file);
    const bool isGuarded = job.isForeign(file) && job.project.ancestor({}, {curve.gamePath});
    const bool wasPlaceholder = curve.isPlaceholder();
    followFile(job, curve, file);
    job.project.update<CurveAsset>(curve.id, [&](CurveAsset &moved) { moved = curve; });
    if (!isGuarded)
        job.project.setAncestor(origin, address, ancestor);
    auto binding = std::make_unique<CurveBinding>(job.project, curve, origin, address, file.path, &file);
    binding->ancestor = wasPlaceholder ? std::nullopt : ancestor;
    if (wasPlaceholder)
        binding->ours.reset();
    binding->decide();
    job.claim(curve.id, file.path);
    job.bind(std::move(binding), isGuarded);
    return curve.id;
}

AssetId resolveCurve(ImportJob &job, const std::string &path, const GameFile &referrer)
{
    if (path.empty())
        return AssetId::None;
    const CurveAsset *known = findCurveAt(job.project, {path});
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
