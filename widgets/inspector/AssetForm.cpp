#include "widgets/inspector/AssetForm.h"

#include "core/analysis/checks/RecoilWarnings.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/WeaponCurves.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/FieldEdits.h"
#include "widgets/document/LevelSession.h"
#include "widgets/inspector/AssetCommands.h"
#include "widgets/inspector/FieldEditors.h"
#include "widgets/inspector/LinkDialog.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace dryfire {
namespace {

bool isOverridden(const Project &project, const Asset &asset, const Field &field)
{
    return field.whyUnused && !field.whyUnused(project, asset).empty();
}

QString fieldToolTip(const Field &field)
{
    return plainToolTip(toQString(field.help));
}

} // namespace

AssetForm::AssetForm(LevelSession &level, const Asset &asset, std::vector<const Field *> fields)
    : m_level(level)
    , m_document(level.document())
    , m_id(asset.id)
    , m_kind(asset.kind())
    , m_fields(std::move(fields))
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(8, 6, 4, 8);
    m_grid->setHorizontalSpacing(4);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnMinimumWidth(0, 72);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, 20);

    addName(asset);
    addWarnings();
    if (const AssetCommands commands = makeAssetCommands(level, asset); commands.widget) {
        addWide(commands.widget);
        m_refreshers.push_back(commands.show);
    }
    std::string_view group;
    for (const Field *field : m_fields) {
        if (std::exchange(group, field->group) != field->group)
            addWide(makeLabel(toQString(group), LabelStyle::Section));
        addField(*field);
    }
    addUsers();
    m_grid->setRowStretch(m_grid->rowCount(), 1);
}

bool AssetForm::fits(const Asset &asset, const std::vector<const Field *> &fields) const
{
    return asset.id == m_id && asset.kind() == m_kind && fields == m_fields;
}

void AssetForm::refresh(const Asset &asset)
{
    for (const auto &refresher : m_refreshers)
        refresher(asset);
}

void AssetForm::addWide(QWidget *widget)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 4);
}

void AssetForm::addName(const Asset &asset)
{
    const QString kind = toQString(assetType(asset.kind()).label);
    if (asset.kind() == AssetKind::Settings) {
        addWide(makeLabel(kind, LabelStyle::Heading));
        return;
    }
    auto *name = new QLineEdit;
    name->setObjectName("name");
    connect(name, &QLineEdit::editingFinished, this, [=, this] {
        if (name->isModified())
            renameWithHint(this, m_document, m_id, name->text());
    });
    m_refreshers.emplace_back([name](const Asset &shown) {
        if (name->text() != toQString(shown.name) || name->isModified()) {
            name->setText(toQString(shown.name));
            name->setCursorPosition(0);
        }
    });
    const int row = m_grid->rowCount();
    m_grid->addWidget(makeLabel(kind, LabelStyle::Heading), row, 0);
    m_grid->addWidget(name, row, 1, 1, 3);
}

void AssetForm::addWarnings()
{
    QLabel *label = makeParagraph(LabelStyle::Warning);
    label->setObjectName("warnings");
    addWide(label);
    m_refreshers.emplace_back([=, this](const Asset &asset) {
        QStringList warnings;
        for (const Issue &warning : recoilWarnings(m_document.project(), asset))
            warnings.push_back(toQString(warning.message));
        const std::vector<AssetId> &selected = m_document.selection().assets;
        const auto alike =
            std::ranges::count(selected, m_kind, [&](AssetId id) { return m_document.project().find(id)->kind(); });
        if (alike > 1 && selected.back() == m_id)
            warnings.prepend(tr("%1 are selected, and an edit changes them all.").arg(alike));
        label->setText(warnings.join("\n\n"));
        label->setVisible(!warnings.isEmpty());
    });
}

