#include "widgets/inspector/LinkDialog.h"

#include "core/discovery/GameSearch.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace dryfire {

namespace {

QString cellOf(const unreal::ListedNumber &number, int column)
{
    const QString address = toQString(describeAddress(number.address));
    return std::array{address.section(" > ", 0, 0), address.section(" > ", 1), formatNumber(number.value, 6),
                      toQString(labelOf(number.source))}[std::size_t(column)];
}

} // namespace

void LinkDialog::ask(Document &document, AssetId asset, const Field &field, QWidget *window)
{
    const GameFolder game(toQString(settingsOf(document.project()).gameFolder));
    std::vector<unreal::ListedNumber> numbers;
    const Result<TaskOutcome> outcome =
        runWithProgress(window, tr("Reading the game's numbers…"), game.path(), [&](const Progress &progress) {
            numbers = listGameNumbers(game, progress, Literals::Included).numbers;
        });
    if (!outcome)
        showError(window, tr("The game's numbers were not read"), outcome.error());
    if (outcome != TaskOutcome::Finished)
        return;
    std::erase_if(numbers,
                  [&](const unreal::ListedNumber &number) { return number.isSwitch != field.linksToSwitch(); });
    // A mistake in the game's profile is reported by the import and the status.
    const Profile profile = profileOfGame(game.path()).value_or(shippedProfile());
    putLikelyFirst(profile, *document.project().find(asset), field, numbers);
    LinkDialog(document, profile, asset, field, std::move(numbers), window).exec();
}

LinkDialog::LinkDialog(Document &document, const Profile &profile, AssetId asset, const Field &field,
                       std::vector<unreal::ListedNumber> numbers, QWidget *window)
    : QDialog(window)
    , m_document(document)
    , m_profile(profile)
    , m_asset(asset)
    , m_field(field)
    , m_numbers(std::move(numbers))
    , m_search(new QLineEdit)
    , m_table(new ResultTable({tr("Asset"), tr("Property"), tr("Value"), tr("Source")},
                              [this](int row, int column) { return cellOf(*m_shown.at(std::size_t(row)), column); }))
    , m_form(new QComboBox)
    , m_factor(new NumberField({.step = 0.1, .decimals = 6}))
    , m_linksAll(new QCheckBox)
    , m_outcome(makeParagraph(LabelStyle::Normal))
{
    const Asset &linked = *document.project().find(asset);
    setWindowTitle(tr("Link the %1 of %2").arg(toQString(lowerCase(field.label)), toQString(linked.name)));
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by asset and property, as in: rifle fire"));
    m_search->setClearButtonEnabled(true);
    m_table->setObjectName("numbers");
    m_table->setColumnWidth(0, 270);
    m_table->setColumnWidth(1, 250);
    m_table->setColumnWidth(2, 80);
    m_linksAll->setObjectName("linksAll");
    m_linksAll->setText(tr("Link all %1 the same way, going by their names")
                            .arg(toQString(lowerCase(assetType(linked.kind()).pluralLabel))));
    m_linksAll->setHidden(document.project().all(linked.kind()).size() < 2);
    m_outcome->setObjectName("outcome");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeConversionRow());
    layout->addWidget(m_linksAll);
    layout->addWidget(m_outcome);
    layout->addWidget(makeButtons());
    resize(780, 540);

    connect(m_search, &QLineEdit::textChanged, this, &LinkDialog::filter);
    connect(m_table, &ResultTable::rowsPicked, this, &LinkDialog::pick);
    connect(m_form, &QComboBox::activated, this, &LinkDialog::showOutcome);
    connect(m_factor, &NumberField::edited, this, &LinkDialog::showOutcome);
    connect(m_linksAll, &QCheckBox::toggled, this, &LinkDialog::showOutcome);
    showPresentLink();
}

QLayout *LinkDialog::makeConversionRow()
{
    m_form->setObjectName("form");
    const bool isSwitch = m_field.linksToSwitch();
    m_form->addItem(isSwitch ? tr("when the game's switch is on") : tr("the stored number times the factor"),
                    int(Conversion::Form::Times));
    m_form->addItem(isSwitch ? tr("when the game's switch is off") : tr("the factor divided by the stored number"),
                    int(isSwitch ? Conversion::Form::Opposite : Conversion::Form::Over));
    m_factor->setObjectName("factor");
    m_factor->setFixedWidth(90);
    auto *row = new QHBoxLayout;
    const QString state = isSwitch ? toQString(lowerCase(describeNumber(m_field, 1))) : QString();
    row->addWidget(makeLabel(tr("%1 is %2").arg(toQString(m_field.label), state).trimmed()));
    row->addWidget(m_form);
    for (QWidget *ofFactor : {static_cast<QWidget *>(makeLabel(tr("Factor"))), static_cast<QWidget *>(m_factor)}) {
        row->addWidget(ofFactor);
        if (isSwitch)
            ofFactor->hide();
    }
    row->addStretch();
    return row;
}

