#include "core/review/ReviewPage.h"

namespace dryfire {

QByteArray formatReviewPage(const QString &title, const std::vector<ReviewSection> &sections)
{
    const auto element = [](const char *tag, const QString &text) {
        return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
    };
    QString contents;
    QString body;
    for (int number = 0; const ReviewSection &section : sections) {
        if (section.entries.empty())
            continue;
        const QString id = QString::number(++number);
        contents += QString("<a href=\"#part%1\">%2</a>\n").arg(id, section.title.toHtmlEscaped());
        body += QString("<section id=\"part%1\">\n").arg(id) + element("h2", section.title);
        for (const ReviewEntry &entry : section.entries) {
            body += "<article>\n" + (entry.title.isEmpty() ? QString() : element("h3", entry.title));
            for (const QString &paragraph : entry.paragraphs)
                body += element("p", paragraph);
            if (!entry.picture.isEmpty())
                body += QString("<img alt=\"%1\" src=\"data:image/jpeg;base64,%2\">\n")
                            .arg(entry.title.toHtmlEscaped(), entry.picture.toBase64());
            body += "</article>\n";
        }
        body += "</section>\n";
    }
    return ("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
            "content=\"width=device-width\">\n"
            + element("title", title)
            + "<style>\nbody { font: 16px/1.45 sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: "
              "#1c1e22 }\n"
              "nav a { margin-right: 1.2em }\nh2 { margin-top: 2em; border-bottom: 1px solid #c9ced6 }\nh3 { "
              "margin-bottom: 0 }\n"
              "p { margin: 0.3em 0; overflow-wrap: anywhere }\nimg { max-width: 100% }\narticle { break-inside: avoid "
              "}\n</style>\n"
            + element("h1", title) + "<nav>\n" + contents + "</nav>\n" + body + "</html>\n")
        .toUtf8();
}

} // namespace dryfire
