"""Loads the modules that `tools/compile.py` has compiled, in place of their Python source.

A build is kept under the digest of the source that it was made from, so one that is out of date is
never used. With RINGTABLE_PURE set, none is.
"""

import os
import sys
from collections.abc import Sequence
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import Final

PACKAGE: Final = Path(__file__).parent.parent
BUILDS: Final = PACKAGE / "_compiled"
SOURCES: Final = ("core", "games/wotr")
"""The compiler reads types and constants from all of these, whichever it compiles."""
SUFFIX: Final = EXTENSION_SUFFIXES[0]


def build_folder(package: Path = PACKAGE) -> Path:
    """Where the build of this source for this Python is, or would be."""
    digest = blake2b(SUFFIX.encode(), digest_size=8)
    files = [path for part in SOURCES for path in (package / part).rglob("*.py")]
    for path in sorted(files, key=Path.as_posix):
        digest.update(path.read_bytes())
    return package / BUILDS.name / digest.hexdigest()


class _Finder:
    def __init__(self, folder: Path) -> None:
        self.files = {path.name.removesuffix(SUFFIX): path for path in folder.glob(f"*{SUFFIX}")}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        return spec_from_file_location(name, self.files[name]) if name in self.files else None


def install() -> bool:
    """Whether there is a build to use."""
    if os.environ.get("RINGTABLE_PURE") or not BUILDS.is_dir():
        return False
    finder = _Finder(build_folder())
    if finder.files:
        sys.meta_path.insert(0, finder)
    return bool(finder.files)
