#include "widgets/viewport/qt3d/FrameGraph.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

namespace dryfire {

namespace {

namespace render = Qt3DRender;

render::QFilterKey *stageKey(RenderStage stage)
{
    auto *key = new render::QFilterKey;
    key->setName("stage");
    key->setValue(int(stage));
    return key;
}

bool isRough(RenderStage stage)
{
    return stage == RenderStage::Draft || stage == RenderStage::FlatTint;
}

void addStates(render::QRenderStateSet &states, RenderStage stage)
{
    auto *culling = new render::QCullFace;
    culling->setMode(stage == RenderStage::Tint ? render::QCullFace::Back : render::QCullFace::NoCulling);
    states.addRenderState(culling);
    auto *depth = new render::QDepthTest;
    depth->setDepthFunction(stage == RenderStage::HiddenLines ? render::QDepthTest::Greater
                                : stage == RenderStage::Overlay || stage == RenderStage::Relief
                                    || stage == RenderStage::Enlarge || stage == RenderStage::Tint
                                ? render::QDepthTest::Always
                                : render::QDepthTest::LessOrEqual);
    states.addRenderState(depth);
    if (isRough(stage))
        states.addRenderState(new render::QClipPlane);
    if (stage <= RenderStage::Opaque)
        return;
    using Blending = render::QBlendEquationArguments;
    auto *blending = new Blending;
    blending->setSourceRgb(Blending::SourceAlpha);
    blending->setDestinationRgb(Blending::OneMinusSourceAlpha);
    blending->setSourceAlpha(Blending::Zero);
    blending->setDestinationAlpha(Blending::One);
    states.addRenderState(blending);
    states.addRenderState(new render::QBlendEquation);
    states.addRenderState(new render::QNoDepthMask);
}

render::QAbstractTexture *addOutput(render::QRenderTarget &target, render::QRenderTargetOutput::AttachmentPoint point,
                                    render::QAbstractTexture::TextureFormat format)
{
    auto *output = new render::QRenderTargetOutput(&target);
    auto *texture = new render::QTexture2D(output);
    texture->setFormat(format);
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target.addOutput(output);
    return texture;
}

} // namespace

void RenderBuffer::resize(QSize pixels) const
{
    for (render::QAbstractTexture *texture : target->findChildren<render::QAbstractTexture *>())
        texture->setSize(pixels.width(), pixels.height());
}

RenderBuffer addRenderBuffer(render::QFrameGraphNode *parent, ColourDepth depth)
{
    using Texture = render::QAbstractTexture;
    auto *selector = new render::QRenderTargetSelector(parent);
    auto *target = new render::QRenderTarget(selector);
    selector->setTarget(target);
    Texture *colour = addOutput(*target, render::QRenderTargetOutput::Color0,
                                depth == ColourDepth::Floats ? Texture::RGBA32F : Texture::RGBA8_UNorm);
    addOutput(*target, render::QRenderTargetOutput::Depth, Texture::D24);
    // Qt 3D 6.7 turns drawing off in a target that has only one colour output.
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0))
        addOutput(*target, render::QRenderTargetOutput::Color1, Texture::R8_UNorm);
    return {selector, target, colour};
}

void RenderStages::choose(RenderPath path) const
{
    using enum RenderStage;
    const bool isDraft = path == RenderPath::Draft;
    level.clearing->setEnabled(!isDraft);
    tints.clearing->setEnabled(!isDraft);
    draft.clearing->setEnabled(isDraft);
    for (const auto &[stage, skip] : skips) {
        const bool isOfDraft = stage == Draft || stage == Enlarge;
        const bool isOfDetail =
            stage == Level || stage == Tint || stage == Relief || stage == Opaque || stage == HiddenLines;
        skip->setEnabled(stage == FlatTint ? path != RenderPath::WithoutLevel : isDraft ? isOfDetail : isOfDraft);
    }
}

RenderStages addRenderStages(render::QFrameGraphNode *root)
{
    RenderStages stages{.level = addRenderBuffer(root, ColourDepth::Floats),
                        .tints = addRenderBuffer(root, ColourDepth::Bytes),
                        .draft = addRenderBuffer(root, ColourDepth::Bytes)};
    for (RenderBuffer *buffer : {&stages.level, &stages.tints, &stages.draft}) {
        auto *clear = new render::QClearBuffers(buffer->node);
        buffer->clearing = clear;
        clear->setBuffers(render::QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(Qt::transparent);
        new render::QNoDraw(clear);
    }

    render::QRenderStateSet *states = nullptr;
    for (int index = 0; index <= int(RenderStage::Overlay); ++index) {
        const auto stage = RenderStage(index);
        stages.skips[stage] = new render::QNoDraw(stage == RenderStage::Level       ? stages.level.node
                                                      : stage == RenderStage::Tint  ? stages.tints.node
                                                      : stage == RenderStage::Draft ? stages.draft.node
                                                                                    : root);
        auto *filter = new render::QRenderPassFilter(stages.skips[stage]);
        filter->addMatch(stageKey(stage));
        filter->addParameter(new render::QParameter("strength", stage == RenderStage::HiddenLines ? 0.25F : 1.0F));
        filter->addParameter(new render::QParameter("writesNearness", stage == RenderStage::Level ? 1.0F : 0.0F));
        states = new render::QRenderStateSet(filter);
        addStates(*states, stage);
    }
    stages.capture = new render::QRenderCapture(states);
    stages.choose(RenderPath::Full);
    return stages;
}

render::QMaterial *makeMaterial(const ShaderNames &shaders, std::initializer_list<RenderStage> stages,
                                Qt3DCore::QNode *parent)
{
    auto *material = new render::QMaterial(parent);
    const auto programOf = [material](const ShaderNames &names) {
        auto *made = new render::QShaderProgram(material);
        made->setVertexShaderCode(render::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + names.vertex + ".vert")));
        made->setFragmentShaderCode(
            render::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + names.fragment + ".frag")));
        return made;
    };
    render::QShaderProgram *program = programOf(shaders);
    auto *technique = new render::QTechnique;
    render::QGraphicsApiFilter *api = technique->graphicsApiFilter();
    api->setApi(render::QGraphicsApiFilter::OpenGL);
    api->setProfile(render::QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    for (const RenderStage stage : stages) {
        auto *pass = new render::QRenderPass;
        pass->addFilterKey(stageKey(stage));
        pass->setShaderProgram(isRough(stage) ? programOf({"draft", "draft"}) : program);
        technique->addRenderPass(pass);
    }
    auto *effect = new render::QEffect;
    effect->addTechnique(technique);
    material->setEffect(effect);
    return material;
}

} // namespace dryfire
