"""Reads values as Unreal has them. What cannot be seen from Python is said to be so, and never guessed."""

import math
from typing import Any

import unreal

from dryfire_common import Json

Tables = unreal.DataTableFunctionLibrary


class Unreadable(Exception):
    pass


def part_of(blueprint: unreal.Blueprint, name: str) -> Any:
    generated = blueprint.generated_class()
    template = f"{name}_GEN_VARIABLE"
    # C++ makes its parts in the default object. A Blueprint keeps its own, and its overrides, in its class.
    places = (unreal.get_default_object(generated), name), (generated, template), (generated, f"ICH-{template}")
    for outer, stored_name in places:
        part = unreal.find_object(outer, stored_name)
        if part is not None:
            return part
    raise Unreadable(f"Python cannot find the component {name}.")


def name_of_key(key: Any) -> str:
    if isinstance(key, unreal.GameplayTag):
        return str(key.get_editor_property("tag_name"))
    return key.get_name() if isinstance(key, unreal.Object) else str(key).replace("/", "_")


def entry_of(entries: unreal.Map, step: str) -> Any:
    for key, value in entries.items():
        if name_of_key(key).lower() == step.lower():
            return value
    if "." in step and all(isinstance(key, unreal.GameplayTag) for key in entries.keys()):
        raise Unreadable(f"Unreal has no entry {step}. It learns of a new gameplay tag when it restarts.")
    raise Unreadable(f"Python cannot tell which entry is {step}.")


def step_into(holder: Any, step: str) -> Any:
    if isinstance(holder, unreal.Map):
        return entry_of(holder, step)
    if isinstance(holder, unreal.Array):
        return holder[int(step)]
    # An item of a C++ array is named as in Spread[2], and its first by the array's name alone.
    name, _, index = step.rstrip("]").partition("[")
    value = holder.get_editor_property(name)
    return value[int(index or 0)] if isinstance(value, unreal.FixedArray) else value


def cell_of(table: unreal.DataTable, row: str, path: list[str]) -> float:
    if len(path) != 1:
        raise Unreadable("Python cannot see inside a table's cell.")
    rows = [str(name).lower() for name in Tables.get_data_table_row_names(table)]
    text = Tables.get_data_table_column_as_string(table, path[0])[rows.index(row.lower())]
    return float({"True": "1", "False": "0"}.get(text, text))


def samples_of(asset: Any, row: str, times: list[float]) -> list[float]:
    if isinstance(asset, unreal.CurveFloat):
        return [asset.get_float_value(time) for time in times]
    if isinstance(asset, unreal.CurveVector):
        return [number for vector in map(asset.get_vector_value, times) for number in (vector.x, vector.y, vector.z)]
    if isinstance(asset, unreal.CurveTable):
        results = [Tables.evaluate_curve_table_row(asset, row, time, "Dryfire") for time in times]
        if all(outcome == unreal.EvaluateCurveTableResult.ROW_FOUND for outcome, _ in results):
            return [value for _, value in results]
    raise Unreadable("Python cannot see a curve that lies inside another asset.")


def value_of(wanted: Json) -> Json:
    asset = unreal.load_asset(wanted["package"])
    if asset is None:
        return {"absent": True}
    part = wanted["part"]
    if wanted["times"]:
        return {"numbers": samples_of(asset, part, wanted["times"])}
    if isinstance(asset, unreal.DataTable):
        return {"numbers": [cell_of(asset, part, wanted["path"])]}
    if isinstance(asset, unreal.Blueprint):
        value = part_of(asset, part) if part else unreal.get_default_object(asset.generated_class())
    else:
        value = unreal.find_object(asset, part) if part else asset
    for step in wanted["path"]:
        value = step_into(value, step)
    if value is None or isinstance(value, unreal.Object):
        return {"package": "" if value is None else value.get_outermost().get_name()}
    return {"numbers": [float(value)]}


def read(request: Json) -> Json:
    values = []
    for wanted in request["values"]:
        try:
            value = value_of(wanted)
            if not all(map(math.isfinite, value.get("numbers", []))):
                value = {"numbers": []}
        except Unreadable as reason:
            value = {"unreadable": str(reason)}
        except Exception as fault:
            value = {"unreadable": f"Python cannot read it: {fault}"}
        values.append(value)
    return {"values": values}
