#include "core/files/Runtime.h"
#include "tests/support/core/Testing.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    dryfire::prepareRuntime();
    const QCoreApplication application(argc, argv);
    return dryfire::test::runTests(QCoreApplication::arguments());
}
