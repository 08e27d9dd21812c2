#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace dryfire {

struct ReviewEntry
{
    QString title;
    std::vector<QString> paragraphs = {};
    /// It is a JPEG file's content, or empty.
    QByteArray picture = {};
};

struct ReviewSection
{
    QString title;
    std::vector<ReviewEntry> entries = {};
};

/// One HTML page that refers to no other file and runs no script. All text stays text, and empty sections are left out.
QByteArray formatReviewPage(const QString &title, const std::vector<ReviewSection> &sections);

} // namespace dryfire
