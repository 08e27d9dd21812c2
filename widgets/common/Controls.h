#pragma once

#include "core/model/Error.h"

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QToolButton;
class QWidget;

// Small builders that keep the panels alike, and keep names that users type from being read as markup.
namespace dryfire {

struct ActionSpec
{
    QString text;
    QString icon = {};
    QKeySequence shortcut = {};
    /// The object name, for tests.
    QString name = {};
};

/// Its shortcut works while the focus is inside `owner`.
QAction *makeAction(QWidget *owner, const ActionSpec &spec, const std::function<void()> &run);
QToolButton *makeButton(QAction *action);
/// Makes a button that shows the action's text beside its icon.
QToolButton *makeLabelledButton(QAction *action);

/// A strip for buttons and fields above or below a view.
QHBoxLayout *makeBar();
/// Lays out a panel as a bar over a body that takes the remaining height.
void stackVertically(QWidget *panel, QHBoxLayout *bar, QWidget *body);
void stackVertically(QWidget *panel, QWidget *bar, QWidget *body);
/// Does not widen its panel, and leaves the wheel to scroll it.
QComboBox *makeComboBox();

enum class LabelStyle { Normal, Dim, Heading, Section, Warning };
QLabel *makeLabel(const QString &text, LabelStyle style = LabelStyle::Normal);
/// Gives way when space is short, instead of widening its panel.
QLabel *makeElidedLabel(LabelStyle style);
/// Wraps at the width that it is given.
QLabel *makeParagraph(LabelStyle style);

/// Escapes the text and wraps it.
QString plainToolTip(const QString &text);
/// Keeps "&" from being taken for a mnemonic.
QString plainMenuText(QString text);

/// Shows the text in the status bar of the widget's window.
void showHint(QWidget *widget, const QString &text);
void showError(QWidget *parent, const QString &title, const Error &error);

} // namespace dryfire
