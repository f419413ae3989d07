"""What each seat of a team controls, and which cards are its own."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from ringtable.games.wotr.board import NATIONS, SIDE_OF
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.places import Where
from ringtable.games.wotr.content import Card, Piece
from ringtable.games.wotr.figures import FIGURES, MINIONS, Force, from_bits, mask
from ringtable.games.wotr.terms import DECKS, FREE, SHADOW, SIDES

TEAMS: Final = {FREE: ("gondor", "rohan"), SHADOW: ("witch-king", "saruman")}
"""The seats of a side that has two players. The first leads in turn 1."""
TEAMS_OF: Final[dict[int, dict[str, tuple[str, ...]]]] = {3: {**TEAMS, FREE: (FREE,)}, 4: {**TEAMS}}
"""By the number of players."""
NATIONS_OF: Final[dict[str, tuple[str, ...]]] = {
    "gondor": ("elves", "gondor"),
    "rohan": ("dwarves", "north", "rohan"),
    "witch-king": ("sauron",),
    "saruman": ("isengard", "southrons"),
    **{side: NATIONS[side] for side in SIDES},
}
SEAT_OF_NATION: Final = {n: s for s, own in NATIONS_OF.items() if s not in SIDES for n in own}
SEAT_OF_MINION: Final = {name: name if name == "saruman" else "witch-king" for name in MINIONS}
OWN_BITS: Final = {
    seat: mask(figure.id for figure in FIGURES.values() if figure.nation in nations)
    for seat, nations in NATIONS_OF.items()
}


def share(force: Force, seat: str) -> Force:
    """The seat's own units and Leaders."""
    return from_bits(force.bits & OWN_BITS[seat])


@lru_cache(maxsize=4096)
def named(card: Card) -> frozenset[str]:
    """The nations and Minions of its own side that its event acts on, or else that it requires.

    A mere place is neither.
    """

    def own(part: object) -> frozenset[str]:
        return frozenset(name for name in _names(part) if SIDE_OF.get(name, SHADOW) == card.side)

    return own([*card.event.does, *card.event.lasting]) or own(card.event.needs)


@lru_cache(maxsize=4096)
def seat_of(card: Card) -> str | None:
    """The one seat that may play its event, if all that is `named` is that seat's."""
    seats = {SEAT_OF_MINION.get(name) or SEAT_OF_NATION[name] for name in named(card)}
    return seats.pop() if len(seats) == 1 and card.deck in DECKS else None


def _names(value: object) -> Iterator[str]:
    if isinstance(value, Who):
        yield from (name for name in value.figures if name in MINIONS and len(value.figures) == 1)
    elif isinstance(value, Piece) and not isinstance(value, Where):
        fields = vars(value)
        yield from filter(None, [fields.get("nation"), *fields.get("nations", ())])
        yield from _names(list(fields.values()))
    elif isinstance(value, str) and value in FIGURES:
        yield from filter(None, [FIGURES[value].nation])
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names(item)
