#include "core/review/Review.h"

#include "core/analysis/drawing/AuditDrawing.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/drawing/MapDrawing.h"
#include "core/analysis/level/Coverage.h"
#include "core/files/Text.h"
#include "core/review/BalancePage.h"
#include "core/review/Canvas.h"
#include "core/review/LineUp.h"
#include "core/review/Plan.h"
#include "core/view/Snapshot.h"

#include <QObject>

namespace dryfire {

namespace {

/// Each picture takes a moment and adds to the file, so later findings have only their words.
constexpr std::size_t mostPictures = 30;
constexpr QSize pictureSize(720, 405);

QString describeRoute(const AuditFinding &finding)
{
    QStringList moves;
    for (std::size_t index = 1; index < finding.route.size(); ++index) {
        if (finding.route[index].move != MoveKind::Walk)
            moves.push_back(QObject::tr("%1 at %2")
                                .arg(toQString(wordOfMove(finding.route[index].move)),
                                     toQString(describePlace(finding.route[index - 1].feet))));
    }
    const QString place = QObject::tr("Stand at %1, with yaw %2°.")
                              .arg(toQString(describePlace(finding.position)), formatNumber(finding.yaw, 0));
    return moves.isEmpty() ? place
                           : QObject::tr("%1 The route from the start at %2: %3.")
                                 .arg(place, toQString(describePlace(finding.route.front().feet)), moves.join("; "));
}

class Reviewer
{
public:
    Reviewer(const ReviewSubject &subject, const Progress &progress)
        : m_subject(subject)
        , m_scene(subject.scene)
        , m_audit(subject.audit.get())
        , m_progress(progress)
    {
        m_dismissals = m_audit ? dismissalsOf(m_scene, m_audit->findings) : std::vector<AssetId>();
        for (std::size_t index = 0; index < m_dismissals.size(); ++index) {
            if (m_dismissals[index] == AssetId::None)
                m_listed.push_back(index);
        }
        m_listed = subject.listed.value_or(m_listed);
        m_pictureCount = 1 + std::min(m_listed.size(), mostPictures) + m_scene.placed<Note>().size()
            + m_scene.placed<Bookmark>().size() + 3 * m_scene.placed<Launcher>().size();
    }

    bool isCancelled() const { return m_isCancelled; }

    QStringList opening() const
    {
        const auto *level = m_scene.project.find<LevelAsset>(m_scene.level->id);
        const QString date = m_subject.date.toString(Qt::ISODate);
        QStringList lines{
            m_scene.level->map
                ? QObject::tr("The map %1, as of %2. %3")
                      .arg(toQString(m_scene.level->map->layers.front().name), date,
                           toQString(describeCoverage(coverageOf(*m_scene.level))))
                : QObject::tr("The level %1, as of %2.").arg(level ? toQString(level->name) : m_subject.name, date),
            toQString(describePlayer(m_scene.project, playerOf(m_scene)))};
        if (!m_audit)
            return lines << m_subject.problem;
        QStringList counts;
        for (const IssueCode code : auditCodes()) {
            if (const auto count = std::ranges::count(m_listed, code,
                                                      [&](std::size_t index) { return m_audit->findings[index].code; });
                count > 0)
                counts.push_back(QString("%1: %2").arg(toQString(labelOfFinding(code))).arg(count));
        }
        lines.push_back(toQString(summaryOf(*m_audit)));
        if (m_listed.size() < m_audit->findings.size())
            lines.back() += QObject::tr(" This page lists %1 of them.").arg(m_listed.size());
        if (!counts.isEmpty())
            lines.back() += ' ' + counts.join(". ") + '.';
        std::ranges::transform(m_audit->reach.notes, std::back_inserter(lines), toQString);
        return lines;
    }

    PageSection plan() const
    {
        if (!m_audit)
            return {};
        DrawList drawing = drawZones(m_scene);
        drawing.marks = describeMap(*m_scene.level).marks;
        drawing.legend = legendOfReach();
        for (const Reach::Start &start : m_audit->reach.starts)
            drawing.marks.push_back({start.location, Glyph::Ring, ink::marker, "Start"});
        PageTable table{{QObject::tr("No."), QObject::tr("Kind"), QObject::tr("Finding")}};
        for (const std::size_t index : m_listed) {
            const AuditFinding &finding = m_audit->findings[index];
            if (table.size() <= mostPictures)
                drawing.marks.push_back(markOf(finding, index + 1));
            table.push_back(
                {QString::number(index + 1), toQString(labelOfFinding(finding.code)), toQString(finding.title)});
        }
        const Figure figure = planOf(
            m_audit->reach, playedBoundsOf(*m_audit),
            [&](Reach::Index place) { return colourOfPlace(*m_audit, place); }, drawing);
        return {QObject::tr("Plan"),
                {{.figures = {figure}},
                 {.tables = m_listed.empty() ? std::vector<PageTable>() : std::vector<PageTable>{table}}}};
    }

