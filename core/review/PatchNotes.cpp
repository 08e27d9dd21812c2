#include "core/review/PatchNotes.h"

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/analysis/spray/Spray.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "core/review/Chart.h"
#include "core/sync/merge/ChangeWording.h"

#include <QObject>

namespace dryfire {

namespace {

QString wordsOfSetting(const Project &project, const Asset &asset, const Field &field)
{
    const FieldValue value = field.get(asset);
    if (isUnknown(asset, field.key))
        return QObject::tr("unknown");
    if (field.type == FieldType::Switch)
        return std::get<bool>(value) ? QObject::tr("on") : QObject::tr("off");
    if (field.type == FieldType::Choice)
        return toQString(field.choices[std::size_t(std::get<int>(value))].label);
    if (field.type == FieldType::Reference) {
        const Asset *target = project.find(std::get<AssetId>(value));
        return target ? toQString(target->name) : QObject::tr("none");
    }
    QStringList numbers;
    const auto add = [&](double number) { numbers.push_back(formatNumber(number, 4)); };
    if (field.type == FieldType::Numbers)
        std::ranges::for_each(std::get<Triple>(value), add);
    else if (field.type == FieldType::List)
        std::ranges::for_each(std::get<std::vector<double>>(value), add);
    else
        add(shownNumber(project, asset, field));
    return (numbers.join(", ") + u' ' + toQString(field.unit)).trimmed();
}

ChangeRow rowOf(const Project &before, const Project &after, const SettingChange &change)
{
    const QString name = toQString(change.asset().name);
    const QString kind = toQString(assetType(change.asset().kind()).label);
    if (!change.before || !change.after)
        return {name, kind, change.before ? QObject::tr("present") : QObject::tr("absent"),
                change.after ? QObject::tr("new") : QObject::tr("removed")};
    ChangeRow row{name, kind};
    const CurveAsset *was = change.before->as<CurveAsset>();
    const CurveAsset *now = change.after->as<CurveAsset>();
    if (const Field *field = change.field) {
        row = {name, toQString(fullLabelOf(*field)), wordsOfSetting(before, *change.before, *field),
               wordsOfSetting(after, *change.after, *field)};
        row.setting[0] = row.setting[0].toUpper();
        was = field->refersToCurve() ? before.find<CurveAsset>(std::get<AssetId>(field->get(*change.before))) : nullptr;
        now = field->refersToCurve() ? after.find<CurveAsset>(std::get<AssetId>(field->get(*change.after))) : nullptr;
    }
    if (was && now && was->name == now->name)
        row.after = toQString(describeCurves(ChangeState::Ours, *now, *was));
    return row;
}

/// Whether one curve is the other with its first channel multiplied.
bool isScaledCopy(const VectorCurve *first, const VectorCurve *second)
{
    if (!first || !second)
        return false;
    const double factor = second->channels[0].evaluate(0) / first->channels[0].evaluate(0);
    return std::ranges::equal(
        first->channels[0].keys, second->channels[0].keys, [&](const CurveKey &a, const CurveKey &b) {
            return a.time == b.time && std::abs(a.value * factor - b.value) <= 1e-5 * std::abs(b.value);
        });
}

/// One side of a weapon's comparison. Its weapon is null if that version lacks it.
struct Side
{
    const Version &version;
    const Weapon *weapon = nullptr;
    Stroke stroke = Stroke::Solid;
};

void addSprays(const std::array<Side, 2> &sides, PageEntry &entry)
{
    Chart chart{QObject::tr("Spray"), "°", "°", {}, Chart::Kind::Spray};
    bool moves = false;
    for (std::size_t colour = 0; const auto &[version, weapon, stroke] : sides) {
        ChartLine line{version.name, {}, stroke, colour++};
        for (const Rotator &hole : weapon ? fireMagazine(version.project, *weapon).holes() : std::vector<Rotator>()) {
            line.points.emplace_back(hole.yaw, hole.pitch);
            moves = moves || !line.points.back().isNull();
        }
        if (weapon)
            chart.lines.push_back(line);
    }
    if (moves)
        entry.figures.push_back(figureOf(chart, {380, 340}));
}

void addFights(const std::array<Side, 2> &sides, const Vitals &vitals, PageEntry &entry)
{
    constexpr int steps = 24;
    Chart chart{QObject::tr("Median time to kill"), " m", " s"};
    PageTable shots{{QObject::tr("Shots to kill"), QObject::tr("Body"), QObject::tr("Head")}};
    PageTable times{{QObject::tr("Median time to kill"), "10 m", "20 m", "40 m", "60 m"}};
    for (std::size_t colour = 0; const auto &[version, weapon, stroke] : sides) {
        ChartLine line{version.name, {}, stroke, colour++};
        if (!weapon)
            continue;
        const auto results = balanceWeapons(version.project, {{weapon->id}},
                                            {.distances = evenDistances(6000, steps), .vitals = vitals});
        if (!results) {
            entry.paragraphs.push_back(version.name + ": " + toQString(results.error().message()));
            continue;
        }
        shots.push_back({version.name});
        for (const HitZone zone : {HitZone::Body, HitZone::Head})
            shots.back().push_back(
                zone == HitZone::Head && isUnknown(*weapon, "head_multiplier")
                    ? QObject::tr("unknown")
                    : toQString(describeBreakpoints(breakpointsOf(version.project, *weapon, vitals, zone))));
        times.push_back({version.name});
        for (const RangeResult &range : results->front().ranges) {
            line.points.emplace_back(range.distance / 100,
                                     range.medianTime.value_or(std::numeric_limits<double>::infinity()));
            if (times.front().contains(formatNumber(range.distance / 100, 1) + " m"))
                times.back().push_back(range.medianTime ? formatNumber(*range.medianTime, 2) + " s"
                                                        : QObject::tr("no kill"));
        }
        chart.lines.push_back(line);
    }
    if (chart.lines.empty())
        return;
    entry.tables.insert(entry.tables.end(), {shots, times});
    entry.figures.push_back(figureOf(chart, {560, 340}));
}

} // namespace

std::vector<ChangeRow> describeChanges(const Project &before, const Project &after)
{
    const Field &damage = *assetType(AssetKind::Weapon).field("damage");
    const std::vector<SettingChange> changes = changesBetween(before, after);
    std::vector<ChangeRow> rows;
    for (const SettingChange &change : changes) {
        const ChangeRow row = rowOf(before, after, change);
        // A falloff that holds the damage changes what a bullet does.
        if (change.field && change.field->key == "falloff" && damage.get(*change.before) == damage.get(*change.after)) {
            if (const ChangeRow bullet = rowOf(before, after, {change.before, change.after, &damage});
                bullet.before != bullet.after) {
                rows.push_back(bullet);
                if (isScaledCopy(curveOf(before, change.before->as<Weapon>()->falloff),
                                 curveOf(after, change.after->as<Weapon>()->falloff)))
                    continue;
            }
        }
        rows.push_back(row);
    }
    return rows;
}

Page patchNotesOf(const Version &before, const Version &after, QDate date)
{
    const Vitals &vitals = settingsOf(after.project).vitals;
    Page page{QObject::tr("Patch notes"),
              {QObject::tr("From %1 to %2, as of %3.").arg(before.name, after.name, date.toString(Qt::ISODate))},
              {{QObject::tr("Weapons")}, {QObject::tr("Other changes")}}};
    const Version old{QObject::tr("Before"), before.project};
    const Version current{QObject::tr("After"), after.project};
    for (const ChangeRow &row : describeChanges(before.project, after.project)) {
        const std::array sides{Side{old, old.project.findNamed<Weapon>(row.asset.toStdString()), Stroke::Dashed},
                               Side{current, current.project.findNamed<Weapon>(row.asset.toStdString())}};
        const bool isWeapon = sides[0].weapon || sides[1].weapon;
        std::vector<PageEntry> &entries = page.sections[isWeapon ? 0 : 1].entries;
        if (entries.empty() || entries.back().title != row.asset) {
            PageEntry &entry =
                entries.emplace_back(PageEntry{row.asset, {}, {{{QObject::tr("Setting"), old.name, current.name}}}});
            if (sides[1].weapon && !sides[1].weapon->reason.empty())
                entry.paragraphs.push_back(toQString(sides[1].weapon->reason));
            addSprays(sides, entry);
            addFights(sides, vitals, entry);
        }
        entries.back().tables.front().push_back({row.setting, row.before, row.after});
    }
    if (!page.sections[0].entries.empty())
        page.paragraphs.push_back(
            QObject::tr("The target has %1 health and %2 armour. %3")
                .arg(formatNumber(vitals.health, 2), formatNumber(vitals.armour, 2), toQString(balanceCaveat)));
    else if (page.sections[1].entries.empty())
        page.paragraphs.push_back(QObject::tr("Nothing has changed."));
    return page;
}

} // namespace dryfire
