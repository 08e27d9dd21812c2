#include "widgets/common/NumberField.h"

#include "core/files/Text.h"
#include "core/model/Rounding.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace dryfire {

NumberField::NumberField(const Format &format, QWidget *parent)
    : QLineEdit(parent)
    , m_format(format)
{
    const QFontMetrics metrics(theme::smallFont());
    const auto room = [&](const QString &text) { return text.isEmpty() ? 0 : metrics.horizontalAdvance(text) + 4; };
    setTextMargins(room(format.label), 0, room(format.unit), 0);
    setCursor(Qt::SizeHorCursor);
}

void NumberField::bind(Document &document, const QString &label, const std::function<void(EditState &, double)> &apply)
{
    bindEach(document, label, [this, apply](EditState &state, const NumberChange &) {
        if (m_value)
            apply(state, *m_value);
    });
}

void NumberField::bindEach(Document &document, const QString &label,
                           const std::function<void(EditState &, const NumberChange &)> &apply)
{
    connect(this, &NumberField::dragStarted, &document, [&document, label] { document.beginDrag(label); });
    connect(this, &NumberField::dragFinished, &document, &Document::finishDrag);
    connect(this, &NumberField::dragCancelled, &document, &Document::cancelDrag);
    connect(this, &NumberField::changeWanted, &document, [this, &document, label, apply](const NumberChange &wanted) {
        const Edit edit = [&](EditState &state) { apply(state, wanted); };
        if (m_drag)
            document.moveDrag(edit);
        else
            document.edit(label, edit);
    });
}

QSize NumberField::sizeHint() const
{
    return {62 + textMargins().left() + textMargins().right(), QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return sizeHint() - QSize(24, 0);
}

void NumberField::setValue(std::optional<double> value)
{
    if (std::exchange(m_value, value) != value || (!value && !isModified()))
        showValue();
}

void NumberField::setBlankText(const QString &text)
{
    m_blankText = text;
}

void NumberField::showValue()
{
    const QString shown = m_value ? formatNumber(*m_value, m_format.decimals) : QString();
    setPlaceholderText(isEnabled() ? m_blankText : "");
    if (shown != text() || isModified()) {
        setText(shown);
        setCursorPosition(0);
    }
}

void NumberField::change(const NumberChange &wanted)
{
    if (wanted.isRelative() && !m_value) {
        showValue();
        emit changeWanted(wanted);
        return;
    }
    const double value = snapped(std::clamp(wanted.of(m_value.value_or(0)), m_format.minimum, m_format.maximum),
                                 m_format.decimals == 0 ? 1 : 0);
    m_value = value;
    showValue();
    emit edited(value);
    emit changeWanted(wanted.isRelative() ? wanted : NumberChange::to(value));
}

void NumberField::commitText()
{
    if (!isModified())
        return;
    QString typed = text().trimmed();
    if (!m_format.unit.isEmpty() && typed.endsWith(m_format.unit))
        typed.chop(m_format.unit.size());
    const std::optional<NumberChange> wanted = parseNumberChange(typed);
    if (!wanted) {
        showHint(this,
                 tr("\"%1\" is not a number or a change such as *=0.7, so the value stays as it was.").arg(text()));
        showValue();
        return;
    }
    if (const double number = wanted->of(m_value.value_or(0));
        (m_value || !wanted->isRelative()) && (number < m_format.minimum || number > m_format.maximum))
        showHint(this,
                 tr("This goes from %1 to %2 %3.").arg(m_format.minimum).arg(m_format.maximum).arg(m_format.unit));
    change(*wanted);
}

void NumberField::cancelDrag()
{
    if (!m_drag || m_drag->phase != DragPhase::Moving)
        return;
    m_drag->phase = DragPhase::Cancelled;
    change(NumberChange::to(m_drag->startValue));
    emit dragCancelled();
}

bool NumberField::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);

        // A command such as Save must see what has been typed.
        if (key->matches(QKeySequence::Save))
            commitText();
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent *event)
{
    if (m_isTyping || event->button() != Qt::LeftButton)
        QLineEdit::mousePressEvent(event);
    else
        m_drag = Drag{event->globalPosition().x(), m_value.value_or(0), m_value.value_or(0)};
}

void NumberField::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->globalPosition().x() - m_drag->lastX;
    if (m_drag->phase == DragPhase::Pressed && m_value && std::abs(moved) >= 3) {
        m_drag->phase = DragPhase::Moving;
        emit dragStarted();
    }
    if (m_drag->phase != DragPhase::Moving)
        return;
    const double step = m_format.step * (event->modifiers() & Qt::ShiftModifier ? 0.1 : 1);
    m_drag->lastX += moved;
    m_drag->exactValue = std::clamp(m_drag->exactValue + moved * step, m_format.minimum, m_format.maximum);
    const double grain = std::pow(10, std::ceil(-std::log10(step)));
    change(NumberChange::to(std::round(m_drag->exactValue * grain) / grain));
}

void NumberField::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag || event->button() != Qt::LeftButton) {
        QLineEdit::mouseReleaseEvent(event);
        return;
    }
    const DragPhase phase = std::exchange(m_drag, std::nullopt)->phase;
    if (phase == DragPhase::Pressed) {
        m_isTyping = true;
        setCursor(Qt::IBeamCursor);
        selectAll();
        return;
    }
    clearFocus();
    if (phase == DragPhase::Moving)
        emit dragFinished();
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        cancelDrag();
        showValue();
        clearFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commitText();
        clearFocus();
    } else if (!m_drag) {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusOutEvent(QFocusEvent *event)
{
    m_isTyping = false;
    setCursor(Qt::SizeHorCursor);
    cancelDrag();
    commitText();
    QLineEdit::focusOutEvent(event);
}

void NumberField::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::dimText);
    const QRect inside = rect().adjusted(5, 0, -5, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, m_format.label);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, m_format.unit);
}

} // namespace dryfire
