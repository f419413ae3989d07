"""A described position: the set-up, changed by a short document (docs/five-armies/positions.md)."""

import re
from typing import Literal, TypeAlias

from pydantic import Field

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.validation.documents import Count, Document, parse, require_known
from ringtable.games.five_armies import board, invariants, set_up, terms
from ringtable.games.five_armies.rules import armies, points
from ringtable.games.five_armies.state import Army, State
from ringtable.games.five_armies.terms import ELIMINATED, EYRIE, FREE, HIDDEN, SHADOW, WAITING
from ringtable.kit.names import added, removed

Side: TypeAlias = Literal["free", "shadow"]


class Position(Document):
    round: int = Field(1, ge=1, le=99)
    phase: (
        Literal["recover", "generals", "fate", "shadow-leadership", "roll", "actions", "end"] | None
    ) = None
    to_act: Side | None = None
    clear: bool = False
    armies: dict[str, str] = {}
    characters: dict[str, str] = {}
    tokens: dict[str, list[str]] = {}
    captured: list[str] = []
    breaches: dict[str, Count] = {}
    open_passes: list[str] = []
    eagles: dict[str, Count] = {}
    bats: dict[str, Count] = {}
    fate: int = Field(0, ge=0, lt=terms.LAST_SPACE)
    spaces: dict[str, Count] = {}
    tiles: list[str] | None = None
    dice: dict[Side, list[str]] = {}
    active: list[str] = []
    hands: dict[Side, list[str]] = {}
    played: list[str] = []
    table: list[str] = []
    silenced: str | None = None
    counters: dict[str, Count] = {}


def arrange(state: State, document: JsonObject) -> None:
    position, content = parse(Position, document, BadOption, "position"), state.content
    for field, known, what in (
        ("armies", board.PLACES, "place"),
        ("tokens", board.PLACES, "place"),
        ("characters", content.characters, "character"),
        ("captured", board.POINTS, "Settlement or Fortification"),
        ("breaches", board.DEFENCE, "Fortification"),
        ("open_passes", board.PASSES, "pass"),
        ("eagles", state.eagles, "territory"),
        ("bats", state.bats, "territory"),
        ("spaces", state.spaces, "character of the Fate Track"),
        ("tiles", content.tiles, "tile"),
        ("active", content.characters, "character"),
        ("counters", [*content.characters, *position.table], "character or card on the table"),
    ):
        require_known(field, getattr(position, field) or (), known, what)
    _lay_out_map(state, position)
    _lay_out_cards(state, position)
    for side, faces in position.dice.items():
        require_known("dice", faces, dict.fromkeys(content.dice[side]), "face")
        state.dice[side] = tuple(sorted(faces))
    state.turn = position.round
    state.fate = position.fate
    state.active = added((), *position.active)
    state.phase = position.phase or (terms.ACTIONS if position.dice else terms.RECOVER)
    state.to_act = position.to_act or (FREE if state.dice[FREE] else SHADOW)
    state.tiles = state.tiles if position.tiles is None else added((), *position.tiles)
    state.counters = {source: count for source, count in position.counters.items() if count}
    for field in ("breaches", "eagles", "bats", "spaces"):
        getattr(state, field).update(getattr(position, field))
    _refuse_the_impossible(state)
    invariants.check(state)
    invariants.check_between_steps(state)


def _refuse_the_impossible(state: State) -> None:
    aloft = sum(state.eagles.values()) > state.eagles[EYRIE]
    for wrong, fault in (
        (state.characters[terms.BOLG] == ELIMINATED, "with Bolg eliminated the game is over"),
        (len({*state.active}) < len(state.active), "a General is active twice"),
        (len(state.active) > terms.MOST_GENERALS, "over three Generals are active"),
        (
            any(len(faces) > terms.DICE[side] + 1 for side, faces in state.dice.items()),
            "a side has more dice than the box",
        ),
        (state.counters.get(terms.BEORN, 0) > terms.MOST_WRATH, "Beorn has too much Wrath"),
        (aloft and not points.in_play(state, terms.EAGLES), "no Eagle flies before their Lord"),
    ):
        if wrong:
            raise BadOption(f"position: {fault}")


def _lay_out_map(state: State, position: Position) -> None:
    if position.clear:
        state.armies, state.tokens = {}, {}
    state.captured = added((), *{*position.captured})
    for place, text in position.armies.items():
        _place(state, place, text)
    for name, place in position.characters.items():
        off_map = [WAITING, ELIMINATED, *[HIDDEN] * (name == terms.BILBO)]
        known = [WAITING, EYRIE] if name == terms.EAGLE_LORD else [*board.REGIONS, *off_map]
        require_known("characters", [place], known, "place")
        state.characters[name] = place
    if state.characters[terms.EAGLE_LORD] == EYRIE and not position.eagles:
        state.eagles[EYRIE] = 1
    for place, pools in position.tokens.items():
        require_known("tokens", pools, state.faces, "pool")
        state.tokens[place] = tuple(sorted(pools))
    state.tokens = {place: pools for place, pools in state.tokens.items() if pools}
    state.open_passes = added((), *{*position.open_passes})
    set_up.open_full_passes(state)


def _place(state: State, place: str, text: str) -> None:
    """`3 orcs, great-orcs, bolg, 2 leader, 1 damage`. It takes control and drives out tokens."""
    content, names = state.content, list[str]()
    for item in filter(None, [item.strip() for item in text.split(",")]):
        found = re.fullmatch(r"(?:([0-9]{1,2}) +)?(.*)", item, re.DOTALL)
        assert found is not None
        names += [found[2]] * int(found[1] or 1)
    walkers = [name for name in content.characters if name != terms.EAGLE_LORD]
    known = [*content.units, *walkers * (place in board.TERRAIN), terms.LEADER, "damage"]
    require_known(f"armies.{place}", names, known, "figure")
    state.armies.pop(place, None)
    state.characters.update({name: place for name in names if name in walkers})
    if units := tuple(sorted([name for name in names if name in content.units])):
        side = content.units[units[0]].side
        state.armies[place] = Army(side, units, names.count(terms.LEADER), names.count("damage"))
        own = [pool for pool in state.tokens.get(place, ()) if pool in terms.POOLS[side]]
        state.tokens[place] = tuple(own)
        if side == SHADOW and armies.controls(state, FREE, place):
            state.captured = added(state.captured, place)
    elif terms.LEADER in names or "damage" in names:
        raise BadOption(f"position: armies.{place}: Leadership tokens and damage need a unit")


def _lay_out_cards(state: State, position: Position) -> None:
    cards = state.content.cards
    named = [
        *position.played,
        *position.table,
        *[c for own in position.hands.values() for c in own],
    ]
    require_known("cards", named, cards, "card")
    require_known("table", position.table, [c for c in cards if cards[c].rules], "lasting card")
    require_known("silenced", [position.silenced], state.characters, "character")
    for card in named:
        if named.count(card) > 1:
            raise BadOption(f"position: {card} is in two places")
        state.decks[cards[card].deck] = removed(state.decks[cards[card].deck], card)
    state.hands.update({side: tuple(sorted(own)) for side, own in position.hands.items()})
    state.played = tuple(sorted(position.played))
    state.table = dict.fromkeys(position.table, "")
    for card, _ in points.holding(state, points.Silences):
        state.table[card] = position.silenced or ""
