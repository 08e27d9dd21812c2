#pragma once

#include "widgets/viewport/qt3d/SceneWindow.h"

#include <QWidget>

namespace dryfire {

/// This is one of the user's settings, and holds for the 3D views that open after it is set.
Presentation chosenPresentation();
void choosePresentation(Presentation presentation);

/// A widget with a 3D scene inside it. The widget takes the input, and Qt 3D does the drawing.
class SceneHost : public QWidget
{
protected:
    explicit SceneHost(QWidget *parent);

    /// This is false until the view has been shown, and stays so without OpenGL.
    bool hasScene() const { return m_scene != nullptr; }
    /// Without OpenGL only the overlay is painted, with a word on why.
    void showFrame(const Camera &camera, std::optional<double> cutHeight, const DrawList &drawing,
                   const std::function<void(QPainter &)> &paintOverlay, Detail detail = Detail::Full);
    /// Both are null without OpenGL. The second waits until the frames have stopped changing.
    QImage captureFrame();
    QImage captureScene();

    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::unique_ptr<SceneWindow> m_scene;
    QWidget *m_container = nullptr;
    DrawingBatcher m_batcher;
    /// It is a copied frame or, without OpenGL, the overlay alone.
    QPixmap m_picture;
};

} // namespace dryfire
