"""A described position: the set-up, changed by a short document (docs/cardgame/positions.md)."""

from typing import Literal

from pydantic import Field

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.validation.documents import Count, Document, parse, require_known
from ringtable.games.cardgame import invariants, terms
from ringtable.games.cardgame.rules import piles
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import CYCLE, DECK, ELIMINATED, HAND, PATH, RESERVE


class Position(Document):
    round: int = Field(1, ge=1, le=terms.LAST_PATH)
    phase: Literal["set-up", "locations", "actions", "combat", "draw"] | None = None
    start: str | None = None
    to_act: str | None = None
    hands: list[str] = []
    cycled: list[str] = []
    eliminated: list[str] = []
    decks: dict[str, list[str]] = {}
    reserve: list[str] = []
    fresh: list[str] = []
    items: dict[str, str] = {}
    path: str | None = None
    on_path: list[str] = []
    walked: list[str] = []
    battlegrounds: dict[str, list[str]] = {}
    razed: list[str] = []
    tokens: dict[str, dict[Literal["attack", "defense"], Count]] = {}
    scored: dict[Literal["free", "shadow"], list[str]] = {}
    corruption: Count = 0
    rings_used: list[str] = []


def arrange(state: State, document: JsonObject) -> None:
    position, setting = parse(Position, document, BadOption, "position"), state.setting
    for field in ("start", "to_act"):
        require_known(field, [getattr(position, field)], setting.players, "player")
    for field in ("decks", "rings_used"):
        require_known(field, getattr(position, field), setting.players, "player")
    _lay_out_locations(state, position)
    _lay_out_cards(state, position)
    under_way = terms.ACTIONS if position.path or position.battlegrounds else terms.SET_UP
    state.turn, state.phase = position.round, position.phase or under_way
    usual = (position.round - 1) % len(setting.order)
    state.start = setting.order.index(position.start) if position.start else usual
    state.to_act = setting.order.index(position.to_act) if position.to_act else state.start
    state.rings = tuple([player for player in state.rings if player not in position.rings_used])
    state.corruption = position.corruption
    state.tokens = {(at, icon): n for at, own in position.tokens.items() for icon, n in own.items()}
    invariants.check(state)


def _lay_out_locations(state: State, position: Position) -> None:
    setting, locations = state.setting, state.content.locations
    paths = [path for own in setting.paths.values() for path in own]
    scored = [name for names in position.scored.values() for name in names]
    require_known("path", [position.path], paths, "path")
    require_known("walked", position.walked, paths, "path")
    require_known("battlegrounds", position.battlegrounds, setting.battlegrounds, "battleground")
    require_known("razed", position.razed, position.battlegrounds, "active battleground")
    require_known("scored", scored, [*paths, *setting.battlegrounds], "location")
    earlier = {*position.walked, *(name for name in scored if name in paths)}
    state.walked = tuple(sorted(earlier, key=lambda path: (locations[path].number, path)))
    if path := position.path:
        if path in earlier:
            raise BadOption(f"position: {path} is used twice")
        if state.reached > locations[path].number:
            raise BadOption(f"position: {path} cannot come after {state.walked[-1]}")
        state.walked += (path,)
    state.path, state.razed = position.path, tuple(position.razed)
    state.battlegrounds = tuple(position.battlegrounds)
    state.unused = tuple([n for n in state.unused if n not in (*scored, *state.battlegrounds)])
    state.scored.update({side: tuple(sorted(names)) for side, names in position.scored.items()})


def _lay_out_cards(state: State, position: Position) -> None:
    owner = state.setting.owner
    places = [(card, RESERVE) for card in dict.fromkeys(position.reserve + position.fresh)]
    places += [(card, PATH) for card in position.on_path] + list(position.items.items())
    places += [(card, at) for at, cards in position.battlegrounds.items() for card in cards]
    in_piles = {HAND: position.hands, CYCLE: position.cycled, ELIMINATED: position.eliminated}
    kept = [card for cards in position.decks.values() for card in cards]
    named = [card for card, _ in places] + [card for cards in in_piles.values() for card in cards]
    require_known("cards", named + kept, owner, "card")
    require_known("items", position.items, [c for c in owner if state.cards[c].wielders], "item")
    for card in named:
        if named.count(card) > 1 or card in kept:
            raise BadOption(f"position: {card} is in two places")
        piles.lift(state, owner[card], DECK, card)
    state.in_play, state.fresh = dict(places), tuple(sorted(position.fresh))
    for pile, cards in in_piles.items():
        for card in cards:
            piles.put(state, owner[card], pile, card, seen=pile == ELIMINATED)
    for player, cards in position.decks.items():
        for card in sorted({*state.piles[DECK][player]} - {*cards}):
            piles.put(state, player, ELIMINATED, card, seen=True)
        state.piles[DECK][player] = tuple(sorted(cards))
