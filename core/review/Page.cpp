#include "core/review/Page.h"

#include "core/files/FileWrites.h"
#include "core/files/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dryfire {

namespace {

constexpr auto pageStyle =
    R"(body { font: 16px/1.45 sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em; color: #1c1e22 }
nav a { margin-right: 1.2em }
h2 { margin-top: 2em; border-bottom: 1px solid #c9ced6 }
h3 { margin: 1.4em 0 0 }
p { margin: 0.3em 0; overflow-wrap: anywhere }
article { break-inside: avoid }
table { border-collapse: collapse; margin: 0.6em 0 }
th, td { padding: 0.15em 0.9em 0.15em 0; text-align: left; border-bottom: 1px solid #e1e4e9 }
figure { display: inline-block; max-width: 100%; margin: 0.4em 0.4em 0.4em 0; vertical-align: top }
figure div { position: relative; line-height: 0 }
figure img { width: 100% }
figure svg { position: absolute; left: 0; top: 0; width: 100%; height: 100% }
figcaption { font-size: 14px; color: #555b66 }
)";

QString dataUrlOf(const QByteArray &picture)
{
    return QString("data:image/%1;base64,%2").arg(picture.startsWith("\x89PNG") ? "png" : "jpeg", picture.toBase64());
}

QString svgOf(const Figure &figure, const QString &underlay = {})
{
    return QString(
               R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" width="%1" height="%2" font-family="sans-serif" font-size="13">)")
               .arg(figure.size.width())
               .arg(figure.size.height())
        + underlay + figure.drawing + "</svg>";
}

/// A figure as one picture, for where nothing can be laid over another.
QString flatUrlOf(const Figure &figure)
{
    const QString underlay = figure.picture.isEmpty()
        ? QString()
        : R"(<image width="100%" height="100%" href=")" + dataUrlOf(figure.picture) + "\"/>";
    return "data:image/svg+xml;base64," + svgOf(figure, underlay).toUtf8().toBase64();
}

QString htmlElement(const char *tag, const QString &text)
{
    return text.isEmpty() ? QString() : QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QString htmlOf(const PageEntry &entry)
{
    QString html = "<article>\n" + htmlElement("h3", entry.title);
    for (const QString &paragraph : entry.paragraphs)
        html += htmlElement("p", paragraph);
    for (const PageTable &table : entry.tables) {
        html += "<table>\n";
        for (const QStringList &row : table) {
            html += "<tr>";
            for (const QString &cell : row)
                html += QString("<%1>%2</%1>").arg(&row == &table.front() ? "th" : "td", cell.toHtmlEscaped());
            html += "</tr>\n";
        }
        html += "</table>\n";
    }
    html += htmlElement("pre", entry.code);
    for (const Figure &figure : entry.figures) {
        const bool isDrawn = figure.picture.isEmpty();
        html += QString("<figure style=\"width: %1px\"><div><img alt=\"%2\" src=\"%3\">%4</div>%5</figure>\n")
                    .arg(QString::number(figure.size.width()),
                         (figure.caption.isEmpty() ? entry.title : figure.caption).toHtmlEscaped(),
                         isDrawn ? flatUrlOf(figure) : dataUrlOf(figure.picture), isDrawn ? QString() : svgOf(figure),
                         htmlElement("figcaption", figure.caption));
    }
    return html + "</article>\n";
}

QString htmlOf(const Page &page)
{
    QString head = htmlElement("h1", page.title);
    for (const QString &paragraph : page.paragraphs)
        head += htmlElement("p", paragraph);
    QString contents;
    QString body;
    for (int number = 0; const PageSection &section : page.sections) {
        if (section.entries.empty())
            continue;
        const QString id = QString::number(++number);
        contents += QString("<a href=\"#part%1\">%2</a>\n").arg(id, section.title.toHtmlEscaped());
        body += QString("<section id=\"part%1\">\n").arg(id) + htmlElement("h2", section.title);
        for (const PageEntry &entry : section.entries)
            body += htmlOf(entry);
        body += "</section>\n";
    }
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
           "content=\"width=device-width\">\n"
        + htmlElement("title", page.title) + "<style>\n" + pageStyle + "</style>\n" + head + "<nav>\n" + contents
        + "</nav>\n" + body + "</html>\n";
}

/// Markdown has no other way to keep text from becoming markup than to escape each character that could.
QString markdownText(const QString &text)
{
    // An underscore inside a word, as in an asset's name, is never markup.
    static const QRegularExpression special(
        R"(([\\`*\[\]|#~!$@]|(?<![\pL\d])_|_(?![\pL\d])|^[-+=]|(?<=^\d|^\d\d)[.)](?= )|:(?=//)))");
    return text.simplified().replace(special, R"(\\1)").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
}

QString markdownOf(const PageEntry &entry)
{
    QString text = entry.title.isEmpty() ? QString() : "### " + markdownText(entry.title) + "\n\n";
    for (const QString &paragraph : entry.paragraphs)
        text += markdownText(paragraph) + "\n\n";
    for (const PageTable &table : entry.tables) {
        for (const QStringList &row : table) {
            for (const QString &cell : row)
                text += "| " + markdownText(cell) + ' ';
            text += "|\n" + (&row == &table.front() ? QString("|---").repeated(row.size()) + "|\n" : QString());
        }
        text += '\n';
    }
    if (!entry.code.isEmpty())
        text += "    " + entry.code + "\n\n";
    for (const Figure &figure : entry.figures)
        text += QString("![%1](%2)\n\n").arg(markdownText(figure.caption), flatUrlOf(figure));
    return text;
}

QString markdownOf(const Page &page)
{
    QString text = "# " + markdownText(page.title) + "\n\n" + markdownOf(PageEntry{{}, page.paragraphs});
    for (const PageSection &section : page.sections) {
        text += section.entries.empty() ? QString() : "## " + markdownText(section.title) + "\n\n";
        for (const PageEntry &entry : section.entries)
            text += markdownOf(entry);
    }
    return text.trimmed() + '\n';
}

} // namespace

QByteArray formatPage(const Page &page, PageFormat format)
{
    return (format == PageFormat::Html ? htmlOf(page) : markdownOf(page)).toUtf8();
}

Result<PageFormat> pageFormatOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"html" || suffix == u"htm")
        return PageFormat::Html;
    if (suffix == u"md")
        return PageFormat::Markdown;
    return failure({path.toStdString(),
                    {},
                    "A page is written as HTML or as Markdown.",
                    "Give it a name that ends in .html or .md."});
}

Result<> writePage(const Page &page, const QString &path)
{
    // A symbolic link may lead to a file of another kind, which must not be replaced.
    const QString target = QFileInfo(path).canonicalFilePath();
    return pageFormatOf(target.isEmpty() ? path : target).and_then([&](PageFormat format) {
        return writeFile(path, formatPage(page, format));
    });
}

} // namespace dryfire
