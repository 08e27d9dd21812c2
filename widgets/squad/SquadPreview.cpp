#include "widgets/squad/SquadPreview.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "core/analysis/drawing/SquadDrawing.h"

namespace dryfire {

std::span<const SquadCell> SquadPreview::cells() const
{
    return m_review ? m_review->run().placement.cells : std::span<const SquadCell>();
}

std::optional<std::size_t> SquadPreview::currentCell() const
{
    return playback().isAtEnd() ? std::nullopt : std::optional(std::size_t(playback().time() / secondsPerCell));
}

void SquadPreview::goToCell(std::ptrdiff_t index)
{
    playback().seek(double(index) * secondsPerCell);
}

void SquadPreview::stepBy(std::ptrdiff_t cellCount)
{
    goToCell(std::ptrdiff_t(currentCell().value_or(cells().size())) + cellCount);
}

void SquadPreview::setShowsOtherRules(bool shows)
{
    m_showsOtherRules = shows;
    emit drawingChanged();
}

DrawList SquadPreview::draw() const
{
    if (!m_review)
        return {
            .captions = {{Glyph::None,
                          {},
                          tr("Add a spawner with + under Assets, or with a right click here, to see who stands where.")
                              .toStdString()}}};
    DrawList list = drawSquads(shownScene(), *m_review, {currentCell(), m_showsOtherRules});
    if (level().lookout())
        list.append(drawWhoShows(shownScene(), *level().lookout(), m_review->run().placement.members));
    for (const SquadWarning &warning : m_warnings) {
        list.captions.push_back({Glyph::Warning, ink::warning, warning.message});
        for (const Vector &member : warning.members)
            list.marks.insert(list.marks.begin(), {member, Glyph::Warning, ink::warning});
    }
    return list;
}

Bounds SquadPreview::bounds() const
{
    return m_review ? boundsOf(m_review->run()) : Bounds();
}

LatestJob::Work SquadPreview::makeWork(const Scene &scene, const Asset *subject)
{
    return [this, scene, spawner = static_cast<const Spawner *>(subject)]() -> LatestJob::Delivery {
        const auto review = spawner ? std::make_shared<SquadReview>(reviewSquads(scene, *spawner)) : nullptr;
        return [this, review, warnings = review ? squadWarnings(scene, review->run()) : std::vector<SquadWarning>()] {
            m_review = review;
            m_warnings = warnings;
            playback().setDuration(double(cells().size()) * secondsPerCell);
        };
    };
}

} // namespace dryfire
