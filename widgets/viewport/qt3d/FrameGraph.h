#pragma once

#include <QString>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QFrameGraphNode;
class QMaterial;
class QRenderCapture;
} // namespace Qt3DRender

namespace dryfire {

/// The stages are drawn in this order. The first goes into a buffer, and the second brings that to the window with its
/// creases and corners shaded.
enum class RenderStage { Level, Relief, Opaque, SeeThrough, HiddenLines, Lines, Overlay };

struct RenderStages
{
    /// This sees the finished frame.
    Qt3DRender::QRenderCapture *capture = nullptr;
    /// These make up the first stage's buffer, and must be as large as the window.
    Qt3DRender::QAbstractTexture *levelColour = nullptr;
    Qt3DRender::QAbstractTexture *levelDepth = nullptr;
};

/// Adds a branch for each stage.
RenderStages addRenderStages(Qt3DRender::QFrameGraphNode *root);

/// The names of two files in resources/shaders, without their suffixes.
struct ShaderNames
{
    QString vertex;
    QString fragment;
};

Qt3DRender::QMaterial *makeMaterial(const ShaderNames &shaders, std::initializer_list<RenderStage> stages,
                                    Qt3DCore::QNode *parent);

} // namespace dryfire
