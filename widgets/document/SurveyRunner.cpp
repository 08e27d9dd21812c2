#include "widgets/document/SurveyRunner.h"

#include "core/io/text/Text.h"
#include "widgets/document/ScenePreview.h"

#include <QtConcurrentRun>

namespace dryfire {

namespace {

/// Apart from the global pool, so that a long survey never holds up a preview.
QThreadPool *surveyPool()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace

SurveyRunner::SurveyRunner(ScenePreview &preview)
    : QObject(&preview)
    , m_preview(preview)
{
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &SurveyRunner::progressChanged);
    connect(&preview, &ScenePreview::resultChanged, this, &SurveyRunner::follow);
}

SurveyRunner::~SurveyRunner()
{
    if (m_run)
        m_run->isCancelled = true;
    for (QFuture<void> &future : m_futures)
        future.waitForFinished();
}

void SurveyRunner::start(std::optional<SurveyKind> kind, const SurveyOptions &options)
{
    m_kind = kind;
    m_options = options;
    restart();
}

void SurveyRunner::cancel()
{
    if (const std::shared_ptr<Run> run = std::exchange(m_run, nullptr))
        run->isCancelled = true;
    m_ticker.stop();
    emit progressChanged();
}

void SurveyRunner::follow()
{
    if (m_kind && !isSameSurvey(*m_kind, m_scene, m_subject, m_preview.level().scene(), m_preview.subject()))
        restart();
}

void SurveyRunner::restart()
{
    cancel();
    m_scene = m_preview.level().scene();
    m_subject = m_preview.subject();
    m_futures.removeIf([](const QFuture<void> &future) { return future.isFinished(); });
    deliver(nullptr, false);
    if (!m_kind || m_subject == AssetId::None)
        return;
    m_run = std::make_shared<Run>();
    m_ticker.start();
    m_futures.push_back(QtConcurrent::run(
        surveyPool(), [this, run = m_run, kind = *m_kind, scene = m_scene, subject = m_subject, options = m_options] {
            for (int steps = 2; steps >= 0 && !run->isCancelled; --steps) {
                const double share = 1.0 / (1 << (2 * steps));
                const auto report =
                    runSurvey(kind, scene, *scene.project.find(subject), options.coarser(steps), [&](double done) {
                        run->progress = std::lerp(share / 4, share, done);
                        return !run->isCancelled;
                    }).map([](SurveyReport done) { return std::make_shared<const SurveyReport>(std::move(done)); });
                QMetaObject::invokeMethod(this, [=, this] {
                    if (run == m_run)
                        deliver(report, steps == 0);
                });
            }
        }));
    emit progressChanged();
}

void SurveyRunner::deliver(const Result<std::shared_ptr<const SurveyReport>> &report, bool isFinal)
{
    m_report = report.value_or(m_report);
    m_problem = report ? QString() : toQString(report.error().message());
    if (isFinal || !report)
        cancel();
    m_preview.setSurveyDrawing(m_report ? m_report->drawing : DrawList());
    emit reportChanged();
}

} // namespace dryfire
