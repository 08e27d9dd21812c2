#pragma once

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/model/Field.h"
#include "widgets/document/BalanceSession.h"

#include <QAbstractTableModel>

namespace dryfire {

/// A row for each weapon: its name, the settings that decide its damage, and the results of the comparison.
class WeaponTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int weaponRole = Qt::UserRole + 1;

    WeaponTableModel(BalanceSession &session, QObject *parent);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void refused(const QString &why);

private:
    struct Column
    {
        QString heading;
        QString help;
        /// It gives nothing where there is no result yet, and infinity for no kill.
        std::function<std::optional<double>(const Weapon &)> number;
        /// The column can be edited where this is set.
        const Field *field = nullptr;
    };

    void refresh();
    std::vector<Column> makeColumns() const;
    const WeaponBalance *resultOf(const Weapon &weapon) const;

    BalanceSession &m_session;
    Project m_project;
    std::vector<const Weapon *> m_weapons;
    std::vector<WinningStretch> m_stretches;
    /// The column of names comes before these.
    std::vector<Column> m_columns;
};

} // namespace dryfire
