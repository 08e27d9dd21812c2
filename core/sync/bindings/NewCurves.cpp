#include "core/sync/bindings/NewCurves.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/model/WeaponCurves.h"

#include <QRegularExpression>

#include <set>

namespace dryfire {
namespace {

struct CurveUse
{
    const Asset *row = nullptr;
    const Field *field = nullptr;
};

CurveUse firstUseOf(const Project &project, AssetId curve)
{
    for (const Asset *row : rowsOf(project)) {
        for (const Field *field : gameFieldsOf(row->kind())) {
            if (field->get(*row) == FieldValue(curve))
                return {row, field};
        }
    }
    return {};
}

/// The paths in the same field of the data asset's rows, or else those of all curves that the game has.
QStringList siblingsOf(const Project &project, const LinkedGame &game, const CurveUse &use)
{
    QStringList paths;
    const GameFile *dataAsset =
        use.row ? game.readRows(game.folder()->fileOf(addressOfRow(project, *use.row).package)) : nullptr;
    for (const DataRow &row : dataAsset ? dataAsset->rows : std::vector<DataRow>()) {
        const std::string path = curvePathsIn(row.values)[std::string(use.field->key)];
        // Only curves that the project knows of count, so that an apply that was cut short does not change the choice.
        if (project.ancestor({}, {path}) && !game.folder()->fileOf(path).isEmpty())
            paths.push_back(toQString(path));
    }
    for (const CurveAsset *curve : paths.isEmpty() ? project.all<CurveAsset>() : std::vector<const CurveAsset *>()) {
        if (project.ancestor({}, {curve->gamePath}))
            paths.push_back(toQString(curve->gamePath));
    }
    paths.removeDuplicates();
    return paths;
}

QString commonest(const QStringList &texts, const std::function<QString(const QString &)> &partOf)
{
    std::map<QString, int> counts;
    for (const QString &text : texts)
        ++counts[partOf(text)];
    return counts.empty() ? QString()
                          : std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; })->first;
}

/// Whether Dryfire gave it its name, on making a weapon, solving one, or duplicating a curve.
bool hasAutomaticName(const Project &project, const CurveAsset &curve, const Asset &row)
{
    static const QRegularExpression made("^(Pattern|Kick|Punch|Curve)_New(_\\d+)?$");
    static const QRegularExpression numbered("^(.+)_\\d\\d?$");
    const QRegularExpressionMatch copy = numbered.match(toQString(curve.name));
    return made.match(toQString(curve.name)).hasMatch() || !automaticPrefixOf(curve.name, row.name).empty()
        || (copy.hasMatch() && project.find(AssetKind::Curve, copy.captured(1).toStdString()));
}

/// The names to try, best first. Weapon.LMG.M249 beside CV_ACR gives CV_LMG_M249.
QStringList namesFor(const Project &project, const CurveAsset &curve, const CurveUse &use, const QStringList &siblings)
{
    if (!use.row || !hasAutomaticName(project, curve, *use.row))
        return {safeName(curve.name)};
    const QString prefix = commonest(siblings, [](const QString &path) {
        const QString name = path.section(u'/', -1);
        return name.left(name.indexOf(u'_') + 1);
    });
    const QStringList parts = toQString(addressOfRow(project, *use.row).part).split(u'.');
    const QString subject = parts.mid(parts.size() > 2 ? parts.size() - 2 : parts.size() - 1).join(u'_');
    const QString name = safeName((prefix + subject).toStdString());
    return {name, name + '_' + toQString(use.field->group)};
}

} // namespace

std::map<AssetId, std::string> pathsForNewCurves(const Project &project, const LinkedGame &game)
{
    std::map<AssetId, std::string> paths;
    std::set<std::string> chosenNames;
    for (const CurveAsset *curve : project.all<CurveAsset>()) {
        if (!curve->gamePath.empty() || !curve->links.empty())
            continue;
        const CurveUse use = firstUseOf(project, curve->id);
        const QStringList siblings = game.folder() ? siblingsOf(project, game, use) : QStringList();
        const QString beside = commonest(siblings, [](const QString &path) { return path.section(u'/', 0, -2); });
        const std::string folder = (beside.isEmpty() ? "/Game/Dryfire" : beside.toStdString()) + '/';
        const auto isTaken = [&](const std::string &name) {
            const Asset *namesake = project.find(AssetKind::Curve, name);
            if ((namesake && namesake != curve) || chosenNames.contains(lowerCase(name))
                || findCurveAt(project, {folder + name}))
                return true;
            // An apply that was cut short may have written this very curve.
            const QString file = game.folder() ? game.folder()->fileOf(folder + name) : QString();
            const GameFile *there = game.readCurve(file);
            return game.read(file) && !(there && curveValues(*there->curve) == curveValues(*curve));
        };
        const QStringList names = namesFor(project, *curve, use, siblings);
        const std::string best = names.front().toStdString();
        const std::string name = isTaken(best) ? numberedName(names.back().toStdString(), isTaken) : best;
        chosenNames.insert(lowerCase(name));
        paths[curve->id] = folder + name;
    }
    return paths;
}

} // namespace dryfire
