#include "app/editor/ConfirmDialog.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/LinkDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace dryfire {

namespace {

QString recoilOf(const Weapon &weapon)
{
    if (isUnknown(weapon, readingKey))
        return ConfirmDialog::tr("A curve, read by a guess");
    const Field &model = *assetType(AssetKind::Weapon).field("model");
    return weapon.model == RecoilModelId::None ? ConfirmDialog::tr("None found")
                                               : toQString(model.choices[std::size_t(weapon.model)].label);
}

QString describeCandidate(const Field &field, const FoundSetting &candidate)
{
    const double value = settingFor(field, candidate.link.conversion, candidate.stored);
    const QString stored = value == candidate.stored
        ? QString()
        : ConfirmDialog::tr(", which holds %1").arg(formatNumber(candidate.stored, 4));
    return ConfirmDialog::tr("%1 %2, from %3%4 (%5)")
        .arg(formatNumber(value, 2), toQString(field.unit), toQString(describeAddress(candidate.link.address)), stored,
             toQString(labelOf(candidate.link.source)))
        .replace(" ,", ",");
}

} // namespace

ConfirmDialog::ConfirmDialog(Document &document, std::vector<ImportedWeapon> weapons, QWidget *window)
    : QDialog(window)
    , m_document(document)
    , m_weapons(std::move(weapons))
    , m_advice(makeParagraph(LabelStyle::Normal))
    , m_table(new QTableWidget)
    , m_question(makeParagraph(LabelStyle::Heading))
    , m_candidates(new QListWidget)
    , m_siblings(new QCheckBox(tr("A correction applies to the weapons of the same class or table too")))
{
    setWindowTitle(tr("The game's weapons"));
    QStringList headings{tr("Weapon")};
    for (const std::string_view key : keysOfGunNumbers()) {
        const Field *field = m_fields.emplace_back(assetType(AssetKind::Weapon).field(key));
        headings.push_back(toQString(field->label)
                           + (field->unit.empty() ? QString() : " (" + toQString(field->unit) + ")"));
    }
    headings.push_back(tr("Recoil"));
    m_table->setObjectName("weapons");
    m_table->setColumnCount(int(headings.size()));
    m_table->setRowCount(int(m_weapons.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem);
        m_table->item(row, 0)->setCheckState(Qt::Checked);
    }
    m_candidates->setObjectName("candidates");
    m_siblings->setObjectName("siblings");
    m_siblings->setChecked(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_advice);
    layout->addWidget(m_table, 3);
    layout->addWidget(m_question);
    layout->addWidget(m_candidates, 2);
    layout->addWidget(m_siblings);
    layout->addWidget(makeButtons());
    resize(1060, 600);

    connect(m_table, &QTableWidget::currentCellChanged, this, &ConfirmDialog::showCandidates);
    connect(m_candidates, &QListWidget::itemClicked, this, [this] { choose(m_candidates->currentRow()); });
    connect(m_candidates, &QListWidget::itemActivated, this, [this] { choose(m_candidates->currentRow()); });
    connect(&document, &Document::replaced, this, &QDialog::reject);
    m_table->setCurrentCell(0, 1);
    for (std::size_t row = m_weapons.size(); row-- > 0;) {
        if (const std::vector<const Field *> doubts = openDoubts(document.project(), m_weapons[row]); !doubts.empty())
            m_table->setCurrentCell(int(row), 1 + int(std::ranges::find(m_fields, doubts.front()) - m_fields.begin()));
    }
    showNumbers();
    m_table->setFocus();
}

QWidget *ConfirmDialog::makeButtons()
{
    auto *buttons = new QDialogButtonBox;
    QPushButton *other = buttons->addButton(tr("Another number…"), QDialogButtonBox::ResetRole);
    QPushButton *save = buttons->addButton(tr("Save for the team"), QDialogButtonBox::AcceptRole);
    QPushButton *done = buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole);
    other->setToolTip(tr("Choose from all of the game's numbers"));
    save->setObjectName("saveForTeam");
    save->setToolTip(tr("Write these answers to the game's Config/Dryfire.json, so that nobody else is asked"));
    done->setObjectName("done");
    other->setAutoDefault(false);
    save->setAutoDefault(false);
    done->setDefault(true);
    connect(m_table, &QTableWidget::currentCellChanged, other,
            [=, this] { other->setEnabled(currentField() != nullptr); });
    connect(other, &QPushButton::clicked, this, [this] {
        LinkDialog::ask(m_document, currentWeapon()->id, *currentField(), this);
        showNumbers();
    });
    connect(save, &QPushButton::clicked, this, [this] { finish(true); });
    connect(done, &QPushButton::clicked, this, [this] { finish(false); });
    return buttons;
}

const ImportedWeapon *ConfirmDialog::currentWeapon() const
{
    return m_table->currentRow() < 0 ? nullptr : &m_weapons[std::size_t(m_table->currentRow())];
}

const Field *ConfirmDialog::currentField() const
{
    const int column = m_table->currentColumn() - 1;
    return currentWeapon() && column >= 0 && column < std::ssize(m_fields) ? m_fields[std::size_t(column)] : nullptr;
}

