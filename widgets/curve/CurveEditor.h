#pragma once

#include "widgets/curve/CurveTarget.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace dryfire {

class CurveGraph;

/// Edits any curve. It has a title with channel switches, a graph and a key bar.
class CurveEditor : public QWidget
{
    Q_OBJECT

public:
    explicit CurveEditor(Document &document, QWidget *parent = nullptr);

    void setView(const CurveView &view) { m_target->setView(view); }

    CurveGraph *graph() const { return m_graph; }

signals:
    /// The designer has picked another of the view's titles.
    void titleChosen(int index);

private:
    void addChannelSwitches(QHBoxLayout *bar, std::size_t channel);
    void refreshTitle();

    CurveTarget *m_target;
    CurveGraph *m_graph;
    QLabel *m_role;
    QComboBox *m_choice;
    QLabel *m_name;
};

} // namespace dryfire
