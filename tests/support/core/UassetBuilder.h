#pragma once

#include "core/mechanics/Curve.h"

#include <QByteArray>
#include <QStringList>

namespace dryfire::test {

struct EngineVersion
{
    int legacy = -8;
    int ue4 = 522;
    int ue5 = 1009;
};

/// Writes small .uasset files from the format's description, so that the reader is tested without real ones.
class UassetBuilder
{
public:
    struct Entry
    {
        QString tag;
        QByteArray properties;
    };

    /// `path` is a package path such as /Game/Curves/CV_Test.
    UassetBuilder(EngineVersion version, QString path);

    QByteArray curveVector(const VectorCurve &curve);
    QByteArray curveFloat(const Curve &curve);
    /// A data asset with a map named Data from gameplay tags to structs.
    QByteArray dataAsset(const std::vector<Entry> &entries);
    QByteArray package(const QString &className, const QByteArray &properties);

    QByteArray floatProperty(const QString &property, float value);
    QByteArray intProperty(const QString &property, int value);
    QByteArray curveReference(const QString &property, const QString &curvePath);

private:
    QByteArray name(const QString &text);
    int addImport(const QString &objectName, int outer);
    /// `type` is the property's type followed by its parameters.
    QByteArray tag(const QString &property, const QStringList &type, const QByteArray &value, int arrayIndex = 0);
    QByteArray channel(const Curve &curve);
    QByteArray summary(int exportCount, qsizetype namesAt, qsizetype importsAt, qsizetype exportsAt) const;
    QByteArray exportEntry(int classReference, qsizetype size, qsizetype offset);

    EngineVersion m_version;
    QString m_path;
    QStringList m_names;
    QByteArray m_imports;
    int m_importCount = 0;
};

} // namespace dryfire::test
