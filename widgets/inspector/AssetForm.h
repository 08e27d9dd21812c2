#pragma once

#include "core/model/Field.h"

#include <QWidget>

class QGridLayout;

namespace dryfire {

class Document;
class LevelSession;

/// One asset's name, warnings and fields, built from its field table.
class AssetForm : public QWidget
{
    Q_OBJECT

public:
    AssetForm(LevelSession &level, const Asset &asset, std::vector<const Field *> fields);

    /// Returns false when the asset is another, or now has other fields to show.
    bool fits(const Asset &asset, const std::vector<const Field *> &fields) const;
    void refresh(const Asset &asset);

private:
    void addWide(QWidget *widget);
    void addName(const Asset &asset);
    void addWarnings();
    void addField(const Field &field);
    void addResetButton(const Field &field, int row, int column);
    void addLinkButton(const Field &field, int row);
    void addNewCurveButton(const Field &field, int row);
    void addOverridingValue(const Field &field, QWidget *editor, int row);
    void addSourceNote(const Field &field);
    void addSharingNote(const Field &reference);
    void addUsers();

    LevelSession &m_level;
    Document &m_document;
    AssetId m_id;
    AssetKind m_kind;
    std::vector<const Field *> m_fields;
    QGridLayout *m_grid;
    std::vector<std::function<void(const Asset &)>> m_refreshers;
};

} // namespace dryfire
