#pragma once

#include "app/editor/MainWindow.h"
#include "core/model/RecoilAssets.h"
#include "widgets/curve/CurveGraph.h"
#include "widgets/spray/SprayWall.h"

#include <QApplication>
#include <QEvent>
#include <QMessageBox>

namespace dryfire::test {

/// Themes the application and keeps its settings in a folder that is thrown away.
void prepareApplication(QApplication &application, const QString &settingsFolder);

/// The real main window, shown and active, with shorthands for working it by mouse and keys.
class Editor
{
public:
    explicit Editor(const Project &project, QSize size = {1366, 768});

    const Project &project() const { return document.project(); }
    const VectorCurve &curve(const std::string &name) const { return project().findNamed<CurveAsset>(name)->curve; }
    const Weapon &weapon() const { return *project().all<Weapon>().front(); }

    /// A descendant of the window, by the object names on the way to it.
    template <typename T>
    T *find(const QStringList &path = {{}}) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QObject *parent = &window;
        for (const QString &name : path.first(path.size() - 1))
            parent = parent->findChild<QObject *>(name);
        return parent->findChild<T *>(path.back());
    }

    CurveGraph *patternGraph() const { return find<CurveGraph>({"patternEditor", {}}); }
    CurveGraph *kickGraph() const { return find<CurveGraph>({"kickEditor", {}}); }
    SprayWall *wall() const { return find<SprayWall>(); }

    /// Clicks a field, replaces its text and presses Enter.
    void type(const QStringList &path, const QString &text) const;
    /// Clicks the button of the action with that object name.
    void clickButton(const QStringList &path) const;
    void clickAsset(AssetId id) const;
    /// Sends a key to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void dropFile(const QString &path);

    Document document;
    MainWindow window{document};
};

QPoint pixelOf(const PlotWidget *plot, double x, double y);

void click(QWidget *widget, QPoint position, Qt::KeyboardModifiers modifiers = {});
/// Moves the mouse with the button held.
void moveMouse(QWidget *widget, QPoint position, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
void drag(QWidget *widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);

/// Arranges for the next modal dialog or popup menu to be dealt with when it appears.
void onNextDialog(const std::function<void(QWidget *)> &deal);
void answerNextBox(QMessageBox::StandardButton button, QString *shownText = nullptr);
void chooseInNextFileDialog(const QString &path, const std::function<void()> &then = {});

} // namespace dryfire::test
