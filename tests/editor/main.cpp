#include "core/files/Runtime.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    dryfire::prepareRuntime();
    QApplication application(argc, argv);
    const QTemporaryDir settings;
    dryfire::test::prepareApplication(application, settings.path());
    return dryfire::test::runTests(QApplication::arguments());
}
