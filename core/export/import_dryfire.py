"""Imports a Dryfire export into Unreal. Run it with Tools > Execute Python Script.

It reads import_dryfire.json beside it, so no name from the project is ever part of this code. Many of Unreal's calls
fail without raising an error, so every step checks its own result.
"""

import json
import os
from typing import Any, Callable, Dict, List

import unreal

HERE = os.path.dirname(os.path.abspath(__file__))

# Tolerances, as shares of a channel's largest value. A baked curve is only close to the one that it was made from.
EXACT = 1e-5
BAKED = 5e-3

Entry = Dict[str, Any]


def read_json(name: str) -> Any:
    with open(os.path.join(HERE, name), encoding="utf-8") as file:
        return json.load(file)


def quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def load(path: str) -> Any:
    return unreal.load_asset(path) if unreal.EditorAssetLibrary.does_asset_exist(path) else None


def save(asset: Any) -> None:
    # Editing a map does not mark its asset as changed, so the save must not depend on that mark.
    if not unreal.EditorAssetLibrary.save_loaded_asset(asset, False):
        raise RuntimeError("it could not be saved; check that its file is not read-only")


def run_import(entry: Entry, factory: Any) -> None:
    task = unreal.AssetImportTask()
    task.filename = os.path.join(HERE, entry["file"])
    task.destination_path, _, task.destination_name = entry["path"].rpartition("/")
    task.factory = factory
    task.automated = task.replace_existing = task.save = True
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    if not task.imported_object_paths:
        raise RuntimeError("Unreal imported nothing from " + entry["file"])
    save(load(entry["path"]))


def values_at(curve: Any, time: float, channels: int) -> List[float]:
    if channels == 1:
        return [curve.get_float_value(time)]
    vector = curve.get_vector_value(time)
    return [vector.x, vector.y, vector.z]


def matches(entry: Entry, share_of_peak: float) -> bool:
    curve = load(entry["path"])
    if curve is None:
        return False
    times, *channels = zip(*entry["samples"])
    # A pattern's length decides where it loops, even if its last keys change no value.
    if hasattr(curve, "get_time_range") and abs(curve.get_time_range()[1] - times[-1]) > 1e-4 * (1 + abs(times[-1])):
        return False
    tolerances = [share_of_peak * max(abs(value) for value in values) + 1e-6 for values in channels]
    return all(abs(found - wanted) <= tolerance
               for time, *expected in entry["samples"]
               for found, wanted, tolerance in zip(values_at(curve, time, len(channels)), expected, tolerances))


def import_curve(entry: Entry) -> None:
    # A curve that is already right keeps its tangents, which the CSV does not have.
    if matches(entry, EXACT):
        return
    types = unreal.CSVImportType
    is_float = len(entry["samples"][0]) == 2
    factory = unreal.CSVImportFactory()
    factory.automated_import_settings.import_type = types.ECSV_CURVE_FLOAT if is_float else types.ECSV_CURVE_VECTOR
    run_import(entry, factory)
    if not matches(entry, BAKED):
        raise RuntimeError("its values differ from Dryfire's")


def import_table(entry: Entry) -> None:
    row_type = getattr(unreal, entry["row_struct"], None)
    if row_type is None:
        raise RuntimeError("add DryfireRows.h to a game module and build it first")
    factory = unreal.ReimportDataTableFactory()
    factory.automated_import_settings.import_type = unreal.CSVImportType.ECSV_DATA_TABLE
    factory.automated_import_settings.import_row_struct = row_type.static_struct()
    run_import(entry, factory)


def registered_tag(name: str) -> Any:
    tag = unreal.GameplayTag()
    tag.import_text("(TagName=%s)" % quoted(name))
    if quoted(name).lower() not in tag.export_text().lower():
        raise RuntimeError("the gameplay tag %s is not registered; add it in the Project Settings" % name)
    return tag


def fill_data_asset(entry: Entry) -> None:
    asset = load(entry["path"])
    data = asset.get_editor_property("data") if asset else None
    if not data:
        raise RuntimeError("it is missing, or has no entry to copy the type of")
    example = next(iter(data.values()))
    # The map is the asset's own, so it is changed only once every row has been made.
    rows = []
    for row in read_json(entry["file"]):
        name = row.pop("Name")
        if name in entry["tags"]:
            tag = registered_tag(entry["tags"][name])
            value = (data[tag] if tag in data else example).copy()
            if value.import_text("(%s)" % ",".join("%s=%s" % (key, quoted(row[key])) for key in row)) is False:
                raise RuntimeError("Unreal did not accept the fields of " + name)
            rows.append((tag, value))
    for tag, value in rows:
        data[tag] = value
    asset.set_editor_property("data", data)
    save(asset)


def count_done(step: Callable[[Entry], None], entries: List[Entry]) -> int:
    done = 0
    for entry in entries:
        try:
            step(entry)
            done += 1
        except Exception as error:  # One failure should not hide the rest.
            unreal.log_error("Dryfire: %s: %s" % (entry["path"], error))
    return done


def main() -> None:
    manifest = read_json("import_dryfire.json")
    curves, tables, data_assets = manifest["curves"], manifest["tables"], manifest["data_assets"]
    done = count_done(import_curve, curves)
    if done == len(curves):
        done += count_done(fill_data_asset, data_assets)
    elif data_assets:
        unreal.log_error("Dryfire: The data assets were left alone, since not every curve was imported.")
    done += count_done(import_table, tables)
    steps = len(curves) + len(tables) + len(data_assets)
    if done < steps:
        unreal.log_error("Dryfire: The import failed. Only %d of %d steps were done." % (done, steps))
        raise SystemExit(1)
    unreal.log("Dryfire: %d of %d steps done." % (done, steps))


main()
