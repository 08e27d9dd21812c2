"""Unreal runs this file when its editor starts."""

import unreal

# The cooker and a standalone game run the editor's program too, and an error here would fail a cook.
if not any(word.startswith("-run=") or word in ("-game", "-server")
           for word in unreal.SystemLibrary.get_command_line().lower().split()):
    import dryfire_exchange

    dryfire_exchange.start()
