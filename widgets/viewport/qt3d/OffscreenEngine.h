#pragma once

#include "widgets/viewport/qt3d/FrameGraph.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>

namespace Qt3DRender {
class QRenderSurfaceSelector;
} // namespace Qt3DRender

namespace dryfire {

/// Runs Qt 3D without a window. The frames go into a buffer, from which they can be captured.
class OffscreenEngine
{
public:
    /// It takes the root entity over, and puts a frame graph for the branch into it.
    OffscreenEngine(Qt3DCore::QEntity *root, Qt3DRender::QFrameGraphNode *branch);
    ~OffscreenEngine();

    void resize(QSize pixels);

private:
    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_engine;
    Qt3DRender::QRenderSurfaceSelector *m_selector;
    RenderBuffer m_buffer;
};

} // namespace dryfire
