#include "widgets/viewport/qt3d/SceneWindow.h"

#include "core/view/Frustum.h"
#include "widgets/common/Theme.h"
#include "widgets/viewport/qt3d/FrameGraph.h"
#include "widgets/viewport/qt3d/InstancedEntity.h"
#include "widgets/viewport/qt3d/OffscreenEngine.h"
#include "widgets/viewport/qt3d/OverlayImage.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QTimer>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace dryfire {

namespace {

void appendFloats(std::vector<float> &floats, const Vector &vector, double fourth)
{
    floats.insert(floats.end(), {float(vector.x()), float(vector.y()), float(vector.z()), float(fourth)});
}

void appendColour(std::vector<float> &floats, Colour colour)
{
    appendFloats(floats, Vector(colour.red, colour.green, colour.blue) / 255, colour.alpha / 255.0);
}

/// The vertices are given about the mesh's centre, where floats are fine enough.
std::vector<float> verticesOf(const TriangleMesh &mesh)
{
    std::vector<float> floats;
    floats.reserve(9 * mesh.triangles().size());
    for (const Triangle &triangle : mesh.triangles()) {
        for (const Vector &corner : {triangle.a, triangle.b, triangle.c}) {
            const Vector offset = corner - mesh.bounds().centre();
            floats.insert(floats.end(), {float(offset.x()), float(offset.y()), float(offset.z())});
        }
    }
    return floats;
}

/// Leaves out those that are outside the view.
std::vector<float> instancesOf(const MeshBatch &batch, const Vector &origin, const Frustum &view)
{
    const Bounds &bounds = batch.mesh->bounds();
    std::vector<float> floats;
    for (const auto &[pose, colour, finish] : batch.instances) {
        const Vector centre = pose.apply(bounds.centre()) - origin;
        if (!view.mayShow(centre + origin, bounds.size().cwiseProduct(pose.scale).norm() / 2))
            continue;
        for (int axis = 0; axis < 3; ++axis)
            appendFloats(floats, pose.axes.col(axis) * pose.scale[axis], 0);
        appendFloats(floats, centre, int(finish));
        appendColour(floats, colour);
    }
    return floats;
}

std::vector<float> instancesOf(const std::vector<DrawnLine> &lines, const Vector &origin)
{
    std::vector<float> floats;
    for (const DrawnLine &line : lines) {
        appendFloats(floats, line.from - origin, line.width);
        appendFloats(floats, line.to - origin, line.stroke == Stroke::Dashed ? 1 : 0);
        appendColour(floats, line.colour);
    }
    return floats;
}

QVector3D toQVector(const Vector &vector)
{
    return {float(vector.x()), float(vector.y()), float(vector.z())};
}

RenderPath renderPathOf(const SceneWindow::Frame &frame)
{
    const bool hasLevel = std::ranges::any_of(frame.batches, [](const BatchList &list) {
        return std::ranges::count(*list, BatchLayer::Level, &MeshBatch::layer) > 0;
    });
    return frame.detail == Detail::Draft ? RenderPath::Draft : hasLevel ? RenderPath::Full : RenderPath::WithoutLevel;
}

const std::vector<float> &unitSquare()
{
    static const std::vector<float> corners{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0};
    return corners;
}

} // namespace

struct SceneWindow::Parts
{
    static constexpr int mostCopies = 5;
    using BatchKey = std::pair<std::shared_ptr<const TriangleMesh>, BatchLayer>;

    /// One list of batches as the graphics card has it.
    struct Uploaded
    {
        BatchList list;
        std::map<BatchKey, InstancedEntity *> entities;
    };

    /// It has either the window or the engine.
    Qt3DExtras::Qt3DWindow *window = nullptr;
    std::optional<OffscreenEngine> engine;
    std::function<void(const QImage &)> showCopy;
    QImage lastCopy;
    bool isCopying = false;
    /// Qt 3D takes a frame or two to load what is new, so copying goes on until frames repeat or this runs out.
    int copiesLeft = 0;
    Qt3DCore::QEntity *root = new Qt3DCore::QEntity;
    /// There is one for each BatchLayer.
    std::array<Qt3DRender::QMaterial *, 5> materials{
        makeMaterial({"solid", "solid"}, {RenderStage::Level, RenderStage::Draft}, root),
        makeMaterial({"solid", "solid"}, {RenderStage::Level, RenderStage::Opaque}, root),
        makeMaterial({"solid", "solid"}, {RenderStage::Opaque, RenderStage::Draft}, root),
        makeMaterial({"solid", "solid"}, {RenderStage::SeeThrough}, root),
        makeMaterial({"tint", "tint"}, {RenderStage::Tint, RenderStage::Draft, RenderStage::FlatTint}, root)};
    InstancedEntity *lines =
        new InstancedEntity(unitSquare(), {"startAndWidth", "endAndDash", "colour"},
                            makeMaterial({"line", "line"}, {RenderStage::HiddenLines, RenderStage::Lines}, root), root);
    OverlayImage *overlay = new OverlayImage;
    Qt3DRender::QTechniqueFilter *uniforms = new Qt3DRender::QTechniqueFilter;
    RenderStages stages;
    std::vector<Uploaded> uploaded;
    std::optional<Frustum> lastView;
    QHash<QString, Qt3DRender::QParameter *> parameters;

