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
    maybe,
    one_of,
    row,
    some_of,
    whole,
)
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.scenarios import Setting
from ringtable.games.cardgame.text.log import VICTORIES

_PHASES = (terms.SET_UP, terms.LOCATIONS, terms.ACTIONS, terms.COMBAT, terms.DRAWING)


def of_state(setting: Setting) -> Shape:
    players, card = setting.players, one_of(setting.owner)
    paths = [name for name, location in setting.content.locations.items() if location.number]
    place = one_of([terms.RESERVE, terms.PATH], setting.battlegrounds, setting.owner)
    token = row(place, one_of([terms.ATTACK, terms.DEFENSE]), COUNT)
    return fields(
        {
            "turn": whole(1, 99),
            "phase": one_of(_PHASES),
            **dict.fromkeys(("start", "to_act"), whole(0, len(setting.order) - 1)),
            "path": maybe(one_of(paths)),
            "corruption": COUNT,
            "in_order": flag,
            "top": map_of(one_of(players), card),
            "passed": list_of(one_of(players), 99),
            **dict.fromkeys(("fresh", "used", "this_round", "seen"), list_of(card, 999)),
            "walked": some_of(paths),
            **dict.fromkeys(("battlegrounds", "unused"), some_of(setting.battlegrounds)),
            "razed": list_of(one_of(setting.battlegrounds), 99),
            "rings": some_of(players),
            "piles": each(terms.PILES, each(players, some_of(setting.owner))),
            "scored": each(terms.SIDES, some_of(paths, setting.battlegrounds)),
            "result": shapes.result(setting.seat.values(), VICTORIES),
            "in_play": map_of(card, place),
            "tokens": list_of(token, 999),
        }
    )
