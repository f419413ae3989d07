"""The type and range of every value in a stored state, of any version."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.validation import shapes
from ringtable.core.validation.shapes import (
    Shape,
    each,
    fields,
    flag,
    list_of,
    map_of,
    maybe,
    one_of,
    some_of,
    whole,
)
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import NATIONS, REGIONS
from ringtable.games.wotr.figures import CHARACTERS, COMPANIONS, FIGURES
from ringtable.games.wotr.rules import dice, routes, victory
from ringtable.games.wotr.seating import seating_among
from ringtable.games.wotr.set_up import content_for, expansions_for
from ringtable.games.wotr.state import deck_id
from ringtable.games.wotr.terms import SIDES

_MOST_DICE = 30
_NATIONS = [nation for side in SIDES for nation in NATIONS[side]]


def of_state(options: Mapping[str, Any]) -> Shape:
    content, expansions = content_for(options), expansions_for(options)
    seats = [seat for side in SIDES for seat in seating_among(expansions).seats(side)]
    cards, tiles = some_of(content.cards), some_of(content.tiles)
    force = map_of(one_of(FIGURES), whole(0, 255))
    faces = {side: list_of(one_of(dice.results(content, side)), _MOST_DICE) for side in SIDES}
    fellowship = {
        "region": one_of(routes.places(content)),
        "companions": some_of(COMPANIONS),
        "guide": one_of(COMPANIONS, [terms.GOLLUM]),
        "progress": whole(0, terms.MOST_PROGRESS),
        "hidden": flag,
        "corruption": whole(0, terms.FATAL_CORRUPTION),
        "mordor": maybe(whole(0, terms.CRACK_OF_DOOM)),
        "stirred": flag,
    }
    state = {
        "turn": shapes.TURN,
        "phase": one_of(terms.PHASES),
        "to_act": one_of(SIDES),
        "places": each(content.characters, one_of(REGIONS, terms.OFF_MAP)),
        "steps_to_war": each(_NATIONS, whole(0, terms.FURTHEST_FROM_WAR)),
        "hunt_box": each(SIDES, whole(0, _MOST_DICE)),
        "rings": each(SIDES, whole(0, terms.ELVEN_RINGS)),
        "captured": some_of(REGIONS),
        "passive": some_of(_NATIONS),
        "spent": list_of(one_of(SIDES, CHARACTERS, terms.MARKS), len(CHARACTERS)),
        **dict.fromkeys(("table", "played"), cards),
        **dict.fromkeys(("pool", "drawn_tiles", "waiting_tiles", "lost_tiles"), tiles),
        **dict.fromkeys(("dice", "used_dice"), fields(faces)),
        "decks": each([deck_id(side, deck) for side in SIDES for deck in content.decks], cards),
        **dict.fromkeys(("hands", "discards"), each(seats, cards)),
        **dict.fromkeys(("reinforcements", "casualties"), force),
        "result": shapes.result(seats, [*victory.WINNERS]),
        "fellowship": fields(fellowship),
        "forces": each(SIDES, map_of(one_of(REGIONS), force)),
    }
    return fields(state | {name: one.shape(content, seats) for name, one in expansions.items()})
