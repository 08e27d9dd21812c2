"""Takes Dryfire's requests from a folder under the game's Saved/Dryfire, and answers them there.

Each running editor has a folder of its own. A request names one of the verbs below, and never carries code.
"""

import atexit
import contextlib
import json
import os
import pathlib
import shutil
import sys
import time
import uuid
from typing import Callable, Optional

import unreal

import dryfire_applying
import dryfire_level
import dryfire_reading
from dryfire_common import Json, Refusal
from dryfire_recording import Recording

# Dryfire talks only to a helper that has its own number.
PROTOCOL = 1
POLL_SECONDS = 0.1
HEARTBEAT_SECONDS = 1.0
VERBS: dict[str, Callable[[Json], Json]] = {
    "check": dryfire_applying.check,
    "release": dryfire_applying.release,
    "reload": dryfire_applying.reload,
    "read": dryfire_reading.read,
    "trace": dryfire_level.trace,
    "show": dryfire_level.show,
}


def write_whole(path: pathlib.Path, content: Json) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(content, allow_nan=False), encoding="utf-8")
    os.replace(draft, path)


class Exchange:
    def __init__(self, folder: pathlib.Path) -> None:
        self.folder = folder
        self.is_ticking = False
        self.last_frame = -1
        self.next_poll = 0.0
        self.next_heartbeat = 0.0
        self.last_fault = ""
        self.recording: Optional[tuple[pathlib.Path, Recording]] = None
        folder.mkdir(parents=True)
        # The system lets go of this file however the editor ends. That tells a busy editor from a dead one.
        self.held = (folder / "running").open("w")
        if sys.platform != "win32":
            import fcntl
            fcntl.flock(self.held, fcntl.LOCK_EX)
        self.beat()

    def close(self) -> None:
        self.held.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def tick(self, _seconds: float) -> bool:
        """Returns True, which tells Unreal to call it again."""
        # Unreal ticks again while it shows the progress of a reload.
        if self.is_ticking:
            return True
        self.is_ticking = True
        try:
            # It also ticks under any dialog, where no package may be touched. No frames are counted there.
            frame = unreal.SystemLibrary.get_frame_count()
            is_new_frame, self.last_frame = 0 <= self.last_frame < frame, frame
            if not is_new_frame:
                return True
            self.go_on_recording()
            if time.monotonic() >= self.next_poll:
                self.next_poll = time.monotonic() + POLL_SECONDS
                for path in sorted(self.folder.glob("*.request")):
                    self.take(path)
            if time.monotonic() >= self.next_heartbeat:
                self.beat()
        except Exception as fault:
            if repr(fault) != self.last_fault:
                self.last_fault = repr(fault)
                unreal.log_warning(f"Dryfire's helper: {fault!r}")
        finally:
            self.is_ticking = False
        return True

    def beat(self) -> None:
        self.next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
        # Windows does not replace the file while Dryfire reads it. The next beat comes soon enough.
        with contextlib.suppress(PermissionError):
            write_whole(self.folder / "heartbeat.json", {"protocol": PROTOCOL})

    def take(self, path: pathlib.Path) -> None:
        # Dryfire withdraws a request by deleting it. Only one of the rename and the deletion can succeed.
        taken = path.with_suffix(".taken")
        try:
            os.rename(path, taken)
        except OSError:
            return
        self.answer(taken, lambda: self.carry_out(taken))

    def carry_out(self, taken: pathlib.Path) -> Optional[Json]:
        request = json.loads(taken.read_text(encoding="utf-8"))
        if time.time() > request["expires"]:
            raise Refusal("The request was too old when Unreal found it.", "Try again.")
        if request["verb"] == "record":
            if self.recording and self.recording[0].exists():
                raise Refusal("Unreal is recording already.", "Finish or cancel that recording.")
            self.recording = (taken, Recording())
            return None
        if request["verb"] not in VERBS:
            raise Refusal("The helper does not know this request.", "Connect to Unreal again, and restart Unreal.")
        return VERBS[request["verb"]](request)

    def go_on_recording(self) -> None:
        if self.recording and self.recording[0].exists():
            self.answer(self.recording[0], self.recording[1].step)
        else:
            self.recording = None

    def answer(self, taken: pathlib.Path, work: Callable[[], Optional[Json]]) -> None:
        """Work that gives None is not finished yet."""
        try:
            result = work()
        except Refusal as refusal:
            result = {"problem": refusal.problem, "remedy": refusal.remedy}
        except Exception as fault:
            result = {"problem": f"The helper failed in Unreal with {fault!r}.",
                      "remedy": "Look in Unreal's Output Log. With Unreal closed, an apply needs no helper."}
        if result is not None:
            write_whole(taken.with_suffix(".answer"), result)
            taken.unlink(missing_ok=True)


def start() -> None:
    saved = unreal.Paths.convert_relative_path_to_full(unreal.Paths.project_dir()) + "/Saved"
    exchange = Exchange(pathlib.Path(saved, "Dryfire", "Editors", uuid.uuid4().hex))
    atexit.register(exchange.close)
    # Only later versions have the ticker, which never runs under a dialog.
    if hasattr(unreal, "register_ticker_callback"):
        unreal.register_ticker_callback(exchange.tick)
    else:
        unreal.register_slate_post_tick_callback(exchange.tick)
