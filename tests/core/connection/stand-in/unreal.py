"""A stand-in for the part of Unreal's Python module that Dryfire's helper uses. It is not Unreal.

It follows the published signatures of Unreal 5.5, refuses arguments of other types, and fails where the engine's source
does. A loaded package holds its file and keeps the values that it was loaded with, which dryfire-cli reads for it.
"""

from __future__ import annotations

import enum
import json
import math
import os
import pathlib
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import weakref
from typing import IO, Any, Callable, Optional, TypeVar

T = TypeVar("T")
InPlay = TypeVar("InPlay", bound="Object")

GAME = pathlib.Path(os.environ["STAND_IN_GAME"])
HOME = pathlib.Path(os.environ["STAND_IN_HOME"])
# The test's settings, which editor.py reads again before each tick.
state: dict[str, Any] = {}
callbacks: list[Callable[[float], object]] = []
tickers: list[Callable[[float], bool]] = []
packages: dict[str, Package] = {}
play_objects: weakref.WeakSet[Object] = weakref.WeakSet()
# The time, the pitch, the yaw and the trigger of this frame, while Play is running.
frame: Optional[list[float]] = None
# It stands still while a dialog is open, although the callbacks go on.
frame_count = 0
undrawn_camera: list[int] = []


def call(name: str, *details: object) -> None:
    with (HOME / "calls.txt").open("a", encoding="utf-8") as log:
        print(name, *details, file=log)
    if state.get("crash_in") == name:
        os._exit(3)
    if state.get("hang_in") == name:
        time.sleep(60)


