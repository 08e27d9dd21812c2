#include "app/editor/Review.h"

#include "app/editor/LineUps.h"
#include "app/editor/MainWindow.h"
#include "app/editor/ProjectFiles.h"
#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/analysis/drawing/AuditDrawing.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/AuditAssets.h"
#include "core/review/ReviewPage.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/balance/BalanceChart.h"
#include "widgets/common/Controls.h"
#include "widgets/viewport/ClearView.h"
#include "widgets/viewport/Viewport.h"

#include <QApplication>
#include <QBuffer>
#include <QFileDialog>
#include <QProgressDialog>

#include <iterator>

namespace dryfire {

namespace {

/// Each picture takes a moment and adds to the file, so later findings have only their words.
constexpr std::size_t mostPictures = 30;

QByteArray asJpeg(const QImage &picture)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    picture.save(&buffer, "JPEG", 88);
    return buffer.data();
}

QString describePlace(const Vector &point)
{
    return QObject::tr("%1, %2, %3 cm")
        .arg(formatNumber(point.x(), 0), formatNumber(point.y(), 0), formatNumber(point.z(), 0));
}

QString describeRoute(const AuditFinding &finding)
{
    QStringList moves;
    for (std::size_t index = 1; index < finding.route.size(); ++index) {

        if (finding.route[index].move != MoveKind::Walk)
            moves.push_back(QObject::tr("%1 at %2")
                                .arg(toQString(wordOfMove(finding.route[index].move)),
                                     describePlace(finding.route[index - 1].feet)));
    }
    const QString place =
        QObject::tr("Stand at %1, with yaw %2°.").arg(describePlace(finding.position), formatNumber(finding.yaw, 0));
    return moves.isEmpty() ? place
                           : QObject::tr("%1 The route from the start at %2: %3.")
                                 .arg(place, describePlace(finding.route.front().feet), moves.join("; "));
}

class Reviewer
{
public:
    Reviewer(MainWindow &window, AuditPreview &preview, Viewport &viewport)
        : m_window(window)
        , m_audit(preview.sharedAudit())
        , m_listed(preview.listed())
        , m_floor(preview.drawFloor())
        , m_problem(preview.problem())
        , m_viewport(viewport)
        , m_scene(window.level().scene())
        , m_progress(QObject::tr("Taking the review's pictures…"), QObject::tr("Cancel"), 0,
                     int(std::min(preview.listed().size(), mostPictures) + m_scene.placed<Note>().size()
                         + m_scene.placed<Bookmark>().size() + m_scene.placed<Launcher>().size())
                         + 2,
                     &window)
    {
        m_progress.setWindowModality(Qt::WindowModal);
        m_progress.setMinimumDuration(0);
        m_progress.setValue(0);
    }

    bool isCancelled() const { return m_progress.wasCanceled(); }

    ReviewSection plan()
    {
        const Audit *audit = m_audit.get();
        if (!audit)
            return {QObject::tr("Plan"), {{{}, {m_problem}}}};
        std::vector<double> heights;
        std::ranges::transform(audit->reach.places, std::back_inserter(heights),
                               [](const Reach::Place &place) { return place.footing.feet.z(); });
        // The cut leaves nine tenths of the floor, and takes the roofs off it.
        const auto high = heights.begin() + std::ssize(heights) * 9 / 10;
        std::ranges::nth_element(heights, high);
        ViewState view{.camera = {.projection = Projection::Top, .size = m_viewport.size()}, .cutHeight = *high + 150};
        view.camera.frame(audit->reach.bounds());
        DrawList drawing = m_floor;
        for (const AuditPreview::Listed &listed : std::span(m_listed).first(std::min(m_listed.size(), mostPictures)))
            drawing.marks.push_back(markOf(*listed.finding, listed.number));
        ReviewEntry entry{{}, {toQString(summaryOf(*audit))}, counted(m_viewport.pictureOf(view, drawing))};
        if (m_listed.size() < audit->findings.size())
            entry.paragraphs.push_back(QObject::tr("This page lists %1 of them.").arg(m_listed.size()));
        std::ranges::transform(audit->reach.notes, std::back_inserter(entry.paragraphs), toQString);
        if (const std::size_t unread = m_scene.level->unresolved.size(); unread > 0)
            entry.paragraphs.push_back(
                QObject::tr("The collision of %1 parts could not be read, so the game may differ near them.")
                    .arg(unread));
        return {QObject::tr("Plan"), {entry}};
    }

    ReviewSection findings()
    {
        ReviewSection section{QObject::tr("Findings")};
        for (const auto &[finding, number, dismissal] : m_listed) {
            ReviewEntry entry{
                QObject::tr("%1. %2: %3")
                    .arg(QString::number(number), toQString(titleOfFinding(finding->code)), toQString(finding->object)),
                {toQString(finding->message), describeRoute(*finding)}};
            if (const auto *note = m_scene.project.find<Note>(dismissal))
                entry.paragraphs.push_back(QObject::tr("Dismissed: %1").arg(toQString(note->text)));
            if (section.entries.size() < mostPictures)
                entry.picture = pictureOf(pointsOf(*finding), drawFinding(*m_audit, *finding));
            section.entries.push_back(entry);
        }
        return section;
    }

