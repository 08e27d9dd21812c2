#include "tests/support/editor/Editor.h"

#include "widgets/common/Theme.h"
#include "widgets/panels/AssetTree.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace dryfire::test {

void prepareApplication(QApplication &application, const QString &settingsFolder)
{
    QApplication::setOrganizationName("DryfireTests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder);
    theme::apply(application);
}

Editor::Editor(const Project &project, QSize size)
{
    document.reset(project);
    window.resize(size);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window did not appear.");
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
}

void Editor::type(const QStringList &path, const QString &text) const
{
    auto *field = find<QLineEdit>(path);
    click(field, field->rect().center());
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void Editor::clickButton(const QStringList &path) const
{
    const auto *action = find<QAction>(path);
    QVERIFY2(action, qPrintable("There is no action " + path.join(u'/')));
    const QList<QObject *> holders = action->associatedObjects();
    const auto found = std::ranges::find_if(
        holders, [](QObject *holder) { return qobject_cast<QAbstractButton *>(holder) != nullptr; });
    QVERIFY2(found != holders.end(), qPrintable("There is no button for " + path.join(u'/')));
    auto *button = static_cast<QAbstractButton *>(*found);
    QVERIFY2(button->isEnabled(), qPrintable("The button is disabled: " + path.join(u'/')));
    click(button, button->rect().center());
}

void Editor::clickAsset(AssetId id) const
{
    auto *tree = find<AssetTree>();
    tree->scrollToItem(tree->itemOf(id));
    click(tree->viewport(), tree->visualItemRect(tree->itemOf(id)).center());
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // Without a window manager, nothing hands the focus back after a dialog. Windows does, but shortcuts work only once
    // the application has heard of it.
    const auto isActive = [this] { return QApplication::activeWindow() == &window; };
    if (!isActive()) {
        window.activateWindow();
        std::ignore = QTest::qWaitFor(isActive);
    }
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window, key, modifiers);
}

void Editor::dropFile(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &drop);
    QApplication::processEvents();
}

QPoint pixelOf(const PlotWidget *plot, double x, double y)
{
    return plot->view().toPixels({x, y}).toPoint();
}

void click(QWidget *widget, QPoint position, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, position);
}

void moveMouse(QWidget *widget, QPoint position, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QMouseEvent event(QEvent::MouseMove, position, widget->mapToGlobal(position), Qt::NoButton, button, modifiers);
    QApplication::sendEvent(widget, &event);
}

void drag(QWidget *widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mousePress(widget, button, modifiers, from);
    moveMouse(widget, (from + to) / 2, modifiers, button);
    moveMouse(widget, to, modifiers, button);
    QTest::mouseRelease(widget, button, modifiers, to);
}

void onNextDialog(const std::function<void(QWidget *)> &deal)
{
    QTimer::singleShot(20, [deal] {
        QWidget *dialog =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (dialog && !dialog->inherits("QProgressDialog"))
            deal(dialog);
        else
            onNextDialog(deal);
    });
}

void answerNextBox(QMessageBox::StandardButton button, QString *shownText)
{
    onNextDialog([=](QWidget *dialog) {
        auto *box = qobject_cast<QMessageBox *>(dialog);
        if (shownText)
            *shownText = box->text();
        box->button(button)->click();
    });
}

void chooseInNextFileDialog(const QString &path, const std::function<void()> &then)
{
    onNextDialog([=](QWidget *dialog) {
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        qobject_cast<QDialog *>(dialog)->accept();
        if (then)
            then();
    });
}

} // namespace dryfire::test
