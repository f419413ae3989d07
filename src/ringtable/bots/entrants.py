"""A bot as the command line names it: `search:nodes=50`, `my_bot.py` or `package.module:Class`."""

import inspect
import json
import re
import sys
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from ringtable.core.bots import Bot, bot_maker, bot_names
from ringtable.core.errors import BadOption, RingtableError


def make(written: str, seed: int, think: float | None = None) -> Bot:
    """`seed` and `think` go to a bot that takes them."""
    name, *given = re.split(r":(?=\w+=)", written)
    settings = {key: _value(text) for key, _, text in [item.partition("=") for item in given]}
    maker = _maker(name)
    takes = inspect.signature(maker).parameters
    if "seed" in takes or any(one.kind == one.VAR_KEYWORD for one in takes.values()):
        settings.setdefault("seed", seed)
    if think is not None and "think" in takes and "nodes" not in settings:
        settings.setdefault("think", think)
    try:
        bot: Bot = maker(**settings)
    except RingtableError:
        raise
    except Exception as error:
        raise BadOption(f"bot {name!r}: {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadOption(f"bot {name!r} has no method choose(match)")
    return bot


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _maker(name: str) -> Any:
    place, _, member = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not place and ("." not in name or name in bot_names()):
        return bot_maker(name)
    place, member = (place, member) if place else (name, "")
    module = _module(str(Path(place).resolve()) if place.endswith(".py") else place)
    if member and not callable(getattr(module, member, None)):
        raise BadOption(f"{place} has no class {member}")
    if member:
        return getattr(module, member)
    classes = [one for one in vars(module).values() if inspect.isclass(one)]
    bots = [one for one in classes if one.__module__ == module.__name__ and hasattr(one, "choose")]
    if len(bots) != 1:
        found = f"{len(bots)} classes with a method choose"
        raise BadOption(f"{place} has {found}; name one as {place}:CLASS")
    return bots[0]


@cache
def _module(place: str) -> ModuleType:
    try:
        return _run(Path(place)) if place.endswith(".py") else import_module(place)
    except (Exception, SystemExit) as error:
        raise BadOption(f"cannot load {place}: {type(error).__name__}: {error}") from error


def _run(file: Path) -> ModuleType:
    """As for a script, the files beside it can be imported."""
    spec = spec_from_file_location(f"{file.stem}_{crc32(bytes(file)):x}", file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(file.parent))
    spec.loader.exec_module(module)
    return module
