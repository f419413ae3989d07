"""What team play does at the base game's points."""

from dataclasses import replace
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow, choose, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards.abilities import ElitesLead
from ringtable.games.wotr.content import ON_MAP, Ability, Content
from ringtable.games.wotr.expansions.teams import turn, view
from ringtable.games.wotr.expansions.teams.seats import SEAT_OF_NATION
from ringtable.games.wotr.expansions.teams.state import TeamState
from ringtable.games.wotr.state import Game, State, with_name
from ringtable.games.wotr.terms import FREE, SIDES, SOUTHRONS

_LEADERS_DECIDE: Final = frozenset(
    {"hunt-damage", "prevent-tile", "redraw-tile", "spare-reveal", "reveal", "fellowship-route"}
)
_COMMANDERS_DECIDE: Final = {
    "casualties": "region",
    "rout": "origin",
    "shield": "region",
    "ships-follow": "region",
}
_OWNERS_DECIDE: Final = frozenset({"give-up-where", "give-up", *_COMMANDERS_DECIDE})
_NOT_THE_SPEAKERS: Final = _LEADERS_DECIDE | _OWNERS_DECIDE
_ENDED: Final = Decision("", "", ["ended"])
"""It marks the end of a step, because compiled code is slow to catch `StopIteration`."""


class Teams(TeamState):
    def amend_content(self, content: Content) -> Content:
        allies = Ability(N_("Sauron’s allies"), ON_MAP, ElitesLead(SOUTHRONS))
        abilities = {**content.abilities, "saruman": [*content.abilities["saruman"], allies]}
        return replace(content, abilities=abilities)

    def arrange(self, state: State, given: JsonObject) -> None:
        from ringtable.games.wotr.expansions.teams.position import arrange  # It loads pydantic.

        arrange(state, given)

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        shown["team"] = view.view(state, seat)

    def wrap_step(self, game: Game, step: Flow[None]) -> Flow[None]:
        state, flow = game.state, self._whole(game, step)
        decision = next(flow)
        while decision is not _ENDED:
            if state.hunt or decision.kind in _NOT_THE_SPEAKERS:
                decision.seat = self._asked(state, decision.seat, decision)
            else:
                decision.seat = self.speakers.get(decision.seat, decision.seat)
            decision = flow.send((yield decision))

    def _whole(self, game: Game, step: Flow[None]) -> Flow[None]:
        phase, side = game.state.phase, turn.before_step(game, self)
        yield from step
        yield from turn.after_step(game, self, phase, side)
        yield _ENDED

    def _asked(self, state: State, side: str, decision: Decision) -> str:
        if side not in SIDES:
            return side
        if side == FREE and (state.hunt or decision.kind in _LEADERS_DECIDE):
            return self.leaders[side]
        if decision.kind in _OWNERS_DECIDE and self.teams[side] != (side,) and not state.battle:
            if decision.kind not in _COMMANDERS_DECIDE:
                return SEAT_OF_NATION[decision.about["nation"]]
            region = decision.about[_COMMANDERS_DECIDE[decision.kind]]
            return self.commander(side, state.at(side, region))
        return self.speakers[side]

    def crowded(self, game: Game, side: str, region: str) -> Flow[None]:
        """Who removes the excess depends on whether partners who have just met unite."""
        undecided = f"{side}:{region}" not in self.mixed + self.apart
        if undecided and self.shared(side, game.state.at(side, region)):
            yield from turn.meet(game, self, side, region)

    def turn_decks(self, game: Game, side: str, decks: list[str]) -> Flow[list[str]]:
        if decks and self.speakers[side] != side and game.state.turn > 1:
            return [(yield from choose(side, "turn-draw", "draw", decks))]
        return decks

    def free_keys(self, state: State, side: str) -> list[str]:
        """Armies kept apart may be united before any action."""
        apart = [key for key in self.apart if key.startswith(side) and key not in self.refused]
        return [f"unite:{target(key)}" for key in apart]

    def act_freely(self, game: Game, side: str, key: str) -> Flow[None]:
        self.refused = with_name(self.refused, f"{side}:{target(key)}")
        partner = self.partner(side, self.speaker(side))
        yield from turn.offer_union(game, self, side, target(key), [partner])
