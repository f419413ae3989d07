"""A position's `tokens` (docs/wotr/positions.md)."""

from typing import Literal

from pydantic import Field

from ringtable.games.wotr.expansions.tokens.expansion import tokens_of
from ringtable.games.wotr.expansions.tokens.manifest import MOST_TOKENS
from ringtable.games.wotr.position import PositionPart, Side
from ringtable.games.wotr.state import State


class TokensPosition(PositionPart):
    held: list[Literal["free-advance", "free-draw", "shadow-advance", "shadow-move"]] | None = (
        Field(default=None, max_length=2 * MOST_TOKENS)
    )
    used: list[Side] = []

    def arrange(self, state: State) -> None:
        tokens = tokens_of(state)
        if self.held is not None:
            tokens.held, tokens.odd = tuple(sorted(self.held)), ()
        tokens.used = tuple(sorted({*self.used}))
