#pragma once

#include <QWidget>

class QLineEdit;
class QSplitter;

namespace dryfire {

class Inspector;
class LevelSession;

/// The selection's settings with their search, under whatever list the workspace shows beside its view.
class DetailsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit DetailsPanel(LevelSession &level, QWidget *parent = nullptr);

    /// Takes over a workspace's list, which stays hidden until it is passed to showContents().
    void addList(QWidget *list);
    /// The list may be null. With one, the settings take room only while something is selected.
    void showContents(QWidget *list, const QStringList &leadingGroups);
    /// Gives the focus to the text field of the setting with that key.
    void startTyping(const QString &key);

    QSize sizeHint() const override { return {256, 400}; }

private:
    void showSettingsIfNeeded();

    LevelSession &m_level;
    QSplitter *m_splitter;
    QWidget *m_settings;
    QLineEdit *m_search;
    Inspector *m_inspector;
    QWidget *m_list = nullptr;
};

} // namespace dryfire
