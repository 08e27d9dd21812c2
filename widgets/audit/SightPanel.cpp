#include "widgets/audit/SightPanel.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace dryfire {

SightPanel::SightPanel(AuditPreview &preview)
    : AuditTab(preview)
    , m_crouches(makeAction(this, {tr("Crouched"), {}, {}, "lookCrouched"}, [this] { refresh(); }))
    , m_summary(makeElidedLabel(LabelStyle::Normal))
    , m_table(new ResultTable({tr("Sightline"), tr("Length (m)"), tr("From"), tr("To")},
                              [this](int row, int column) { return m_rows.at(std::size_t(row)).cells.at(column); }))
{
    m_crouches->setCheckable(true);
    m_summary->setObjectName("sightSummary");
    m_table->setObjectName("sightlines");
    for (int column = 0; const int width : {150, 80, 260})
        m_table->setColumnWidth(column++, width);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeButton(makeAction(this, {tr("Look from a spot"), {}, {}, "pickSpot"}, [this] { pickSpot(); })));
    bar->addWidget(makeButton(m_crouches));
    bar->addSpacing(8);
    bar->addWidget(m_summary, 1);
    stackVertically(this, bar, m_table);

    connect(&preview, &AuditPreview::sightlinesChanged, this, &SightPanel::listLines);
    connect(&preview.level(), &LevelSession::levelSwitched, this, [this] { m_feet.reset(); });
    connect(m_table, &ResultTable::rowsPicked, this, [this, &preview](const std::vector<std::size_t> &rows) {
        m_chosen = rows.empty() ? std::nullopt : std::optional(rows.back());
        redraw();
        if (m_chosen) {
            const auto &[from, to] = m_rows[*m_chosen].line;
            emit preview.framingWanted(
                Bounds::around((from + to) / 2, (to - from).cwiseAbs() / 2 + Vector::Constant(200)));
        }
    });
}

void SightPanel::pickSpot()
{
    const auto follow = [this](const Hit &hit) {
        m_feet = hit.location;
        refresh();
    };
    useClickTool({tr("Point at the floor to see what is seen from there, and click to keep it."),
                  [=, this](const Hit &hit) {
                      preview().setClickTool({});
                      follow(hit);
                  },
                  follow});
}

void SightPanel::listLines()
{
    m_table->setRowCount(0);
    m_rows.clear();
    m_chosen.reset();
    const std::shared_ptr<const Sightlines> found = preview().audit() ? preview().sightlines() : nullptr;
    if (!found)
        return;
    const Sight sight(preview().level().scene(), preview().audit()->reach.player);
    const auto addStarts = [&](const QString &kind, Colour colour,
                               const std::function<bool(const StartPair &)> &isOfKind) {
        for (const StartPair &pair : found->starts) {
            if (isOfKind(pair))
                m_rows.push_back({{kind, formatNumber(pair.distance() / 100, 1), toQString(pair.starts[0].name),
                                   toQString(pair.starts[1].name)},
                                  {sight.eyeOver(pair.feet[0]), sight.eyeOver(pair.feet[1])},
                                  colour});
        }
    };
    addStarts(tr("Enemies' starts"), ink::fail, &StartPair::areEnemies);
    for (const Segment &line : found->longest)
        m_rows.push_back({{tr("One of the longest"), formatNumber((line.to - line.from).norm() / 100, 1),
                           toQString(describePlace(line.from)), toQString(describePlace(line.to))},
                          line,
                          ink::selected});
    addStarts(tr("Starts"), ink::marker, std::not_fn(&StartPair::areEnemies));
    m_table->setRowCount(int(m_rows.size()));
    refresh();
}

LatestJob::Work SightPanel::makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit)
{
    const Sight sight(scene, audit->reach.player);
    m_crouches->setEnabled(audit->reach.player.canCrouch());
    std::optional<Vector> &eye = preview().picks.eye = std::nullopt;
    if (m_feet) {
        // A click on a wall, or hard against it, means the floor beside it.
        const Reach::Index place =
            audit->reach.placeAt(*m_feet) == Reach::nowhere ? audit->reach.placeMeantBy(*m_feet, 60) : Reach::nowhere;
        eye = sight.eyeOver(place == Reach::nowhere ? *m_feet : audit->reach.feetAt(place),
                            m_crouches->isChecked() ? EyeLevel::Crouching : EyeLevel::Standing);
        preview().level().setLookout(Lookout{{*eye}});
    }
    const std::string ranges = preview().sightlines() ? preview().sightlines()->describeRanges() : "";
    return [=, this]() -> LatestJob::Delivery {
        DrawList drawing;
        std::string words = ranges;
        if (eye) {
            const std::vector<Exposure> exposure = exposureTo(sight, *audit, *eye);
            drawing = drawFloorIn(*audit, coloursOfExposure(*audit, exposure));
            drawing.append(drawLookout({{*eye}}));
            words = describeExposure(*audit, exposure);
        }
        return [=, this] {
            m_seenFloor = drawing;
            m_summary->setText(toQString(words));
            redraw();
        };
    };
}

void SightPanel::redraw()
{
    DrawList drawing;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row &row = m_rows[index];
        if (m_chosen == index || (!m_chosen && !m_feet && row.colour == ink::selected))
            drawing.append(drawSightline(row.line, row.colour));
        else if (!m_chosen && !m_feet && row.colour == ink::fail)
            drawing.lines.push_back({row.line.from, row.line.to, row.colour});
    }
    drawing.append(m_seenFloor);
    showInView(drawing);
}

} // namespace dryfire
