"""The expansion's rules at the base game's points."""

from collections.abc import Iterator

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansions.lords import (
    catalogue,
    dice,
    invariants,
    rings,
    smeagol,
    terms,
    versions,
    view,
)
from ringtable.games.wotr.expansions.lords.cards import companions
from ringtable.games.wotr.expansions.lords.cards.lasting import Lore
from ringtable.games.wotr.expansions.lords.state import LordsState
from ringtable.games.wotr.expansions.lords.terms import BALROG, ELROND, GALADRIEL, WITCH_KING
from ringtable.games.wotr.figures import ONE, Character, Force
from ringtable.games.wotr.rules import doors, points
from ringtable.games.wotr.state import Battle, Game, Roll, State
from ringtable.games.wotr.terms import FREE, WAITING
from ringtable.kit.names import Names


class Lords(LordsState):
    def amend_content(self, content: Content) -> Content:
        return catalogue.with_lords(content)

    def lay_out(self, state: State) -> None:
        state.pool = tuple(sorted(state.pool + terms.FIRST_TILES))

    def faults(self, state: State, between_steps: bool) -> Iterator[str]:
        return invariants.faults(state, between_steps)

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        shown["lords"] = view.view(state, seat)

    def character(self, state: State, name: str) -> Character | None:
        return versions.character(self, state, name)

    def rooted(self) -> Names:
        return () if self.balrog_active else (BALROG,)

    def guides(self, state: State) -> list[str]:
        return versions.guides(state)

    def hides_guides(self, state: State) -> bool:
        return versions.hides_guides(state)

    def expose(self, game: Game, companion: str) -> None:
        versions.expose(game, companion)

    def after_leaving(self, game: Game, group: Force) -> None:
        smeagol.after_leaving(game, group)

    def set_up(self, game: Game) -> Flow[None] | None:
        return None if self.ready else versions.pick(game)

    def draw_cards(self, game: Game) -> Flow[None]:
        dice.recover(game)
        yield from ()

    def fellowship_phase(self, game: Game) -> Flow[None]:
        if self.council and game.state.turn == 1:
            yield from versions.begin_at_home(game)

    def after_roll(self, game: Game, side: str) -> int:
        return dice.roll(game, side)

    def after_rolls(self, game: Game, roll: Roll) -> Flow[None]:
        return dice.keep(game, roll)

    def before_actions(self, game: Game, roll: Roll) -> Flow[None]:
        for source, rule in points.lasting(game.state, Lore):
            yield from rule.offer(game, source, roll)

    def fixed_dice(self, side: str) -> Names:
        return (self.unspent[side],) if side in self.unspent else ()

    def after_die(self, side: str, face: str, to: str | None) -> None:
        if self.unspent.get(side) == face:
            self.mark_unspent(side, to)

    def spend_ring(self, game: Game, side: str) -> Flow[None]:
        return rings.name_the_ring(game, side)

    def wrap_use(self, game: Game, side: str, face: str, key: str, use: Flow[None]) -> Flow[None]:
        if key == "fellowship:move":
            use = companions.unseen_step(game, face, use)
        return rings.with_vilya(game, face, key, use) if side == FREE else use

    def after_change(self, game: Game) -> None:
        state = game.state
        if state.places[WITCH_KING] != WAITING and versions.is_black_captain(state):
            self.black_captain_seen = True
        for keeper in (ELROND, GALADRIEL):
            if (home := state.places[keeper]) in state.captured:
                doors.eliminate(game, FREE, home, ONE[keeper])

    def after_round(self, game: Game, battle: Battle) -> Flow[None]:
        if self.council:
            yield from companions.reappear(game, battle)
