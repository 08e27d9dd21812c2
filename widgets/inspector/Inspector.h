#pragma once

#include "core/model/Field.h"
#include "widgets/inspector/GameUsers.h"

#include <QScrollArea>

#include <vector>

namespace dryfire {

class AssetForm;
class LevelSession;

/// The selected asset's settings, followed by those of the projectile, climb settings or screenshot that it uses.
class Inspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit Inspector(LevelSession &level, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {256, 400}; }

    /// These groups of settings come first, in this order.
    void setLeadingGroups(const QStringList &groups);
    /// Leaves only the settings that have each of these words in their label or their group's.
    void setSearch(const QString &words);

private:
    std::vector<const Field *> fieldsToShow(const Asset &asset) const;
    void refresh();

    LevelSession &m_level;
    QStringList m_leadingGroups;
    QStringList m_searchWords;
    std::vector<AssetForm *> m_forms;
    GameUsers m_gameUsers;
};

} // namespace dryfire
