"""The type and range of every value in a stored state, of any version."""

from collections.abc import Mapping, Sequence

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
    row,
    some_of,
    whole,
)
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import NATIONS, REGIONS
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import CHARACTERS, COMPANIONS, FIGURES
from ringtable.games.wotr.rules import dice, victory
from ringtable.games.wotr.state import deck_id
from ringtable.games.wotr.terms import SIDES
from ringtable.games.wotr.warriors import terms as warriors

_MOST_DICE = 30
_NATIONS = [nation for side in SIDES for nation in NATIONS[side]]


def of_state(content: Content, sides: Mapping[str, Sequence[str]], with_warriors: bool) -> Shape:
    seats = [seat for own in sides.values() for seat in own]
    cards, tiles = some_of(content.cards), some_of(content.tiles)
    force = map_of(one_of(FIGURES), whole(0, 255))
    faces = {
        side: list_of(one_of(dice.FACES[side], content.special_results.get(side, ())), _MOST_DICE)
        for side in SIDES
    }
    fellowship = {
        "region": one_of(REGIONS, [warriors.WESTERN_WAY] if with_warriors else []),
        "companions": some_of(COMPANIONS),
        "guide": one_of(COMPANIONS, [terms.GOLLUM]),
        "progress": whole(0, terms.MOST_PROGRESS),
        "hidden": flag,
        "corruption": whole(0, terms.FATAL_CORRUPTION),
        "mordor": maybe(whole(0, terms.CRACK_OF_DOOM)),
        "stirred": flag,
    }
    victories = [victory.CORRUPTED, victory.RING_DESTROYED, *victory.MILITARY.values()]
    state = {
        "turn": shapes.TURN,
        "phase": one_of(terms.PHASES),
        "to_act": one_of(SIDES),
        "places": each(CHARACTERS, one_of(REGIONS, terms.OFF_MAP)),
        "steps_to_war": each(_NATIONS, whole(0, terms.FURTHEST_FROM_WAR)),
        "hunt_box": each(SIDES, whole(0, _MOST_DICE)),
        "rings": each(SIDES, whole(0, terms.ELVEN_RINGS)),
        "captured": some_of(REGIONS),
        "passive": some_of(_NATIONS),
        "spent": list_of(one_of(SIDES, CHARACTERS), len(CHARACTERS)),
        **dict.fromkeys(("table", "played"), cards),
        **dict.fromkeys(("pool", "drawn_tiles", "waiting_tiles", "lost_tiles"), tiles),
        **dict.fromkeys(("dice", "used_dice"), fields(faces)),
        "decks": each([deck_id(side, deck) for side in SIDES for deck in content.decks], cards),
        **dict.fromkeys(("hands", "discards"), each(seats, cards)),
        **dict.fromkeys(("reinforcements", "casualties"), force),
        "result": shapes.result(seats, victories),
        "fellowship": fields(fellowship),
        "forces": each(SIDES, map_of(one_of(REGIONS), force)),
    }
    if len(seats) > len(SIDES):
        state["team"] = _team(sides, seats, cards)
    if with_warriors:
        state["warriors"] = _warriors(content, seats)
    return fields(state)


def _team(sides: Mapping[str, Sequence[str]], seats: Sequence[str], cards: Shape) -> Shape:
    one_a_side = fields({side: one_of(own) for side, own in sides.items()})
    armies = list_of(one_of([f"{side}:{region}" for side in SIDES for region in REGIONS]), 999)
    return fields(
        {
            **dict.fromkeys(("leaders", "up"), one_a_side),
            **dict.fromkeys(("mixed", "apart", "refused"), armies),
            "resting": list_of(one_of(_NATIONS, REGIONS), len(REGIONS)),
            "given": map_of(one_of(seats), cards),
            "conquests": map_of(one_of(REGIONS), one_of(seats)),
        }
    )


def _warriors(content: Content, seats: Sequence[str]) -> Shape:
    def faction(figures: int) -> Shape:
        return fields(
            {
                "status": one_of([warriors.WAITING, warriors.IN_PLAY, warriors.ELIMINATED]),
                "regions": list_of(one_of(REGIONS), figures),
                **dict.fromkeys(("extra", "on_card", "lost"), whole(0, figures)),
            }
        )

    deck = [c.id for c in content.cards.values() if c.deck == warriors.FACTION_DECK]
    placed = list_of(row(one_of(seats), one_of(deck)), len(deck))
    own = {
        "factions": fields({name: faction(count) for name, count in warriors.FIGURES_OF.items()}),
        "with_the_dead": some_of(COMPANIONS),
        "second_entwood": flag,
        "dice": some_of(SIDES),
        **dict.fromkeys(("top", "bottom"), placed),
        "taken_back": list_of(one_of(content.cards), len(content.cards)),
    }
    # Version 1 has no `taken_back`.
    return fields(own, optional=["taken_back"])
