#include "widgets/inspector/FieldEditors.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/document/Document.h"
#include "widgets/document/FieldEdits.h"
#include "widgets/document/LevelSession.h"
#include "widgets/inspector/GroupsEditor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <iterator>

namespace dryfire {
namespace {

/// Gives nothing where the assets that are edited together differ in it.
std::optional<double> commonNumber(const Document &document, AssetId id, const Field &field,
                                   const std::function<double(const Asset &)> &numberOf)
{
    std::set<double> numbers;
    for (const Asset *asset : assetsEditedWith(document.project(), document.selection(), id, field))
        numbers.insert(numberOf(*asset));
    return numbers.size() == 1 ? std::optional(*numbers.begin()) : std::nullopt;
}

NumberField::Format numberFormat(const Field &field)
{
    return {
        {}, toQString(field.unit), field.minimum, field.maximum, field.step, field.type == FieldType::Integer ? 0 : 4};
}

FieldEditor numberEditor(Document &document, AssetId id, const Field &field)
{

    auto *number = new NumberField(numberFormat(field));
    number->bindEach(document, editLabel(field), [=, &field](EditState &state, const NumberChange &change) {
        changeNumber(state, id, field, change);
    });
    return {number, [=, &document, &field](const FieldValue &) {
                const bool isBlank = isUnknown(*document.project().find(id), field.key);
                number->setBlankText(isBlank ? QObject::tr("unknown") : "…");
                number->setValue(isBlank ? std::nullopt : commonNumber(document, id, field, [&](const Asset &asset) {
                    return shownNumber(document.project(), asset, field);
                }));
            }};
}

FieldEditor tripleEditor(Document &document, AssetId id, const Field &field)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    std::array<NumberField *, 3> parts{};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        NumberField::Format format = numberFormat(field);
        format.label = QChar((field.parts == TripleParts::Angles ? "PYR" : "XYZ")[part]);
        format.unit.clear();
        format.decimals = 2;
        parts[part] = new NumberField(format);
        parts[part]->bindEach(document, editLabel(field), [=, &field](EditState &state, const NumberChange &change) {
            changeField(state, id, field, [&](const FieldValue &old) {
                auto triple = std::get<Triple>(old);
                triple[part] = std::clamp(change.of(triple[part]), field.minimum, field.maximum);
                return triple;
            });
        });
        layout->addWidget(parts[part]);
    }
    return {row, [=, &document, &field](const FieldValue &) {
                for (std::size_t part = 0; part < parts.size(); ++part)
                    parts[part]->setValue(commonNumber(document, id, field, [&](const Asset &asset) {
                        return std::get<Triple>(field.get(asset))[part];
                    }));
            }};
}

FieldEditor switchEditor(Document &document, AssetId id, const Field &field)
{
    auto *box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [=, &document, &field](bool isOn) { editField(document, id, field, isOn); });
    return {box, [=](const FieldValue &value) { box->setChecked(std::get<bool>(value)); }};
}

FieldEditor choiceEditor(Document &document, AssetId id, const Field &field)
{
    QComboBox *combo = makeComboBox();
    for (const Choice &choice : field.choices)
        combo->addItem(toQString(choice.label));
    QObject::connect(combo, &QComboBox::activated, combo,
                     [=, &document, &field](int index) { editField(document, id, field, index); });
    combo->setPlaceholderText(QObject::tr("Unknown"));
    return {combo, [=, &document, &field](const FieldValue &value) {
                const bool isBlank = field.isChoiceBySwitch && isUnknown(*document.project().find(id), field.key);
                combo->setCurrentIndex(isBlank ? -1 : std::get<int>(value));
            }};
}

FieldEditor referenceEditor(Document &document, AssetId id, const Field &field)
{
    QComboBox *combo = makeComboBox();
    QObject::connect(combo, &QComboBox::activated, combo,
                     [=, &document, &field] { editField(document, id, field, AssetId{combo->currentData().toInt()}); });
    return {combo, [=, &document, &field](const FieldValue &value) {
                listAssets(*combo, document.project(), field.target);
                combo->setCurrentIndex(combo->findData(int(std::get<AssetId>(value))));
            }};
}

/// A button that names the chosen assets, with a menu in which each can be ticked.
FieldEditor referencesEditor(Document &document, AssetId id, const Field &field)
{
    auto *button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &document, &field] {
        menu->clear();
        const auto chosen = std::get<std::vector<AssetId>>(field.get(*document.project().find(id)));
        for (const Asset *asset : document.project().all(field.target)) {
            std::vector<AssetId> toggled = chosen;
            if (std::erase(toggled, asset->id) == 0)
                toggled.push_back(asset->id);
            QAction *action = menu->addAction(plainMenuText(toQString(asset->name)), menu,
                                              [=, &document, &field] { editField(document, id, field, toggled); });
            action->setCheckable(true);
            action->setChecked(toggled.size() < chosen.size());
        }
        if (menu->isEmpty())
            menu->addAction(QObject::tr("Add one with + under Assets"))->setEnabled(false);
    });
    return {button, [=, &document](const FieldValue &value) {
                QStringList names;
                for (const AssetId target : std::get<std::vector<AssetId>>(value))
                    names.push_back(toQString(document.project().find(target)->name));
                button->setText(names.isEmpty() ? QObject::tr("None") : plainMenuText(names.join(", ")));
            }};
}

