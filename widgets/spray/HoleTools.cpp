#include "widgets/spray/HoleTools.h"

#include "core/analysis/spray/WallProjection.h"
#include "core/files/Text.h"
#include "core/mechanics/Angles.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/WallPainting.h"

#include <QImageReader>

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

std::vector<QPointF> HoleTools::grips() const
{
    const std::optional<QRectF> box = selectionBox();
    return box ? std::vector{box->topLeft(), box->topRight(), box->bottomLeft(), box->bottomRight()}
               : std::vector<QPointF>();
}

Rotator HoleTools::beyondFor(const Indices &selected, const Rotator &factor) const
{
    return selected.empty() || selected.back() + 1 == m_preview.spray().shots.size() ? factor : Rotator{1, 1, 1};
}

Gesture HoleTools::drag(std::size_t hole, QPointF start) const
{
    const Indices selected =
        std::ranges::binary_search(m_preview.selectedHoles(), hole) ? m_preview.selectedHoles() : Indices{hole};
    return editGesture(
        m_preview.document(), QObject::tr("Move holes"), [=, this](EditState &state, const Pointer &pointer) {
            QPointF moved = pointer.position - start;
            if (pointer.holds(Qt::ShiftModifier))
                (std::abs(moved.x()) < std::abs(moved.y()) ? moved.rx() : moved.ry()) = 0;
            m_preview.editHolesIn(state, selected, [&](Holes &holes, Indices &) {
                moveHoles(holes, selected, later, [&](const Rotator &aim) { return aimAt(pixelOf(aim) + moved); });
            });
        });
}

Gesture HoleTools::scale(QPointF grip)
{
    const Indices selected = m_preview.selectedHoles();
    Gesture gesture = editGesture(
        m_preview.document(), QObject::tr("Scale holes"), [=, this](EditState &state, const Pointer &pointer) {
            const QPointF before = grip - pixelOf({});
            const QPointF now = pointer.position - pixelOf({});
            // A grip that is level with the point of aim has no leverage along that axis. Factors are whole percent.
            const auto factorOf = [](double to, double from) {
                return std::abs(from) < 8 ? 1 : std::round(100 * to / from) / 100;
            };
            Rotator factor{factorOf(now.y(), before.y()), factorOf(now.x(), before.x()), 1};
            if (pointer.holds(Qt::ShiftModifier))
                factor.pitch = factor.yaw =
                    factorOf(QPointF::dotProduct(now, before), QPointF::dotProduct(before, before));
            m_readout = {pointer.position,
                         QObject::tr("Height %1%, width %2%")
                             .arg(formatNumber(100 * factor.pitch, 0), formatNumber(100 * factor.yaw, 0))};
            m_preview.editHolesIn(
                state, selected,
                [&](Holes &holes, Indices &) {
                    moveHoles(holes, selected, later, [&](const Rotator &aim) { return aim * factor; });
                },
                beyondFor(selected, factor));
        });
    for (std::function<void()> *end : {&gesture.finish, &gesture.cancel})
        *end = [this, run = *end] {
            m_readout.reset();
            run();
        };
    return gesture;
}

Gesture HoleTools::stroke(QPointF start) const
{
    const Indices selected = m_preview.selectedHoles();
    const std::size_t final = m_preview.spray().shots.size() - 1;
    const std::size_t last = selected.size() > 1 ? selected.back() : final;
    // The stroke continues from this hole, which stays.
    const std::size_t first = selected.empty()             ? 0
        : selected.size() == 1 && selected.front() < final ? selected.front()
                                                           : std::max<std::size_t>(selected.front(), 1) - 1;
    return editGesture(
        m_preview.document(), QObject::tr("Draw the spray"),
        [=, this, points = std::make_shared<Holes>(1, aimAt(start))](EditState &state, const Pointer &pointer) {
            points->push_back(aimAt(pointer.position));
            m_preview.editHolesIn(state, selected,
                                  [&](Holes &holes, Indices &) { spreadHoles(holes, first, last, *points, later); });
        });
}

void HoleTools::edit(const QString &label, const std::function<void(Holes &, Indices &)> &change,
                     const Rotator &beyond) const
{
    if (m_preview.canEditHoles())
        m_preview.document().edit(
            label, [&](EditState &state) { m_preview.editHolesIn(state, m_preview.selectedHoles(), change, beyond); });
}

void HoleTools::trace(QPointF pixel) const
{
    edit(QObject::tr("Trace a hole"), [&](Holes &holes, Indices &selected) {
        selected = {selected.back() + 1};
        holes.resize(std::max(holes.size(), selected.front() + 1));
        moveHoles(holes, selected, later, [&](const Rotator &) { return aimAt(pixel); });
    });
}

bool HoleTools::traceFirst(QPointF pixel) const
{
    const auto *screenshot = m_preview.document().project().find<Screenshot>(m_preview.weapon()->screenshot);
    const QSizeF picture = screenshot ? QImageReader(toQString(screenshot->file)).size() : QSize();
    if (!picture.isEmpty()) {
        const double width = 2 * std::tan(radians(screenshot->fieldOfView) / 2) * m_view.scale().x();
        const QPointF percent = (pixel - pixelOf({})) * 100 / width;
        m_preview.document().edit(QObject::tr("Trace a hole"), [&](EditState &state) {
            state.project.update<Screenshot>(screenshot->id, [&](Screenshot &changed) {
                changed.aimAcross = std::clamp(changed.aimAcross + percent.x(), 0.0, 100.0);
                changed.aimDown =
                    std::clamp(changed.aimDown + percent.y() * picture.width() / picture.height(), 0.0, 100.0);
            });
        });
    }
    m_preview.selectHoles({0});
    return !picture.isEmpty();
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
    edit(
        QObject::tr("Mirror holes"),
        [this](Holes &holes, const Indices &selected) {
            Indices all(holes.size());
            std::iota(all.begin(), all.end(), 0);
            const double axis = selected.empty() || selected.front() == 0 ? 0 : holes[selected.front() - 1].yaw;
            moveHoles(holes, selected.empty() ? all : selected, later,
                      [=](const Rotator &hole) { return Rotator{hole.pitch, 2 * axis - hole.yaw}; });
        },
        beyondFor(m_preview.selectedHoles(), {1, -1, 1}));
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
