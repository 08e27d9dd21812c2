#pragma once

#include "core/analysis/survey/Survey.h"
#include "widgets/document/CancellableJob.h"

#include <QObject>

namespace dryfire {

class ScenePreview;

/// Keeps one survey of a preview's subject up with the document, from coarse to fine, in the background.
class SurveyRunner : public QObject
{
    Q_OBJECT

public:
    explicit SurveyRunner(ScenePreview &preview);

    std::optional<SurveyKind> kind() const { return m_kind; }
    const SurveyOptions &options() const { return m_options; }
    /// Starts a survey of this kind. Without a kind, it turns the survey off.
    void start(std::optional<SurveyKind> kind, const SurveyOptions &options);
    /// Keeps the finest picture so far.
    void cancel() { m_job.cancel(); }

    bool isRunning() const { return m_job.isRunning(); }
    double progress() const { return m_job.progress(); }
    /// Returns null until the first picture has come.
    const SurveyReport *report() const { return m_report.get(); }
    const QString &problem() const { return m_problem; }

signals:
    void reportChanged();
    void progressChanged();

private:
    void follow();
    void restart();
    void deliver(const Result<std::shared_ptr<const SurveyReport>> &report);

    ScenePreview &m_preview;
    std::optional<SurveyKind> m_kind;
    SurveyOptions m_options;
    Scene m_scene;
    AssetId m_subject = AssetId::None;
    std::shared_ptr<const SurveyReport> m_report;
    QString m_problem;
    CancellableJob m_job;
};

} // namespace dryfire
