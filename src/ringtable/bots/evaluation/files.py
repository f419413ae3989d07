"""The file of an evaluation. docs/bots.md has its format."""

import base64
import io
import json
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Final
from zipfile import BadZipFile

import numpy as np

from ringtable.bots.evaluation.first_network import FirstNetwork
from ringtable.bots.evaluation.network import DRIFT, GROUPS, Network, shapes
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption

FORMAT: Final = "ringtable-evaluation"
VERSION: Final = 2
DAMAGE: Final = (BadZipFile, zlib.error, EOFError)
"""What a damaged `.npz` raises."""


def to_text(network: Network) -> str:
    packed = io.BytesIO()
    np.savez_compressed(packed, **{k: one.astype(np.float16) for k, one in network.weights.items()})
    data = {"format": FORMAT, "version": VERSION, "game": network.game, "names": network.names}
    return json.dumps(data | {"arrays": base64.b64encode(packed.getvalue()).decode()}) + "\n"


def from_text(text: str | bytes) -> Network | FirstNetwork:
    """Raises `ValueError` with the cause."""
    data = json.loads(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError("it is not an evaluation")
    if data.get("version") not in (1, VERSION):
        version = data.get("version")
        raise ValueError(f"its version is {version}, and this Ringtable reads 1 and {VERSION}")
    try:
        return FirstNetwork.of(data) if data["version"] == 1 else _network(data)
    except (KeyError, TypeError) as error:
        raise ValueError(f"{error} is missing or of the wrong kind") from None
    except DAMAGE:
        raise ValueError("its arrays are damaged") from None


def _network(data: JsonObject) -> Network:
    names = {group: tuple(map(str, data["names"][group])) for group in GROUPS}
    with np.lib.npyio.NpzFile(io.BytesIO(base64.b64decode(data["arrays"]))) as stored:
        outputs = len(stored["values bias"])
        wanted = shapes({group: len(names[group]) for group in GROUPS}, outputs)
        blank = {name: np.zeros(shape) for name, shape in wanted.items() if DRIFT in name}
        arrays = blank | dict(stored)
    weights = {name: arrays[name].astype(np.float32) for name in wanted}
    for name, array in weights.items():
        usable = np.isfinite(array).all() and (array.all() or not name.endswith(" scale"))
        if array.shape != wanted[name] or not usable:
            raise ValueError(f"its array {name!r} cannot be used")
    return Network(data["game"], names, weights)


def read(path: Path) -> Network | FirstNetwork:
    try:
        status = path.stat()
        return _read(path.resolve(), status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise BadOption(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadOption(f"cannot read {path}: {error}") from None


@lru_cache(maxsize=8)
def _read(path: Path, *edition: int) -> Network | FirstNetwork:
    return from_text(path.read_bytes())


def write(network: Network, path: Path) -> None:
    write_whole(to_text(network), path)


def write_whole(text: str, path: Path) -> None:
    """A stop leaves the old file or the new one."""
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
