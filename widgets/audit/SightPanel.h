#pragma once

#include "widgets/audit/AuditTab.h"

class QLabel;

namespace dryfire {

class ResultTable;

/// The floor that is seen from a spot, the starts that see each other, and the longest sightlines.
class SightPanel : public AuditTab
{
    Q_OBJECT

public:
    explicit SightPanel(AuditPreview &preview);

protected:
    LatestJob::Work makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit) override;

private:
    struct Row
    {
        QStringList cells;
        Segment line;
        Colour colour;
    };

    void pickSpot();
    void listLines();
    void redraw();

    std::optional<Vector> m_feet;
    std::vector<Row> m_rows;
    std::optional<std::size_t> m_chosen;
    DrawList m_seenFloor;
    QAction *m_crouches;
    QLabel *m_summary;
    ResultTable *m_table;
};

} // namespace dryfire
