#include "widgets/bounce/BouncePreview.h"

#include "core/analysis/drawing/BounceDrawing.h"
#include "core/analysis/drawing/ThrowDrawing.h"

namespace dryfire {

void BouncePreview::setShowsOtherRules(bool shows)
{
    m_showsOtherRules = shows;
    emit drawingChanged();
}

void BouncePreview::selectHit(std::optional<std::size_t> index)
{
    m_selectedHit = index;
    if (m_review && index) {
        const Flight &flight = m_review->flight;
        const Vector centre = *index < flight.hits.size() ? flight.hits[*index].contact.location : flight.last.position;
        emit framingWanted(Bounds::around(centre, Vector::Constant(80 + 2 * flight.settings.radius)));
    }
    emit drawingChanged();
}

DrawList BouncePreview::draw() const
{
    if (!m_review)
        return {.captions = {{Glyph::None,
                              {},
                              tr("Add a launcher with + under Assets, or with a right click here, to see a flight.")
                                  .toStdString()}}};
    BounceView view{.showsOtherRules = m_showsOtherRules, .selectedHit = m_selectedHit};
    if (!playback().isAtEnd())
        view.time = playback().time();
    DrawList list = drawBounce(shownScene(), *m_review, view);
    list.append(m_surroundings);
    return list;
}

Bounds BouncePreview::bounds() const
{
    return m_review ? boundsOf(m_review->flight, shownScene().world().bounds()) : Bounds();
}

LatestJob::Work BouncePreview::makeWork(const Scene &scene, const Asset *subject)
{
    return [this, scene, launcher = static_cast<const Launcher *>(subject)]() -> LatestJob::Delivery {
        const auto review = launcher
            ? std::make_shared<BounceReview>(reviewBounce(scene, *launcher, launchOf(scene, *launcher)))
            : nullptr;
        DrawList surroundings;
        if (review) {
            surroundings = drawBlast(scene, review->flight);
            surroundings.append(drawGroundShadow(scene.world(), review->flight));
            surroundings.append(drawOtherThrows(scene, review->launcher));
        }
        return [this, review, surroundings] {
            m_review = review;
            m_surroundings = surroundings;
            playback().setDuration(review ? review->flight.last.age : 0);
        };
    };
}

std::optional<UnrealSpot> BouncePreview::chosenSpot() const
{
    if (!m_review || !m_selectedHit || *m_selectedHit >= m_review->flight.hits.size())
        return std::nullopt;
    const ProjectileHit &hit = m_review->flight.hits[*m_selectedHit];
    return UnrealSpot::lookingAt(shownScene(), hit.contact.impactPoint, rotatorFacing(hit.velocityBefore),
                                 hit.contact.object);
}

} // namespace dryfire
