#include "widgets/balance/BalancePanel.h"

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "widgets/balance/BalanceChart.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/NumberField.h"
#include "widgets/common/StanceButton.h"
#include "widgets/common/Theme.h"
#include "widgets/document/FieldEdits.h"
#include "widgets/document/RecoilPreview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include <iterator>

namespace dryfire {

namespace {

QWidget *makeVerdicts(BalanceSession &session)
{
    QLabel *verdicts = makeParagraph(LabelStyle::Normal);
    verdicts->setObjectName("verdicts");
    QLabel *caveat = makeParagraph(LabelStyle::Dim);
    caveat->setText(toQString(balanceCaveat));
    QObject::connect(&session, &BalanceSession::changed, verdicts, [=, &session] {
        QStringList lines;
        if (!session.mapRanges().shares.empty() && !session.results().empty())
            lines.push_back(toQString(describeWins(session.mapRanges(), session.results())));
        std::ranges::transform(balanceVerdicts(session.results()), std::back_inserter(lines), toQString);
        lines += session.needs();
        std::map<std::string, QStringList> assuming;
        for (const WeaponBalance &result : session.results()) {
            if (const auto *weapon = session.document().project().find<Weapon>(result.contender.weapon);
                weapon && !result.contender.tapping)
                assuming[describeAssumptions(*weapon)].push_back(toQString(weapon->name));
        }
        for (const auto &[assumed, names] : assuming) {
            if (!assumed.empty())
                lines.push_back(names.join(", ") + ": " + toQString(assumed));
        }
        verdicts->setText(lines.join("\n\n"));
    });
    verdicts->setAlignment(Qt::AlignTop);
    caveat->setFont(theme::smallFont());
    auto *area = new QScrollArea;
    area->setWidget(verdicts);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 4, 2, 4);
    layout->addWidget(area, 1);
    layout->addWidget(caveat);
    return page;
}

NumberField *makeTargetField(BalanceSession &session, std::string_view key, const char *name)
{
    Document &document = session.document();
    const Field &field = *assetType(AssetKind::Settings).field(key);
    auto *number = new NumberField({toQString(field.label), {}, field.minimum, field.maximum, field.step, 1});
    number->setObjectName(name);
    number->setToolTip(toQString(field.help));
    number->bindEach(document, editLabel(field), [&field](EditState &state, const NumberChange &change) {
        changeNumber(state, Project::settingsId, field, change);
    });
    QObject::connect(&session, &BalanceSession::changed, number, [=, &document, &field] {
        number->setValue(std::get<double>(field.get(settingsOf(document.project()))));
    });
    return number;
}

class BalanceTab : public QSplitter
{
public:
    BalanceTab(BalanceSession &session, RecoilPreview &preview)
        : m_session(session)
        , m_preview(preview)
    {
        setObjectName("balanceTab");
        addWidget(new BalanceChart(session, BalanceChart::Measure::TimeToKill));
        addWidget(makeVerdicts(session));
        setSizes({6500, 3500});
        connect(&preview, &RecoilPreview::changed, this, &BalanceTab::followWall);
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        QSplitter::showEvent(event);
        followWall();
    }

private:
    void followWall()
    {
        if (!isVisible())
            return;
        const RecoilOptions &options = m_preview.options();
        const bool comparesTwo = m_preview.comparison() && options.compared != m_preview.subject().asset;
        m_session.changeChoices([&](BalanceChoices &choices) {
            choices.only =
                comparesTwo ? std::vector{m_preview.subject().asset, options.compared} : std::vector<AssetId>();
        });
    }

    BalanceSession &m_session;
    RecoilPreview &m_preview;
};

} // namespace

BalancePanel::BalancePanel(BalanceSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
{
    auto *side = new QSplitter(Qt::Vertical);
    side->setObjectName("balanceSide");
    side->addWidget(new BalanceChart(session, BalanceChart::Measure::HitRate));
    side->addWidget(makeVerdicts(session));
    side->setSizes({3200, 6800});
    auto *charts = new QSplitter;
    charts->setObjectName("balanceCharts");
    charts->addWidget(new BalanceChart(session, BalanceChart::Measure::TimeToKill));
    charts->addWidget(side);
    charts->setSizes({6600, 3400});
    stackVertically(this, makeChoices(), charts);
}

void BalancePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_session.changeChoices([](BalanceChoices &choices) { choices.only.clear(); });
}

