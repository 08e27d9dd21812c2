#pragma once

#include "core/view/Camera.h"
#include "widgets/viewport/scene/MeshBatches.h"

#include <QImage>

#include <functional>

class QPainter;
class QWindow;

namespace dryfire {

enum class Presentation {
    /// Qt 3D draws straight into a native window inside the widget, which is the fastest way.
    ChildWindow,
    /// Each frame is read back and painted as a picture, which also works where such a window stays black.
    CopiedFrames,
};

/// A draft has coarse pixels, plain shading and no invisible walls.
enum class Detail { Full, Draft };

/// The only part that knows Qt 3D. It draws meshes, lines and a painted overlay, only when they change, and takes no
/// input.
class SceneWindow
{
public:
    struct Frame
    {
        const Camera &camera;
        double pixelRatio;
        std::optional<double> cutHeight;
        double groundHeight;
        const std::vector<BatchList> &batches;
        const std::vector<DrawnLine> &lines;
        /// Paints in the camera's pixels.
        std::function<void(QPainter &)> paintOverlay;
        Detail detail = Detail::Full;
    };

    /// Whether this display has OpenGL 3.3.
    static bool isAvailable();
    static bool drawsInSoftware();

    /// Copied frames go to `showCopy`.
    SceneWindow(Presentation presentation, std::function<void(const QImage &)> showCopy);
    ~SceneWindow();

    /// It is null for copied frames. It is to be put into a container, which then owns it and must outlive any other
    /// call.
    QWindow *window() const;
    void show(const Frame &frame);
    /// Waits for the next frame. Null if none comes.
    QImage capture();

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace dryfire
