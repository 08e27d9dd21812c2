#include "widgets/spray/HoleTools.h"

#include "core/analysis/spray/WallProjection.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/WallPainting.h"

#include <numeric>

namespace dryfire {

Rotator HoleTools::aimAt(QPointF pixel) const
{
    const QPointF data = m_view.toData(pixel);
    return aimAtWallPoint({data.x(), data.y()}, 1);
}

QPointF HoleTools::pixelOf(const Rotator &aim) const
{
    return m_view.toPixels(wallData(aim));
}

std::optional<QRectF> HoleTools::selectionBox() const
{
    if (!m_preview.canEditHoles() || m_preview.selectedHoles().size() < 2 || tool != WallTool::Select)
        return {};
    std::vector<QPointF> points;
    for (const std::size_t hole : m_preview.selectedHoles())
        points.push_back(pixelOf(m_preview.spray().shots[hole].aim));
    return boundsOfPoints(points).adjusted(-14, -14, 14, 14);
}

std::vector<HoleTools::Grip> HoleTools::grips() const
{
    const std::optional<QRectF> box = selectionBox();
    if (!box)
        return {};
    const QRectF inner = box->adjusted(14, 14, -14, -14);
    return {{box->topLeft(), inner.bottomRight()},
            {box->topRight(), inner.bottomLeft()},
            {box->bottomLeft(), inner.topRight()},
            {box->bottomRight(), inner.topLeft()}};
}

Gesture HoleTools::dragging(const QString &label, const Indices &selected,
                            const std::function<Rotator(const Rotator &, const Pointer &)> &move) const
{
    return editGesture(m_preview.document(), label, [=, this](EditState &state, const Pointer &pointer) {
        m_preview.editHolesIn(state, selected, [&](Holes &holes, Indices &) {
            moveHoles(holes, selected, later, [&](const Rotator &hole) { return move(hole, pointer); });
        });
    });
}

Gesture HoleTools::drag(std::size_t hole, QPointF start) const
{
    const Indices &selected = m_preview.selectedHoles();
    return dragging(QObject::tr("Move holes"), std::ranges::binary_search(selected, hole) ? selected : Indices{hole},
                    [=, this](const Rotator &aim, const Pointer &pointer) {
                        QPointF moved = pointer.position - start;
                        if (pointer.holds(Qt::ShiftModifier))
                            (std::abs(moved.x()) < std::abs(moved.y()) ? moved.rx() : moved.ry()) = 0;
                        return aimAt(pixelOf(aim) + moved);
                    });
}

Gesture HoleTools::scale(const Grip &grip) const
{
    return dragging(
        QObject::tr("Scale holes"), m_preview.selectedHoles(), [=, this](const Rotator &aim, const Pointer &pointer) {
            const QPointF before = grip.position - grip.pivot;
            const QPointF now = pointer.position - grip.pivot;
            const QPointF offset = pixelOf(aim) - grip.pivot;
            return aimAt(grip.pivot + QPointF(offset.x() * now.x() / before.x(), offset.y() * now.y() / before.y()));
        });
}

Gesture HoleTools::stroke(QPointF start) const
{
    const Indices selected = m_preview.selectedHoles().size() > 1 ? m_preview.selectedHoles() : Indices();
    return editGesture(
        m_preview.document(), QObject::tr("Draw the spray"),
        [=, this, points = std::make_shared<Holes>(1, aimAt(start))](EditState &state, const Pointer &pointer) {
            points->push_back(aimAt(pointer.position));
            m_preview.editHolesIn(state, selected, [&](Holes &holes, Indices &) {
                spreadHoles(holes, selected.empty() ? 0 : std::max<std::size_t>(selected.front(), 1) - 1,
                            selected.empty() ? holes.size() - 1 : selected.back(), *points, later);
            });
        });
}

void HoleTools::edit(const QString &label, const std::function<void(Holes &, Indices &)> &change) const
{
    if (m_preview.canEditHoles())
        m_preview.document().edit(
            label, [&](EditState &state) { m_preview.editHolesIn(state, m_preview.selectedHoles(), change); });
}

void HoleTools::trace(QPointF pixel) const
{
    edit(QObject::tr("Trace a hole"), [&](Holes &holes, Indices &selected) {
        selected = {selected.empty() ? 1 : selected.back() + 1};
        holes.resize(std::max(holes.size(), selected.front() + 1));
        moveHoles(holes, selected, later, [&](const Rotator &) { return aimAt(pixel); });
    });
}

void HoleTools::add(QPointF pixel) const
{
    edit(QObject::tr("Add a hole"),
         [&](Holes &holes, Indices &selected) { selected = {insertHole(holes, aimAt(pixel))}; });
}

void HoleTools::eraseSelected() const
{
    if (!m_preview.selectedHoles().empty())
        edit(QObject::tr("Delete holes"),
             [](Holes &holes, Indices &selected) { eraseHoles(holes, std::exchange(selected, {})); });
}

void HoleTools::mirror() const
{
    edit(QObject::tr("Mirror holes"), [this](Holes &holes, const Indices &selected) {
        Indices all(holes.size());
        std::iota(all.begin(), all.end(), 0);
        const double axis = selected.empty() || selected.front() == 0 ? 0 : holes[selected.front() - 1].yaw;
        moveHoles(holes, selected.empty() ? all : selected, later,
                  [=](const Rotator &hole) { return Rotator{hole.pitch, 2 * axis - hole.yaw}; });
    });
}

void HoleTools::setAngle(EditState &state, double Rotator::*part, double angle) const
{
    if (!m_preview.canEditHoles() || m_preview.selectedHoles().empty())
        return;
    m_preview.editHolesIn(state, m_preview.selectedHoles(), [&](Holes &holes, const Indices &selected) {
        Rotator shift;
        shift.*part = angle - holes[selected.front()].*part;
        moveHoles(holes, selected, later, [&](const Rotator &hole) { return hole + shift; });
    });
}

} // namespace dryfire