std::vector<FoundSetting> ConfirmDialog::currentCandidates() const
{
    const FoundWeapon &found = currentWeapon()->found;
    const std::string key(currentField()->key);
    std::vector<FoundSetting> candidates =
        found.candidates.contains(key) ? found.candidates.at(key) : std::vector<FoundSetting>();
    if (const FoundSetting *taken = found.setting(key);
        taken && std::ranges::count(candidates, taken->link, &FoundSetting::link) == 0)
        candidates.insert(candidates.begin(), *taken);
    return candidates;
}

void ConfirmDialog::showNumbers()
{
    const Project &project = m_document.project();
    std::size_t doubtful = 0;
    for (int row = 0; const ImportedWeapon &imported : m_weapons) {
        const Weapon &weapon = *project.find<Weapon>(imported.id);
        const std::vector<const Field *> doubts = openDoubts(project, imported);
        doubtful += doubts.size();
        m_table->item(row, 0)->setText(toQString(weapon.name));
        for (int column = 1; const Field *field : m_fields) {
            QTableWidgetItem &cell = *m_table->item(row, column++);
            const bool isBlank = isUnknown(weapon, field->key);
            const bool isDoubtful = std::ranges::count(doubts, field) > 0;
            cell.setText((isBlank ? tr("unknown") : formatNumber(shownNumber(m_document.project(), weapon, *field), 2))
                         + (isDoubtful ? " ?" : ""));
            cell.setForeground(isDoubtful ? theme::warning : isBlank ? theme::dimText : theme::text);
        }
        m_table->item(row++, m_table->columnCount() - 1)->setText(recoilOf(weapon));
    }
    m_advice->setText(
        (doubtful == 0 ? tr("These numbers were read from the game, and none is in doubt.")
                       : tr("These numbers were read from the game. Those with a ? are doubtful (%1).").arg(doubtful))
        + tr(" Click one to see where it comes from, or to correct it. Untick what is not a weapon."));
    showCandidates();
}

void ConfirmDialog::showCandidates()
{
    m_candidates->clear();
    const Field *field = currentField();
    if (!field)
        return m_question->setText(tr("Select a number."));
    const Asset &weapon = *m_document.project().find(currentWeapon()->id);
    const auto link = weapon.links.find(std::string(field->key));
    m_question->setText(
        tr("%2 > %1. The likeliest number is first.").arg(toQString(field->label), toQString(weapon.name)));
    for (const FoundSetting &candidate : currentCandidates()) {
        m_candidates->addItem(describeCandidate(*field, candidate));
        if (link != weapon.links.end() && link->second.address == candidate.link.address
            && link->second.conversion == candidate.link.conversion)
            m_candidates->setCurrentRow(m_candidates->count() - 1);
    }
    m_candidates->addItem(tr("Leave it unknown"));
    if (isUnknown(weapon, field->key))
        m_candidates->setCurrentRow(m_candidates->count() - 1);
}

void ConfirmDialog::choose(int candidate)
{
    const std::vector<FoundSetting> candidates = currentCandidates();
    const FoundSetting *choice = candidate < std::ssize(candidates) ? &candidates[std::size_t(candidate)] : nullptr;
    const std::string key(currentField()->key);
    const ImportedWeapon &chosenFor = *currentWeapon();
    m_document.editVerbatim(tr("Confirm a number"), [&](EditState &state) {
        for (ImportedWeapon &weapon : m_weapons) {
            const bool isOwn = &weapon == &chosenFor;
            const FoundSetting *same = isOwn || !choice ? choice : sameChoiceFor(weapon.found, *choice);
            // One weapon may lack a number that its siblings are sure of.
            const bool follows = m_siblings->isChecked() && weapon.found.family == chosenFor.found.family
                && (choice ? same != nullptr : weapon.found.doubtful.contains(key));
            if (!isOwn && !follows)
                continue;
            chooseNumber(state.project, weapon.id, key, same);
            if (same)
                state.project.updateAsset(weapon.id, [&](Asset &linked) { linked.links.at(key).isChosen = true; });
            weapon.found.doubtful.erase(key);
            weapon.found.confirmed.insert(key);
        }
    });
    // The list is in the middle of sending the click.
    QMetaObject::invokeMethod(this, &ConfirmDialog::showNumbers, Qt::QueuedConnection);
}

void ConfirmDialog::finish(bool savesForTeam)
{
    Project confirmed = m_document.project();
    for (int row = 0; const ImportedWeapon &weapon : m_weapons) {
        if (m_table->item(row++, 0)->checkState() != Qt::Checked)
            deleteAsset(confirmed, weapon.id);
    }
    std::vector<ConfirmedWeapon> answers;
    std::ranges::transform(m_weapons, std::back_inserter(answers),
                           [&](const ImportedWeapon &weapon) { return confirmationOf(confirmed, weapon); });
    if (const Result<> saved =
            savesForTeam ? saveConfirmed(toQString(settingsOf(confirmed).gameFolder), answers) : Result<>();
        !saved)
        return showError(this, tr("Nothing was saved"), saved.error());
    m_weapons.clear();
    m_table->setRowCount(0);
    m_document.editVerbatim(tr("Remove what is not a weapon"), [&](EditState &state) { state.project = confirmed; });
    if (savesForTeam)
        showHint(parentWidget(), tr("Saved to the game's Config/Dryfire.json. Add that file to version control."));
    accept();
}

} // namespace dryfire
