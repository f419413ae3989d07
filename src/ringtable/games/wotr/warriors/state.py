"""What the expansion adds to the state."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple, Self, TypeAlias

from ringtable.core.data import JsonObject, to_json
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.state import Names, State
from ringtable.games.wotr.warriors.terms import SIDE_OF_FACTION, WAITING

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
    """Its values are replaced, never changed, so a copy is shallow."""

    def __init__(self) -> None:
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
        twin = type(self)()
        twin.factions, twin.dice = self.factions, self.dice
        twin.with_the_dead, twin.second_entwood = self.with_the_dead, self.second_entwood
        twin.top, twin.bottom, twin.taken_back = self.top, self.bottom, self.taken_back
        return twin

    def cards(self) -> Sequence[tuple[str, str]]:
        return self.top + self.bottom

    def known(self) -> Sequence[str]:
        return self.taken_back

    def rename(self, names: Mapping[str, str]) -> None:
        self.top = tuple([(seat, names.get(card, card)) for seat, card in self.top])
        self.bottom = tuple([(seat, names.get(card, card)) for seat, card in self.bottom])

    def apart(self, state: State) -> Sequence[str]:
        return self.with_the_dead

    def dump(self) -> JsonObject:
        factions = {name: faction._asdict() for name, faction in self.factions.items()}
        rest = {name: getattr(self, name) for name in _STORED}
        return {"warriors": to_json({"factions": factions, **rest})}

    def load(self, data: JsonObject) -> None:
        own = data["warriors"]
        self.factions = {
            name: Faction(**{**own["factions"][name], "regions": tuple(one["regions"])})
            for name in SIDE_OF_FACTION
            for one in [own["factions"][name]]
        }
        self.with_the_dead, self.dice = tuple(own["with_the_dead"]), tuple(own["dice"])
        self.second_entwood = own["second_entwood"]
        self.taken_back = tuple(own.get("taken_back", ()))
        self.top = tuple([(seat, card) for seat, card in own["top"]])
        self.bottom = tuple([(seat, card) for seat, card in own["bottom"]])


def of(state: State) -> Factions:
    factions = state.expansion
    assert isinstance(factions, Factions)
    return factions
