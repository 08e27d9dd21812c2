#!/usr/bin/env python3
"""Runs the same commands on the sample games with the Linux program and, under Wine, with the Windows one.
Their JSON must agree, and an apply must write the same bytes.

Usage: compare_results.py SAMPLES LINUX_PROGRAM WINDOWS_PROGRAM
"""

import dataclasses
import json
import math
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator

GAMES = ["NL_GAS", "TPSMultiplayer"]
MAPS = ["NL_GAS/Content/Levels/TDM.umap", "TPSMultiplayer/Content/Maps/Highrise.umap"]


@dataclasses.dataclass
class System:
    """One build of the command line, with a copy of the games of its own."""

    program: list[str]
    folder: pathlib.Path

    def run(self, *arguments: str) -> object:
        done = subprocess.run([*self.program, *arguments, "--json"], cwd=self.folder, capture_output=True)
        if done.returncode not in (0, 1):
            sys.exit(f"{self.program[-1]} {' '.join(arguments)} failed: {done.stderr.decode()}")
        # Only the folder of the copy may differ, and Wine gives it a drive letter.
        return [done.returncode, json.loads(re.sub(f"(Z:)?{re.escape(str(self.folder))}", "", done.stdout.decode()))]

    def raise_every_curve(self, project: str) -> None:
        path = self.folder / project
        content = json.loads(path.read_bytes())
        for curve in content["curves"]:
            for key in curve.get("x", {}).get("keys", []):
                key["value"] += 0.125
        path.write_text(json.dumps(content))

    def assets(self) -> dict[str, bytes]:
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for game in GAMES for path in (self.folder / game / "Content").rglob("*.uasset")}


def differences(one: object, other: object, place: str = "") -> Iterator[str]:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from differences(one[key], other[key], f"{place}.{key}")
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, (first, second) in enumerate(zip(one, other)):
            yield from differences(first, second, f"{place}[{index}]")
    elif isinstance(one, (int, float)) and isinstance(other, (int, float)):
        if not math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-6):
            yield f"{place}: {one} against {other}"
    elif one != other:
        yield f"{place}: {str(one)[:100]} against {str(other)[:100]}"


def compare(linux: System, windows: System, mesh: str) -> bool:
    results: list[bool] = []

    def report(name: str, found: list[str]) -> None:
        print("DIFFERENT" if found else "Same     ", name, *found[:5], sep="\n    " if found else " ", flush=True)
        results.append(not found)

    def both(*arguments: str) -> None:
        report(" ".join(arguments), list(differences(linux.run(*arguments), windows.run(*arguments))))

    for game in GAMES:
        both("import", game, "-o", f"{game}.dryfire")
    both("balance", "NL_GAS.dryfire")
    original = linux.assets()
    for system in (linux, windows):
        system.raise_every_curve("NL_GAS.dryfire")
    both("status", "NL_GAS.dryfire")
    both("apply", "NL_GAS.dryfire")
    written = {name: content for name, content in linux.assets().items() if content != original.get(name)}
    theirs = windows.assets()
    report(f"the {len(written)} assets written", [name for name in written if theirs[name] != written[name]]
           if written else ["Nothing was written."])
    both("restore", "NL_GAS.dryfire")
    report("the assets restored", [] if linux.assets() == windows.assets() == original else ["They have changed."])
    for level in MAPS:
        both("map", level)
        both("audit", "--level", level)
    both("audit", "--level", mesh, "--start", "1390,1430,-201")
    return all(results)


def main() -> int:
    samples, linux_program, windows_program = (pathlib.Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        linux = System([str(linux_program)], pathlib.Path(scratch, "linux", "내 게임"))
        windows = System(["wine", str(windows_program)], pathlib.Path(scratch, "windows", "내 게임"))
        for system in (linux, windows):
            for game in GAMES:
                shutil.copytree(samples / "projects" / game, system.folder / game)
            for path in system.folder.rglob("*"):
                path.chmod(0o755)
            shutil.copyfile(samples / "levels/zdm2.glb", system.folder / "zdm2.glb")
        return 0 if compare(linux, windows, "zdm2.glb") else 1


if __name__ == "__main__":
    sys.exit(main())