void AssetForm::addField(const Field &field)
{
    const bool isWide = field.type == FieldType::Numbers || field.type == FieldType::Groups
        || (field.type == FieldType::Text && !field.namesChannel);
    const FieldEditor editor =
        field.namesChannel ? makeChannelEditor(m_level, m_id, field) : makeFieldEditor(m_document, m_id, field);
    editor.widget->setObjectName(toQString(field.key));
    editor.widget->setToolTip(fieldToolTip(field));
    QLabel *label =
        makeLabel(toQString(field.label) + (isWide && !field.unit.empty() ? " (" + toQString(field.unit) + ")" : ""));
    label->setToolTip(fieldToolTip(field));
    label->setWordWrap(!isWide);

    const int row = m_grid->rowCount();
    // A choice takes two columns, unless it needs room for a link.
    const bool isChoice = field.type == FieldType::Choice && !canBeLinked(field);
    m_grid->addWidget(label, row, 0, 1, isWide ? 2 : 1);
    if (isWide)
        addWide(editor.widget);
    else
        m_grid->addWidget(editor.widget, row, 1, 1,
                          field.type == FieldType::Reference
                              ? 2 + int(m_kind != AssetKind::Weapon || !field.refersToCurve())
                              : 1 + int(isChoice));
    m_refreshers.emplace_back([=, &field](const Asset &asset) { editor.show(field.get(asset)); });
    if (canBeLinked(field))
        addLinkButton(field, row);
    if (field.whyUnused)
        addOverridingValue(field, editor.widget, row);
    addSourceNote(field);

    if (field.type == FieldType::Reference) {
        if (field.target == AssetKind::Curve || field.target == AssetKind::Projectile
            || field.target == AssetKind::ClimbSettings)
            addSharingNote(field);
        if (m_kind == AssetKind::Weapon && field.refersToCurve())
            addNewCurveButton(field, row);
    } else if (field.type != FieldType::File && field.type != FieldType::Groups) {
        addResetButton(field, row, isWide || isChoice ? 3 : 2);
    }
}

void AssetForm::addResetButton(const Field &field, int row, int column)
{
    const auto target = [this, &field](const Asset &asset) {
        return gameValueOf(m_document.project(), asset, field).value_or(field.get(*assetType(m_kind).defaults));
    };
    QAction *action =
        makeAction(this, {tr("Reset to the default"), "reset", {}, "reset_" + toQString(field.key)}, [=, this, &field] {
            // Each of the assets that are selected together goes back to its own value.
            m_document.edit(editLabel(field), [&](EditState &state) {
                for (const Asset *asset : assetsEditedWith(m_document.project(), state.selection, m_id, field))
                    state.project.updateAsset(asset->id,
                                              [&](Asset &changed) { editValue(changed, field, target(*asset)); });
            });
        });
    QToolButton *reset = makeButton(action);
    reset->setIconSize({12, 12});
    m_grid->addWidget(reset, row, column, Qt::AlignRight);
    m_refreshers.emplace_back([=, this, &field](const Asset &asset) {
        const bool isOfGame = asset.links.contains(std::string(field.key)) || (asset.asImported && field.isInRow);
        const Project &project = m_document.project();
        // The game keeps numbers as floats.
        const bool differs = isOfGame
            ? !agree(asGameValue(project, field, field.get(asset)), asGameValue(project, field, target(asset)))
            : field.get(asset) != target(asset);
        action->setToolTip(isOfGame ? tr("Reset to the game's value") : tr("Reset to the default"));
        reset->setVisible(differs && !isOverridden(project, asset, field));
    });
}

void AssetForm::addNewCurveButton(const Field &field, int row)
{
    const CurveSlot &slot = *std::ranges::find(curveSlots(), field.key, &CurveSlot::key);
    QToolButton *button = makeButton(
        makeAction(this, {tr("Make a new curve for it"), "add", {}, "new_" + toQString(field.key)}, [this, &slot] {
            m_document.edit(tr("Add a curve"), [&](EditState &state) {
                state.selection = {{m_id}, addStartingCurve(state.project, m_id, slot), {{0, 0}}};
            });
        }));
    button->setIconSize({12, 12});
    m_grid->addWidget(button, row, 3);
}

