#pragma once

#include <QString>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QFrameGraphNode;
class QMaterial;
class QRenderCapture;
} // namespace Qt3DRender

namespace dryfire {

/// In the order in which they are drawn.
enum class RenderStage { Opaque, SeeThrough, HiddenLines, Lines, Overlay };

/// Adds a branch that clears the window and one for each stage. The capture it returns sees the finished frame.
Qt3DRender::QRenderCapture *addRenderStages(Qt3DRender::QFrameGraphNode *root);
/// Draws in the stages with a pair of shaders from resources/shaders.
Qt3DRender::QMaterial *makeMaterial(const QString &shader, std::initializer_list<RenderStage> stages,
                                    Qt3DCore::QNode *parent);

} // namespace dryfire
