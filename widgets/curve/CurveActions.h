#pragma once

#include "widgets/curve/CurveTarget.h"

class QAction;
class QMenu;

namespace dryfire {

class CurveGraph;

/// The commands of a curve editor, with Unreal's shortcuts, kept enabled and checked to match the selection.
class CurveActions : public QObject
{
    Q_OBJECT

public:
    CurveActions(CurveTarget &target, CurveGraph *graph);

    /// Interpolation and tangent commands, for a row of buttons.
    const QList<QAction *> &keyModeActions() const { return m_keyModes; }
    void fillMenu(QMenu &menu);
    void fillShapeMenu(QMenu &menu);

private:
    using KeyTest = std::function<bool(const CurveKey &)>;

    void addKeyModeActions();
    void addClipboardActions();
    void addExtrapolationMenu(QMenu &menu, const QString &title, Extrapolation Curve::*side);
    bool allSelected(const KeyTest &test) const;
    void copy();
    /// Without a time, keys go to the times they were copied from.
    void paste(std::optional<double> time);

    CurveTarget &m_target;
    CurveGraph *m_graph;
    QList<QAction *> m_keyModes;
    QList<QAction *> m_clipboard;
};

} // namespace dryfire
