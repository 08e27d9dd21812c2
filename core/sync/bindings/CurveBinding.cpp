#include "core/sync/bindings/CurveBinding.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/ChangeWording.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/curves/NewCurvePackage.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {

namespace {

struct CurveFile
{
    std::string package;
    std::string path;
    std::string fingerprint;
    bool isInOwnGame = false;
};

/// A curve that the game has for the first time takes its path and its name from there.
void noteCurveFile(Project &project, AssetId id, const CurveFile &file)
{
    const auto *curve = project.find<CurveAsset>(id);
    if (!curve
        || (!curve->gamePath.empty() && !file.package.empty() && !equalIgnoringCase(curve->gamePath, file.package)))
        return;
    const bool takesName =
        curve->gamePath.empty() && !file.package.empty() && !project.find(AssetKind::Curve, assetNameOf(file.package));
    project.update<CurveAsset>(id, [&](CurveAsset &changed) {
        if (takesName)
            changed.name = assetNameOf(file.package);
        if (changed.gamePath.empty())
            changed.gamePath = file.package;
        if (changed.sourceFile.empty() || (file.isInOwnGame && isUassetFile(toQString(changed.sourceFile))))
            changed.sourceFile = file.path;
        if (isSamePath(changed.sourceFile, file.path))
            changed.sourceHash = file.fingerprint;
    });
}

} // namespace

CurveBinding::CurveBinding(const Project &project, const CurveAsset &curve, const Origin &from, const Address &at,
                           const QString &path, const GameFile *inGame)
    : m_ours(curve)
{
    asset = {AssetKind::Curve, curve.name};
    id = curve.id;
    origin = from;
    address = at;
    file = path;
    // The path that is chosen for a new curve may once have been another's.
    if (at.package.empty() || !curve.gamePath.empty())
        ancestor = ancestorAt(project, origin, address);
    if (!curve.isPlaceholder() || ancestor)
        ours = curveValues(curve);
    if (inGame) {
        m_theirs = *inGame->curve;
        theirs = curveValues(*m_theirs);
    }
    decide();
}

void CurveBinding::take(Project &project, const ValueKeys &keys) const
{
    project.update<CurveAsset>(ours && keys.empty() ? AssetId::None : id, [&](CurveAsset &curve) {
        curve.curve = m_theirs->curve;
        curve.curveClass = m_theirs->curveClass;
    });
}

void CurveBinding::write(FileEdit &edit) const
{
    if (edit.bytes) {
        edit.bytes = unreal::rewriteCurve(*edit.bytes, m_ours);
        return;
    }
    static const QRegularExpression legal(R"(\A(/[\p{L}\p{N}_+-]+)+\z)");
    const std::string &path = address.package.empty() ? m_ours.gamePath : address.package;
    if (!legal.match(toQString(path)).hasMatch())
        throw FileException({}, fmt::format("Unreal does not allow the path \"{}\".", path),
                            "Use letters, digits and _ in its Game path.");
    for (const QByteArray &sibling : siblings) {
        try {
            edit.bytes = unreal::writeNewCurve(sibling, path, m_ours);
            return;
        } catch (const FileException &) {
            if (&sibling == &siblings.back())
                throw;
        }
    }
    throw FileException({}, "No curve of the game is known, from which a new one could take its version.",
                        "Make any curve in Unreal, and import the game again.");
}

std::string CurveBinding::describe(ChangeState side) const
{
    return describeCurves(side, m_ours, *m_theirs);
}

std::function<void(Project &)> CurveBinding::followUp(const QByteArray *written) const
{
    const CurveFile noted{address.package, file.toStdString(), written ? fingerprintOf(*written) : m_theirs->sourceHash,
                          origin.empty()};
    return [curve = id, noted](Project &project) { noteCurveFile(project, curve, noted); };
}

} // namespace dryfire
