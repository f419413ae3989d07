"""The option `tokens`."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.games.wotr.manifest import Manifest

UNLIMITED: Final = "unlimited"
MOST_TOKENS: Final = 20


class TokensManifest(Manifest):
    id = "tokens"
    handicaps: ClassVar = {"tokens": MOST_TOKENS}
    beyond_most = (UNLIMITED,)
    needs = "only with the option tokens or council, or with a bid for them"

    def is_chosen(self, options: Mapping[str, Any]) -> bool:
        return (
            "tokens" in options or bool(options.get("council")) or options.get("bidding") == self.id
        )
