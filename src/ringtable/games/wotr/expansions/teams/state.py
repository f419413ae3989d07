"""Who in a team acts, answers and commands."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final, Self

from ringtable.core.data import JsonObject, to_json
from ringtable.core.validation.shapes import Shape, fields, list_of, map_of, one_of, some_of
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.content import Card, Content
from ringtable.games.wotr.expansions.teams import command, events
from ringtable.games.wotr.expansions.teams.seats import (
    NATIONS_OF,
    OWN_BITS,
    SEAT_OF_NATION,
    TEAMS_OF,
    named,
    seat_of,
    share,
)
from ringtable.games.wotr.figures import NOBODY, Force
from ringtable.games.wotr.rules import strength
from ringtable.games.wotr.seating import Seating
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import ELITE, REGULAR, SIDES
from ringtable.kit.names import Names, added

_FIRSTS: Final = {n: {side: teams[side][0] for side in SIDES} for n, teams in TEAMS_OF.items()}
_SECONDS: Final = {n: {side: teams[side][-1] for side in SIDES} for n, teams in TEAMS_OF.items()}
_STORED: Final = ("leaders", "up", "mixed", "apart", "refused", "resting", "given", "conquests")


class TeamState(Seating):
    plain = False

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options, players = options, options["players"]
        self.teams = TEAMS_OF[players]
        self.leaders = _FIRSTS[players]
        self.up = _SECONDS[players]
        """Who takes the side's next action."""
        self.current_seats = self.leaders
        self.actors = self.leaders
        """The current seats outside a battle."""
        self.mixed: Names = ()
        """As `side:region`. Where both partners have units, it is in this or in `apart`."""
        self.apart: Names = ()
        self.refused: Names = ()
        """Those that a partner has declined to unite since the side's last action."""
        self.resting: Names = ()
        """The nations, and the regions of mixed Armies, that a lone player has just used."""
        self.given: dict[str, Names] = {}
        self.conquests: dict[str, str] = {}
        """By region: the seat that took it."""

    def copy(self) -> Self:
        twin = type(self)(self.options)
        twin.leaders, twin.up = self.leaders, self.up
        twin.current_seats, twin.actors = self.current_seats, self.actors
        twin.mixed, twin.apart, twin.refused = self.mixed, self.apart, self.refused
        twin.resting, twin.given, twin.conquests = self.resting, self.given, self.conquests
        return twin

    def seats(self, side: str) -> tuple[str, ...]:
        team = self.teams[side]
        return team if team[0] == self.leaders[side] else team[::-1]

    def partner(self, side: str, seat: str) -> str:
        team = self.teams[side]
        return team[-1] if seat == team[0] else team[0]

    def current(self, side: str) -> str:
        return self.current_seats[side]

    def set_current(self, side: str, seat: str) -> None:
        self.current_seats = {**self.current_seats, side: seat}

    def commander(self, side: str, army: Force) -> str:
        return command.commander(army, self.seats(side))

    def shared(self, side: str, army: Force) -> bool:
        return army.several and command.shared(army, self.teams[side])

    def unite(self, game: Game, side: str, region: str) -> None:
        key = f"{side}:{region}"
        self.apart = tuple([other for other in self.apart if other != key])
        if key not in self.mixed:
            self.mixed = added(self.mixed, key)
            game.emit(events.UNITE, side, region)

    def arrive(self, side: str, region: str, army: Force) -> None:
        if self.shared(side, army):
            self.mixed = tuple(sorted({*self.mixed, f"{side}:{region}"}))

    def take_command(self, game: Game, battle: Battle | None) -> None:
        if battle is None:
            self.current_seats = self.actors
            return
        state = game.state
        if self.shared(battle.defender, state.at(battle.defender, battle.region)):
            self.unite(game, battle.defender, battle.region)
        for side in SIDES:
            if (army := strength.fighting(state, battle, side)).units:
                self.set_current(side, self.commander(side, army))

    def nations(self, side: str) -> Sequence[str]:
        return [
            nation for nation in NATIONS_OF[self.current_seats[side]] if nation not in self.resting
        ]

    def barred(self, side: str) -> Sequence[str]:
        return command.BARRED[self.current_seats[side]]

    def may_play(self, card: Card) -> bool:
        seat = self.current_seats[card.side]
        if seat == card.side:
            return named(card).isdisjoint(self.resting)
        return seat_of(card) in (None, seat)

    def ready(self, state: State, side: str, region: str) -> Force:
        army, seat = state.forces[side].get(region, NOBODY), self.current_seats[side]
        nations = army.unit_nations
        if seat == side or (nations and not army.several and SEAT_OF_NATION[nations[0]] == seat):
            return army
        mixed = bool(self.mixed) and f"{side}:{region}" in self.mixed
        return command.ready(army.bits, seat, self.leaders[side], mixed)

    def commanded(self, state: State, side: str) -> Mapping[str, Force]:
        forces, seat = state.forces[side], self.current_seats[side]
        if seat == side:
            return forces
        own, leader = OWN_BITS[seat], self.leaders[side]
        return {
            region: command.ready(army.bits, seat, leader, f"{side}:{region}" in self.mixed)
            if army.several
            else army
            for region, army in forces.items()
            if army.bits & own
        }

    def unrestricted(self, side: str) -> bool:
        return self.current_seats[side] != side or not self.resting

    def permits(self, state: State, side: str, origin: str, part: Force, attack: bool) -> bool:
        seat = self.current_seats[side]
        if seat != side and not part.several and part.units and not attack:
            return SEAT_OF_NATION[part.nations[0]] == seat
        if seat == side:
            if not self.resting:
                return True
            nations = part.unit_nations
            rests = len(nations) == 1 and nations[0] in self.resting
            return not rests and origin not in self.resting
        if attack and f"{side}:{origin}" in self.mixed:
            return (
                self.commander(side, state.at(side, origin)) == self.commander(side, part) == seat
            )
        return self.commander(side, part) == seat

    def disbands(self, state: State, side: str, region: str, nth: int) -> tuple[str, list[str]]:
        """Partners whose Armies are not one take turns, and the leading player goes second."""
        army = state.at(side, region)
        if f"{side}:{region}" in self.mixed or not self.shared(side, army):
            return self.commander(side, army), army.ranked(REGULAR, ELITE)
        seat = self.seats(side)[(nth + 1) % 2]
        return seat, share(army, seat).ranked(REGULAR, ELITE)

    def known(self, seat: str | None) -> Sequence[str]:
        return self.given.get(seat or "", ())

    def passed(self, seat: str, card: str) -> None:
        self.forget([card])
        self.given = {**self.given, seat: added(self.given.get(seat, ()), card)}

    def forget(self, cards: Collection[str]) -> None:
        self.given = {s: tuple([c for c in own if c not in cards]) for s, own in self.given.items()}

    def dump(self) -> JsonObject:
        return {field: to_json(getattr(self, field)) for field in _STORED}

    def load(self, data: JsonObject) -> None:
        super().load(data)
        self.current_seats = self.actors = self.leaders

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        one_a_side = fields({side: one_of(own) for side, own in self.teams.items()})
        armies = list_of(one_of([f"{side}:{region}" for side in SIDES for region in REGIONS]), 999)
        return fields(
            {
                **dict.fromkeys(("leaders", "up"), one_a_side),
                **dict.fromkeys(("mixed", "apart", "refused"), armies),
                "resting": list_of(one_of(SIDE_OF, REGIONS), len(REGIONS)),
                "given": map_of(one_of(seats), some_of(content.cards)),
                "conquests": map_of(one_of(REGIONS), one_of(seats)),
            }
        )


def of(state: State) -> TeamState:
    teams = state.seating
    assert isinstance(teams, TeamState)
    return teams