def require(kind: type, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(f"Failed to convert {values!r} to {kind.__name__}")


def run_dryfire(*arguments: object) -> Any:
    run = subprocess.run([os.environ["STAND_IN_CLI"], "--json", *map(str, arguments)], capture_output=True)
    return json.loads(run.stdout) if run.returncode == 0 else None


class Text:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


class Properties:
    def __init__(self, **properties: Any) -> None:
        self.properties = properties

    def get_editor_property(self, name: str) -> Any:
        if name not in self.properties:
            raise Exception(f"Failed to find property '{name}'")
        return self.properties[name]

    def set_editor_property(self, name: str, value: object) -> None:
        self.get_editor_property(name)
        self.properties[name] = value


class GameplayTag(Properties):
    pass


class Key(Properties):
    def __init__(self) -> None:
        super().__init__(key_name="None")


class Map(dict[Any, Any]):
    pass


class Array(list[Any]):
    pass


class FixedArray(list[Any]):
    pass


class Vector:
    def __init__(self, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.x, self.y, self.z = float(x), float(y), float(z)

    def to_tuple(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z

    def distance(self, v2: Vector) -> float:
        return math.dist(self.to_tuple(), v2.to_tuple())


class Rotator:
    def __init__(self, roll: float = 0, pitch: float = 0, yaw: float = 0) -> None:
        self.roll, self.pitch, self.yaw = roll, pitch, yaw


class Object(Properties):
    def __init__(self, name: str, outermost: Optional[Package] = None) -> None:
        super().__init__()
        self.name = name
        self.outermost = outermost
        self.parts: dict[str, Object] = {}

    def get_name(self) -> str:
        return self.name

    def get_outermost(self) -> Package:
        assert self.outermost is not None
        return self.outermost


class Package(Object):
    held: Optional[IO[bytes]] = None

    def load(self) -> None:
        self.release()
        file = file_of(self.name)
        self.held = file.open("rb")
        if sys.platform != "win32":
            import fcntl
            fcntl.flock(self.held, fcntl.LOCK_SH)
        self.copy = shutil.copy(file, tempfile.mkdtemp(dir=HOME))
        self.asset = asset_of(self)

    def release(self) -> None:
        if self.held:
            self.held.close()


class CurveAsset(Object):
    def values(self, time: float) -> list[float]:
        found = run_dryfire("curve", self.get_outermost().copy, f"--at={float(time)!r}")["values"][0]
        return [value + state.get("misreads_by", 0) for value in found]


class CurveFloat(CurveAsset):
    def get_float_value(self, time: float) -> float:
        return self.values(time)[0]


class CurveVector(CurveAsset):
    def get_vector_value(self, time: float) -> Vector:
        return Vector(*self.values(time))


class CurveTable(Object):
    pass


class DataTable(Object):
    pass


class Class(Object):
    def __init__(self, default_object: Object) -> None:
        super().__init__(default_object.name.removeprefix("Default__"))
        self.default_object = default_object


class Blueprint(Object):
    defaults: dict[str, Any]

    def get_outer(self) -> Object:
        return self.get_outermost()

    def generated_class(self) -> Class:
        default_object = Object("Default__" + self.name, self.outermost)
        default_object.properties = self.defaults
        generated = Class(default_object)
        for name, part in self.parts.items():
            if name in ("CollisionCylinder", "CharMoveComp"):
                default_object.parts[name] = part
            else:
                generated.parts[name + "_GEN_VARIABLE"] = part
        return generated


class World(Object):
    pass


class Actor(Object):
    def get_actor_label(self, create_if_none: bool = True) -> str:
        return self.name

    def get_actor_location(self) -> Vector:
        return Vector()


class PlayerController(Actor):
    def get_control_rotation(self) -> Rotator:
        assert frame is not None
        return Rotator(0, frame[1] % 360, frame[2] % 360)

    def is_local_player_controller(self) -> bool:
        return not state.get("has_dedicated_server")

    def is_input_key_down(self, key: Key) -> bool:
        require(Key, key)
        return frame is not None and bool(frame[3]) and key.get_editor_property("key_name") == "LeftMouseButton"


def file_of(package: str) -> pathlib.Path:
    return GAME / "Content" / (package.removeprefix("/Game/") + ".uasset")


def store(properties: dict[str, Any], step: str, value: float) -> None:
    """A step such as Spread[1] comes after Spread, and makes a C++ array of it."""
    name, is_item, _ = step.partition("[")
    if is_item and not isinstance(properties[name], FixedArray):
        properties[name] = FixedArray([properties[name]])
    if is_item:
        properties[name].append(value)
    else:
        properties[name] = value


def asset_of(package: Package) -> Object:
    """The prefix of its name stands in for an asset's class, and a dot in a name for a map of gameplay tags."""
    name = package.name.rpartition("/")[2]
    curve = run_dryfire("curve", package.copy, "--at=0")
    if curve:
        return (CurveFloat if len(curve["values"][0]) == 1 else CurveVector)(name, package)
    asset = {"DT": DataTable, "CT": CurveTable, "DA": Object}.get(name.partition("_")[0], Blueprint)(name, package)
    for number in run_dryfire("numbers", GAME)["numbers"]:
        if number["package"] != package.name:
            continue
        part = number["part"]
        holder: Any = asset.parts.setdefault(part, Object(part, package)) if part else asset
        steps = number["property"].split("/")
        for step, following in zip(steps, steps[1:]):
            if isinstance(holder, Map):
                tag = next((key for key in holder if key.properties["tag_name"] == step), GameplayTag(tag_name=step))
                holder = holder.setdefault(tag, Properties())
            else:
                holder = holder.properties.setdefault(step, Map() if "." in following else Properties())
        if not isinstance(holder, Map):
            store(holder.properties, steps[-1], number["value"] + state.get("misreads_by", 0))
    if isinstance(asset, Blueprint):
        asset.defaults, asset.properties = asset.properties, {}
    return asset


def find_package(name: str) -> Optional[Package]:
    require(str, name)
    return packages.get(name)


def load_asset(name: str) -> Any:
    call("load_asset", name)
    if name not in packages and file_of(name).exists():
        packages.setdefault(name, Package(name)).load()
    return packages[name].asset if name in packages else None


def find_object(outer: Optional[Object], name: str) -> Any:
    return outer.parts.get(name) if outer else None


def get_default_object(type: Class) -> Any:
    require(Class, type)
    return type.default_object


def log_warning(arg: Any) -> None:
    call("log_warning", arg)


def register_slate_post_tick_callback(callable: Callable[[float], object]) -> object:
    callbacks.append(callable)
    return callable


def register_ticker_callback(callable: Callable[[float], bool], delay: float = 0.0) -> object:
    tickers.append(callable)
    return callable


def ObjectIterator(type: type[Blueprint]) -> list[Blueprint]:
    return [package.asset for package in packages.values() if isinstance(package.asset, type)]


class MathLibrary:
    @classmethod
    def class_is_child_of(cls, test_class: Class, parent_class: Class) -> bool:
        require(Class, test_class, parent_class)
        return parent_class.name in (test_class.name, state.get("parents", {}).get(test_class.name))


def get_editor_subsystem(subsystem: type[T]) -> T:
    assert subsystem in (LevelEditorSubsystem, UnrealEditorSubsystem, EditorActorSubsystem)
    return subsystem()


class ReloadPackagesInteractionMode(enum.Enum):
    INTERACTIVE = 0
    ASSUME_POSITIVE = 1
    ASSUME_NEGATIVE = 2


class DrawDebugTrace(enum.Enum):
    NONE = 0


class EvaluateCurveTableResult(enum.Enum):
    ROW_FOUND = 0
    ROW_NOT_FOUND = 1


class EditorLoadingAndSavingUtils:
    """editor.py takes fully_load_packages away, unless the test asks for a late version."""

    @classmethod
    def get_dirty_content_packages(cls) -> list[Package]:
        call("get_dirty_content_packages")
        return [Package(name) for name in state.get("unsaved", [])]

    @classmethod
    def fully_load_packages(cls, packages_to_load: list[Package]) -> None:
        require(Package, *packages_to_load)
        call("fully_load_packages")
        for package in packages_to_load:
            package.release()

    @classmethod
    def unload_packages(cls, packages_to_unload: list[Package]) -> tuple[bool, Text]:
        require(Package, *packages_to_unload)
        call("unload_packages")
        if "unload_error" in state:
            return False, Text(state["unload_error"])
        assert not state.get("shows_dialog"), "This would collect garbage under the dialog."
        # Python's own references keep the packages alive.
        for package in [] if state.get("keeps_holding") else packages_to_unload:
            package.release()
        return True, Text()

    @classmethod
    def reload_packages(
        cls, packages_to_reload: list[Package],
        interaction_mode: ReloadPackagesInteractionMode = ReloadPackagesInteractionMode.INTERACTIVE
    ) -> tuple[bool, Text]:
        require(Package, *packages_to_reload)
        call("reload_packages", *(package.name for package in packages_to_reload))
        assert interaction_mode == ReloadPackagesInteractionMode.ASSUME_NEGATIVE, "This would wait on a dialog."
        for callback in callbacks:
            callback(0.0)
        if "reload_error" in state:
            return True, Text(state["reload_error"])
        for package in packages_to_reload:
            package.load()
        return True, Text()


class SourceControlState:
    def __init__(self, file: str) -> None:
        settings = state["source_control"]
        self.is_valid: bool = settings.get("is_reachable", True)
        self.checked_out_other: str = settings.get("held_by", "")
        self.is_checked_out_other = bool(self.checked_out_other)
        self.is_source_controlled = True
        self.is_added = False
        self.is_current: bool = settings.get("is_current", True)
        is_locked = self.is_checked_out_other and settings.get("is_exclusive", True)
        self.is_checked_out = bool(os.stat(file).st_mode & stat.S_IWUSR) and not is_locked
        self.can_check_out = not os.stat(file).st_mode & stat.S_IWUSR and not is_locked


class SourceControl:
    @classmethod
    def is_enabled(cls) -> bool:
        return "source_control" in state

    @classmethod
    def query_file_state(cls, file: str, silent: bool = False) -> SourceControlState:
        require(str, file)
        return SourceControlState(file)

    @classmethod
    def check_out_file(cls, file: str, silent: bool = False) -> bool:
        require(str, file)
        call("check_out_file", os.path.basename(file))
        if not state["source_control"].get("refuses"):
            os.chmod(file, 0o644)
        return not state["source_control"].get("refuses")

    @classmethod
    def mark_file_for_add(cls, file: str, silent: bool = False) -> bool:
        require(str, file)
        call("mark_file_for_add", os.path.basename(file))
        return True

    @classmethod
    def last_error_msg(cls) -> Text:
        return Text("The server said no.")


class AssetRegistry:
    def scan_files_synchronous(self, file_paths: list[str], force_rescan: bool = False) -> None:
        require(str, *file_paths)
        call("scan_files_synchronous")


class AssetRegistryHelpers:
    @classmethod
    def get_asset_registry(cls) -> AssetRegistry:
        return AssetRegistry()


class DataTableFunctionLibrary:
    @classmethod
    def get_data_table_row_names(cls, table: DataTable) -> list[str]:
        require(DataTable, table)
        return list(table.parts)

    @classmethod
    def get_data_table_column_as_string(cls, data_table: DataTable, property_name: str) -> list[str]:
        return [f"{row.get_editor_property(property_name):.6f}" for row in data_table.parts.values()]

    @classmethod
    def evaluate_curve_table_row(cls, curve_table: CurveTable, row_name: str, xy: float,
                                 context_string: str) -> tuple[EvaluateCurveTableResult, float]:
        require(CurveTable, curve_table)
        if row_name not in state.get("flat_rows", {}):
            return EvaluateCurveTableResult.ROW_NOT_FOUND, 0.0
        return EvaluateCurveTableResult.ROW_FOUND, state["flat_rows"][row_name]


class LevelEditorSubsystem:
    def is_in_play_in_editor(self) -> bool:
        return frame is not None or bool(state.get("is_playing"))

    def editor_invalidate_viewports(self) -> None:
        call("camera", *undrawn_camera)


class UnrealEditorSubsystem:
    def get_editor_world(self) -> Optional[World]:
        is_playing = LevelEditorSubsystem().is_in_play_in_editor()
        return None if is_playing else World("World", Package(state.get("map", "/Temp/Untitled")))

    def get_game_world(self) -> Optional[World]:
        state["is_watched"] = True
        return None if frame is None else in_play(World("World"))

    def set_level_viewport_camera_info(self, camera_location: Vector, camera_rotation: Rotator) -> None:
        require(Vector, camera_location)
        angles = camera_rotation.pitch, camera_rotation.yaw, camera_rotation.roll
        undrawn_camera[:] = (round(number) for number in camera_location.to_tuple() + angles)


class EditorActorSubsystem:
    def get_all_level_actors(self) -> list[Actor]:
        return [Actor(name) for name in state.get("boxes", {})]

    def set_selected_level_actors(self, actors_to_select: list[Actor]) -> None:
        require(Actor, *actors_to_select)
        call("select", *(actor.name for actor in actors_to_select))


def in_play(made: InPlay) -> InPlay:
    play_objects.add(made)
    return made


class GameplayStatics:
    @classmethod
    def get_player_controller(cls, world_context_object: Object, player_index: int) -> Optional[PlayerController]:
        require(World, world_context_object)
        return in_play(PlayerController("Controller")) if player_index == 0 else None

    @classmethod
    def get_time_seconds(cls, world_context_object: Object) -> float:
        assert frame is not None
        return frame[0]


class HitResult:
    def __init__(self, distance: float, actor: Actor) -> None:
        self.fields = (True, False, 0.0, distance, Vector(), Vector(), Vector(), Vector(), None, actor)

    def to_tuple(self) -> tuple[Any, ...]:
        return self.fields


def entry_into(box: list[float], start: Vector, end: Vector) -> float:
    """The share of a line that lies before a box, which is given by its lowest and its highest corner."""
    first, last = 0.0, 1.0
    for low, high, a, b in zip(box[:3], box[3:], start.to_tuple(), end.to_tuple()):
        near, far = sorted((side - a) / (b - a or 1e-12) for side in (low, high))
        first, last = max(first, near), min(last, far)
    return first if first <= last else math.inf


class SystemLibrary:
    @classmethod
    def get_frame_count(cls) -> int:
        return frame_count

    @classmethod
    def get_command_line(cls) -> str:
        return str(state.get("command_line", ""))

    @classmethod
    def line_trace_single_by_profile(cls, world_context_object: Object, start: Vector, end: Vector, profile_name: str,
                                     trace_complex: bool, actors_to_ignore: list[Actor],
                                     draw_debug_type: DrawDebugTrace) -> Optional[HitResult]:
        require(World, world_context_object)
        require(Vector, start, end)
        require(DrawDebugTrace, draw_debug_type)
        share, name = min((entry_into(box, start, end), name) for name, box in state["boxes"].items())
        return HitResult(share * start.distance(end), Actor(name)) if share <= 1 else None


class Paths:
    @classmethod
    def project_dir(cls) -> str:
        return os.path.relpath(GAME) + "/"

    @classmethod
    def convert_relative_path_to_full(cls, path: str, base_path: str = "") -> str:
        return os.path.abspath(path) + "/"
