#pragma once

#include "widgets/viewport/Camera.h"
#include "widgets/viewport/MeshBatches.h"

#include <QImage>

#include <functional>

class QPainter;
class QWindow;

namespace dryfire {

/// The only part that knows Qt 3D. It draws meshes, lines and a painted overlay, only when they change, and takes no
/// input.
class SceneWindow
{
public:
    struct Frame
    {
        const Camera &camera;
        std::optional<double> cutHeight;
        double groundHeight;
        const std::vector<BatchList> &batches;
        const std::vector<DrawnLine> &lines;
        /// Paints in the camera's pixels.
        std::function<void(QPainter &)> paintOverlay;
    };

    /// Whether this display has OpenGL 3.3.
    static bool isAvailable();

    SceneWindow();
    ~SceneWindow();

    /// To be put into a container, which then owns it and must outlive any other call.
    QWindow *window() const;
    void show(const Frame &frame);
    /// Waits for the next frame. Null if none comes.
    QImage capture();

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace dryfire
