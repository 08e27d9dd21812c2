#include "widgets/panels/SurveyPanel.h"

#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Limits.h"
#include "core/model/ScenarioAssets.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/ScenePreview.h"
#include "widgets/document/SurveyRunner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace dryfire {

SurveyPanel::SurveyPanel(ScenePreview &preview, const std::vector<SurveyKind> &kinds, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
    , m_runner(new SurveyRunner(preview))
{
    const bool isAiming = preview.subjectKind() == AssetKind::Launcher;
    auto *table = new ResultTable({tr("Location (cm)"),
                                   isAiming ? tr("Double-click to give the launcher that place and aim")
                                            : tr("Click to look there, and double-click to put the %1 there")
                                                  .arg(toQString(assetType(preview.subjectKind()).label).toLower())},
                                  [this](int row, int column) {
                                      if (!m_runner->report() || row >= std::ssize(m_runner->report()->picks))
                                          return QString();
                                      const auto &[text, placement] = m_runner->report()->picks[std::size_t(row)];
                                      return column == 1 ? toQString(text)
                                                         : QString("%1, %2, %3")
                                                               .arg(qRound(placement.location.x))
                                                               .arg(qRound(placement.location.y))
                                                               .arg(qRound(placement.location.z));
                                  });
    table->setObjectName("picks");
    table->setColumnWidth(0, 150);

    connect(table, &ResultTable::rowsPicked, this, [=, this](const std::vector<std::size_t> &rows) {
        if (!rows.empty() && m_runner->report() && !isAiming)
            emit m_preview.framingWanted(Bounds::around(
                toVector(m_runner->report()->picks.at(rows.back()).placement.location), {400, 400, 200}));
    });
    const auto takeRow = [this](const QModelIndex &index) {
        if (index.isValid() && m_runner->report())
            take(SurveyPick(m_runner->report()->picks.at(std::size_t(index.row()))));
    };
    connect(table, &QTableView::doubleClicked, this, takeRow);
    makeAction(table, {isAiming ? tr("Take this aim") : tr("Put it there"), {}, Qt::Key_Return, "takePick"},
               [=] { takeRow(table->currentIndex()); });

    QLabel *note = makeElidedLabel(LabelStyle::Dim);
    const auto refresh = [=, this] {
        const SurveyReport *report = m_runner->report();
        table->showSelected({});
        table->setRowCount(report ? int(report->picks.size()) : 0);
        note->setText(!m_runner->problem().isEmpty() ? m_runner->problem()
                          : report                   ? toQString(report->summary)
                          : m_runner->kind() && m_preview.subject() == AssetId::None
                          ? tr("Add a launcher, a character or a spawner first.")
                          : tr("A survey that is on follows your edits."));
        note->setToolTip(plainToolTip(note->text()));
    };
    connect(m_runner, &SurveyRunner::reportChanged, this, refresh);
    refresh();

    QHBoxLayout *bar = makeBar();
    for (const SurveyKind kind : kinds)
        addSwitch(*bar, kind);
    addOptions(*bar);
    bar->addSpacing(6);
    bar->addWidget(note, 1);
    addProgress(*bar);
    stackVertically(this, bar, table);
}

void SurveyPanel::addSwitch(QHBoxLayout &bar, SurveyKind kind)
{
    const std::array labels{tr("Climb map"), tr("Ricochet fan"), tr("Find bank shots"), tr("Spawn map")};
    auto *button = new QPushButton(labels[std::size_t(kind)]);
    button->setObjectName(std::array{"climbMap", "ricochetFan", "bankShots", "spawnMap"}[std::size_t(kind)]);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this,
            [=, this](bool isOn) { m_runner->start(isOn ? std::optional(kind) : std::nullopt, m_runner->options()); });
    connect(m_runner, &SurveyRunner::reportChanged, button,
            [=, this] { button->setChecked(m_runner->kind() == kind); });
    bar.addWidget(button);
}

void SurveyPanel::addOptions(QHBoxLayout &bar)
{
    const auto add = [&](const NumberField::Format &format, auto member) {
        auto *field = new NumberField(format);
        field->setFixedWidth(104);
        field->setValue(m_runner->options().*member);
        connect(field, &NumberField::edited, this, [=, this](double value) {
            SurveyOptions options = m_runner->options();
            options.*member = std::remove_reference_t<decltype(options.*member)>(value);
            m_runner->start(m_runner->kind(), options);
        });
        bar.addWidget(field);
    };
    if (m_preview.subjectKind() == AssetKind::Launcher)
        add({tr("Flights"), {}, 16, limits::surveyFlights, 50, 0}, &SurveyOptions::flights);
    else
        add({tr("Every"), "cm", 5, 10'000, 0.5, 0}, &SurveyOptions::spacing);
    if (m_preview.subjectKind() == AssetKind::Character)
        add({tr("Headings"), {}, 4, limits::surveyHeadings, 0.1, 0}, &SurveyOptions::headings);
}

void SurveyPanel::addProgress(QHBoxLayout &bar)
{
    auto *progress = new QProgressBar;
    progress->setFixedWidth(90);
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::NoFocus);
    connect(cancel, &QPushButton::clicked, m_runner, &SurveyRunner::cancel);
    const auto refresh = [=, this] {
        progress->setValue(int(100 * m_runner->progress()));
        progress->setVisible(m_runner->isRunning());
        cancel->setVisible(m_runner->isRunning());
    };
    connect(m_runner, &SurveyRunner::progressChanged, this, refresh);
    bar.addWidget(progress);
    bar.addWidget(cancel);
    refresh();
}

void SurveyPanel::take(const SurveyPick &pick)
{
    m_preview.level().document().edit(tr("Take from the survey"), [&](EditState &state) {
        state.selection = Selection::of(m_preview.subject());
        state.project.updateAsset(m_preview.subject(), [&](Asset &asset) {
            Placement &placement = *placementOf(&asset);
            placement = {pick.placement.location, pick.placement.rotation, placement.level};
        });
        state.project.update<Character>(m_preview.subject(),
                                        [](Character &character) { character.stance = Posture::Standing; });
    });
    if (m_preview.subjectKind() != AssetKind::Launcher)
        emit m_preview.framingWanted(Bounds::around(toVector(pick.placement.location), {400, 400, 200}));
}

} // namespace dryfire
