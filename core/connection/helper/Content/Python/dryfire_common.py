"""What all of the helper's verbs share."""

from typing import Any

import unreal

Json = dict[str, Any]


class Refusal(Exception):
    """A request cannot be carried out. Both texts are whole sentences for the designer."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy


def refuse_during_play() -> None:
    if unreal.get_editor_subsystem(unreal.LevelEditorSubsystem).is_in_play_in_editor():
        raise Refusal("Play is running in Unreal.", "Stop it, and try again.")
