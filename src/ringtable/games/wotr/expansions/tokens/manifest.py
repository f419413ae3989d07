"""The option `tokens`."""

from collections.abc import Mapping
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.games.wotr.manifest import Manifest

UNLIMITED: Final = "unlimited"
MOST_TOKENS: Final = 20


class TokensManifest(Manifest):
    id = "tokens"
    other_options = ("tokens",)
    needs = "only with the option tokens or council"

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        if (counts := given.get("tokens")) is None:
            return {}
        if not isinstance(counts, Mapping) or not {*counts} <= {"free", "shadow"}:
            raise BadOption(f"wotr: tokens must be like {{'free': 2}}, not {counts!r}")
        for side, n in counts.items():
            if n != UNLIMITED and (type(n) is not int or not 0 <= n <= MOST_TOKENS):
                allowed = f"from 0 to {MOST_TOKENS}, or {UNLIMITED!r}"
                raise BadOption(f"wotr: tokens: {side} must be {allowed}, not {n!r}")
        return {"tokens": dict(sorted(counts.items()))}

    def is_chosen(self, options: Mapping[str, Any]) -> bool:
        return "tokens" in options or bool(options.get("council"))