QHBoxLayout *BalancePanel::makeChoices()
{
    QComboBox *player = makeComboBox();
    player->setObjectName("player");
    player->setToolTip(tr("How well the simulated player pulls against the recoil"));
    player->setFixedWidth(124);
    for (const PlayerPreset &preset : playerPresets()) {
        player->addItem(tr("%1 player").arg(toQString(preset.label)));
        if (preset.skill == m_session.choices().skill)
            player->setCurrentIndex(player->count() - 1);
    }
    connect(player, &QComboBox::activated, this, [this](int index) {
        m_session.changeChoices(
            [=](BalanceChoices &choices) { choices.skill = playerPresets()[std::size_t(index)].skill; });
    });

    auto *farthest = new NumberField({tr("Up to"), "m", 6, 1200, 0.3, 0});
    farthest->setObjectName("farthest");
    farthest->setValue(m_session.choices().farthest / 100);
    connect(farthest, &NumberField::edited, this, [this](double metres) {
        m_session.changeChoices([=](BalanceChoices &choices) { choices.farthest = 100 * metres; });
    });

    QHBoxLayout *bar = makeBar();
    bar->addWidget(player);
    bar->addWidget(makeFightStanceButton([this](const std::optional<Stance> &stance) {
        m_session.changeChoices([&](BalanceChoices &choices) { choices.stance = stance; });
    }));
    for (NumberField *field : {makeTargetField(m_session, "health", "targetHealth"),
                               makeTargetField(m_session, "armour", "targetArmour"), farthest}) {
        field->setMaximumWidth(100);
        bar->addWidget(field, 1);
    }
    addTapping(*bar);
    bar->addStretch();
    bar->addWidget(makeVariantsButton());
    return bar;
}

void BalancePanel::addTapping(QHBoxLayout &bar)
{
    auto *shots = new NumberField({{}, tr("shots"), 1, 100, 0.05, 0});
    shots->setToolTip(tr("The shots in one tap"));
    shots->setValue(Tapping().shots);
    auto *pause = new NumberField({{}, "s", 0, 10, 0.005, 2});
    pause->setToolTip(tr("The pause between taps"));
    pause->setValue(Tapping().pause);
    QAction *tap = makeAction(this, {tr("Tapping too"), {}, {}, "tapping"}, [] {});
    tap->setToolTip(tr("Also fire each weapon in short taps, and compare that with spraying"));
    tap->setCheckable(true);
    const auto choose = [=, this] {
        const Tapping tapping{int(shots->value().value_or(1)), pause->value().value_or(0)};
        m_session.changeChoices([&](BalanceChoices &choices) {
            choices.tapping = tap->isChecked() ? std::optional(tapping) : std::nullopt;
        });
    };
    connect(tap, &QAction::toggled, this, choose);
    bar.addWidget(makeButton(tap));
    for (NumberField *field : {shots, pause}) {
        field->setMaximumWidth(70);
        field->setEnabled(false);
        connect(tap, &QAction::toggled, field, &QWidget::setEnabled);
        connect(field, &NumberField::edited, this, choose);
        bar.addWidget(field, 1);
    }
}

QWidget *BalancePanel::makeVariantsButton()
{
    auto *menu = new QMenu(tr("Add variants"), this);
    menu->setObjectName("addVariants");
    menu->setIcon(theme::icon("modifier"));
    menu->menuAction()->setToolTip(tr("Give every ticked weapon a variant with a modifier, such as a grip"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        std::vector<AssetId> ticked;
        for (const Weapon *weapon : m_session.document().project().all<Weapon>()) {
            if (!weapon->isVariant() && !m_session.choices().leftOut.contains(weapon->id))
                ticked.push_back(weapon->id);
        }
        menu->clear();
        fillVariantMenu(*menu, m_session.document(), ticked);
    });
    return makeLabelledButton(menu->menuAction());
}

QWidget *makeBalanceTab(BalanceSession &session, RecoilPreview &preview)
{
    return new BalanceTab(session, preview);
}

} // namespace dryfire