    void openWindow(Qt3DRender::QFrameGraphNode *branch)
    {
        window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
        window->setFlags(window->flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        // Lines smooth themselves, and the level comes from a buffer, so more samples would only slow a software
        // renderer.
        QSurfaceFormat format = window->requestedFormat();
        format.setSamples(0);
        window->setFormat(format);
        auto *surface = new Qt3DRender::QRenderSurfaceSelector;
        surface->setSurface(window);
        branch->setParent(surface);
        window->setActiveFrameGraph(surface);
        window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        window->setRootEntity(root);
    }

    void copyNextFrame()
    {
        if (isCopying || copiesLeft == 0)
            return;
        isCopying = true;
        const int leftAfter = --copiesLeft;
        Qt3DRender::QRenderCaptureReply *reply = stages.capture->requestCapture();
        QObject::connect(reply, &Qt3DRender::QRenderCaptureReply::completed, root, [=, this] {
            const QImage before = std::exchange(lastCopy, reply->image().convertToFormat(QImage::Format_RGB32));
            reply->deleteLater();
            isCopying = false;
            if (before == lastCopy && copiesLeft == leftAfter && leftAfter < mostCopies - 1)
                copiesLeft = 0;
            showCopy(lastCopy);
            copyNextFrame();
        });
    }

    void setUniform(const QString &name, const QVariant &value)
    {
        if (!parameters.contains(name))
            uniforms->addParameter(parameters[name] = new Qt3DRender::QParameter(name, value));
        parameters[name]->setValue(value);
    }

    /// Covers the window with a shader that reads textures.
    void addScreenPass(const QString &shader, RenderStage stage,
                       const std::map<QString, Qt3DRender::QAbstractTexture *> &samplers) const
    {
        Qt3DRender::QMaterial *material = makeMaterial({"screen", shader}, {stage}, root);
        for (const auto &[sampler, texture] : samplers)
            material->addParameter(new Qt3DRender::QParameter(sampler, texture));
        (new InstancedEntity(unitSquare(), {"area"}, material, root))->setInstances({-1, 1, 1, -1});
    }

    void showBatches(const std::vector<BatchList> &lists, const Vector &origin, const Frustum &view)
    {
        const bool hasMoved = std::exchange(lastView, view) != view;
        static const BatchList nothing = std::make_shared<std::vector<MeshBatch>>();
        uploaded.resize(std::max(uploaded.size(), lists.size()));
        for (std::size_t index = 0; index < uploaded.size(); ++index) {
            const BatchList &list = index < lists.size() ? lists[index] : nothing;
            if (Uploaded &slot = uploaded[index]; slot.list != list || hasMoved) {
                slot.list = list;
                upload(*list, origin, view, slot.entities);
            }
        }
    }

    void upload(const std::vector<MeshBatch> &shown, const Vector &origin, const Frustum &view,
                std::map<BatchKey, InstancedEntity *> &batches) const
    {
        auto earlier = std::exchange(batches, {});
        for (const MeshBatch &batch : shown) {
            const BatchKey key{batch.mesh, batch.layer};
            batches.insert(earlier.extract(key));
            InstancedEntity *&entity = batches[key];
            if (!entity)
                entity = new InstancedEntity(verticesOf(*batch.mesh),
                                             {"axisX", "axisY", "axisZ", "centreAndFinish", "colour"},
                                             materials[std::size_t(batch.layer)], root);
            entity->setInstances(instancesOf(batch, origin, view));
        }
        for (const auto &[key, entity] : earlier) {
            entity->setEnabled(false);
            entity->deleteLater();
        }
    }
};

bool SceneWindow::isAvailable()
{
    // These platforms may give a context, but no window to draw in.
    if (QStringList{"offscreen", "minimal", "vnc"}.contains(QGuiApplication::platformName()))
        return false;
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    return context.create() && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3);
}