void AssetForm::addLinkButton(const Field &field, int row)
{
    // The dialog gets copies, since this form may be replaced while it is open.
    QAction *link = makeAction(
        this, {tr("Link it to a number of the game…"), "unlinked", {}, "link_" + toQString(field.key)},
        [&document = m_document, id = m_id, &field, this] { LinkDialog::ask(document, id, field, window()); });
    QToolButton *button = makeButton(link);
    button->setIconSize({12, 12});
    m_grid->addWidget(button, row, 3);
    m_refreshers.emplace_back([=, this, &field](const Asset &asset) {
        const bool isLinked = asset.links.contains(std::string(field.key));
        const bool isShown =
            !settingsOf(m_document.project()).gameFolder.empty() && (isLinked || field.type != FieldType::Switch);
        button->setVisible(isShown);
        if (isShown && button->property("isLinked").toBool() != isLinked) {
            button->setProperty("isLinked", isLinked);
            link->setIcon(theme::icon(isLinked ? "linked" : "unlinked"));
        }
    });
}

/// While something else decides the value, that takes the editor's place, so that only the real value is on show.
void AssetForm::addOverridingValue(const Field &field, QWidget *editor, int row)
{
    QLabel *label = makeParagraph(LabelStyle::Normal);
    label->setObjectName("overridden_" + toQString(field.key));
    m_grid->addWidget(label, row, 1, 1, 2);
    m_refreshers.emplace_back([=, this, &field](const Asset &asset) {
        label->setText(toQString(field.whyUnused(m_document.project(), asset)));
        label->setVisible(!label->text().isEmpty());
        editor->setVisible(label->text().isEmpty());
    });
}

void AssetForm::addSourceNote(const Field &field)
{
    if (!canBeLinked(field) && !field.isInRow && field.key != readingKey && !field.remark
        && m_kind != AssetKind::Settings)
        return;
    QLabel *note = makeParagraph(LabelStyle::Dim);
    note->setObjectName("source_" + toQString(field.key));
    m_grid->addWidget(note, m_grid->rowCount(), 1, 1, 3);
    m_refreshers.emplace_back([=, this, &field](const Asset &asset) {
        const Project &project = m_document.project();
        const auto link = asset.links.find(std::string(field.key));
        std::string text;
        // An unknown number says so in its own box, and a seed only chooses what is shown.
        if (!isOverridden(project, asset, field) && field.key != "seed"
            && (field.key == readingKey || !isUnknown(asset, field.key)))
            text = labelOfSource(asset, field);
        if (const std::string remark = field.remark ? field.remark(project, asset) : ""; !remark.empty())
            text += (text.empty() ? "" : ". ") + remark;
        note->setText(toQString(text));
        note->setToolTip(link == asset.links.end() ? QString() : plainToolTip(toQString(describeLink(link->second))));
        note->setVisible(!text.empty());
    });
}

void AssetForm::addSharingNote(const Field &reference)
{
    QLabel *note = makeParagraph(LabelStyle::Dim);
    auto *split = new QPushButton(tr("Use a copy of its own"));
    split->setObjectName("split_" + toQString(reference.key));
    split->setFocusPolicy(Qt::NoFocus);
    split->setToolTip(tr("Edits will then leave the others alone"));
    connect(split, &QPushButton::clicked, this, [this, &reference] {
        m_document.edit(tr("Use a copy"),
                        [&](EditState &state) { makeReferenceUnique(state.project, m_id, reference); });
    });
    m_grid->addWidget(note, m_grid->rowCount(), 1, 1, 3);
    m_grid->addWidget(split, m_grid->rowCount(), 1, 1, 3);
    m_refreshers.emplace_back([=, this, &reference](const Asset &asset) {
        const QStringList others = otherUsers(m_document.project(), std::get<AssetId>(reference.get(asset)), m_id);
        note->setText(others.size() > 2 ? tr("Shared with %1 others").arg(others.size())
                                        : tr("Shared with %1").arg(others.join(", ")));
        note->setVisible(!others.isEmpty());
        split->setVisible(!others.isEmpty());
    });
}

void AssetForm::addUsers()
{
    QLabel *heading = makeLabel(tr("Used by"), LabelStyle::Section);
    QLabel *list = makeParagraph(LabelStyle::Normal);
    addWide(heading);
    addWide(list);
    m_refreshers.emplace_back([=, this](const Asset &) {
        const QStringList users = otherUsers(m_document.project(), m_id, AssetId::None);
        list->setText(users.join(u'\n'));
        heading->setVisible(!users.isEmpty());
        list->setVisible(!users.isEmpty());
    });
}

} // namespace dryfire
