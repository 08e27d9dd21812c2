#include "widgets/common/Controls.h"

#include "core/files/Text.h"
#include "widgets/common/Theme.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QStatusTipEvent>
#include <QStylePainter>
#include <QToolButton>
#include <QToolTip>

namespace dryfire {
namespace {

class ElidedLabel : public QLabel
{
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent *event) override
    {
        // Text that is cut shows whole in a tool tip.
        if (event->type() != QEvent::ToolTip || !toolTip().isEmpty()
            || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

class QuietComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    /// Qt would cut a long name at the edge, where it could pass for another asset's.
    void paintEvent(QPaintEvent *) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int room = field.width() - (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
        option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : option.currentText,
                                                      Qt::ElideMiddle, room);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

QLabel *styled(QLabel *label, LabelStyle style)
{
    label->setTextFormat(Qt::PlainText);
    label->setProperty("look", std::array{"normal", "dim", "heading", "section", "warning"}[std::size_t(style)]);
    return label;
}

} // namespace

QAction *makeAction(QWidget *owner, const ActionSpec &spec, const std::function<void()> &run)
{
    auto *action = new QAction(spec.icon.isEmpty() ? QIcon() : theme::icon(spec.icon), spec.text, owner);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    action->setShortcutContext(owner->inherits("QMainWindow") ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    if (!spec.shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), spec.shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QToolButton *makeButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton *makeLabelledButton(QAction *action)
{
    QToolButton *button = makeButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QHBoxLayout *makeBar()
{
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 4, 3);
    bar->setSpacing(2);
    return bar;
}

void stackVertically(QWidget *panel, QHBoxLayout *bar, QWidget *body)
{
    auto *holder = new QWidget;
    holder->setLayout(bar);
    stackVertically(panel, holder, body);
}

void stackVertically(QWidget *panel, QWidget *bar, QWidget *body)
{
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(body, 1);
}

QComboBox *makeComboBox()
{
    auto *combo = new QuietComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(5);
    combo->setFocusPolicy(Qt::TabFocus);
    return combo;
}

QLabel *makeParagraph(LabelStyle style)
{
    QLabel *label = makeLabel({}, style);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel *makeLabel(const QString &text, LabelStyle style)
{
    return styled(new QLabel(text), style);
}

QLabel *makeElidedLabel(LabelStyle style)
{
    return styled(new ElidedLabel, style);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

void showHint(QWidget *widget, const QString &text)
{
    QStatusTipEvent event(text);
    QApplication::sendEvent(widget, &event);
}

void showError(QWidget *parent, const QString &title, const Error &error)
{
    QMessageBox box(QMessageBox::Warning, title, toQString(error.message()), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace dryfire
