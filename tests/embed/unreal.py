"""Just enough of a stand-in for Unreal's Python module to walk the import script through its steps.

It fails silently where Unreal is known to. It shows that the script notices, not that Unreal accepts the calls.
The game that it plays is described by stand-in.json beside it, and every save is printed.
"""

import bisect
import copy
import json
import pathlib
import types
from typing import Any, Dict, List, Tuple

GAME = json.loads(pathlib.Path(__file__).with_name("stand-in.json").read_text(encoding="utf-8"))

log = log_error = print
CSVImportType = types.SimpleNamespace(ECSV_CURVE_FLOAT="curve", ECSV_CURVE_VECTOR="curve", ECSV_DATA_TABLE="table")


class Struct:
    """A struct is known only by the text that was imported into it."""

    text = ""

    def import_text(self, text: str) -> bool:
        self.text = text
        return True

    def export_text(self) -> str:
        return self.text

    def copy(self) -> "Struct":
        return copy.copy(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Struct) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


class GameplayTag(Struct):
    def import_text(self, text: str) -> bool:
        """A tag that is not registered becomes None."""
        name = json.loads(text[len("(TagName="):-1])
        return super().import_text(text if name in GAME["tags"] else '(TagName="None")')


class Asset:
    def __init__(self, path: str) -> None:
        self.path = path
        self.data: Dict[Struct, Struct] = {}
        self.is_dirty = False

    def get_editor_property(self, name: str) -> Any:
        """A map comes back as a live reference."""
        return getattr(self, name)

    def set_editor_property(self, name: str, value: Any) -> None:
        self.is_dirty |= value != getattr(self, name)
        setattr(self, name, value)


class Curve(Asset):
    def __init__(self, path: str, csv: str) -> None:
        super().__init__(path)
        self.rows = [[float(cell) for cell in line.split(",")] for line in csv.splitlines()]
        self.times = [row[0] for row in self.rows]

    def get_time_range(self) -> Tuple[float, float]:
        return self.times[0], self.times[-1]

    def get_vector_value(self, time: float) -> Any:
        after = min(max(bisect.bisect(self.times, time), 1), len(self.rows) - 1)
        a, b = self.rows[after - 1], self.rows[after]
        _, x, y, z = (p + (q - p) * (time - a[0]) / (b[0] - a[0]) for p, q in zip(a, b))
        return types.SimpleNamespace(x=x, y=y, z=z)


class CSVImportFactory:
    suffix = ".csv"

    def __init__(self) -> None:
        self.automated_import_settings = types.SimpleNamespace()


class ReimportDataTableFactory(CSVImportFactory):
    suffix = ".json"


class AssetImportTask(types.SimpleNamespace):
    imported_object_paths: List[str] = []


def data_asset(path: str, tag: str) -> Asset:
    key = GameplayTag()
    key.import_text("(TagName=%s)" % json.dumps(tag))
    asset = Asset(path)
    asset.data[key] = Struct()
    return asset


assets: Dict[str, Asset] = {path: data_asset(path, tag) for path, tag in GAME["data_assets"].items()}
assets.update({path: Curve(path, csv) for path, csv in GAME["curves"].items()})
load_asset = assets.get


def save_loaded_asset(asset: Asset, only_if_is_dirty: bool = True) -> bool:
    if asset.path in GAME["read_only"]:
        return False
    if asset.is_dirty or not only_if_is_dirty:
        print("Saved", asset.path, *(tag.text + value.text for tag, value in asset.data.items()))
    return True


def import_asset_tasks(tasks: List[AssetImportTask]) -> None:
    """A factory passes over a file that is not of its kind."""
    for task in tasks:
        path = task.destination_path + "/" + task.destination_name
        if task.filename.endswith(task.factory.suffix) and path not in GAME["not_importable"]:
            is_curve = task.factory.automated_import_settings.import_type == "curve"
            assets[path] = Curve(path, pathlib.Path(task.filename).read_text()) if is_curve else Asset(path)
            task.imported_object_paths = [path]


EditorAssetLibrary = types.SimpleNamespace(does_asset_exist=assets.__contains__, save_loaded_asset=save_loaded_asset)
AssetToolsHelpers = types.SimpleNamespace(
    get_asset_tools=lambda: types.SimpleNamespace(import_asset_tasks=import_asset_tasks))


def __getattr__(name: str) -> Any:
    if not name.endswith("Row"):
        raise AttributeError(name)
    return types.SimpleNamespace(static_struct=lambda: name)
