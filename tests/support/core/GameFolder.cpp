#include "tests/support/core/GameFolder.h"

#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"
#include "tests/support/core/UassetBuilder.h"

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

} // namespace dryfire::test