    PageSection findings()
    {
        PageSection section{QObject::tr("Findings")};
        for (const std::size_t index : m_listed) {
            const AuditFinding &finding = m_audit->findings[index];
            PageEntry entry{
                QObject::tr("%1. %2: %3")
                    .arg(QString::number(index + 1), toQString(labelOfFinding(finding.code)), toQString(finding.title)),
                {toQString(finding.message), describeRoute(finding)},
                {},
                toQString(bugItGoLine(finding, m_audit->reach.player))};
            if (const auto *note = m_scene.project.find<Note>(m_dismissals[index]))
                entry.paragraphs.push_back(QObject::tr("Dismissed: %1").arg(toQString(note->text)));
            if (section.entries.size() < mostPictures)
                entry.figures = {figureAround(pointsOf(finding), drawFinding(*m_audit, finding))};
            section.entries.push_back(entry);
        }
        return section;
    }

    PageSection notes()
    {
        PageSection section{QObject::tr("Notes")};
        for (const Note *note : m_scene.placed<Note>()) {
            const Vector at = toVector(note->location);
            section.entries.push_back(
                {.title = toQString(note->name),
                 .paragraphs = {toQString(note->text), QObject::tr("At %1.").arg(toQString(describePlace(at)))},
                 .figures = {
                     figureAround({at + 100 * Vector::UnitZ()}, drawMarkers(m_scene, AssetKind::Note, {note->id}))}});
        }
        return section;
    }

    PageSection bookmarks()
    {
        PageSection section{QObject::tr("Views")};
        for (const Bookmark *bookmark : m_scene.placed<Bookmark>()) {
            Viewpoint view{{.size = pictureSize}};
            view.goTo(*bookmark);
            section.entries.push_back({.title = toQString(bookmark->name),
                                       .paragraphs = {toQString(bookmark->text)},
                                       .figures = {figureFrom(view, drawMarkers(m_scene, AssetKind::Note, {}))}});
        }
        return section;
    }

    PageSection lineUps()
    {
        constexpr QSize size(480, 270);
        PageSection section{QObject::tr("Line-ups")};
        for (const Launcher *launcher : m_scene.placed<Launcher>()) {
            LineUp lineUp = lineUpOf(m_scene, *launcher, size);
            lineUp.aim.drawing.marks = {{lineUp.aim.view.camera.target, Glyph::Ring, ink::pass}};
            PageEntry &entry = section.entries.emplace_back(PageEntry{toQString(launcher->name), {lineUp.text}});
            for (const LineUp::Shot *shot : {&lineUp.stand, &lineUp.aim, &lineUp.landing})
                entry.figures.emplace_back(figureFrom(shot->view, shot->drawing)).caption = shot->caption;
        }
        return section;
    }

private:
    Figure figureFrom(const Viewpoint &view, const DrawList &drawing, const FloorTint &tint = {})
    {
        m_isCancelled =
            m_isCancelled || (m_progress && !m_progress(double(++m_picturesTaken) / double(m_pictureCount)));
        if (m_isCancelled)
            return {};
        Canvas canvas(view.camera.size.toSize());
        canvas.add(drawing, [&](const Vector &point) { return view.camera.project(point); });
        return {view.camera.size.toSize(), snapshotOf(*m_scene.level, view, tint), canvas.elements()};
    }

    Figure figureAround(const std::vector<Vector> &points, const DrawList &drawing)
    {
        Viewpoint view{{.size = pictureSize}};
        frameInClearSight(view, *m_scene.level, surroundingsOf(points), points);
        return figureFrom(view, drawing, [&](const Vector &point) {
            const Reach::Index place = m_audit ? m_audit->reach.placeAt(point) : Reach::nowhere;
            return place == Reach::nowhere ? std::nullopt : std::optional(colourOfPlace(*m_audit, place));
        });
    }

    const ReviewSubject &m_subject;
    const Scene &m_scene;
    const Audit *m_audit;
    const Progress &m_progress;
    std::vector<AssetId> m_dismissals;
    std::vector<std::size_t> m_listed;
    std::size_t m_pictureCount = 1;
    std::size_t m_picturesTaken = 0;
    bool m_isCancelled = false;
};

} // namespace

Result<Page> reviewOf(const ReviewSubject &subject, const Progress &progress)
{
    Reviewer reviewer(subject, progress);
    Page page{QObject::tr("Review of %1").arg(subject.name), reviewer.opening(), {reviewer.plan()}};
    if (subject.audit && subject.before) {
        const Result<std::vector<LevelChange>> changes =
            changesOfLevel(*subject.before, subject.scene, *subject.audit, progress);
        if (!changes)
            return failure(changes.error());
        page.sections.push_back(changesSectionOf(*subject.audit, *changes));
    }
    page.sections.push_back(reviewer.findings());
    MapRanges ranges{subject.name.toStdString(), {}};
    if (subject.audit) {
        const Sightlines sightlines = sightlinesOf(subject.scene, *subject.audit);
        ranges.shares = sightlines.ranges;
        page.sections.push_back(routesSectionOf(subject.scene, *subject.audit, subject.picks));
        page.sections.push_back(sightSectionOf(subject.scene, *subject.audit, sightlines, subject.picks));
    }
    page.sections.insert(page.sections.end(), {reviewer.notes(), reviewer.bookmarks(), reviewer.lineUps()});
    if (reviewer.isCancelled())
        return failure({{}, {}, "The review was cancelled.", {}});
    page.sections.push_back(balanceSectionOf(subject.scene.project, ranges));
    return page;
}

} // namespace dryfire
