#include "widgets/common/Theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>

namespace dryfire::theme {

namespace {

class DarkStyle : public QProxyStyle
{
public:
    DarkStyle()
        : QProxyStyle("Fusion")
    {
    }

    /// Fusion only greys a disabled icon, and ours are grey already.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap &pixmap, const QStyleOption *) const override
    {
        if (mode != QIcon::Disabled)
            return pixmap;
        QPixmap dimmed = pixmap;
        QPainter painter(&dimmed);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(dimmed.rect(), faded(Qt::black, 0.3));
        painter.end();
        return dimmed;
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        if (which == SP_MessageBoxQuestion || which == SP_MessageBoxWarning)
            return icon(which == SP_MessageBoxQuestion ? "question" : "warning");
        return QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *details) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, details);
    }
};

} // namespace

QString channelName(std::size_t channel)
{
    return std::array{QObject::tr("Pitch"), QObject::tr("Yaw"), QObject::tr("Roll")}[channel];
}

void apply(QApplication &application)
{
    QApplication::setStyle(new DarkStyle);
    // The Windows package brings its font along.
    for (const QFileInfo &file : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"}))
        QFontDatabase::addApplicationFont(file.filePath());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", "Segoe UI", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);

    QPalette palette(window.lighter(130), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dimText.darker(130));
    }
    palette.setColor(QPalette::Base, canvas);
    palette.setColor(QPalette::AlternateBase, canvas.lighter(115));
    palette.setColor(QPalette::ToolTipBase, canvas);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, accent.darker(150));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent.lighter(120));
    QApplication::setPalette(palette);

    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly))
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
    // Windows has fonts of its own for these, and setting a style sheet brings them back.
    for (const char *kind : {"QMenu", "QMenuBar", "QAbstractItemView", "QListView", "QHeaderView", "QMessageBox",
                             "QStatusBar", "QTipLabel", "QDockWidgetTitle"})
        QApplication::setFont(font, kind);
    QApplication::setWindowIcon(icon("dryfire"));
}

QIcon icon(const QString &name)
{
    return QIcon(":/icons/" + name + ".svg");
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

QFont smallFont()
{
    QFont font = QApplication::font();
    font.setPixelSize(10);
    return font;
}

} // namespace dryfire::theme
