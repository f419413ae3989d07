"""The type and range of every value in a stored state."""

from ringtable.core.validation import shapes
from ringtable.core.validation.shapes import (
    COUNT,
    Shape,
    each,
    fields,
    flag,
    list_of,
    map_of,
    one_of,
    row,
    some_of,
    whole,
)
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.terms import SIDES
from ringtable.games.five_armies.text.log import VICTORIES

_PHASES = (
    *(terms.RECOVER, terms.GENERALS, terms.FATE, terms.SHADOW_LEADERSHIP),
    *(terms.ROLL, terms.ACTIONS, terms.END),
)
_OFF_MAP = (terms.WAITING, terms.HIDDEN, terms.EYRIE, terms.ELIMINATED)


def of_state(content: Content) -> Shape:
    place, cards, characters = one_of(board.PLACES), some_of(content.cards), content.characters
    pools = [pool for side in SIDES for pool in terms.POOLS[side]]
    faces = {
        pool: list_of(one_of([n for n, face in content.tokens.items() if face.pool == pool]), 999)
        for pool in pools
    }
    army = row(one_of(SIDES), list_of(one_of(content.units), 999, least=1), COUNT, COUNT)
    on_track = [name for name, one in characters.items() if one.space]
    return fields(
        {
            "turn": whole(1, 999),
            "phase": one_of(_PHASES),
            "to_act": one_of(SIDES),
            "fate": whole(0, terms.LAST_SPACE),
            "commanded": flag,
            "captured": some_of(board.POINTS),
            "open_passes": some_of(board.PASSES),
            "tiles": list_of(one_of(content.tiles), 999),
            "active": some_of(characters),
            "played": cards,
            "result": shapes.result(SIDES, VICTORIES),
            "characters": each(characters, one_of(board.PLACES, _OFF_MAP)),
            "breaches": each(board.DEFENCE, COUNT),
            "eagles": each([terms.EYRIE, *board.TERRITORIES], COUNT),
            "bats": each(board.TERRITORIES, COUNT),
            "spaces": each(on_track, whole(0, 99)),
            "table": map_of(one_of(content.cards), one_of([""], characters)),
            "counters": map_of(one_of(content.cards, characters), COUNT),
            "tokens": map_of(place, list_of(one_of(pools), 999)),
            "faces": fields(faces),
            "dice": each(SIDES, list_of(one_of(terms.RESULTS), 99)),
            **dict.fromkeys(("hands", "discards"), each(SIDES, cards)),
            "decks": each([*terms.DECKS, terms.FATE], cards),
            "armies": map_of(place, army),
        }
    )
