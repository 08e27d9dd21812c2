"""Stands in for a running Unreal editor: it starts the game's helper and ticks it.

It reads its settings from state.json in STAND_IN_HOME, and lists the calls that it gets in calls.txt there.
"""

import json
import runpy
import sys
import time

import unreal


def read_state() -> None:
    try:
        unreal.state = json.loads((unreal.HOME / "state.json").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        pass


def tick() -> None:
    if not unreal.state.get("shows_dialog"):
        unreal.frame_count += 1
        unreal.tickers[:] = [ticker for ticker in unreal.tickers if ticker(1 / 60)]
    for callback in unreal.callbacks:
        callback(1 / 60)
    if unreal.play_objects:
        sys.exit("The helper has kept an object of the Play world.")


def main() -> None:
    read_state()
    if not unreal.state.get("is_late_version"):
        delattr(unreal, "register_ticker_callback")
        delattr(unreal.EditorLoadingAndSavingUtils, "fully_load_packages")
    for name in unreal.state.get("loaded", []):
        unreal.load_asset(name)
    scripts = unreal.GAME / "Plugins/Dryfire/Content/Python"
    sys.path.append(str(scripts))
    runpy.run_path(str(scripts / "init_unreal.py"))
    print("started", flush=True)
    while not unreal.state.get("quits"):
        read_state()
        if not unreal.state.get("is_busy"):
            tick()
        # The designer presses Play once the helper is watching for it.
        for frame in unreal.state.get("play", []) if unreal.state.get("is_watched") else []:
            unreal.frame = frame
            tick()
        unreal.frame = None
        time.sleep(unreal.state.get("tick_seconds", 0.01))


if __name__ == "__main__":
    main()
