"""The state of a game: plain data. Tuples and sets are replaced, never changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ringtable.core.game import Result
from ringtable.core.play import Play
from ringtable.games.cardgame.content import Card, Content
from ringtable.games.cardgame.scenarios import Setting
from ringtable.kit.names import Names


@dataclass(slots=True)
class State:
    """Nothing may depend on the order of a dict or set."""

    setting: Setting
    cards: Mapping[str, Card]
    turn: int
    phase: str
    start: int
    """The starting player's place in the scenario's order, as `to_act` is the next one's."""
    to_act: int
    passed: Names
    """The players who have passed since the last action."""
    piles: dict[str, dict[str, Names]]
    """By one of `PILES`, then player. Only the owner sees their faces."""
    top: dict[str, str]
    """By player: the deck's top card, once its owner has seen it. It is then in no pile."""
    seen: frozenset[str]
    """The cards in cycle and eliminated piles that everyone saw go there."""
    in_play: dict[str, str]
    """By card: its place."""
    fresh: Names
    """The cards played this round."""
    used: Names
    """The cards whose action, allowed once a round, has been."""
    this_round: Names
    """The events whose rules hold until the round ends."""
    tokens: dict[tuple[str, str], int]
    """By place or card, and by `ATTACK` or `DEFENSE`."""
    path: str | None
    walked: Names
    """Every path that has been active, in order."""
    battlegrounds: Names
    """The active ones, in order."""
    razed: Names
    """Those of them that had been conquered, and so have no defense."""
    unused: Names
    """The battlegrounds in their decks."""
    scored: dict[str, Names]
    """By side."""
    corruption: int
    rings: Names
    """The players who can use their Ring token."""
    in_order: bool = False
    """The starting player has left this round's remaining combats in their order."""
    resolving: Names = ()
    """The cards that have been played and have no place yet."""
    fought: str | None = None
    """The place whose combat is under way."""
    losses: Names = ()
    """Those chosen in it so far."""
    result: Result | None = None

    def copy(self) -> "State":
        return State(
            self.setting,
            self.cards,
            self.turn,
            self.phase,
            self.start,
            self.to_act,
            self.passed,
            {name: pile.copy() for name, pile in self.piles.items()},
            self.top.copy(),
            self.seen,
            self.in_play.copy(),
            self.fresh,
            self.used,
            self.this_round,
            self.tokens.copy(),
            self.path,
            self.walked,
            self.battlegrounds,
            self.razed,
            self.unused,
            self.scored.copy(),
            self.corruption,
            self.rings,
            self.in_order,
            self.resolving,
            self.fought,
            self.losses,
            self.result,
        )

    @property
    def content(self) -> Content:
        return self.setting.content

    @property
    def reached(self) -> int:
        """The number of the last path to be activated."""
        return self.setting.content.locations[self.walked[-1]].number if self.walked else 0

    def in_turn_order(self) -> list[str]:
        order = self.setting.order
        return list(dict.fromkeys(order[self.start :] + order[: self.start]))


Game: TypeAlias = Play[State]