    ReviewSection notes()
    {
        ReviewSection section{QObject::tr("Notes")};
        for (const Note *note : m_scene.placed<Note>()) {
            const Vector at = toVector(note->location);
            section.entries.push_back(
                {toQString(note->name),
                 {toQString(note->text), QObject::tr("At %1.").arg(describePlace(at))},
                 pictureOf({at + 100 * Vector::UnitZ()}, drawMarkers(m_scene, AssetKind::Note, {note->id}))});
        }
        return section;
    }

    ReviewSection bookmarks()
    {
        ReviewSection section{QObject::tr("Views")};
        for (const Bookmark *bookmark : m_scene.placed<Bookmark>()) {
            ViewState view{.camera = {.size = m_viewport.size()}};
            view.goTo(*bookmark);
            if (!isCancelled())
                section.entries.push_back(
                    {toQString(bookmark->name),
                     {toQString(bookmark->text)},
                     counted(m_viewport.pictureOf(view, drawMarkers(m_scene, AssetKind::Note, {})))});
        }
        return section;
    }

    ReviewSection lineUps()
    {
        ReviewSection section{QObject::tr("Line-ups")};
        for (const Launcher *launcher : m_scene.placed<Launcher>()) {
            if (!isCancelled())
                section.entries.push_back(
                    {toQString(launcher->name), {}, counted(lineUpCard(m_viewport, m_scene, *launcher))});
        }
        return section;
    }

    ReviewSection balance()
    {
        BalanceSession &session = m_window.balance();
        BalanceChart chart(session, BalanceChart::Measure::TimeToKill);
        chart.resize(900, 460);
        session.changeChoices([](BalanceChoices &choices) { choices.only.clear(); });
        session.setWatching(&chart, true);
        session.finish();
        session.setWatching(&chart, false);
        if (session.results().empty())
            return {};
        ReviewEntry entry{{}, {toQString(balanceCaveat)}, counted(chart.grab().toImage())};
        std::ranges::transform(balanceVerdicts(session.results()), std::back_inserter(entry.paragraphs), toQString);
        return {QObject::tr("Balance"), {entry}};
    }

private:
    QByteArray counted(const QImage &picture)
    {
        m_progress.setValue(std::min(m_progress.value() + 1, m_progress.maximum() - 1));
        return asJpeg(picture);
    }

    QByteArray pictureOf(const std::vector<Vector> &points, DrawList drawing)
    {
        if (isCancelled())
            return {};
        ViewState view{.camera = {.size = m_viewport.size()}};
        frameInClearSight(view, *m_scene.level, surroundingsOf(points), points);
        drawing.append(m_floor);
        drawing.findings.clear();
        drawing.legend.clear();
        return counted(m_viewport.pictureOf(view, drawing));
    }

    MainWindow &m_window;
    // Taking a picture runs the event loop, in which the preview may get a new audit, so these are copies.
    std::shared_ptr<const Audit> m_audit;
    std::vector<AuditPreview::Listed> m_listed;
    DrawList m_floor;
    QString m_problem;
    Viewport &m_viewport;
    Scene m_scene;
    QProgressDialog m_progress;
};

} // namespace

Result<> writeReview(MainWindow &window, const QString &path)
{
    window.showWorkspace("audit");
    window.level().readMissingFiles();
    AuditPreview &preview = *window.findChild<AuditPreview *>();
    preview.finishAudit();
    // The view has to be laid out and shown before it can draw.
    QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);

    const Asset *level = window.level().scene().project.find(window.level().currentLevel());
    const QString title =
        QObject::tr("Review of %1").arg(level ? toQString(level->name) : window.files().displayName());
    Reviewer reviewer(window, preview, window.viewport());
    const std::vector sections{reviewer.plan(),      reviewer.findings(), reviewer.notes(),
                               reviewer.bookmarks(), reviewer.lineUps(),  reviewer.balance()};
    if (reviewer.isCancelled())
        return failure({path.toStdString(), {}, "The review was cancelled.", {}});
    return writeFile(path, formatReviewPage(title, sections));
}

void askAndWriteReview(MainWindow &window)
{
    QFileDialog dialog(&window, QObject::tr("Save the review"), "Review.html", QObject::tr("Web pages (*.html)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    const Result<> written = path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive)
        ? writeReview(window, path)
        : failure({path.toStdString(), {}, "A review is a web page.", "Give it a name that ends in .html."});
    if (written)
        showHint(&window, QObject::tr("Wrote %1.").arg(path));
    else
        showError(&window, QObject::tr("No review was written"), written.error());
}

} // namespace dryfire
