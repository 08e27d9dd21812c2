#include "tests/support/core/GameFolder.h"

#include "core/sync/GameStatus.h"
#include "core/sync/bindings/DataAssetWriter.h"
#include "core/unreal/curves/CurvePackage.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

#include <QDirIterator>

namespace dryfire::test {

QString writeGameFolder(const QString &parent)
{
    const QString content = parent + "/Content";
    const QString pattern = "/Game/Curves/CV_Test";
    const QString kick = "/Game/Curves/Kick_1";
    writeBytes(content + "/Curves/CV_Test.uasset",
               UassetBuilder({}, pattern).curveVector({{linearCurve({{0, 0.4}, {1, 0.5}, {2, 0.6}})}}));
    writeBytes(content + "/Curves/Kick_1.uasset", UassetBuilder({}, kick).curveVector(triangleKick()));
    writeBytes(content + "/T_Wall.uasset", UassetBuilder({}, "/Game/T_Wall").package("Texture2D", {}));

    UassetBuilder recoil({}, "/Game/DA_Recoil");
    const QByteArray curves =
        recoil.curveReference("PatternSequence", pattern) + recoil.curveReference("SingleRecoilCurve", kick);
    const QByteArray rifle = curves + recoil.floatProperty("SingleRecoilDuration", 0.5F)
        + recoil.floatProperty("RecoilOffsetResetTime", 0.2F) + recoil.intProperty("LoopStartOffset", 1)
        + recoil.intProperty("LoopEndOffset", 2);
    writeBytes(content + "/DA_Recoil.uasset", recoil.dataAsset({{"Weapon.Rifle", rifle}, {"Weapon.Pistol", curves}}));

    UassetBuilder punch({-9, 522, 1017}, "/Game/DA_Punch");
    const QByteArray bullet = punch.curveReference("ControlShakeCurve", kick) + punch.floatProperty("Duration", 0.3F)
        + punch.floatProperty("BaseMagnitude", 0.7F);
    writeBytes(content + "/DA_Punch.uasset", punch.dataAsset({{"Damage.Bullet", bullet}}));
    return content;
}

QString writeUnrealProject(const QString &parent)
{
    writeGameFolder(parent);
    writeBytes(parent + "/Config/DefaultGameplayTags.ini",
               "[/Script/GameplayTags.GameplayTagsSettings]\r\nImportTagsFromConfig=True\r\n"
               "+GameplayTagList=(Tag=\"Weapon.Rifle\",DevComment=\"\")\r\n");
    return writeBytes(parent + "/Game.uproject", R"({"FileVersion": 3, "EngineAssociation": "5.3"})");
}

FolderContent readFolder(const QString &folder)
{
    FolderContent content;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        content[QDir(folder).relativeFilePath(path)] = readBytes(path);
    }
    return content;
}

void writeFolder(const QString &folder, const FolderContent &content)
{
    QDir(folder).removeRecursively();
    for (auto file = content.begin(); file != content.end(); ++file)
        writeBytes(folder + "/" + file.key(), file.value());
}

void setKeyInGame(const QString &file, std::size_t key, float value)
{
    GameFile read = readGameFile(file).value();
    read.curve->curve.channels[0].keys.at(key).value = value;
    writeBytes(file, unreal::rewriteCurve(read.bytes, *read.curve));
}

void setFieldInGame(const QString &file, const std::string &weapon, const std::string &key, const GameValue &value)
{
    writeBytes(file,
               unreal::rewriteRows(readBytes(file), {{AssetKind::Weapon, weapon, GameValues{{key, value}}}}).bytes);
}

void setKey(Project &project, const std::string &curve, std::size_t key, float value)
{
    project.update<CurveAsset>(project.findNamed<CurveAsset>(curve)->id,
                               [&](CurveAsset &asset) { asset.curve.channels[0].keys.at(key).value = value; });
}

Project importedFrom(const QString &path)
{
    Project project;
    importInto(project, scanForImport({path}).value());
    return project;
}

QStringList filesOf(const ApplyPlan &plan)
{
    QStringList names;
    for (const PlannedFile &file : plan.files)
        names.push_back(QFileInfo(file.path).fileName());
    return names;
}

QString reasonsOf(const ApplyPlan &plan)
{
    QString reasons;
    for (const NotApplied &held : plan.notApplied)
        reasons += QString::fromStdString(held.asset.name + ": " + held.reason + "\n");
    return reasons;
}

GameChange LinkedProject::changeOf(const std::string &asset) const
{
    std::vector<GameChange> changes = statusOf(project, LinkedGame::of(project).value()).changes;
    std::erase_if(changes, [&](const GameChange &change) { return change.asset.name != asset; });
    return changes.at(0);
}

FolderContent LinkedProject::gameFiles() const
{
    FolderContent content = readFolder(root);
    content.removeIf([](FolderContent::iterator each) { return each.key().startsWith("Saved/"); });
    return content;
}

void LinkedProject::addWeapon(const std::string &name)
{
    CurveAsset pattern;
    pattern.name = "Pattern_" + name;
    pattern.curve.channels[0] = linearCurve({{0, 1}, {1, 2}});
    Weapon added = weapon();
    added.name = name;
    added.location = {};
    added.links.clear();
    added.asImported.reset();
    added.pattern = project.add(pattern);
    project.add(added);
}

QStringList LinkedProject::status() const
{
    const QStringList states{"same", "ours", "theirs", "both", "new", "missing", "local"};
    QStringList lines;
    for (const GameChange &change : statusOf(project, LinkedGame::of(project).value()).changes)
        lines.push_back(states[int(change.state)] + " " + QString::fromStdString(change.asset.name));
    lines.sort();
    return lines;
}

ImportReport LinkedProject::import(const ImportChoice &choice)
{
    return importInto(project, scanForImport({uproject}).value(), choice);
}

Result<ApplyPlan> LinkedProject::apply(const ApplyRequest &request, const Progress &progress)
{
    require(saveProject(project, {path}));
    const OpenedProject opened = openProject(path).value();
    const LinkedGame game = LinkedGame::of(opened.project).value();
    const ApplyPlan plan = planApply(opened.project, game, request);
    const Result<GameWrites> done = applyToGame(plan, opened, game, progress);
    project = loadProject(path).value();
    return done.map([&](const GameWrites &) { return plan; });
}

Result<> LinkedProject::restore(const Progress &progress, std::optional<int> backTo)
{
    require(saveProject(project, {path}));
    const OpenedProject opened = openProject(path).value();
    Result<> done =
        restoreGame(opened, LinkedGame::of(opened.project).value(), backTo, progress).map([](const GameWrites &) {});
    project = loadProject(path).value();
    return done;
}

} // namespace dryfire::test