bool SceneWindow::drawsInSoftware()
{
    static const bool isSoftware = [] {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        if (!context.create() || !context.makeCurrent(&surface))
            return false;
        const QString renderer = reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
        return renderer.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Basic Render"));
    }();
    return isSoftware;
}

SceneWindow::SceneWindow(Presentation presentation, std::function<void(const QImage &)> showCopy)
{
    qputenv("QT3D_RENDERER", "opengl");
    m_parts = std::make_unique<Parts>();
    m_parts->showCopy = std::move(showCopy);
    auto *viewport = new Qt3DRender::QViewport;
    m_parts->uniforms->setParent(viewport);
    m_parts->stages = addRenderStages(m_parts->uniforms);
    auto *overlay = new Qt3DRender::QTexture2D(m_parts->root);
    overlay->addTextureImage(m_parts->overlay);
    m_parts->addScreenPass("relief", RenderStage::Relief,
                           {{"level", m_parts->stages.level.colour}, {"tints", m_parts->stages.tints.colour}});
    m_parts->materials[std::size_t(BatchLayer::Tint)]->addParameter(
        new Qt3DRender::QParameter("level", m_parts->stages.level.colour));
    m_parts->addScreenPass("enlarge", RenderStage::Enlarge, {{"level", m_parts->stages.draft.colour}});
    m_parts->addScreenPass("overlay", RenderStage::Overlay, {{"picture", overlay}});
    if (presentation == Presentation::ChildWindow)
        m_parts->openWindow(viewport);
    else
        m_parts->engine.emplace(m_parts->root, viewport);
}

SceneWindow::~SceneWindow() = default;

QWindow *SceneWindow::window() const
{
    return m_parts->window;
}

void SceneWindow::show(const Frame &frame)
{
    // Floats are measured from a round point near the camera, so that a level far from the origin does not shake.
    constexpr double originStep = 100'000;
    const Camera &camera = frame.camera;
    const Vector origin = (camera.target / originStep).array().round() * originStep;
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> viewProjection = camera.viewProjection().cast<float>();
    m_parts->setUniform("toClip", QMatrix4x4(viewProjection.data()));
    m_parts->setUniform("eye", toQVector(camera.eye() - origin));
    m_parts->setUniform("middleHeight", float(camera.middleHeight - origin.z()));
    m_parts->setUniform("forward", toQVector(camera.axes().col(0)));
    m_parts->setUniform("perspective", camera.isPerspective() ? 1.0F : 0.0F);
    m_parts->setUniform("viewSize", QVector2D(float(camera.size.width()), float(camera.size.height())));
    m_parts->setUniform("cutHeight", float(frame.cutHeight.value_or(1e30) - origin.z()));
    const double halfHeight = camera.halfViewTangent * (camera.isPerspective() ? 1 : camera.distance);
    m_parts->setUniform("toTop", toQVector(camera.axes().col(2) * halfHeight));
    m_parts->setUniform("toRight",
                        toQVector(camera.axes().col(1) * halfHeight * camera.size.width() / camera.size.height()));
    m_parts->setUniform("depthRange", QVector2D(float(camera.depthRange().begin), float(camera.depthRange().end)));
    m_parts->setUniform("groundHeight", float(frame.groundHeight - origin.z()));
    m_parts->setUniform("canvas", QVector3D(theme::canvas.redF(), theme::canvas.greenF(), theme::canvas.blueF()));
    m_parts->showBatches(frame.batches, origin, Frustum(camera));
    m_parts->lines->setInstances(instancesOf(frame.lines, origin));
    const double ratio = frame.pixelRatio;
    const QSize pixels = (camera.size * ratio).toSize();
    m_parts->setUniform("pixelRatio", float(ratio));
    m_parts->stages.level.resize(pixels);
    m_parts->stages.tints.resize(pixels);
    m_parts->stages.draft.resize(
        {(pixels.width() + draftPixel - 1) / draftPixel, (pixels.height() + draftPixel - 1) / draftPixel});
    m_parts->setUniform("draftPixel", float(draftPixel));
    m_parts->stages.choose(renderPathOf(frame));
    m_parts->overlay->repaint(pixels, ratio, frame.paintOverlay);
    if (m_parts->engine) {
        m_parts->engine->resize(pixels);
        m_parts->copiesLeft = Parts::mostCopies;
        m_parts->copyNextFrame();
    }
}

QImage SceneWindow::capture()
{
    Qt3DRender::QRenderCaptureReply *reply = m_parts->stages.capture->requestCapture();
    QEventLoop loop;
    QObject::connect(reply, &Qt3DRender::QRenderCaptureReply::completed, &loop, &QEventLoop::quit);
    QTimer::singleShot(20'000, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    reply->deleteLater();
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

} // namespace dryfire
