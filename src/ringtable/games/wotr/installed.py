"""The installed expansions: the folders of `expansions/`, then other packages' entry points."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import TypeVar

from ringtable.core.registry import registered
from ringtable.games.wotr.manifest import Manifest

T = TypeVar("T")


@cache
def packages() -> list[str]:
    folders = iter_modules([str(Path(__file__).parent / "expansions")])
    own = [f"{__package__}.expansions.{folder.name}" for folder in folders]
    return own + [entry.module for entry in registered("wotr_expansion").values()]


@cache
def subclass_in(module: str, base: Callable[..., T]) -> Callable[..., T] | None:
    """None if there is no such module."""
    if find_spec(module) is None:
        return None
    [found] = [
        made
        for made in vars(import_module(module)).values()
        if isinstance(made, type) and made.__module__ == module and base in made.__mro__
    ]
    return found


@cache
def manifests() -> dict[str, Manifest]:
    """By id."""
    classes = [subclass_in(f"{package}.manifest", Manifest) for package in packages()]
    return {one.id: one for one in [made() for made in classes if made]}


def part(manifest: Manifest, module: str, base: Callable[..., T]) -> Callable[..., T]:
    """The expansion's subclass of `base` in one of its modules, or else `base`."""
    package = type(manifest).__module__.rpartition(".")[0]
    return subclass_in(f"{package}.{module}", base) or base


def parts(module: str, base: Callable[[], T]) -> dict[str, T]:
    """One such part of every expansion, by id. The module is loaded only now."""
    return {name: part(one, module, base)() for name, one in manifests().items()}
