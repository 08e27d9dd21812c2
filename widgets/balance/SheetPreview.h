#pragma once

#include <QString>

class QWidget;

namespace dryfire {

class Document;

/// Shows what a table of weapons would change, and makes that one undo step if the designer agrees.
void previewSheet(Document &document, const QString &text, const QString &source, QWidget *parent);

} // namespace dryfire
