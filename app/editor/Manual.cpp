#include "app/editor/Manual.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace dryfire {

namespace {

constexpr int pictureWidth = 720;

/// Names a heading as web pages of Markdown do, so that the manual's links to sections work.
void makeAnchor(const QTextBlock &heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(u' ', u'-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

class ManualBrowser : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        // Left to itself, the browser would show a picture at its full size, or shrink it without smoothing.
        const QImage whole = QImage::fromData(resource.toByteArray());
        const int width = std::min(whole.width(), pictureWidth);
        QImage fitted = whole.scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        return fitted;
    }

protected:
    /// Markdown takes no style sheet, and comes out cramped and with doubled rules.
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 16 : 4);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
            if (format.headingLevel() > 0)
                makeAnchor(block);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme::axisLine);
                format.setCellPadding(4);
                format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
                table->setFormat(format);
            }
        }
        scrollToAnchor(name.fragment());
    }
};

} // namespace

void showManualPage(QWidget *window, const QString &page)
{
    delete window->findChild<QDialog *>("manual");
    auto *dialog = new QDialog(window);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Dryfire manual"));
    dialog->resize(pictureWidth + 60, 660);
    auto *browser = new ManualBrowser;
    browser->document()->setDocumentMargin(14);
    browser->setSource(QUrl("qrc:/manual/" + page));
    QAction *back = makeAction(dialog, {QObject::tr("Back")}, [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeButton(back));
    bar->addWidget(makeButton(makeAction(dialog, {QObject::tr("Contents")},
                                         [browser] { browser->setSource(QUrl("qrc:/manual/README.md")); })));
    bar->addStretch();
    stackVertically(dialog, bar, browser);
    dialog->show();
}

} // namespace dryfire
