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

/// Every version at which the layout of a package changes, from Unreal 4.24 to 5.7.
const std::vector<EngineVersion> &engineVersions();

/// Writes small, whole .uasset files from the format's description. It shares no code with the reader and the writer,
/// so they are tested without real files. Its tables are in the order of first use, which Unreal's are not.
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
    /// A property of a type that nobody knows, whose bytes may therefore refer to any name or object.
    QByteArray unknownProperty(const QString &property, const QByteArray &value);

private:
    struct Type
    {
        QString name;
        std::vector<Type> parameters = {};
    };

    /// Where the sections of the file start.
    struct Offsets
    {
        qsizetype names = 0;
        qsizetype imports = 0;
        qsizetype exports = 0;
        qsizetype depends = 0;
        qsizetype registry = 0;
        qsizetype body = 0;
        qsizetype endTag = 0;
    };

    QByteArray name(const QString &text);
    int addImport(const QString &module, const QString &className, const QString &objectName, int outer);
    int importPackage(const QString &path);
    static Type engineType(const QString &kind, const QString &name);
    QByteArray typeTree(const Type &type);
    QByteArray tag(const QString &property, const Type &type, const QByteArray &value, int arrayIndex = 0);
    QByteArray channel(const Curve &curve);
    QByteArray summary(const Offsets &at) const;
    QByteArray exportEntry(int classReference, qsizetype size, qsizetype offset);
    QByteArray registry(qsizetype offset) const;

    EngineVersion m_version;
    QString m_path;
    QStringList m_names;
    QByteArrayList m_imports;
};

} // namespace dryfire::test
