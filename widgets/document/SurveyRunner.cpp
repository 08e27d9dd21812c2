#include "widgets/document/SurveyRunner.h"

#include "core/files/Text.h"
#include "widgets/document/ScenePreview.h"

namespace dryfire {

SurveyRunner::SurveyRunner(ScenePreview &preview)
    : QObject(&preview)
    , m_preview(preview)
{
    connect(&m_job, &CancellableJob::progressChanged, this, &SurveyRunner::progressChanged);
    connect(&m_job, &CancellableJob::failed, this, [this](const Error &error) { deliver(failure(error)); });
    connect(&preview, &ScenePreview::resultChanged, this, &SurveyRunner::follow);
}

void SurveyRunner::start(std::optional<SurveyKind> kind, const SurveyOptions &options)
{
    m_kind = kind;
    m_options = options;
    restart();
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
    deliver(nullptr);
    if (!m_kind || m_subject == AssetId::None)
        return;
    m_job.start([this, kind = *m_kind, scene = m_scene, subject = m_subject,
                 options = m_options](const CancellableJob::Reporter &reporter) {
        for (int steps = 2; steps >= 0; --steps) {
            const double share = 1.0 / (1 << (2 * steps));
            const auto report =
                runSurvey(kind, scene, *scene.project.find(subject), options.coarser(steps), [&](double done) {
                    return reporter.progress(std::lerp(share / 4, share, done));
                }).map([](SurveyReport done) { return std::make_shared<const SurveyReport>(std::move(done)); });
            reporter.deliver([=, this] { deliver(report); });
            if (!report)
                return;
        }
    });
}

void SurveyRunner::deliver(const Result<std::shared_ptr<const SurveyReport>> &report)
{
    m_report = report.value_or(m_report);
    m_problem = report ? QString() : toQString(report.error().message());
    m_preview.setSurveyDrawing(m_report ? m_report->drawing : DrawList());
    emit reportChanged();
}

} // namespace dryfire
