"""Hatch's hook that puts the compiled engine into a wheel, where there is a compiler."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILE = runpy.run_path(str(Path(__file__).with_name("compile.py")))


class Hook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return self.metadata.config["dependency-groups"]["compile"] if COMPILE["wanted"]() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not COMPILE["wanted"]():
            return
        if problem := COMPILE["build"]():
            self.app.display_warning(f"The wheel is pure Python, as compiling failed:\n{problem}")
            return
        folder = COMPILE["build_folder"]()
        build_data["force_include"][str(folder)] = f"ringtable/_compiled/{folder.name}"
        build_data.update(pure_python=False, infer_tag=True)