FieldEditor textEditor(Document &document, AssetId id, const Field &field)
{
    auto *line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [=, &document, &field] {
        if (!line->isModified())
            return;
        line->setModified(false);
        editField(document, id, field, line->text().trimmed().toStdString());
    });
    return {line, [=](const FieldValue &value) {
                // What is being typed outlasts a refresh.
                if (!line->isModified())
                    line->setText(toQString(std::get<std::string>(value)));
            }};
}

FieldEditor listEditor(Document &document, AssetId id, const Field &field)
{
    auto *line = new QLineEdit;
    line->setMaxLength(1 << 20);
    line->setPlaceholderText(QObject::tr("None"));
    QObject::connect(line, &QLineEdit::editingFinished, line, [=, &document, &field] {
        if (!line->isModified())
            return;
        const std::vector<double> numbers = parseNumberList(line->text());
        if (field.validate(numbers))
            editField(document, id, field, numbers);
        else
            showHint(line, QObject::tr("Type %1, with spaces between them.").arg(toQString(field.describeValues())));
    });
    return {line, [=](const FieldValue &value) {
                QStringList words;
                for (const double number : std::get<std::vector<double>>(value))
                    words.push_back(formatNumber(number, 6));
                if (const QString text = words.join(u' '); text != line->text() || line->isModified()) {
                    line->setText(text);
                    line->setCursorPosition(0);
                }
            }};
}

FieldEditor colourEditor(Document &document, AssetId id, const Field &field)
{
    auto *button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, [=, &document, &field] {
        const QColor chosen = QColorDialog::getColor(QColor(button->text()), button->window(), toQString(field.label));
        if (chosen.isValid())
            editField(document, id, field,
                      Colour{std::uint8_t(chosen.red()), std::uint8_t(chosen.green()), std::uint8_t(chosen.blue())});
    });
    return {button, [=](const FieldValue &value) {
                const auto [red, green, blue, alpha] = std::get<Colour>(value);
                QPixmap swatch(16, 16);
                swatch.fill({red, green, blue});
                button->setIcon(swatch);
                button->setText(QColor(red, green, blue).name());
            }};
}

FieldEditor fileEditor()
{
    QLabel *label = makeElidedLabel(LabelStyle::Normal);
    return {label, [=](const FieldValue &value) {
                const QString path = toQString(std::get<std::string>(value));
                label->setText(path.isEmpty() ? QObject::tr("None") : QFileInfo(path).fileName());
                label->setToolTip(plainToolTip(path));
            }};
}

} // namespace

void editField(Document &document, AssetId asset, const Field &field, const FieldValue &value)
{
    document.edit(editLabel(field), [&](EditState &state) {
        changeField(state, asset, field, [&](const FieldValue &) { return value; });
    });
}

FieldEditor makeChannelEditor(LevelSession &level, AssetId asset, const Field &field)
{
    QComboBox *combo = makeComboBox();
    QObject::connect(combo, &QComboBox::textActivated, combo, [=, &level, &field](const QString &name) {
        editField(level.document(), asset, field, name.toStdString());
    });
    return {combo, [=, &level](const FieldValue &value) {
                const QString chosen = toQString(std::get<std::string>(value));
                QStringList names;
                std::ranges::transform(level.scene().level->channels().namesOf(), std::back_inserter(names), toQString);
                if (!names.contains(chosen))
                    names.push_back(chosen);
                if (combo->property("names").toStringList() != names) {
                    combo->setProperty("names", names);
                    combo->clear();
                    combo->addItems(names);
                }
                combo->setCurrentText(chosen);
            }};
}

FieldEditor makeFieldEditor(Document &document, AssetId asset, const Field &field)
{
    switch (field.type) {
    case FieldType::Switch:
        return switchEditor(document, asset, field);
    case FieldType::Integer:
    case FieldType::Number:
        return numberEditor(document, asset, field);
    case FieldType::Choice:
        return choiceEditor(document, asset, field);
    case FieldType::Numbers:
        return tripleEditor(document, asset, field);
    case FieldType::Reference:
        return referenceEditor(document, asset, field);
    case FieldType::References:
        return referencesEditor(document, asset, field);
    case FieldType::Text:
        return textEditor(document, asset, field);
    case FieldType::List:
        return listEditor(document, asset, field);
    case FieldType::Colour:
        return colourEditor(document, asset, field);
    case FieldType::Groups:
        return makeGroupsEditor(document, asset, field);
    case FieldType::File:
        break;
    }
    return fileEditor();
}

} // namespace dryfire
