#include "widgets/audit/RoutesPanel.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "core/model/AuditAssets.h"
#include "widgets/audit/TeamsDialog.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>

namespace dryfire {

namespace {

void placeObjective(Project &project, const Scene &scene, const std::string &name, const Vector &location)
{
    ObjectiveMarker marker;
    marker.name = name;
    marker.location = tidyLocation(location);
    marker.level = scene.level->id;
    project.add(marker);
}

} // namespace

struct RoutesPanel::Cache
{
    std::shared_ptr<const Audit> audit;
    std::optional<RouteMap> routes;
    Project project;
    std::optional<std::size_t> paintedTeam;
    std::shared_ptr<const Race> race;
    DrawList drawing;

    void update(const Scene &scene, const std::shared_ptr<const Audit> &latest, std::optional<std::size_t> team)
    {
        if (audit == latest && project == scene.project && paintedTeam == team)
            return;
        if (std::exchange(audit, latest) != latest)
            routes.emplace(audit->reach);
        project = scene.project;
        paintedTeam = team;
        race = std::make_shared<Race>(raceOf(scene, *audit, *routes));
        drawing = drawFloorIn(*audit, coloursOfRace(*audit, *race, team < race->teams.size() ? team : std::nullopt));
        drawing.append(drawRace(*race));
    }
};

RoutesPanel::RoutesPanel(AuditPreview &preview)
    : AuditTab(preview)
    , m_cache(std::make_shared<Cache>())
    , m_painted(makeComboBox())
    , m_summary(makeElidedLabel(LabelStyle::Normal))
    , m_table(new QTableWidget)
{
    m_summary->setObjectName("routeSummary");
    m_painted->setObjectName("paintedTeam");
    m_painted->setFixedWidth(170);
    m_table->setObjectName("objectives");
    styleResultTable(*m_table);
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    auto *objectives = new QMenu(tr("Add an objective"), this);
    objectives->setObjectName("addObjective");
    connect(objectives, &QMenu::aboutToShow, this, [=, this] { listObjectiveChoices(*objectives); });
    connect(m_painted, &QComboBox::activated, this, &RoutesPanel::refresh);

    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeButton(makeAction(this, {tr("Time a route"), {}, {}, "pickRoute"}, [this] { pickRoute(); })));
    bar->addWidget(makeButton(makeAction(this, {tr("Teams…"), {}, {}, "teams"},
                                         [&preview, this] { askForTeams(preview.level(), window()); })));
    bar->addWidget(makeButton(objectives->menuAction()));
    bar->addStretch();
    bar->addWidget(m_painted);
    stackVertically(this, bar, m_table);
    m_summary->setContentsMargins(6, 2, 6, 2);
    static_cast<QBoxLayout *>(layout())->insertWidget(1, m_summary);
}

void RoutesPanel::pickRoute()
{
    const auto setRoute = [this](const Vector &from, const Vector &to) {
        preview().picks.route = {from, to};
        refresh();
    };
    useClickTool({tr("Click where the route begins."), [=, this](const Hit &start) {
                      const auto follow = [=](const Hit &end) { setRoute(start.location, end.location); };
                      useClickTool({tr("Click where the route ends."),
                                    [=, this](const Hit &end) {
                                        preview().setClickTool({});
                                        follow(end);
                                    },
                                    follow});
                  }});
}

void RoutesPanel::listObjectiveChoices(QMenu &menu)
{
    menu.clear();
    menu.addAction(tr("Click a spot"), this, [this] {
        useClickTool({tr("Click where the objective is."), [this](const Hit &hit) {
                          preview().setClickTool({});
                          addObjective("Objective", hit.location);
                      }});
    });
    menu.addSeparator();
    std::vector<const GameplayActor *> actors = preview().level().scene().level->gameplayActors();
    std::erase_if(actors, [](const GameplayActor *actor) {
        return actor->role != ActorRole::Pickup && actor->role != ActorRole::Trigger;
    });
    std::ranges::stable_sort(actors, {}, &GameplayActor::name);
    if (actors.size() > 1)
        menu.addAction(tr("Every pickup"), this, [this] {
            const Scene scene = preview().level().scene();
            preview().level().document().edit(tr("Add objectives"), [&](EditState &state) {
                for (const GameplayActor *actor : scene.level->gameplayActors()) {
                    if (actor->role == ActorRole::Pickup)
                        placeObjective(state.project, scene, actor->name, actor->location);
                }
            });
        });
    for (const GameplayActor *actor : actors)
        menu.addAction(plainMenuText(toQString(actor->name)), this,
                       [this, name = actor->name, at = actor->location] { addObjective(name, at); });
}

void RoutesPanel::addObjective(const std::string &name, const Vector &location)
{
    const Scene scene = preview().level().scene();
    preview().level().document().edit(tr("Add an objective"),
                                      [&](EditState &state) { placeObjective(state.project, scene, name, location); });
}

LatestJob::Work RoutesPanel::makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit)
{
    const std::optional<std::size_t> team =
        m_painted->currentIndex() > 0 ? std::optional<std::size_t>(m_painted->currentIndex() - 1) : std::nullopt;
    return [=, this, cache = m_cache, ends = preview().picks.route]() -> LatestJob::Delivery {
        cache->update(scene, audit, team);
        DrawList drawing;
        std::string words = cache->race->describeContact();
        std::optional<Lookout> lookout;
        if (const Result<Route> route = ends ? cache->routes->between(ends->from, ends->to) : failure({})) {
            drawing = drawQuickestWay(*route);
            words = "The route is " + route->describe() + ' ' + words;
            lookout = Lookout::along(Sight(scene, audit->reach.player), route->path);
        } else if (ends) {
            drawing = {.marks = {{ends->from, Glyph::Ring, ink::fail},
                                 {ends->to, Glyph::Cross, ink::fail, "No way", Emphasis::Alert}}};
            words = route.error().problem + ' ' + words;
        }
        drawing.append(cache->drawing);
        for (const std::string &note : audit->reach.notes)
            drawing.captions.push_back({Glyph::Warning, ink::warning, note});
        return [=, this, race = cache->race] {
            showRace(*race);
            m_summary->setText(toQString(words)
                               + (race->teams.size() < 2 ? tr(" Press Teams to set them.") : QString()));
            showInView(drawing);
            if (lookout)
                preview().level().setLookout(lookout);
        };
    };
}

void RoutesPanel::showRace(const Race &race)
{
    const int painted = m_painted->currentIndex();
    m_painted->clear();
    m_painted->addItem(tr("Who is there first"));
    for (const Race::Team &team : race.teams)
        m_painted->addItem(tr("Time from %1").arg(toQString(team.label())));
    m_painted->setCurrentIndex(painted > 0 && painted < m_painted->count() ? painted : 0);
    m_painted->setVisible(race.teams.size() > 1);

    const std::vector<std::vector<std::string>> rows = race.table();
    m_table->setRowCount(int(rows.size()) - 1);
    m_table->setColumnCount(int(rows.front().size()));
    for (int row = 0; const std::vector<std::string> &cells : rows) {
        for (int column = 0; const std::string &text : cells) {
            auto *cell = new QTableWidgetItem(toQString(text));
            row == 0 ? m_table->setHorizontalHeaderItem(column++, cell) : m_table->setItem(row - 1, column++, cell);
        }
        ++row;
    }
    m_table->setColumnWidth(0, 240);
}

} // namespace dryfire
