#include "tests/bench/Measurement.h"
#include "tests/support/editor/Editor.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <iostream>

int main(int argc, char **argv)
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"json", "Print one JSON object."});
    parser.process(application);
    const QTemporaryDir settings;
    dryfire::test::prepareApplication(application, settings.path());

    QJsonObject json;
    dryfire::bench::Measurements all = dryfire::bench::measureKeyDrag();
    std::ranges::copy(dryfire::bench::measureHoleDrag(), std::back_inserter(all));
    for (const auto &[key, description, value] : all) {
        json[key] = value;
        if (!parser.isSet("json"))
            std::cout << QString("%1  %2\n").arg(value, 10, 'f', 2).arg(description).toStdString();
    }
    if (parser.isSet("json"))
        std::cout << QJsonDocument(json).toJson().toStdString();
    return 0;
}
