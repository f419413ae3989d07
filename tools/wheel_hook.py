"""Hatch's hook that compiles the engine with mypyc when RINGTABLE_COMPILE=1.

Python cannot subclass a compiled class, so the modules with the bases of cards stay as they are.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WANTED: Final = os.environ.get("RINGTABLE_COMPILE") == "1"
COMPILED: Final = {
    "core": "chance decision play step",
    "kit": "names questions",
    "games/wotr": "board figures seating state",
    "games/wotr/rules": "*",
    "games/wotr/expansions/teams": "command expansion seats state turn",
    "games/wotr/expansions/warriors": (
        "deck dice expansion figures ranges recruiting stacking state"
    ),
    "games/wotr/bot": (
        "campaign features hosts map_inputs odds option_inputs outlook placement plan_inputs "
        "public_inputs race raids war war_inputs"
    ),
}
LEFT_AS_PYTHON: Final = ("__init__", "asking", "orders", "points")

_SET_UP: Final = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup
arguments = ["--follow-imports=silent", "--ignore-missing-imports", *sys.argv[1:]]
level = os.environ.get("MYPYC_OPT_LEVEL", "3")
modules = mypycify(arguments, opt_level=level, debug_level="0", group_name="ringtable._engine")
if sys.platform == "linux":
    # Lets the C compiler inline one of the engine's functions into another.
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, "-fno-semantic-interposition"]
setup(name="engine", packages=[], ext_modules=modules, script_args=["-q", "build_ext", "-b", "out"])
"""


class Hook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return self.metadata.config["dependency-groups"]["compile"] if WANTED else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not WANTED:
            return
        self.scratch = TemporaryDirectory()
        work = Path(self.scratch.name)
        # From a copy, so that the compiler leaves nothing in the source.
        package = shutil.copytree(Path(self.root, "src", "ringtable"), work / "ringtable")
        files = [
            path.relative_to(work).as_posix()
            for part, names in COMPILED.items()
            for name in names.split()
            for path in sorted((package / part).glob(f"{name}.py"))
            if path.stem not in LEFT_AS_PYTHON
        ]
        if subprocess.run([sys.executable, "-c", _SET_UP, *files], cwd=work).returncode:
            sys.exit(
                "Cannot compile the engine, which needs a C compiler and Python's headers. "
                "Without RINGTABLE_COMPILE=1 the wheel is pure Python and needs neither."
            )
        build_data["force_include"][str(work / "out" / "ringtable")] = "ringtable"
        build_data.update(pure_python=False, infer_tag=True)
