"""Imports a Dryfire export into Unreal. Run it with Tools > Execute Python Script.

It reads import_dryfire.json beside it, so no name from the project is ever part of this code.
"""

import json
import os

import unreal

HERE = os.path.dirname(os.path.abspath(__file__))


def read_json(name):
    with open(os.path.join(HERE, name), encoding="utf-8") as file:
        return json.load(file)


def load(path):
    return unreal.load_asset(path) if unreal.EditorAssetLibrary.does_asset_exist(path) else None


def run_import(entry, import_type, row_struct=None):
    factory = unreal.CSVImportFactory()
    factory.automated_import_settings.import_type = import_type
    if row_struct:
        factory.automated_import_settings.import_row_struct = row_struct
    task = unreal.AssetImportTask()
    task.filename = os.path.join(HERE, entry["file"])
    task.destination_path, _, task.destination_name = entry["path"].rpartition("/")
    task.factory = factory
    task.automated = task.replace_existing = task.save = True
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])


def matches(entry, share_of_peak):
    curve = load(entry["path"])
    if curve is None:
        return False
    tolerance = share_of_peak * max(abs(value) for _, *values in entry["samples"] for value in values) + 1e-6
    for time, *expected in entry["samples"]:
        if len(expected) == 1:
            found = [curve.get_float_value(time)]
        else:
            vector = curve.get_vector_value(time)
            found = [vector.x, vector.y, vector.z]
        if any(abs(a - b) > tolerance for a, b in zip(found, expected)):
            return False
    return True


def import_curve(entry):
    # A curve that is already right keeps its tangents, which the CSV does not have.
    if not matches(entry, 1e-5):
        is_float = len(entry["samples"][0]) == 2
        types = unreal.CSVImportType
        run_import(entry, types.ECSV_CURVE_FLOAT if is_float else types.ECSV_CURVE_VECTOR)
    if not matches(entry, 5e-3):
        raise RuntimeError("its values differ from Dryfire's")


def import_table(entry):
    row_type = getattr(unreal, entry["row_struct"], None)
    if row_type is None:
        raise RuntimeError("add DryfireRows.h to a game module and build it first")
    run_import(entry, unreal.CSVImportType.ECSV_DATA_TABLE, row_type.static_struct())


def fill_data_asset(entry):
    asset = load(entry["data_asset"])
    data = asset.get_editor_property("data") if asset else None
    if not data:
        raise RuntimeError(entry["data_asset"] + " is missing, or has no entry to copy the type of")
    example = next(iter(data.values()))
    for row in read_json(entry["file"]):
        tag = unreal.GameplayTag()
        tag.import_text("(TagName=%s)" % json.dumps(row.pop("Name"), ensure_ascii=False))
        value = (data[tag] if tag in data else example).copy()
        members = ("%s=%s" % (name, json.dumps(item, ensure_ascii=False)) for name, item in row.items())
        value.import_text("(%s)" % ",".join(members))
        data[tag] = value
    asset.set_editor_property("data", data)
    unreal.EditorAssetLibrary.save_loaded_asset(asset)


def main():
    manifest = read_json("import_dryfire.json")
    steps = [(import_curve, entry) for entry in manifest["curves"]]
    steps += [(import_table, entry) for entry in manifest["tables"]]
    steps += [(fill_data_asset, entry) for entry in manifest["tables"] if entry["data_asset"]]
    failures = 0
    for step, entry in steps:
        try:
            step(entry)
        except Exception as error:  # One failure should not hide the rest.
            failures += 1
            unreal.log_error("Dryfire: %s: %s" % (entry["file"], error))
    unreal.log("Dryfire: %d of %d steps done." % (len(steps) - failures, len(steps)))


main()
