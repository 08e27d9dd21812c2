#pragma once

#include "core/files/text/NumberChange.h"

#include <QLineEdit>

#include <optional>

namespace dryfire {

class Document;
struct EditState;

/// A number with its unit. Click it to type, or drag it sideways; Shift is finer and Escape cancels.
/// It also takes a change such as *=0.7 or +=2.
class NumberField : public QLineEdit
{
    Q_OBJECT

public:
    struct Format
    {
        /// The label is shown dimly before the number.
        QString label = {};
        QString unit = {};
        double minimum = -1e9;
        double maximum = 1e9;
        /// What one pixel of dragging adds.
        double step = 0.01;
        int decimals = 4;
    };

    explicit NumberField(const Format &format, QWidget *parent = nullptr);

    /// Nothing stands for several different values. Emits no signal.
    void setValue(std::optional<double> value);
    /// It is shown in place of a value while there is none.
    void setBlankText(const QString &text);
    std::optional<double> value() const { return m_value; }

    /// Makes typing an edit of the document, and dragging a live drag of it.
    void bind(Document &document, const QString &label, const std::function<void(EditState &, double)> &apply);

    /// The same for a field that stands for several values, each of which `apply` must change and keep within limits.
    void bindEach(Document &document, const QString &label,
                  const std::function<void(EditState &, const NumberChange &)> &apply);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// This is emitted by typing, by each move of a drag, and by a cancelled drag.
    void edited(double value);
    /// It comes with every edit, and alone for a relative change to several different values.
    void changeWanted(const dryfire::NumberChange &change);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum class DragPhase { Pressed, Moving, Cancelled };
    struct Drag
    {
        double lastX = 0;
        double startValue = 0;
        double exactValue = 0;
        DragPhase phase = DragPhase::Pressed;
    };

    void commitText();
    void showValue();
    void change(const NumberChange &wanted);
    void cancelDrag();

    Format m_format;
    std::optional<double> m_value;
    QString m_blankText = "…";
    std::optional<Drag> m_drag;
    bool m_isTyping = false;
};

} // namespace dryfire
