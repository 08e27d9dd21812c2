#include "tests/fuzz/Parsers.h"

#include "core/io/ReadFailure.h"
#include "core/io/level/ActorClipboard.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/spray/SprayTable.h"
#include "core/io/text/Text.h"
#include "core/io/unreal/CurveText.h"
#include "core/io/unreal/KeyClipboard.h"
#include "core/io/unreal/assets/CurvePackage.h"
#include "core/io/unreal/assets/DataAssetWriter.h"
#include "core/io/unreal/assets/Uasset.h"

namespace dryfire::fuzz {

namespace {

QByteArray editedUasset(const QByteArray &bytes)
{
    GameFile file = parseUasset(bytes);
    if (!file.rows.empty())
        return unreal::rewriteRows(bytes, {{file.rows[0].kind, "Added", file.rows[0].values}}).bytes;
    if (!file.curve)
        return bytes;
    for (std::size_t channel = 0; channel < file.curve->usedChannels(); ++channel)
        file.curve->curve.channels[channel].keys = {{0, 1}};
    return unreal::rewriteCurve(bytes, *file.curve);
}

bool acceptsProject(const QString &text)
{
    const Result<Project> project = parseProject(text, "p.dryfire");
    if (project && !parseProject(QString::fromUtf8(formatProject(*project, "p.dryfire")), "p.dryfire"))
        qFatal("A project that opened did not open again once saved.");
    return guardedRead({}, [&] { return parseCurveJson(text); }).has_value() || project.has_value();
}

} // namespace

QStringList parserNames()
{
    return {"uasset", "project", "table", "viewkick", "pasted"};
}

bool accepts(const QString &parser, const QByteArray &bytes)
{
    if (parser == "uasset")
        return guardedRead({}, [&] { return editedUasset(bytes); }).has_value();
    const QString text = decodeText(bytes);
    if (parser == "project")
        return acceptsProject(text);
    if (parser == "pasted")
        return int(parseActors(text).has_value()) + int(parseCopiedKeys(text).has_value()) > 0;
    const bool isCurve = parser == "table" && guardedRead({}, [&] { return parseCurveCsv(text); }).has_value();
    return (inspectSprayText(text, {}) && readSprayText(text, {}, {.rows = RowMeaning(bytes.size() % 2)})) || isCurve;
}

} // namespace dryfire::fuzz
