"""A position's `warriors` (docs/wotr/positions.md)."""

from collections import Counter
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from ringtable.core.errors import BadOption
from ringtable.games.wotr.expansions.warriors import figures, terms
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.figures import party
from ringtable.games.wotr.position import Companion, PositionPart, Region
from ringtable.games.wotr.rules import doors
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SIDES

Name: TypeAlias = Literal["dead-men", "eagles", "ents", "corsairs", "dunlendings", "spiders"]
FreeName: TypeAlias = Literal["dead-men", "eagles", "ents"]
Count: TypeAlias = Annotated[int, Field(ge=0, le=8)]


class WarriorsPosition(PositionPart):
    figures: dict[FreeName, dict[Region, Count]] = {}
    in_play: list[Name] = []
    eliminated: list[Name] = []
    extra: dict[Name, Count] = {}
    on_card: dict[FreeName, Count] = {}
    lost: dict[FreeName, Count] = {}
    with_the_dead: list[Companion] | None = None
    second_entwood: bool = False

    def arrange(self, state: State) -> None:
        warriors = of(state)
        for name, regions in self.figures.items():
            warriors.change(name, regions=tuple(sorted(Counter(regions).elements())))
        for field in ("extra", "on_card", "lost"):
            for faction, number in getattr(self, field).items():
                warriors.change(faction, **{field: number})
        for faction in terms.SIDE_OF_FACTION:
            if faction in self.eliminated:
                warriors.change(faction, status=terms.ELIMINATED)
            elif faction in self.in_play or figures.positions(state, faction):
                warriors.change(faction, status=terms.IN_PLAY)
        if self.second_entwood and not figures.count(state, terms.ENTS, terms.OLD_FOREST):
            raise BadOption("position: warriors: second_entwood: no Ent is in old-forest")
        warriors.second_entwood = self.second_entwood
        warriors.dice = tuple([side for side in SIDES if figures.any_in_play(state, side)])
        _set_apart(state, self.with_the_dead)


def _set_apart(state: State, named: list[str] | None) -> None:
    region = next(iter(figures.positions(state, terms.DEAD_MEN)), None)
    present = state.at(FREE, region).characters
    companions = party(present if named is None else named)
    for name in companions.characters:
        if name not in present:
            raise BadOption(f"position: warriors: with_the_dead: {name} is not where the Dead are")
    if region and companions:
        doors.swap_figures(state, FREE, region, companions, party(()))
        of(state).with_the_dead = companions.characters
