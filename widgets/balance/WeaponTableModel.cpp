#include "widgets/balance/WeaponTableModel.h"

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/analysis/spray/Spray.h"
#include "core/files/Text.h"
#include "core/formats/settings/WeaponSheet.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/balance/LineStyles.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/FieldEdits.h"

#include <QPainter>

#include <cmath>

namespace dryfire {

namespace {

QPixmap lineSample(const QPen &pen)
{
    QPixmap sample(24, 12);
    sample.fill(Qt::transparent);
    QPainter painter(&sample);
    painter.setPen(QPen(pen.color(), 2, pen.style()));
    painter.drawLine(0, 6, sample.width(), 6);
    return sample;
}

std::string_view shortSourceOf(const Weapon &weapon, const Field &field)
{
    const auto link = weapon.links.find(std::string(field.key));
    return link == weapon.links.end()
        ? "typed"
        : std::array{"asset", "parent", "engine", "C++?", "C++", "Config", "graph"}[std::size_t(link->second.source)];
}

} // namespace

WeaponTableModel::WeaponTableModel(BalanceSession &session, QObject *parent)
    : QAbstractTableModel(parent)
    , m_session(session)
    , m_columns(makeColumns())
{
    connect(&session, &BalanceSession::changed, this, &WeaponTableModel::refresh);
}

const WeaponBalance *WeaponTableModel::resultOf(const Weapon &weapon) const
{
    const auto found = std::ranges::find(m_session.results(), Contender{weapon.id}, &WeaponBalance::contender);
    return found == m_session.results().end() ? nullptr : &*found;
}

std::vector<WeaponTableModel::Column> WeaponTableModel::makeColumns() const
{
    std::vector<Column> columns;
    for (const Field *field : weaponTableFields()) {
        columns.push_back({toQString(field->label), toQString(field->help),
                           [this, field](const Weapon &weapon) {
                               return isUnknown(weapon, field->key)
                                   ? std::nullopt
                                   : std::optional(shownNumber(m_project, weapon, *field));
                           },
                           field});
    }
    columns.push_back({tr("DPS"), tr("The damage per second at point-blank range, with every pellet on the body."),
                       [this](const Weapon &weapon) -> std::optional<double> {
                           if (isUnknown(weapon, "fire_rate") || isUnknown(weapon, "damage"))
                               return std::nullopt;
                           return std::round(damageDataOf(m_project, weapon).damageAt(0) * weapon.spread.pellets
                                             * weapon.magazine / shotTimesOf(weapon, weapon.magazine + 1).back());
                       }});
    for (const int sixths : {1, 2, 4}) {
        const auto range = std::size_t(BalanceSession::distanceCount * sixths / 6 - 1);
        columns.push_back(
            {tr("%1 m (s)").arg(formatNumber(m_session.choices().farthest * sixths / 600, 1)),
             tr("The median time to kill at this distance."), [=, this](const Weapon &weapon) -> std::optional<double> {
                 const WeaponBalance *result = resultOf(weapon);
                 return result
                     ? std::optional(result->ranges[range].medianTime.value_or(std::numeric_limits<double>::infinity()))
                     : std::nullopt;
             }});
    }
    columns.push_back(
        {tr("Wins (%)"), tr("The share of the distances at which it wins or ties."), [this](const Weapon &weapon) {
             double won = 0;
             for (const WinningStretch &stretch : m_stretches) {
                 if (std::ranges::any_of(stretch.winners, [&](std::size_t winner) {
                         return m_session.results()[winner].contender.weapon == weapon.id;
                     }))
                     won += double(stretch.last - stretch.first + 1);
             }
             return resultOf(weapon) ? std::optional(std::round(100 * won / BalanceSession::distanceCount))
                                     : std::nullopt;
         }});
    return columns;
}

void WeaponTableModel::refresh()
{
    const Project project = m_session.document().project();
    const std::vector<const Weapon *> weapons = project.all<Weapon>();
    const bool hasSameRows = std::ranges::equal(weapons, m_weapons, {}, &Asset::id, &Asset::id);
    if (!hasSameRows)
        beginResetModel();
    m_project = project;
    m_weapons = weapons;
    m_stretches = winningStretches(m_session.results());
    m_columns = makeColumns();
    if (!hasSameRows)
        endResetModel();
    else if (!weapons.empty())
        emit dataChanged(index(0, 0), index(int(weapons.size()) - 1, int(m_columns.size())));
    emit headerDataChanged(Qt::Horizontal, 0, int(m_columns.size()));
}

int WeaponTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_weapons.size());
}

int WeaponTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size()) + 1;
}

QVariant WeaponTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    if (section == 0)
        return role == Qt::DisplayRole ? tr("Weapon") : tr("A tick puts the weapon on the charts.");
    const Column &column = m_columns[std::size_t(section) - 1];
    return role == Qt::DisplayRole ? column.heading : plainToolTip(column.help);
}

QVariant WeaponTableModel::data(const QModelIndex &index, int role) const
{
    const Weapon &weapon = *m_weapons[std::size_t(index.row())];
    if (role == weaponRole)
        return int(weapon.id);
    if (index.column() == 0) {
        if (role == Qt::CheckStateRole)
            return m_session.choices().leftOut.contains(weapon.id) ? Qt::Unchecked : Qt::Checked;
        if (role == Qt::ToolTipRole)
            return plainToolTip(toQString(weapon.name));
        if (role == Qt::DecorationRole)
            return lineSample(penOf(m_project, {weapon.id}));
        return role == Qt::DisplayRole ? QVariant(toQString(weapon.name))
            : role == sortRole         ? QVariant(index.row())
                                       : QVariant();
    }
    const Column &column = m_columns[std::size_t(index.column()) - 1];
    const bool isBlank = column.field && isUnknown(weapon, column.field->key);
    if (role == Qt::ForegroundRole && column.field && (weapon.isVariant() || isBlank))
        return isBlank ? theme::warning : theme::dimText;
    if (role == Qt::DisplayRole && isBlank)
        return tr("unknown");
    const QString source = column.field ? toQString(labelOfSource(weapon, *column.field)) : QString();
    if (role == Qt::ToolTipRole && !source.isEmpty()) {
        const auto link = weapon.links.find(std::string(column.field->key));
        return plainToolTip(link == weapon.links.end() ? source : toQString(describeLink(link->second)));
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != sortRole)
        return {};
    const std::optional<double> number = column.number(weapon);
    if (role == sortRole)
        return number.value_or(std::numeric_limits<double>::infinity());
    if (role == Qt::DisplayRole && number && !source.isEmpty())
        return tr("%1 (%2)").arg(formatNumber(*number, 2), toQString(shortSourceOf(weapon, *column.field)));
    return !number ? QString() : std::isinf(*number) ? tr("no kill") : formatNumber(*number, column.field ? 4 : 2);
}

Qt::ItemFlags WeaponTableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (index.column() <= 0)
        return plain | Qt::ItemIsUserCheckable;
    const Field *field = m_columns[std::size_t(index.column()) - 1].field;
    return field && field->isShownFor(*m_weapons[std::size_t(index.row())]) ? plain | Qt::ItemIsEditable : plain;
}

bool WeaponTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const AssetId id = m_weapons[std::size_t(index.row())]->id;
    if (role == Qt::CheckStateRole) {
        m_session.changeChoices([&](BalanceChoices &choices) {
            if (choices.leftOut.erase(id) == 0)
                choices.leftOut.insert(id);
        });
        return true;
    }
    // Leaving a cell as it was must not give its value to the other selected rows.
    if (value == data(index, Qt::EditRole))
        return true;
    const std::optional<NumberChange> change = parseNumberChange(value.toString());
    if (!change) {
        emit refused(tr("\"%1\" is not a number or a change such as *=0.7, so the value stays as it was.")
                         .arg(value.toString()));
        return false;
    }
    const Field &field = *m_columns[std::size_t(index.column()) - 1].field;
    return m_session.document().edit(editLabel(field),
                                     [&](EditState &state) { changeNumber(state, id, field, *change); });
}

} // namespace dryfire