QWidget *LinkDialog::makeButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_link = buttons->addButton(tr("Link"), QDialogButtonBox::AcceptRole);
    m_link->setObjectName("link");
    const std::string key(m_field.key);
    if (m_document.project().find(m_asset)->links.contains(key)) {
        QPushButton *remove = buttons->addButton(tr("Remove the link"), QDialogButtonBox::ResetRole);
        remove->setObjectName("unlink");
        connect(remove, &QPushButton::clicked, this, [this, key] {
            m_document.editVerbatim(tr("Remove a link"),
                                    [&](EditState &state) { removeLink(state.project, m_asset, key); });
            reject();
        });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_document.editVerbatim(tr("Link a setting"), [&](EditState &state) {
            linkToChoices(state.project, m_field, conversion(), choices());
        });
        accept();
    });
    return buttons;
}

void LinkDialog::showPresentLink()
{
    const auto &links = m_document.project().find(m_asset)->links;
    const auto present = links.find(std::string(m_field.key));
    setConversion(present == links.end() ? Conversion() : present->second.conversion);
    if (present != links.end()) {
        const auto number = std::ranges::find(m_numbers, present->second.address, &unreal::ListedNumber::address);
        m_picked = number == m_numbers.end() ? nullptr : &*number;
    }
    filter();
}

void LinkDialog::filter()
{
    m_table->showSelected({});
    m_shown.clear();
    for (const unreal::ListedNumber &number : m_numbers) {
        if (hasAllWords(number.address, m_search->text()))
            m_shown.push_back(&number);
    }
    m_table->setRowCount(int(m_shown.size()));
    if (const auto row = std::ranges::find(m_shown, m_picked); row != m_shown.end())
        m_table->showSelected({std::size_t(row - m_shown.begin())});
    else
        m_picked = nullptr;
    showOutcome();
}

void LinkDialog::pick(const std::vector<std::size_t> &rows)
{
    m_picked = rows.empty() ? nullptr : m_shown.at(rows.back());
    if (m_picked)
        setConversion(likelyConversion(m_profile, m_field, *m_picked));
    showOutcome();
}

Conversion LinkDialog::conversion() const
{
    return {Conversion::Form(m_form->currentData().toInt()), m_factor->value().value_or(1)};
}

void LinkDialog::setConversion(const Conversion &conversion)
{
    m_form->setCurrentIndex(std::max(0, m_form->findData(int(conversion.form))));
    m_factor->setValue(conversion.factor);
}

std::vector<NumberChoice> LinkDialog::choices() const
{
    const NumberChoice choice{m_asset, *m_picked};
    return m_linksAll->isChecked() ? choicesLike(m_document.project(), choice, m_numbers) : std::vector{choice};
}

void LinkDialog::showOutcome()
{
    constexpr int mostLines = 8;
    m_link->setEnabled(m_picked && conversion().factor != 0);
    if (!m_link->isEnabled())
        return m_outcome->setText(m_picked ? tr("The factor cannot be 0.")
                                           : tr("Pick a number. The likeliest come first."));
    const Project &project = m_document.project();
    const std::vector<NumberChoice> chosen = choices();
    QStringList lines;
    for (const auto &[asset, number] : chosen)
        lines.push_back(tr("%1 gets %2, from %3.")
                            .arg(toQString(project.find(asset)->name),
                                 toQString(describeNumber(m_field, settingFor(m_field, conversion(), number.value))),
                                 toQString(describeAddress(number.address))));
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << tr("%1 more are linked.").arg(lines.size() - mostLines);
    QStringList unmatched;
    for (const Asset *other : project.all(project.find(m_asset)->kind())) {
        if (m_linksAll->isChecked() && std::ranges::count(chosen, other->id, &NumberChoice::asset) == 0)
            unmatched.push_back(toQString(other->name));
    }
    if (!unmatched.isEmpty())
        lines.push_back(tr("Nothing is named like these, which stay as they are: %1.").arg(unmatched.join(", ")));
    m_outcome->setText(lines.join(u'\n'));
}

} // namespace dryfire
