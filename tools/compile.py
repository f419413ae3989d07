"""Compiles the engine with mypyc: `python -m tools.compile`. It takes about a minute.

`ringtable.core.native` loads the result. Python cannot subclass a compiled class, so the modules
that hold the bases of cards stay as they are.
"""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from typing import Final

PACKAGE: Final = Path(__file__).resolve().parent.parent / "src" / "ringtable"
COMPILED: Final = {
    "core": "chance decision play step",
    "games/wotr": "board expansion figures seating state",
    "games/wotr/rules": "*",
    "games/wotr/teams": "command rules seating seats turn",
    "games/wotr/warriors": "deck dice expansion extension figures ranges recruiting state",
    "games/wotr/bot": "captains features odds outlook war",
}
LEFT_AS_PYTHON: Final = ("__init__", "orders", "points")
FAILED: Final = "failed.txt"
"""It stands in a build's folder instead of the build, with the compiler's words."""
_LONGEST: Final = 900
"""In seconds. A build that began earlier was broken off."""

_SET_UP: Final = """
import sys
from mypyc.build import mypycify
from setuptools import setup
arguments = ["--follow-imports=silent", "--ignore-missing-imports", *sys.argv[1:]]
modules = mypycify(arguments, opt_level="1", debug_level="0", group_name="ringtable._engine")
setup(name="engine", packages=[], ext_modules=modules, script_args=["build_ext", "-b", "out"])
"""


def build_folder(package: Path = PACKAGE) -> Path:
    folder: Path = runpy.run_path(str(package / "core" / "native.py"))["build_folder"](package)
    return folder


def wanted() -> bool:
    """Windows finds its compiler only by trying."""
    if os.environ.get("RINGTABLE_PURE"):
        return False
    compiler = sysconfig.get_config_var("CC")
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return headers.exists() and (not compiler or bool(shutil.which(compiler.split()[0])))


def due() -> bool:
    """Whether this source has not been tried, and is not being compiled now."""
    folder = build_folder()
    begun = [scratch.stat().st_mtime for scratch in folder.parent.glob(".*")]
    return wanted() and not folder.exists() and time.time() - max(begun, default=0) > _LONGEST


def build() -> str:
    """Make the build unless it is there, and remove older ones. Returns what went wrong."""
    folder = build_folder()
    if folder.is_dir() and not (folder / FAILED).exists():
        return ""
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        work, made = Path(scratch), Path(scratch, "made")
        made.mkdir()
        # From a copy, so that an edit in the meantime cannot get into the build.
        copy = work / PACKAGE.name
        shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("_compiled", "web", "*.pyc"))
        folder = folder.with_name(build_folder(copy).name)
        problem = _compile(work)
        if problem:
            (made / FAILED).write_text(problem, encoding="utf-8")
        for path in [] if problem else [*(work / "out").rglob("*.*")]:
            path.rename(made / ".".join(path.relative_to(work / "out").parts))
        for older in folder.parent.glob("[!.]*"):
            shutil.rmtree(older, ignore_errors=True)
        made.rename(folder)
    return problem


def _compile(work: Path) -> str:
    files = [
        path.relative_to(work).as_posix()
        for part, names in COMPILED.items()
        for name in names.split()
        for path in sorted((work / PACKAGE.name / part).glob(f"{name}.py"))
        if path.stem not in LEFT_AS_PYTHON
    ]
    command = [sys.executable, "-c", _SET_UP, *files]
    done = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace")
    return done.stdout + done.stderr if done.returncode else ""


if __name__ == "__main__":
    sys.exit(build() or None)
