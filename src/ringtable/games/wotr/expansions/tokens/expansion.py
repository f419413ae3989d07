"""Who holds which Action tokens, and spending them."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ringtable.core.data import JsonObject, to_json
from ringtable.core.decision import Flow, target
from ringtable.core.events import event_kind
from ringtable.core.language import N_
from ringtable.core.validation.shapes import Shape, fields, list_of, one_of, some_of
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.tokens.manifest import MOST_TOKENS, UNLIMITED
from ringtable.games.wotr.rules import characters, hand, politics
from ringtable.games.wotr.rules.asking import ACTING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW, SIDES
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Nothing

KINDS: Final = {FREE: ("free-advance", "free-draw"), SHADOW: ("shadow-advance", "shadow-move")}
GAIN_TOKEN: Final = event_kind("gain-token", "side token")
USE_TOKEN: Final = event_kind("use-token", "side token")
ASK_TOKEN = ACTING.question("token", Nothing, N_("Which Action token do you take?"))
ASK_TOKEN_NATION = ACTING.question("token-nation", Nothing, N_("Which nation moves toward war?"))
ASK_TOKEN_DECK = ACTING.question("token-deck", Nothing, N_("From which deck do you draw?"))


class Tokens(Expansion):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.held: Names = ()
        self.unlimited: Names = ()
        """The sides whose tokens come back."""
        self.odd: Names = ()
        """The sides that have yet to pick the kind of their last token."""
        self.used: Names = ()
        """The sides that have spent one this turn."""
        for side, count in options.get("tokens", {}).items():
            self.grant(side, count)

    def grant(self, side: str, count: int | str) -> None:
        """Before the first turn."""
        if count == UNLIMITED:
            self.unlimited, count = added(self.unlimited, side), 2
        pairs, odd = divmod(int(count), 2)
        self.held = tuple(sorted(self.held + KINDS[side] * pairs))
        self.odd += (side,) * odd

    def give(self, game: Game, side: str, count: int) -> Flow[None]:
        """One of the side's choice, or more than one: one of each kind."""
        kinds: Sequence[str] = KINDS[side] if count else ()
        if count == 1:
            kinds = [(yield from ASK_TOKEN.choose(side, "token", kinds))]
        for kind in kinds:
            self.held = added(self.held, kind)
            game.emit(GAIN_TOKEN, side, kind)

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        held = list_of(one_of(*KINDS.values()), 2 * MOST_TOKENS + 4)
        return fields({"held": held, **dict.fromkeys(("unlimited", "odd", "used"), some_of(SIDES))})

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        shown["tokens"] = {
            side: {
                "held": to_json([kind for kind in self.held if kind in KINDS[side]]),
                "unlimited": side in self.unlimited,
                "used": side in self.used,
            }
            for side in SIDES
        }

    def set_up(self, game: Game) -> Flow[None] | None:
        if not self.odd:
            return None
        side, self.odd = self.odd[0], self.odd[1:]
        return self.give(game, side, 1)

    def draw_cards(self, game: Game) -> Flow[None]:
        self.used = ()
        yield from ()

    def action_keys(self, state: State, side: str) -> list[str]:
        if not self.held or side in self.used:
            return []
        return [f"token:{k}" for k in KINDS[side] if k in self.held and _uses(state, side, k)]

    def act(self, game: Game, side: str, key: str) -> Flow[None]:
        kind = target(key)
        self.used = added(self.used, side)
        if side not in self.unlimited:
            self.held = removed(self.held, kind)
        game.emit(USE_TOKEN, game.state.seating.current(side), kind)
        uses = _uses(game.state, side, kind)
        if kind == "shadow-move":
            yield from characters.move_any(game, side)
        elif kind == "free-draw":
            yield from hand.draw(game, side, (yield from ASK_TOKEN_DECK.choose(side, "draw", uses)))
        else:
            politics.advance(game, (yield from ASK_TOKEN_NATION.choose(side, "advance", uses)))


def _uses(state: State, side: str, kind: str) -> list[str]:
    if kind == "shadow-move":
        return characters.ready_groups(state, side, {})
    if kind == "free-draw":
        return hand.stocked_decks(state, side)
    return [nation for nation in state.seating.nations(side) if politics.can_advance(state, nation)]


def tokens_of(state: State) -> Tokens:
    tokens = state.expansions["tokens"]
    assert isinstance(tokens, Tokens)
    return tokens
