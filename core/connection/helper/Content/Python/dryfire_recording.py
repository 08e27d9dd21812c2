"""Records the player's aim during Play.

Keeping any object of the Play world from one tick to the next crashes the editor when Play stops, so only numbers are
kept.
"""

import collections
from typing import Optional

import unreal

from dryfire_common import Json, Refusal

MOST_SAMPLES = 60_000


class Recording:
    def __init__(self) -> None:
        self.has_played = False
        self.samples: collections.deque[list[float]] = collections.deque(maxlen=MOST_SAMPLES)
        self.trigger = unreal.Key()
        self.trigger.set_editor_property("key_name", "LeftMouseButton")

    def step(self) -> Optional[Json]:
        """Takes one sample. Once Play has stopped, it gives them all."""
        world = unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).get_game_world()
        if world is None:
            return {"samples": list(self.samples)} if self.has_played else None
        self.has_played = True
        controller = unreal.GameplayStatics.get_player_controller(world, 0)
        # With a dedicated server this world is the server's, which knows nothing of the mouse.
        if controller is not None and not controller.is_local_player_controller():
            raise Refusal("Play is running with a dedicated server, where the trigger cannot be seen.",
                          "Set Net Mode to Play Standalone or Play As Listen Server, and record again.")
        time = unreal.GameplayStatics.get_time_seconds(world)
        # The clock begins again when the game goes to another map.
        if self.samples and time < self.samples[-1][0]:
            self.samples.clear()
        if controller is not None and (not self.samples or time > self.samples[-1][0]):
            aim = controller.get_control_rotation()
            self.samples.append([time, aim.pitch, aim.yaw, float(controller.is_input_key_down(self.trigger))])
        return None
