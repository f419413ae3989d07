"""What team play does at the base game's points."""

from dataclasses import replace
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards.abilities import ElitesLead
from ringtable.games.wotr.content import ON_MAP, Ability, Content
from ringtable.games.wotr.expansions.teams import turn, view
from ringtable.games.wotr.expansions.teams.routing import ROUTES
from ringtable.games.wotr.expansions.teams.state import TeamState
from ringtable.games.wotr.expansions.teams.turn import FOR_TEAM
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SIDES, SOUTHRONS
from ringtable.kit.names import added
from ringtable.kit.questions import Nothing

_ENDED: Final = Decision("", "", ["ended"])
"""It marks the end of a step, because compiled code is slow to catch `StopIteration`."""
ASK_TURN_DRAW = FOR_TEAM.question(
    "turn-draw", Nothing, N_("From which deck do you draw this turn?")
)


class Teams(TeamState):
    def amend_content(self, content: Content) -> Content:
        allies = Ability(N_("Sauron’s allies"), ON_MAP, ElitesLead(SOUTHRONS))
        abilities = {**content.abilities, "saruman": [*content.abilities["saruman"], allies]}
        return replace(content, abilities=abilities)

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        shown["team"] = view.view(state, seat)

    def wrap_step(self, game: Game, step: Flow[None]) -> Flow[None]:
        state, flow = game.state, self._whole(game, step)
        decision = next(flow)
        while decision is not _ENDED:
            if decision.seat == FREE and state.hunt:
                decision.seat = self.leaders[FREE]
            elif decision.kind in ROUTES.by_kind and decision.seat in SIDES:
                decision.seat = ROUTES.by_kind[decision.kind](state, decision)
            else:
                decision.seat = self.current_seats.get(decision.seat, decision.seat)
            decision = flow.send((yield decision))

    def _whole(self, game: Game, step: Flow[None]) -> Flow[None]:
        phase, side = game.state.phase, turn.before_step(game, self)
        yield from step
        yield from turn.after_step(game, self, phase, side)
        yield _ENDED

    def crowded(self, game: Game, side: str, region: str) -> Flow[None]:
        """Who removes the excess depends on whether partners who have just met unite."""
        undecided = f"{side}:{region}" not in self.mixed + self.apart
        if undecided and self.shared(side, game.state.at(side, region)):
            yield from turn.meet(game, self, side, region)

    def turn_decks(self, game: Game, side: str, decks: list[str]) -> Flow[list[str]]:
        if decks and self.current_seats[side] != side and game.state.turn > 1:
            return [(yield from ASK_TURN_DRAW.choose(side, "draw", decks))]
        return decks

    def free_keys(self, state: State, side: str) -> list[str]:
        """Armies kept apart may be united before any action."""
        if not self.apart:
            return []
        apart = [key for key in self.apart if key.startswith(side) and key not in self.refused]
        return [f"unite:{target(key)}" for key in apart]

    def act_freely(self, game: Game, side: str, key: str) -> Flow[None]:
        self.refused = added(self.refused, f"{side}:{target(key)}")
        partner = self.partner(side, self.current(side))
        yield from turn.offer_union(game, self, side, target(key), [partner])
