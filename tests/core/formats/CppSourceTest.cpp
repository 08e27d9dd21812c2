#include "core/unreal/source/CppSource.h"

#include "core/discovery/weapons/NumberUses.h"
#include "tests/support/core/Testing.h"

#include <algorithm>

namespace dryfire {

class CppSourceTest : public QObject
{
    Q_OBJECT

    static unreal::CppSource sourceOf(const char *text)
    {
        unreal::CppSource source;
        source.addText(text, "Gun.h");
        return source;
    }

    static double numberOf(const unreal::CppSource &source, const std::string &type, const std::string &path)
    {
        return source.defaultOf(source.findClass(type), path).value_or(unreal::CppDefault()).number.value_or(-1);
    }

private slots:
    void defaultsComeFromInitialisersAndConstructorsOnly()
    {
        const unreal::CppSource source = sourceOf(R"(
            constexpr float Minute = 60.f;
            USTRUCT() struct FStats { GENERATED_BODY()
                UPROPERTY(EditAnywhere) int32 Clip;
                UPROPERTY(EditAnywhere) float Delay = 0.2f;
                FStats() { Clip = 20; } };
            UCLASS() class GAME_API AGun : public AActor { GENERATED_BODY()
                UPROPERTY(EditDefaultsOnly) float Damage{12.5f}; // Damage = 99;
                UPROPERTY(EditDefaultsOnly) FStats Stats;
                UPROPERTY(VisibleAnywhere) float Range;
                float Heat;
                float Luck; };
            UCLASS() class ARifle : public AGun { GENERATED_BODY() };
            AGun::AGun() : Range(2 * 500) { /* Heat = 3; */ Luck = FMath::FRand(); }
            void AGun::Upgrade() { Damage = 50; }
            ARifle::ARifle() { Stats.Delay = Minute / 480; })");
        QCOMPARE(numberOf(source, "Rifle", "Damage"), 12.5);
        QCOMPARE(numberOf(source, "Rifle", "Stats/Clip"), 20.0);
        QCOMPARE(numberOf(source, "Gun", "Stats/Delay"), 0.2);
        QCOMPARE(numberOf(source, "Rifle", "Stats/Delay"), 0.125);
        QCOMPARE(numberOf(source, "Gun", "Range"), 1000.0);
        QCOMPARE(numberOf(source, "Gun", "Heat"), 0.0);
        QCOMPARE(numberOf(source, "Gun", "Luck"), -1.0);
        QVERIFY(source.findMember(source.findClass("Rifle"), "Damage")->isEditable);
        QVERIFY(!source.findMember(source.findClass("Rifle"), "Range")->isEditable);
    }

    void anAssignmentCountsOnlyForTheComponentThatItNames()
    {
        const unreal::CppSource source =
            sourceOf("UCLASS() class ARocket : public AActor { USphereComponent *Collision; USphereComponent *Blast; };"
                     "ARocket::ARocket() { Collision = CreateDefaultSubobject<USphereComponent>(TEXT(\"Ball\"));"
                     "Blast = CreateDefaultSubobject<USphereComponent>(\"Area\"); Blast->InitSphereRadius(400.f); }");
        QVERIFY(!source.defaultOfComponent(source.findClass("Rocket"), "Ball", "SphereRadius"));
        QCOMPARE(source.defaultOfComponent(source.findClass("Rocket"), "Area", "SphereRadius")->number, 400.0);
    }

    void aNumberIsFollowedThroughArithmeticAndCalls()
    {
        NumberUses uses;
        uses.add(sourceOf(R"(class AGun { float Rate; float Wait; };
            void AGun::BeginPlay() { Wait = 60.f / Rate; }
            void AGun::Fire() { Arm(Wait * 2); }
            void AGun::Arm(float Seconds) { GetWorldTimerManager().SetTimer(Handle, this, &AGun::Fire, Seconds, true); })")
                     .flows());
        const std::vector<Use> found = uses.ofVariable("Rate", {"AGun"});
        const auto timer = std::ranges::find(found, "SetTimer.#3", [](const Use &use) { return use.end.name; });
        QVERIFY(timer != found.end() && timer->scaling.isReciprocal && timer->scaling.isExact);
        QCOMPARE(timer->scaling.factor, 120.0);
        QVERIFY(uses.ofVariable("Rate", {"ATurret"}).empty());
    }
};

REGISTER_TEST(CppSourceTest)

} // namespace dryfire

#include "CppSourceTest.moc"
