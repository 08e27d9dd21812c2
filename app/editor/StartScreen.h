#pragma once

#include <QWidget>

class QBoxLayout;

namespace dryfire {

class MainWindow;

/// Covers the window with the ways to begin: a game, a recent project, or the example that lies behind it. It deletes
/// itself as soon as anything has been opened or chosen.
class StartScreen : public QWidget
{
    Q_OBJECT

public:
    explicit StartScreen(MainWindow &window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool isForward) override;
    void closeEvent(QCloseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Choice
    {
        QString name;
        QString icon;
        QString title;
        QString explanation;
    };

    void addChoice(QBoxLayout *column, const Choice &choice, const std::function<void()> &run);
    void addRecentProjects(QBoxLayout *column);
    void coverWindow();

    MainWindow &m_window;
    QWidget *m_card;
};

} // namespace dryfire
