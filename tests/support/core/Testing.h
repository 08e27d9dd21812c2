#pragma once

#include "core/model/Error.h"

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace dryfire::test {

bool registerTest(const char *name, std::unique_ptr<QObject> (*make)()) noexcept;
/// Runs the class named by the first argument, passing it the others, or else every class.
int runTests(const QStringList &arguments);

/// The folder of real files from other people's games, or nothing where it is absent.
QString samplesFolder();
QString sample(const QString &relativePath);
QString sourcePath(const QString &relativePath);

QByteArray readBytes(const QString &path);
/// Makes the folder too, and returns the path.
QString writeBytes(const QString &path, const QByteArray &bytes);

/// The error's message, or nothing on success.
template <typename T>
QString messageOf(const Result<T> &result)
{
    return result ? QString() : QString::fromStdString(result.error().message());
}

/// Ends the program if a step that prepares a test has failed.
inline void require(const Result<> &result)
{
    if (!result)
        qFatal("%s", result.error().message().c_str());
}

} // namespace dryfire::test

#define REGISTER_TEST(Class)                                                                                           \
    const bool is##Class##Registered =                                                                                 \
        test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double nearActual = (actual);                                                                            \
        const double nearExpected = (expected);                                                                        \
        QVERIFY2(std::abs(nearActual - nearExpected) <= (tolerance),                                                   \
                 qPrintable(QString("%1 is not %2").arg(nearActual, 0, 'g', 12).arg(nearExpected, 0, 'g', 12)));       \
    } while (false)

#define VERIFY_OK(result) QCOMPARE(test::messageOf(result), QString())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString wholeText = QString() + (text);                                                                  \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                                     \
    } while (false)

#define REQUIRE_SAMPLES()                                                                                              \
    if (test::samplesFolder().isEmpty())                                                                               \
    QSKIP("Set DRYFIRE_SAMPLES to the folder of real files.")
