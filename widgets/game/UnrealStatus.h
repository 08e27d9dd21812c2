#pragma once

#include <QToolButton>

namespace dryfire {

class Document;

/// Says in the status bar whether the game's Unreal editor is running. A click offers the helper.
class UnrealStatus : public QToolButton
{
    Q_OBJECT

public:
    explicit UnrealStatus(const Document &document, QWidget *parent = nullptr);

    void offerHelper();

private:
    QString gameFolder() const;
    void refresh();

    const Document &m_document;
};

} // namespace dryfire
