"""The games. None imports another."""

import sys
from types import ModuleType
from typing import Any

from ringtable.core import registry


class _Package(ModuleType):
    """Once imported, it takes the place of the function `ringtable.games`, and so does its job."""

    def __call__(self) -> Any:
        return registry.games()


sys.modules[__name__].__class__ = _Package
