"""What Unreal does before and after Dryfire writes. A request lists files, each with its package if it has one."""

import os
import stat

import unreal

from dryfire_common import Json, Refusal, refuse_during_play

Loading = unreal.EditorLoadingAndSavingUtils


def loaded(files: list[Json]) -> list[unreal.Package]:
    found = (unreal.find_package(file["package"]) for file in files if file["package"])
    return [package for package in found if package is not None]


def loaded_heirs(packages: list[unreal.Package]) -> list[unreal.Package]:
    """Unless it is reloaded too, a child Blueprint keeps what it inherited before, and would save that as its own."""
    # A level's Blueprint lies deeper in its package, and a map is never reloaded for the user.
    classes = [(blueprint.get_outermost(), blueprint.generated_class())
               for blueprint in unreal.ObjectIterator(unreal.Blueprint)
               if blueprint.get_outer() == blueprint.get_outermost() and blueprint.generated_class() is not None]
    parents = [generated for package, generated in classes if package in packages]
    return [package for package, generated in classes
            if package not in packages and not package.get_name().startswith(("/Engine/", "/Temp/"))
            and any(unreal.MathLibrary.class_is_child_of(generated, parent) for parent in parents)]


def unsaved_among(files: list[Json]) -> str:
    dirty = {package.get_name().lower() for package in Loading.get_dirty_content_packages()}
    names = [file["package"] for file in files] + [heir.get_name() for heir in loaded_heirs(loaded(files))]
    return ", ".join(name for name in names if name.lower() in dirty)


def needs_checkout(path: str) -> bool:
    if unreal.SourceControl.is_enabled():
        state = unreal.SourceControl.query_file_state(path, True)
        if not state.is_valid:
            raise Refusal(f"Source control cannot tell the state of {path}: {unreal.SourceControl.last_error_msg()}",
                          "Connect to it in Unreal, and try again.")
        # Several people may have a text file open at once.
        if state.is_checked_out_other and not (state.can_check_out or state.is_checked_out):
            raise Refusal(f"{path} is checked out by {state.checked_out_other}.", "Wait until they have submitted it.")
        if state.is_source_controlled and not state.is_current and not state.is_added:
            raise Refusal(f"Source control has a newer version of {path}.", "Get it, and try again.")
        if state.can_check_out:
            return True
    if not os.stat(path).st_mode & stat.S_IWUSR:
        raise Refusal(f"{path} is read-only, and Unreal cannot check it out.",
                      "Connect Unreal to your source control, or check the file out yourself.")
    return False


def check(request: Json) -> Json:
    refuse_during_play()
    unsaved = unsaved_among(request["files"])
    if unsaved:
        raise Refusal(f"Unreal has unsaved changes in {unsaved}.", "Save or reload that in Unreal, and try again.")
    paths = [file["path"] for file in request["files"] if os.path.exists(file["path"])]
    return {"checked_out": [path for path in paths if needs_checkout(path)]}


def release(request: Json) -> Json:
    answer = check(request)
    # The calls that take several files give no reason when they fail.
    for path in answer["checked_out"]:
        if not unreal.SourceControl.check_out_file(path, True):
            raise Refusal(f"{path} could not be checked out: {unreal.SourceControl.last_error_msg()}",
                          "Check it out in Unreal, and try again.")
    packages = loaded(request["files"])
    if packages and hasattr(Loading, "fully_load_packages"):
        Loading.fully_load_packages(packages)
    elif packages:
        error = str(Loading.unload_packages(packages)[1])
        if error:
            raise Refusal(f"Unreal could not let go of the files: {error}", "Save or reload them there, and try again.")
    return answer


def reload(request: Json) -> Json:
    refuse_during_play()
    unsaved = unsaved_among(request["files"])
    if unsaved:
        raise Refusal(f"{unsaved} was edited in Unreal meanwhile.", "Choose Reload in its Asset Actions.")
    present = [file for file in request["files"] if os.path.exists(file["path"])]
    removed = [file for file in request["files"] if file not in present]
    # A package that Python referred to has outlived its unloading, and is still the old copy.
    packages = loaded(present)
    packages += loaded_heirs(packages)
    if packages:
        did_any, text = Loading.reload_packages(packages, unreal.ReloadPackagesInteractionMode.ASSUME_NEGATIVE)
        if str(text) or not did_any:
            raise Refusal(f"Unreal could not reload. {text}".strip(), "Restart Unreal without saving those assets.")
    packages = loaded(removed)
    if packages:
        Loading.unload_packages(packages)
    assets = [file["path"] for file in present if file["package"]]
    unreal.AssetRegistryHelpers.get_asset_registry().scan_files_synchronous(assets, True)

    left_to_do = []
    if unreal.SourceControl.is_enabled():
        for path in (file["path"] for file in present if file["is_new"]):
            # Adding goes by the state that Unreal last fetched.
            unreal.SourceControl.query_file_state(path, True)
            if not unreal.SourceControl.mark_file_for_add(path, True):
                left_to_do.append(f"Add {path} to source control: {unreal.SourceControl.last_error_msg()}")
        left_to_do += [f"Revert or delete {file['path']} in source control." for file in removed if not file["is_new"]]
    return {"left_to_do": left_to_do}
