#include "widgets/viewport/qt3d/InstancedEntity.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace dryfire {

namespace {

QByteArray bytesOf(const std::vector<float> &floats)
{
    return {reinterpret_cast<const char *>(floats.data()), qsizetype(floats.size() * sizeof(float))};
}

} // namespace

InstancedEntity::InstancedEntity(const std::vector<float> &vertices, const QStringList &instanceAttributes,
                                 Qt3DRender::QMaterial *material, QNode *parent)
    : QEntity(parent)
    , m_renderer(new Qt3DRender::QGeometryRenderer(this))
    , m_instances(new Qt3DCore::QBuffer(this))
{
    using Qt3DCore::QAttribute;
    auto *geometry = new Qt3DCore::QGeometry(m_renderer);
    auto *corners = new Qt3DCore::QBuffer(geometry);
    corners->setData(bytesOf(vertices));
    const auto vertexCount = uint(vertices.size() / 3);
    geometry->addAttribute(new QAttribute(corners, QAttribute::defaultPositionAttributeName(), QAttribute::Float, 3,
                                          vertexCount, 0, 3 * sizeof(float)));

    constexpr uint attributeBytes = 4 * sizeof(float);
    m_instances->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    for (const QString &name : instanceAttributes) {
        auto *attribute =
            new QAttribute(m_instances, name, QAttribute::Float, 4, 0, uint(m_attributes.size()) * attributeBytes,
                           uint(instanceAttributes.size()) * attributeBytes);
        attribute->setDivisor(1);
        geometry->addAttribute(attribute);
        m_attributes.push_back(attribute);
    }
    m_renderer->setGeometry(geometry);
    m_renderer->setVertexCount(int(vertexCount));
    // Qt 3D culls nothing here, so any bounds will do, and given ones spare Qt 3D a pass over the vertices.
    m_renderer->setMinPoint({-1, -1, -1});
    m_renderer->setMaxPoint({1, 1, 1});
    addComponent(m_renderer);
    addComponent(material);
    setEnabled(false);
}

void InstancedEntity::setInstances(const std::vector<float> &instances)
{
    const auto count = uint(instances.size() / (4 * m_attributes.size()));
    setEnabled(count > 0);
    if (count == 0)
        return;
    m_instances->setData(bytesOf(instances));
    for (Qt3DCore::QAttribute *attribute : m_attributes)
        attribute->setCount(count);
    m_renderer->setInstanceCount(int(count));
}

} // namespace dryfire
