#include "app/editor/GameExchange.h"
#include "app/editor/MainWindow.h"
#include "app/editor/ProjectFiles.h"
#include "app/editor/Recovery.h"
#include "app/editor/StartScreen.h"
#include "core/files/Console.h"
#include "core/files/Runtime.h"
#include "core/formats/FileKinds.h"
#include "widgets/common/Pictures.h"
#include "widgets/common/Theme.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTextDocument>
#include <QTimer>

#include <iostream>

namespace dryfire {
namespace {

int refuse(const std::string &message)
{
    constexpr int exitBadInput = 2;
    if (const Console console; console.isSeen())
        std::cerr << "error: " << message << '\n';
    else
        QMessageBox::critical(nullptr, {},
                              Qt::convertFromPlainText(QString::fromStdString(message), Qt::WhiteSpaceNormal));
    return exitBadInput;
}

int saveScreenshot(MainWindow &window, const QString &path)
{
    window.level().readMissingFiles();
    QTimer::singleShot(0, &window, [&] {
        window.balance().finish();
        const Result<> saved = savePicture(window.picture(), path);
        QApplication::exit(saved ? 0 : refuse(saved.error().message()));
    });
    return QApplication::exec();
}

/// Explorer passes whatever is dropped on the program's icon, so this may be a folder too.
bool isPartOfGame(const QString &path)
{
    const FileKind kind = fileKindOf(path);
    return kind == FileKind::UnrealProject || kind == FileKind::Map || kind == FileKind::Asset || kind == FileKind::Mesh
        || QFileInfo(path).isDir();
}

int runEditor()
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Tune a shooter's mechanics without launching the game.");
    parser.addPositionalArgument("project",
                                 "A .dryfire file, a game's folder, .uproject, .umap or .uasset, or a level's mesh; by "
                                 "default the built-in example.",
                                 "[PROJECT]");
    const QCommandLineOption workspace(
        "workspace", "Start in this workspace: recoil, bounce, climb, squad, balance or audit.", "NAME", "recoil");
    const QCommandLineOption screenshot("screenshot", "Save a picture of the whole window and exit.", "FILE");
    parser.addOptions({workspace, screenshot});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText().toStdString() + " Run with --help for the options.");
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    const QStringList projects = parser.positionalArguments();
    if (projects.size() > 1)
        return refuse("Only one project can be open. Name one.");

    Document document;
    MainWindow window(document);
    if (!window.showWorkspace(parser.value(workspace)))
        return refuse("There is no workspace named \"" + parser.value(workspace).toStdString()
                      + "\". Run with --help for the names.");
    if (projects.isEmpty())
        window.files().openExample();

    const bool isGame = !projects.isEmpty() && isPartOfGame(projects.front());
    // Opening a game selects one of its assets, which may change the workspace.
    const auto showAskedWorkspace = [&] {
        if (parser.isSet(workspace))
            window.showWorkspace(parser.value(workspace));
    };
    if (parser.isSet(screenshot)) {
        // Nobody is there to close a message box, so errors go to the console.
        if (const Result<> opened = projects.isEmpty() || isGame ? Result<>() : document.open(projects.front());
            !opened)
            return refuse(opened.error().message());
        window.show();
        if (const Result<> imported = isGame ? window.exchange().tryImport(projects) : Result<>(); !imported)
            return refuse(imported.error().message());
        showAskedWorkspace();
        return saveScreenshot(window, parser.value(screenshot));
    }
    window.restoreLayout();
    window.show();
    if (isGame)
        window.exchange().importPaths(projects);
    else if (!projects.isEmpty())
        window.files().open(projects.front());
    else if (!parser.isSet(workspace))
        new StartScreen(window);
    showAskedWorkspace();
    Recovery recovery(document, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                      &window);
    recovery.offerLeftovers();
    return QApplication::exec();
}

} // namespace
} // namespace dryfire

int main(int argc, char **argv)
{
    dryfire::prepareRuntime();
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Dryfire");
    QApplication::setApplicationName("Dryfire");
    QApplication::setApplicationVersion(DRYFIRE_VERSION);
    dryfire::theme::apply(application);
    return dryfire::runEditor();
}
