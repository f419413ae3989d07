"""The Balrog."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.cards import people
from ringtable.games.wotr.cards.conditions import Stands
from ringtable.games.wotr.cards.effects.logic import Either
from ringtable.games.wotr.cards.effects.marches import Lead
from ringtable.games.wotr.cards.places import With
from ringtable.games.wotr.content import Effect, Instant
from ringtable.games.wotr.expansions.lords import events
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import BALROG, MORIA, USE_BALROG
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import (
    characters,
    company,
    control,
    doors,
    fellowship,
    points,
    tiles,
)
from ringtable.games.wotr.rules.asking import ACTING, OfRegion
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import (
    CHARACTER,
    ELITE,
    FREE,
    REGULAR,
    SAURON,
    SERVES_AS,
    SHADOW,
    WILL,
)
from ringtable.games.wotr.words import Words

THE_BALROG: Final = people.Who(BALROG, called=N_("the Balrog"))
BANISH: Final = "banish-balrog"
ASK_ESCORT = ACTING.question("escort", OfRegion, N_("Do you recruit a unit in {region}?"))


class MustLead(Lead):
    optional = False

    def text(self, t: Words) -> str:
        return t("move or attack with an Army that includes {who}", who=self.who.text(t))


class Wake(Instant):
    def apply(self, game: Game, side: str) -> None:
        of(game.state).balrog_active = True
        game.emit(events.BALROG_WAKES, MORIA)

    def matters(self, state: State, side: str) -> bool:
        return control.on_map(state, BALROG) and not of(state).balrog_active

    def text(self, t: Words) -> str:
        return t("make the Balrog active")


class Prowl(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        yield from characters.walk(game, side, game.state.places[BALROG], ONE[BALROG])

    def matters(self, state: State, side: str) -> bool:
        return len(characters.reachable(state, side, state.places[BALROG], 1)) > 1

    def text(self, t: Words) -> str:
        return t("move the Balrog alone")


@dataclass(frozen=True)
class UseBalrog(Effect):
    who: people.Who = THE_BALROG
    wake: Wake = Wake()  # noqa: RUF009 - it has no state
    roam: Either = Either(lead=MustLead(THE_BALROG), alone=Prowl())  # noqa: RUF009

    def way(self, state: State) -> Effect:
        return self.roam if of(state).balrog_active else self.wake

    def inner(self) -> Sequence[Effect]:
        return [self.wake, self.roam]

    def run(self, game: Game, side: str) -> Flow[None]:
        if self.matters(game.state, side):
            yield from self.way(game.state).run(game, side)

    def matters(self, state: State, side: str) -> bool:
        return control.on_map(state, BALROG) and self.way(state).matters(state, side)

    def text(self, t: Words) -> str:
        return t(
            "make the Balrog active. If it is active already, move it alone, or move or attack "
            "with an Army that includes it"
        )


class Roused(points.ExtraAction):
    does: Final = UseBalrog()

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        return [USE_BALROG] if face == USE_BALROG and self.does.matters(state, side) else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        yield from self.does.run(game, side)

    def text(self, t: Words) -> str:
        return t(
            "it has Level 0 and stays in Moria until it is active. With a Balrog result, {effect}",
            effect=self.does.text(t),
        )


class Banished(points.ExtraAction):
    confronted: Final = Stands(people.GANDALF, With(THE_BALROG))

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        if side != FREE or not of(state).balrog_active:
            return []
        able = face == WILL or (CHARACTER in SERVES_AS[face] and self.confronted.holds(state))
        return [BANISH] if able else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        of(game.state).balrog_active = False
        if (region := game.state.places[source]) == MORIA:
            game.emit(events.BALROG_SLEEPS, region)
        else:
            doors.eliminate(game, SHADOW, region, ONE[source])
        yield from ()

    def text(self, t: Words) -> str:
        return t(
            "while it is active, your opponent may spend a Will of the West on it, or a Character "
            "die if Gandalf stands in its region. In Moria it becomes inactive; elsewhere it falls"
        )


class Flame(points.Strength):
    def bonus(self, battle: Battle) -> int:
        return 2

    def text(self, t: Words) -> str:
        return t("it adds 2 to Combat Strength when it fights")


class FireAndShadow(points.Waylays):
    def regions(self, state: State, source: str) -> Sequence[str]:
        return [state.places[source]] if control.on_map(state, source) else []

    def strike(self, game: Game, source: str) -> Flow[None]:
        state = game.state
        game.emit(base_events.ABILITY, SHADOW, source)
        tile = yield from tiles.draw(game)
        if tile and not tile.eye:
            yield from fellowship.suffer(game, tile, eye=0, may_reveal=False)
        elif tile and state.fellowship.companions:
            doors.eliminate(game, SHADOW, state.places[source], ONE[source])
            yield from company.eliminate(game, state.fellowship.guide)

    def text(self, t: Words) -> str:
        return t(
            "when the Fellowship is declared or revealed and its way touches the Balrog's region, "
            "draw a Hunt tile, which does not reveal. An Eye slays both the Balrog and the Guide, "
            "or no one if that is Gollum"
        )


class Escort(Effect):
    def run(self, game: Game, side: str) -> Flow[None]:
        names = [f"{SAURON}-{rank}" for rank in (REGULAR, ELITE)]
        names = [name for name in names if name in game.state.reinforcements]
        if name := (yield from ASK_ESCORT.choose(side, "recruit", names, True, region=MORIA)):
            doors.recruit(game, side, MORIA, ONE[name])

    def text(self, t: Words) -> str:
        return t("you may recruit a Sauron Regular or Elite there")
