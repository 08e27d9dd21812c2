#include "widgets/audit/AuditPreview.h"

#include "core/analysis/drawing/AuditDrawing.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "core/view/Viewpoint.h"
#include "widgets/document/Document.h"

#include <QtConcurrent>

namespace dryfire {

AuditPreview::AuditPreview(LevelSession &level)
    : ScenePreview(level, AssetKind::Start)
{
    connect(&m_auditing, &CancellableJob::progressChanged, this, &AuditPreview::progressChanged);
    connect(&m_auditing, &CancellableJob::failed, this, [this](const Error &error) { take(failure(error), {}); });
    connect(this, &ScenePreview::resultChanged, this, &AuditPreview::follow);
    connect(&level, &LevelSession::levelSwitched, this, [this] {
        picks = {};
        m_ruler = {};
        m_sightlines.reset();
        emit sightlinesChanged();
    });
}

LatestJob::Work AuditPreview::makeWork(const Scene &, const Asset *)
{
    // An audit can take seconds and must be cancellable, so follow() starts it apart from the usual job.
    return [] { return [] {}; };
}

void AuditPreview::follow()
{
    if (!m_auditedScene.level || !isSameAudit(m_auditedScene, level().scene()))
        restart();
    else
        relist();
}

void AuditPreview::cancel()
{
    if (isRunning())
        m_problem = tr("The audit was cancelled.");
    m_auditing.cancel();
}

void AuditPreview::suspend()
{
    m_isSuspended = isRunning();
    cancel();
}

void AuditPreview::resume()
{
    if (std::exchange(m_isSuspended, false))
        restart();
}

void AuditPreview::restart()
{
    cancel();
    m_problem.clear();
    m_isCurrent = false;
    const Scene former = std::exchange(m_auditedScene, level().scene());
    if (!former.level || former.level->id != m_auditedScene.level->id) {
        m_audit.reset();
        m_chosen = nullptr;
        m_floor = {};
    }
    m_auditing.start([this, scene = m_auditedScene, earlier = m_audit](const CancellableJob::Reporter &reporter) {
        const auto audit = auditLevel(scene, reporter.progress, earlier.get()).map([](Audit done) {
            return std::make_shared<const Audit>(std::move(done));
        });
        reporter.deliver([=, this, floor = audit ? drawReach(**audit) : DrawList()] { take(audit, floor); });
        if (audit && reporter.progress(1)) {
            reporter.deliver([this, found = std::make_shared<const Sightlines>(sightlinesOf(scene, **audit))] {
                m_sightlines = found;
                emit sightlinesChanged();
            });
        }
    });
    relist();
}

void AuditPreview::take(const Result<std::shared_ptr<const Audit>> &audit, const DrawList &floor)
{
    m_problem = audit ? QString() : toQString(audit.error().message());
    const std::shared_ptr<const Audit> before = std::exchange(m_audit, audit.value_or(nullptr));
    // The chosen finding stays chosen for as long as an edit leaves it where it was.
    const AuditFinding *chosenBefore = std::exchange(m_chosen, nullptr);
    for (std::size_t index = 0; chosenBefore && m_audit && index < m_audit->findings.size(); ++index) {
        const AuditFinding &finding = m_audit->findings[index];
        if (finding.code == chosenBefore->code && finding.object == chosenBefore->object
            && finding.position == chosenBefore->position)
            m_chosen = &finding;
    }
    m_floor = floor;
    m_isCurrent = true;
    askForStartIfNeeded();
    relist();
    if (!before && m_audit && !level().document().isDragging())
        emit overviewReady();
}

void AuditPreview::askForStartIfNeeded()
{
    const auto addStart = [this](const Hit &floor) {
        StartMarker start;
        start.name = "Start";
        start.location = tidyLocation(floor.location);
        start.level = level().currentLevel();
        level().document().edit(tr("Add a start"), [&](EditState &state) { state.project.add(start); });
    };
    const bool needsStart =
        !m_audit && !level().scene().level->visible.bounds().isEmpty() && level().scene().placed<StartMarker>().empty();
    if (needsStart != std::exchange(m_asksForStart, needsStart))
        setClickTool(needsStart ? std::optional(ClickTool{tr("Click the floor where players begin."), addStart})
                                : std::nullopt);
}

void AuditPreview::finishAudit()
{
    finish();
    m_auditing.finish();
}

void AuditPreview::setFilter(const Filter &filter)
{
    m_filter = filter;
    relist();
}

void AuditPreview::relist()
{
    m_listed.clear();
    const std::vector<AssetId> dismissals =
        m_audit ? dismissalsOf(level().scene(), m_audit->findings) : std::vector<AssetId>();
    for (std::size_t index = 0; index < dismissals.size(); ++index) {
        const AuditFinding &finding = m_audit->findings[index];
        const AssetId dismissal = dismissals[index];
        if (finding.code == m_filter.code.value_or(finding.code)
            && (m_filter.showsDismissed || dismissal == AssetId::None)
            && toQString(finding.title + finding.message).contains(m_filter.text, Qt::CaseInsensitive))
            m_listed.push_back({&finding, index + 1, dismissal});
    }
    if (!chosen())
        m_chosen = nullptr;
    emit listChanged();
    emit progressChanged();
    emit drawingChanged();
}

std::optional<std::size_t> AuditPreview::chosen() const
{
    const auto found = std::ranges::find(m_listed, m_chosen, &Listed::finding);
    return found == m_listed.end() ? std::nullopt : std::optional(std::size_t(found - m_listed.begin()));
}

void AuditPreview::choose(std::optional<std::size_t> row)
{
    m_chosen = row && *row < m_listed.size() ? m_listed[*row].finding : nullptr;
    emit listChanged();
    emit drawingChanged();
    if (m_chosen)
        emit framingWanted(bounds());
}

void AuditPreview::setLayer(std::optional<DrawList> layer)
{
    m_layer = std::move(layer);
    emit drawingChanged();
}

void AuditPreview::setRuler(DrawList ruler)
{
    m_ruler = std::move(ruler);
    emit drawingChanged();
}

DrawList AuditPreview::drawFloor() const
{
    DrawList list = m_floor;
    list.append(drawZones(level().scene()));
    return list;
}

DrawList AuditPreview::draw() const
{
    DrawList list = m_ruler;
    if (m_chosen && !m_layer)
        list.append(drawFinding(*m_audit, *m_chosen));
    list.append(m_layer ? *m_layer : drawFloor());
    const std::vector<AssetId> &selected = level().document().selection().assets;
    list.append(drawMarkers(level().scene(), AssetKind::Note, selected));
    list.append(drawMarkers(level().scene(), AssetKind::Objective, selected));
    list.append(drawTraversals(level().scene(), selected));
    if (!m_problem.isEmpty())
        list.captions.push_back({Glyph::Warning, ink::warning, m_problem.toStdString()});
    // The gravest come first, and hundreds of marks would only bury the level.
    constexpr std::size_t mostMarks = 60;
    for (std::size_t row = 0; !m_chosen && !m_layer && row < std::min(m_listed.size(), mostMarks); ++row)
        list.marks.push_back(markOf(*m_listed[row].finding, m_listed[row].number));
    return list;
}

Bounds AuditPreview::bounds() const
{
    if (m_chosen && !m_layer)
        return surroundingsOf(pointsOf(*m_chosen));
    return m_audit ? playedBoundsOf(*m_audit) : overviewOf(*level().scene().level);
}

std::vector<Vector> AuditPreview::pointsToSee() const
{
    return m_chosen && !m_layer ? pointsOf(*m_chosen) : std::vector<Vector>();
}

std::optional<UnrealSpot> AuditPreview::chosenSpot() const
{
    if (!m_chosen || m_layer)
        return std::nullopt;
    const Player &player = m_audit->reach.player;
    constexpr double downward = -15;
    return UnrealSpot{
        player.eyeOver(m_chosen->position, player.settings.capsule), {downward, m_chosen->yaw, 0}, m_chosen->object};
}

} // namespace dryfire
