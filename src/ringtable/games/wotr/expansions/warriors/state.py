"""What the expansion adds to the state."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple, Self, TypeAlias

from ringtable.core.data import JsonObject, to_json
from ringtable.core.validation.shapes import (
    Shape,
    fields,
    flag,
    list_of,
    one_of,
    row,
    some_of,
    whole,
)
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.warriors import terms
from ringtable.games.wotr.expansions.warriors.terms import SIDE_OF_FACTION, WAITING
from ringtable.games.wotr.figures import COMPANIONS
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDES
from ringtable.kit.codec import frozen
from ringtable.kit.names import Names

Placed: TypeAlias = tuple[tuple[str, str], ...]
"""Cards in a known order, uppermost first, each after the seat that has seen it."""


class Faction(NamedTuple):
    status: str = WAITING
    regions: Names = ()
    """One entry for each figure on the map, for the Free Peoples' factions."""
    extra: int = 0
    """Figures added to its starting set-up."""
    on_card: int = 0
    """Figures that wait on an Event card."""
    lost: int = 0


_AT_THE_START: Final = dict.fromkeys(SIDE_OF_FACTION, Faction())
_STORED: Final = ("with_the_dead", "second_entwood", "dice", "top", "bottom", "taken_back")


class Factions(Expansion):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.factions = _AT_THE_START
        self.with_the_dead: Names = ()
        self.second_entwood = False
        self.dice: Names = ()
        """The sides that roll a faction die this turn."""
        self.top: Placed = ()
        """Of the Free Peoples' faction deck, as is `bottom`."""
        self.bottom: Placed = ()
        self.taken_back: Names = ()
        """Face up, since their deck was last shuffled."""

    def change(self, faction: str, **fields: Any) -> None:
        self.factions = {**self.factions, faction: self.factions[faction]._replace(**fields)}

    def copy(self) -> Self:
        twin = type(self)({})
        twin.factions, twin.dice = self.factions, self.dice
        twin.with_the_dead, twin.second_entwood = self.with_the_dead, self.second_entwood
        twin.top, twin.bottom, twin.taken_back = self.top, self.bottom, self.taken_back
        return twin

    def cards(self) -> Sequence[tuple[str, str]]:
        return self.top + self.bottom

    def known(self, seat: str | None) -> Sequence[str]:
        return self.taken_back

    def rename(self, names: Mapping[str, str]) -> None:
        self.top = tuple([(seat, names.get(card, card)) for seat, card in self.top])
        self.bottom = tuple([(seat, names.get(card, card)) for seat, card in self.bottom])

    def set_apart(self, state: State) -> Sequence[str]:
        return self.with_the_dead

    def dump(self) -> JsonObject:
        factions = {name: faction._asdict() for name, faction in self.factions.items()}
        rest = {name: getattr(self, name) for name in _STORED}
        return {"factions": to_json(factions), **to_json(rest)}

    def load(self, data: JsonObject) -> None:
        super().load(data)
        self.factions = {
            name: Faction(**frozen(data["factions"][name])) for name in SIDE_OF_FACTION
        }

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        def faction(figures: int) -> Shape:
            return fields(
                {
                    "status": one_of([terms.WAITING, terms.IN_PLAY, terms.ELIMINATED]),
                    "regions": list_of(one_of(REGIONS), figures),
                    **dict.fromkeys(("extra", "on_card", "lost"), whole(0, figures)),
                }
            )

        deck = [c.id for c in content.cards.values() if c.deck == terms.FACTION_DECK]
        placed = list_of(row(one_of(seats), one_of(deck)), len(deck))
        own = {
            "factions": fields({name: faction(count) for name, count in terms.FIGURES_OF.items()}),
            "with_the_dead": some_of(COMPANIONS),
            "second_entwood": flag,
            "dice": some_of(SIDES),
            **dict.fromkeys(("top", "bottom"), placed),
            "taken_back": list_of(one_of(content.cards), len(content.cards)),
        }
        # Version 1 has no `taken_back`.
        return fields(own, optional=["taken_back"])


def of(state: State) -> Factions:
    factions = state.expansions["warriors"]
    assert isinstance(factions, Factions)
    return factions
