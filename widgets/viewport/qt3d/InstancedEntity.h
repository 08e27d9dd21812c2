#pragma once

#include <Qt3DCore/QEntity>

#include <vector>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace dryfire {

/// Triangles that are drawn once for each instance. A vertex is three floats, and an instance four for each name.
class InstancedEntity : public Qt3DCore::QEntity
{
public:
    InstancedEntity(const std::vector<float> &vertices, const QStringList &instanceAttributes,
                    Qt3DRender::QMaterial *material, QNode *parent);

    /// The same data again causes no new frame.
    void setInstances(const std::vector<float> &instances);

private:
    Qt3DRender::QGeometryRenderer *m_renderer;
    Qt3DCore::QBuffer *m_instances;
    std::vector<Qt3DCore::QAttribute *> m_attributes;
};

} // namespace dryfire
