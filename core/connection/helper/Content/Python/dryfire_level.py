"""Traces through the open map, and moves the camera in it. Nothing here loads or changes a map."""

import unreal

from dryfire_common import Json, Refusal, refuse_during_play


def open_world(package: str) -> unreal.World:
    refuse_during_play()
    world = unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).get_editor_world()
    name = "no map" if world is None else world.get_outermost().get_name()
    if world is None or name.lower() != package.lower():
        raise Refusal(f"Unreal has {name} open.", f"Open {package} there, and try again.")
    return world


def trace(request: Json) -> Json:
    world = open_world(request["map"])
    hits = []
    for start, end in request["lines"]:
        hit = unreal.SystemLibrary.line_trace_single_by_profile(
            world, unreal.Vector(*start), unreal.Vector(*end), "Pawn", False, [], unreal.DrawDebugTrace.NONE)
        fields = None if hit is None else hit.to_tuple()
        hits.append(fields and {"distance": fields[3], "actor": fields[9].get_actor_label() if fields[9] else ""})
    return {"hits": hits}


def show(request: Json) -> Json:
    open_world(request["map"])
    unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).set_level_viewport_camera_info(
        unreal.Vector(*request["eye"]), unreal.Rotator(roll=0.0, pitch=request["pitch"], yaw=request["yaw"]))
    subsystem = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
    named = [actor for actor in subsystem.get_all_level_actors()
             if request["actor"] in (actor.get_actor_label(), actor.get_name())]
    # Labels need not be unique, so the nearest is taken.
    named.sort(key=lambda actor: actor.get_actor_location().distance(unreal.Vector(*request["eye"])))
    if named:
        subsystem.set_selected_level_actors(named[:1])
    # A viewport that is not realtime would go on showing the old picture.
    unreal.get_editor_subsystem(unreal.LevelEditorSubsystem).editor_invalidate_viewports()
    return {"selected": bool(named)}
