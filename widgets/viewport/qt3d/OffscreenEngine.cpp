#include "widgets/viewport/qt3d/OffscreenEngine.h"

#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>

namespace dryfire {

OffscreenEngine::OffscreenEngine(Qt3DCore::QEntity *root, Qt3DRender::QFrameGraphNode *branch)
    : m_selector(new Qt3DRender::QRenderSurfaceSelector)
    , m_buffer(addRenderBuffer(m_selector, ColourDepth::Bytes))
{
    // Qt 3D makes its context in the default format.
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    m_surface.setFormat(format);
    m_surface.create();
    m_selector->setSurface(&m_surface);
    branch->setParent(m_buffer.node);
    resize({1, 1});

    auto *settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(m_selector);
    settings->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    root->addComponent(settings);
    m_engine.registerAspect(new Qt3DCore::QCoreAspect);
    m_engine.registerAspect(new Qt3DRender::QRenderAspect);
    m_engine.setRootEntity(Qt3DCore::QEntityPtr(root));
}

OffscreenEngine::~OffscreenEngine() = default;

void OffscreenEngine::resize(QSize pixels)
{
    m_selector->setExternalRenderTargetSize(pixels);
    m_buffer.resize(pixels);
}

} // namespace dryfire
