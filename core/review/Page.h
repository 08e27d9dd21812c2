#pragma once

#include "core/model/Error.h"

#include <QByteArray>
#include <QSize>
#include <QStringList>

#include <vector>

namespace dryfire {

/// A picture with lines and words over it.
struct Figure
{
    QSize size;
    /// It is a JPEG or a PNG file's content, or empty.
    QByteArray picture = {};
    /// These are SVG elements from a Canvas.
    QString drawing = {};
    QString caption = {};
};

/// The first row holds the headings.
using PageTable = std::vector<QStringList>;

struct PageEntry
{
    QString title;
    QStringList paragraphs = {};
    std::vector<PageTable> tables = {};
    /// It is a line to copy, such as a console command.
    QString code = {};
    std::vector<Figure> figures = {};
};

struct PageSection
{
    QString title;
    std::vector<PageEntry> entries = {};
};

struct Page
{
    QString title;
    /// They stand under the title, before any section.
    QStringList paragraphs = {};
    std::vector<PageSection> sections = {};
};

enum class PageFormat { Html, Markdown };

/// One file that refers to no other and runs no script. All text stays text, and empty sections are left out.
QByteArray formatPage(const Page &page, PageFormat format);
/// Goes by the suffix, and fails for any other than .html, .htm and .md.
Result<PageFormat> pageFormatOf(const QString &path);
Result<> writePage(const Page &page, const QString &path);

} // namespace dryfire
