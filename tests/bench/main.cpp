#include "core/formats/level/MeshReader.h"
#include "tests/bench/Measurement.h"
#include "tests/support/editor/Editor.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <iostream>

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape)
{
    using namespace dryfire;
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"json", "Print one JSON object."},
                       {"level", "Sweep and survey this level, and not generated terraces.", "FILE"},
                       {"map", "Also time opening, auditing and viewing this .umap.", "FILE"},
                       {"meshes", "Also time unpacking the Unreal 5 meshes in this folder.", "FOLDER"},
                       {"levels", "Also race Recast on the OBJ files in this folder.", "FOLDER"},
                       {"only",
                        "Measure one of: landscape, maps, oodle, sweeps, scene, surveys, million, audits, recast, "
                        "viewport, imports, large, apply, balance, drags.",
                        "PART"}});
    parser.process(application);
    const QTemporaryDir settings;
    test::prepareApplication(application, settings.path());
    const Result<MeshFile> file =
        parser.isSet("level") ? readMeshFile(parser.value("level")) : bench::makeTerraces(170);
    if (!file) {
        std::cerr << "error: " << file.error().message() << '\n';
        return 2;
    }

    const std::vector<std::pair<QString, std::function<bench::Measurements()>>> parts{
        {"landscape", bench::measureLandscape},
        {"maps", [&] { return bench::measureMaps(parser.value("map")); }},
        {"sweeps",
         [&] { return bench::measureSweeps(*LevelBuilder().build(bench::meshProject(), {.meshes = {{"", file}}})); }},
        {"oodle", [&] { return bench::measureUnpacking(parser.value("meshes")); }},
        {"scene", bench::measureSceneSweeps},
        {"surveys", [&] { return bench::measureSurveys(*file); }},
        {"million", bench::measureMillionTriangles},
        {"audits", [&] { return bench::measureAudits(parser.value("map")); }},
        {"recast", [&] { return bench::measureAuditAgainstRecast(parser.value("levels")); }},
        {"viewport", [&] { return bench::measureViewport(parser.value("map")); }},
        {"imports", bench::measureImports},
        {"large", bench::measureLargeGame},
        {"apply", bench::measureApply},
        {"balance", bench::measureBalance},
        {"drags", bench::measureKeyDrag},
        {"drags", bench::measureHoleDrag}};
    QJsonObject json;
    for (const auto &[name, measure] : parts) {
        for (const auto &[key, description, value] :
             parser.isSet("only") && parser.value("only") != name ? bench::Measurements() : measure()) {
            json[key] = value;
            if (!parser.isSet("json"))
                std::cout << QString("%1  %2\n").arg(value, 10, 'f', 2).arg(description).toStdString() << std::flush;
        }
    }
    if (parser.isSet("json"))
        std::cout << QJsonDocument(json).toJson().toStdString();
    return 0;
}
