#pragma once

#include "core/analysis/survey/Survey.h"

#include <QWidget>

class QHBoxLayout;

namespace dryfire {

class ScenePreview;
class SurveyRunner;

/// Turns a workspace's surveys on and off and lists what they find. Clicking a row puts the subject there.
class SurveyPanel : public QWidget
{
    Q_OBJECT

public:
    SurveyPanel(ScenePreview &preview, const std::vector<SurveyKind> &kinds, QWidget *parent = nullptr);

private:
    void addSwitch(QHBoxLayout &bar, SurveyKind kind);
    void addOptions(QHBoxLayout &bar);
    void addProgress(QHBoxLayout &bar);
    void take(const SurveyPick &pick);

    ScenePreview &m_preview;
    SurveyRunner *m_runner;
};

} // namespace dryfire
