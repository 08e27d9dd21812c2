#include "widgets/common/Gesture.h"

#include "widgets/document/Document.h"

namespace dryfire {

Gesture editGesture(Document &document, const QString &label,
                    const std::function<void(EditState &, const Pointer &)> &edit)
{
    return {.begin = [&document, label] { document.beginDrag(label); },
            .move = [&document, edit](
                        const Pointer &pointer) { document.moveDrag([&](EditState &state) { edit(state, pointer); }); },
            .finish = [&document] { document.finishDrag(); },
            .cancel = [&document] { document.cancelDrag(); }};
}

void GestureRunner::start(Gesture gesture, Qt::MouseButton button, QPointF position)
{
    m_gesture = std::move(gesture);
    m_button = button;
    m_start = position;
    m_hasMoved = false;
}

void GestureRunner::move(const Pointer &pointer)
{
    constexpr double clickSlack = 3;
    if (!m_gesture || (!m_hasMoved && (pointer.position - m_start).manhattanLength() < clickSlack))
        return;
    // A copy, in case the gesture is cancelled by something that it sets off.
    const Gesture gesture = *m_gesture;
    if (!std::exchange(m_hasMoved, true) && gesture.begin)
        gesture.begin();
    if (gesture.move)
        gesture.move(pointer);
}

void GestureRunner::release(Qt::MouseButton button)
{
    if (!m_gesture || button != m_button)
        return;
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (const std::function<void()> &end = m_hasMoved ? gesture.finish : gesture.click)
        end();
}

void GestureRunner::cancel()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && m_hasMoved && gesture->cancel)
        gesture->cancel();
}

} // namespace dryfire
