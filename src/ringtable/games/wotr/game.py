"""War of the Ring as the engine sees it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules, Wording
from ringtable.core.judgement import Judgement
from ringtable.core.language import Language, language
from ringtable.core.play import Entry
from ringtable.core.validation.shapes import Shape
from ringtable.games.wotr import invariants, secrets, set_up, storage, view
from ringtable.games.wotr.cards.catalogue import content_for
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import NO_EXPANSION, Expansion
from ringtable.games.wotr.rules import turn
from ringtable.games.wotr.seating import TWO_PLAYERS, Seating
from ringtable.games.wotr.standing_orders import ORDERS
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW, TEAMS
from ringtable.games.wotr.words import Words

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules

_ALLOWED: Final = {"players": (2, 3, 4), "warriors": (False, True)}


def _parts(options: Mapping[str, Any]) -> tuple[Content, Seating, Expansion]:
    """What a new state is made of. The modules of options not chosen stay unloaded."""
    seating, expansion = TWO_PLAYERS, NO_EXPANSION
    if options["players"] > 2:
        from ringtable.games.wotr.teams.seating import Teams

        seating = Teams(options["players"])
    if options["warriors"]:
        from ringtable.games.wotr.warriors.expansion import Warriors

        expansion = Warriors()
    return content_for(options), seating, expansion


class WarOfTheRing(GameRules[State]):
    id = "wotr"
    state_version = 2
    standing_orders = tuple(ORDERS)
    chance_sources = (
        *("hunt", "tile", "companion", "discard"),
        *[
            f"{side}-{source}"
            for side in (FREE, SHADOW)
            for source in ("dice", "roll", "character", "strategy", "faction", "faction-die")
        ],
    )
    choices = _ALLOWED

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        options: JsonObject = {"players": 2, "warriors": False}
        for name, value in given.items():
            if name == "pack":
                continue
            if name not in options:
                known = ", ".join([*options, "pack"])
                raise BadOption(f"wotr has no option {name!r}; there are: {known}")
            if type(value) is not type(options[name]) or value not in _ALLOWED[name]:
                allowed = ", ".join([str(one).lower() for one in _ALLOWED[name]])
                raise BadOption(f"wotr: {name} must be one of {allowed}, not {value!r}")
            options[name] = value
        if given.get("pack") is not None:
            options["pack"] = self.pack_rules().normalise(given["pack"])
            if options["warriors"]:
                from ringtable.games.wotr.packs.warriors import refuse_taken_ids

                refuse_taken_ids(options["pack"])
        return options

    def pack_rules(self) -> "PackRules":
        from ringtable.games.wotr.packs.sections import RULES

        return RULES

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {
            side: TEAMS[side] if options["players"] >= least else (side,)
            for side, least in ((FREE, 4), (SHADOW, 3))
        }

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        state = set_up.initial_state(*_parts(options))
        if position is not None:
            from ringtable.games.wotr.position import arrange

            arrange(state, position)
        return state

    def step(self, game: Game) -> Flow[None]:
        return game.state.seating.conduct(game, turn.step(game))

    def view(self, state: State, seat: str | None) -> JsonObject:
        return view.view(state, seat)

    def redeal(self, state: State, seat: str | None, chance: Chance) -> None:
        secrets.redeal(state, seat, chance)

    def disguise_step(
        self, start: State, play: Game, seat: str | None, chance: Chance
    ) -> list[Entry]:
        return secrets.disguise_step(start, play, seat, chance)

    def follow_order(self, order: str, state: State, decision: Decision) -> str | None:
        return ORDERS[order].answer(state, decision)

    def refusal(self, state: State, decision: Decision, key: str) -> str:
        from ringtable.games.wotr.text.hints import refusal

        return refusal(Words(language("en"), state.content), state, decision, key)

    def check(self, state: State) -> None:
        invariants.check(state)

    def check_between_steps(self, state: State) -> None:
        invariants.check_limits(state)

    def dump_state(self, state: State) -> JsonObject:
        return storage.dump(state)

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return storage.load(*_parts(options), data)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        from ringtable.games.wotr.shape import of_state

        return of_state(content_for(options), self.sides(options), options["warriors"])

    def heuristic(self, state: State, decision: Decision, seed: int) -> str:
        from ringtable.games.wotr.bot import scorer

        return max(decision.keys, key=scorer(state, decision, seed))

    def odds(self) -> Mapping[str, Callable[..., JsonObject]]:
        from ringtable.games.wotr.odds import battle, hunt

        return {"battle": battle, "hunt": hunt}

    def judgement(self) -> Judgement[State]:
        from ringtable.games.wotr.bot.judgement import WotrJudgement

        return WotrJudgement()

    def wording(
        self, language: Language, options: Mapping[str, Any] | None = None
    ) -> Wording[State]:
        from ringtable.games.wotr.text.wording import WotrWording

        return WotrWording(language, options)
