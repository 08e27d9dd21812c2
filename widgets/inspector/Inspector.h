#pragma once

#include <QScrollArea>

namespace dryfire {

class AssetForm;
class Document;

/// The details of the selected asset.
class Inspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit Inspector(Document &document, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {264, 400}; }

private:
    void refresh();
    void showPage(QWidget *page);

    Document &m_document;
    AssetForm *m_form = nullptr;
};

} // namespace dryfire
