#pragma once

#include <QPointF>
#include <QString>

#include <functional>
#include <optional>

namespace dryfire {

class Document;
struct EditState;

struct Pointer
{
    /// The position is in the widget's pixels.
    QPointF position;
    Qt::KeyboardModifiers modifiers;

    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// What happens between pressing a mouse button and letting go. Any part may be left empty.
struct Gesture
{
    /// The button was let go without the mouse having moved. Nothing else is called then.
    std::function<void()> click = {};
    /// This is called before the first move.
    std::function<void()> begin = {};
    std::function<void(const Pointer &)> move = {};
    std::function<void()> finish = {};
    std::function<void()> cancel = {};
};

/// A live drag of the document that becomes one undo step.
Gesture editGesture(Document &document, const QString &label,
                    const std::function<void(EditState &, const Pointer &)> &edit);

/// Feeds a view's mouse events to one gesture at a time, and tells a click from a drag.
class GestureRunner
{
public:
    bool isActive() const { return m_gesture.has_value(); }
    Qt::MouseButton button() const { return m_button; }

    void start(Gesture gesture, Qt::MouseButton button, QPointF position);
    void move(const Pointer &pointer);
    void release(Qt::MouseButton button);
    void cancel();

private:
    std::optional<Gesture> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_start;
    bool m_hasMoved = false;
};

} // namespace dryfire
