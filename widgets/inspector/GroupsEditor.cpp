#include "widgets/inspector/GroupsEditor.h"

#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace dryfire {

namespace {

class GroupList : public QWidget
{
public:
    GroupList(Document &document, AssetId asset, const Field &field)
        : m_document(document)
        , m_asset(asset)
        , m_field(field)
        , m_layout(new QVBoxLayout(this))
    {
        m_layout->setContentsMargins({});
        m_layout->setSpacing(6);
        auto *add = new QPushButton(tr("Add a group"));
        add->setObjectName("addGroup");
        add->setFocusPolicy(Qt::NoFocus);
        connect(add, &QPushButton::clicked, this, [this] {
            const std::vector<const Asset *> units = m_document.project().all(m_field.target);
            edit(tr("Add a group"), [&](UnitGroups &groups) {
                groups.push_back(
                    {units.empty() ? AssetId::None : units.front()->id, 3, groups.empty() ? 1 : groups.back().team});
            });
        });
        m_layout->addWidget(add);
    }

    void showGroups(const UnitGroups &groups)
    {
        // Rows are hidden and never deleted, since one may be in the middle of its own edit.
        while (m_rows.size() < groups.size())
            addRow(m_rows.size());
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Row &row = m_rows[index];
            row.widget->setVisible(index < groups.size());
            if (index >= groups.size())
                continue;
            listAssets(*row.unit, m_document.project(), m_field.target);
            row.unit->setCurrentIndex(row.unit->findData(int(groups[index].unit)));
            row.count->setValue(groups[index].count);
            row.team->setValue(groups[index].team);
        }
    }

private:
    struct Row
    {
        QWidget *widget = new QWidget;
        QComboBox *unit = makeComboBox();
        NumberField *count = new NumberField({tr("Count"), {}, 0, UnitGroup::maxCount, 0.1, 0});
        NumberField *team = new NumberField({tr("Team"), {}, 0, UnitGroup::maxTeam, 0.05, 0});
    };

    void change(EditState &state, const std::function<void(UnitGroups &)> &apply) const
    {
        state.project.updateAsset(m_asset, [&](Asset &asset) {
            auto groups = std::get<UnitGroups>(m_field.get(asset));
            apply(groups);
            m_field.set(asset, groups);
        });
    }

    void edit(const QString &label, const std::function<void(UnitGroups &)> &apply) const
    {
        m_document.edit(label, [&](EditState &state) { change(state, apply); });
    }

    void bindNumber(NumberField &number, const QString &label, std::size_t index, int UnitGroup::*member)
    {
        number.bind(m_document, label, [=, this](EditState &state, double value) {
            change(state, [=](UnitGroups &groups) {
                if (index < groups.size())
                    groups[index].*member = int(value);
            });
        });
    }

    void addRow(std::size_t index)
    {
        const Row &row = m_rows.emplace_back();
        row.widget->setObjectName(QString("group%1").arg(index + 1));
        row.count->setObjectName("count");
        connect(row.unit, &QComboBox::activated, this, [=, this] {
            edit(tr("Set unit type"),
                 [&](UnitGroups &groups) { groups[index].unit = AssetId{row.unit->currentData().toInt()}; });
        });
        bindNumber(*row.count, tr("Set count"), index, &UnitGroup::count);
        bindNumber(*row.team, tr("Set team"), index, &UnitGroup::team);
        QAction *remove = makeAction(row.widget, {tr("Remove this group"), "delete", {}, "removeGroup"}, [=, this] {
            edit(tr("Remove a group"),
                 [=](UnitGroups &groups) { groups.erase(groups.begin() + std::ptrdiff_t(index)); });
        });
        QAction *raise = makeAction(row.widget, {tr("Place this group earlier"), "up", {}, "raiseGroup"}, [=, this] {
            edit(tr("Reorder groups"), [=](UnitGroups &groups) { std::swap(groups[index], groups[index - 1]); });
        });
        raise->setEnabled(index > 0);

        auto *grid = new QGridLayout(row.widget);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        grid->addWidget(row.unit, 0, 0, 1, 2);
        grid->addWidget(makeButton(raise), 0, 2);
        grid->addWidget(row.count, 1, 0);
        grid->addWidget(row.team, 1, 1);
        grid->addWidget(makeButton(remove), 1, 2);
        m_layout->insertWidget(int(index), row.widget);
    }

    Document &m_document;
    AssetId m_asset;
    const Field &m_field;
    QVBoxLayout *m_layout;
    std::vector<Row> m_rows;
};

} // namespace

FieldEditor makeGroupsEditor(Document &document, AssetId asset, const Field &field)
{
    auto *list = new GroupList(document, asset, field);
    return {list, [list](const FieldValue &value) { list->showGroups(std::get<UnitGroups>(value)); }};
}

} // namespace dryfire
