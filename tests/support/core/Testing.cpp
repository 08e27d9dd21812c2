#include "tests/support/core/Testing.h"

#include "tests/support/core/BuildPaths.h"

#include <QDir>

#include <iostream>
#include <map>

namespace dryfire::test {
namespace {

std::map<std::string, std::unique_ptr<QObject> (*)()> &registry()
{
    static std::map<std::string, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char *name, std::unique_ptr<QObject> (*make)()) noexcept
{
    return registry().emplace(name, make).second;
}

int runTests(const QStringList &arguments)
{
    if (arguments.size() < 2) {
        int failures = 0;
        for (const auto &[name, make] : registry())
            failures += QTest::qExec(make().get(), arguments);
        return failures > 0 ? 1 : 0;
    }
    const auto found = registry().find(arguments[1].toStdString());
    if (found != registry().end())
        return QTest::qExec(found->second().get(), arguments.mid(1));
    std::cerr << "There is no test class named " << arguments[1].toStdString() << '\n';
    return 1;
}

QString samplesFolder()
{
    const QDir folder(qEnvironmentVariable("DRYFIRE_SAMPLES", sourcePath("../shared/samples")));
    return folder.exists("expected-keys.json") ? folder.absolutePath() : QString();
}

QString sample(const QString &relativePath)
{
    return samplesFolder() + "/" + relativePath;
}

QString sourcePath(const QString &relativePath)
{
    return QDir::cleanPath(QFileInfo(QString::fromUtf8(sourceFolder) + u'/' + relativePath).absoluteFilePath());
}

QByteArray readBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

} // namespace dryfire::test
