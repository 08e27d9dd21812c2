#include "core/unreal/map/Pawn.h"

#include "core/unreal/objects/Declarations.h"

#include <ranges>

namespace dryfire::unreal {

namespace {

Object defaultsOf(const Object &object)
{
    return object && object.className().ends_with("GeneratedClass") ? object.defaultObject() : object;
}

/// A game mode's constructor finds its pawn by the Blueprint's path.
Object pawnNamedInCpp(PackageStore &store, const CppClass *gameMode)
{
    for (const CppClass *each : store.game().source().lineageOf(gameMode)) {
        for (const std::string &path : each->packagesNamed) {
            const LoadedPackage *package = store.load(path);
            if (const Object asset = package ? package->mainObject() : Object();
                asset && asset.part("CollisionCylinder"))
                return asset;
        }
    }
    return {};
}

} // namespace

Object pawnOf(MapDraft &draft, const Object &worldSettings)
{
    for (const std::string &path : draft.conventions.pawnPaths) {
        Object reached = worldSettings;
        for (const auto step : std::views::split(path, '/'))
            reached = defaultsOf(reached.member(std::string(step.begin(), step.end())).object());
        if (reached)
            return reached;
    }
    const GameFolder &game = draft.store.game();
    const Member own = worldSettings.member("DefaultGameMode");
    TopLevelName mode = game.redirects().object(draft.config.gameMode);
    if (const auto *reference = own.referredPackage().empty() ? nullptr : own.layers().front().value->as<ObjectRef>())
        mode = {own.referredPackage(), own.layers().front().owner.package().package.nameOf(*reference).text()};
    if (mode.package.starts_with("/Script/"))
        return mode.package == "/Script/Engine" ? Object()
                                                : pawnNamedInCpp(draft.store, game.source().findClass(mode.name));
    const LoadedPackage *package = draft.store.load(mode.package);
    const Object defaults = package ? package->mainObject() : Object();
    if (!defaults)
        return {};
    const Member pawn = defaults.member("DefaultPawnClass");
    return pawn.isStored() ? pawn.object() : pawnNamedInCpp(draft.store, cppClassOf(defaults));
}

} // namespace dryfire::unreal
