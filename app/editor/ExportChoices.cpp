#include "app/editor/ExportChoices.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/RecoilAssets.h"
#include "widgets/document/LevelSession.h"

#include <QSettings>

namespace dryfire {

namespace {

QString choicesKey(const QString &projectPath)
{
    return "exports/" + toQString(fingerprintOf(projectPath.toUtf8())).left(16);
}

} // namespace

ExportChoices ExportChoices::recall(const QString &projectPath)
{
    const QSettings settings;
    return {settings.value(choicesKey(projectPath) + "/folder").toString(),
            settings.value(choicesKey(projectPath) + "/uassets", true).toBool(),
            settings.value(choicesKey(projectPath) + "/weapons").toStringList()};
}

void ExportChoices::remember(const QString &projectPath) const
{
    QSettings settings;
    settings.setValue(choicesKey(projectPath) + "/folder", folder);
    settings.setValue(choicesKey(projectPath) + "/uassets", writesUassets);
    settings.setValue(choicesKey(projectPath) + "/weapons", weapons);
}

bool hasUassetCurves(const Project &project)
{
    return std::ranges::any_of(project.all<CurveAsset>(),
                               [](const CurveAsset *curve) { return curve->sourceFile.ends_with(".uasset"); });
}

Result<ExportPlan> planExportOf(const LevelSession &level, const ExportChoices &choices)
{
    const Project &project = level.scene().project;
    ExportOptions options{level.files()};
    if (choices.writesUassets && hasUassetCurves(project))
        options.uassets = UassetSource();
    for (const QString &name : choices.weapons) {
        const auto *weapon = project.findNamed<Weapon>(name.toStdString());
        if (!weapon)
            return failure(
                {{}, name.toStdString(), "The project no longer has this weapon.", "Choose again in File > Export."});
        options.weapons.insert(weapon->id);
    }
    return planExport(project, options);
}

} // namespace dryfire
