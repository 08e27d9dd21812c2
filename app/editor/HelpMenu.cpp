#include "app/editor/HelpMenu.h"

#include "widgets/common/Controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QTextBrowser>

namespace dryfire {

namespace {

/// Without the screenshots, since the real window is right behind it.
class ManualBrowser : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        return type == QTextDocument::ImageResource ? QImage(1, 1, QImage::Format_Alpha8)
                                                    : QTextBrowser::loadResource(type, name);
    }
};

void showManualPage(QWidget *window, const QString &page)
{
    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Dryfire manual"));
    dialog->resize(760, 640);
    auto *browser = new ManualBrowser;
    browser->document()->setDocumentMargin(14);
    browser->setSource(QUrl("qrc:/manual/" + page));
    (new QVBoxLayout(dialog))->addWidget(browser);
    dialog->show();
}

} // namespace

void addHelpMenu(QMainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(QObject::tr("&Help"));
    menu->addAction(makeAction(&window, {QObject::tr("&Shortcuts"), {}, Qt::Key_F1, "shortcuts"},
                               [&window] { showManualPage(&window, "docs/shortcuts.md"); }));
    menu->addAction(makeAction(&window, {QObject::tr("&Manual")}, [&window] { showManualPage(&window, "README.md"); }));
}

} // namespace dryfire
