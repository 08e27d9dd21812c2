#include "widgets/inspector/Inspector.h"

#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/AssetForm.h"

#include <QLabel>

namespace dryfire {

Inspector::Inspector(Document &document, QWidget *parent)
    : QScrollArea(parent)
    , m_document(document)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(236);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::showPage(QWidget *page)
{
    // The old page may be in the middle of the edit that brought this about.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
}

void Inspector::refresh()
{
    const Asset *asset = m_document.project().find(m_document.selection().current());
    if (!asset) {
        if (std::exchange(m_form, nullptr) || !widget()) {
            QLabel *advice = makeParagraph(LabelStyle::Dim);
            advice->setText(tr("Select something under Assets to see its settings."));
            advice->setAlignment(Qt::AlignTop);
            advice->setMargin(10);
            showPage(advice);
        }
        return;
    }
    if (!m_form || !m_form->fits(*asset)) {
        m_form = new AssetForm(m_document, *asset);
        m_form->refresh(*asset);
        showPage(m_form);
    } else {
        m_form->refresh(*asset);
    }
}

} // namespace dryfire
