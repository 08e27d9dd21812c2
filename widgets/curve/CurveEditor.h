#pragma once

#include "widgets/curve/CurveTarget.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace dryfire {

class CurveGraph;

/// Edits the pattern or the kick of whatever is being previewed: a title with channel switches, a graph, a key bar.
class CurveEditor : public QWidget
{
    Q_OBJECT

public:
    CurveEditor(RecoilPreview &preview, CurveRole role, QWidget *parent = nullptr);

    CurveGraph *graph() const { return m_graph; }

private:
    void addChannelSwitches(QHBoxLayout *bar, std::size_t channel);
    void refreshTitle();

    CurveTarget *m_target;
    CurveGraph *m_graph;
    QLabel *m_role;
    QLabel *m_name;
};

} // namespace dryfire
