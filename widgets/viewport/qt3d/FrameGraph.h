#pragma once

#include <QSize>
#include <QString>

#include <map>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QFrameGraphNode;
class QMaterial;
class QRenderCapture;
class QRenderTarget;
} // namespace Qt3DRender

namespace dryfire {

/// What is drawn under its node goes into its textures, which must be as large as the frame.
struct RenderBuffer
{
    Qt3DRender::QFrameGraphNode *node = nullptr;
    Qt3DRender::QRenderTarget *target = nullptr;
    Qt3DRender::QAbstractTexture *colour = nullptr;
    Qt3DRender::QFrameGraphNode *clearing = nullptr;

    void resize(QSize pixels) const;
};

enum class ColourDepth { Bytes, Floats };

RenderBuffer addRenderBuffer(Qt3DRender::QFrameGraphNode *parent, ColourDepth depth);

/// The stages are drawn in this order. Level and Tint go into buffers, and Relief brings those to the window with their
/// creases and corners shaded. In a draft, Draft and Enlarge take the place of those three and of Opaque. FlatTint
/// draws tints as tiles, for a view that has no solid level to take them.
enum class RenderStage {
    Level,
    Tint,
    Draft,
    Relief,
    Enlarge,
    FlatTint,
    Opaque,
    SeeThrough,
    HiddenLines,
    Lines,
    Overlay
};

enum class RenderPath { Full, Draft, WithoutLevel };

constexpr int draftPixel = 3;

struct RenderStages
{
    /// This sees the finished frame.
    Qt3DRender::QRenderCapture *capture = nullptr;
    /// The first stage draws into this.
    RenderBuffer level = {};
    RenderBuffer tints = {};
    /// Its pixels are draftPixel times as wide.
    RenderBuffer draft = {};
    /// While one of these is enabled, its stage is left out.
    std::map<RenderStage, Qt3DRender::QFrameGraphNode *> skips = {};

    void choose(RenderPath path) const;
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
