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

/// What is drawn under its node goes into its textures, which must be as large as the frame.
struct RenderBuffer
{
    Qt3DRender::QFrameGraphNode *node = nullptr;
    Qt3DRender::QAbstractTexture *colour = nullptr;
    Qt3DRender::QAbstractTexture *depth = nullptr;
};

enum class ColourDepth { Bytes, Floats };

RenderBuffer addRenderBuffer(Qt3DRender::QFrameGraphNode *parent, ColourDepth depth);

/// The stages are drawn in this order. The first goes into a buffer, and the second brings that to the window with its
/// creases and corners shaded.
enum class RenderStage { Level, Relief, Opaque, SeeThrough, HiddenLines, Lines, Overlay };

struct RenderStages
{
    /// This sees the finished frame.
    Qt3DRender::QRenderCapture *capture = nullptr;
    /// The first stage draws into this.
    RenderBuffer level = {};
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
