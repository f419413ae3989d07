"""War of the Ring as the engine sees it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules, Wording
from ringtable.core.judgement import Judgement
from ringtable.core.language import Language, language
from ringtable.core.play import Entry
from ringtable.core.validation.shapes import Shape
from ringtable.games.wotr import installed, invariants, secrets, set_up, shape, storage, view
from ringtable.games.wotr.rules import turn
from ringtable.games.wotr.seating import seating_among
from ringtable.games.wotr.standing_orders import ORDERS
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import DECKS, SIDES
from ringtable.games.wotr.words import Words

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules


class WarOfTheRing(GameRules[State]):
    id = "wotr"
    state_version = 2
    standing_orders = tuple(ORDERS)

    def __init__(self) -> None:
        self.manifests = list(installed.manifests().values())
        self.choices = {n: c.values for one in self.manifests for n, c in one.choices.items()}
        self.chance_sources = [
            *("hunt", "tile", "companion", "discard"),
            *[f"{side}-{source}" for side in SIDES for source in ("dice", "roll", *DECKS)],
            *[source for one in self.manifests for source in one.chance_sources],
        ]

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        known = [*self.choices, *[n for one in self.manifests for n in one.other_options], "pack"]
        for name in given:
            if name not in known:
                raise BadOption(f"wotr has no option {name!r}; there are: {', '.join(known)}")
        options = {n: v for one in self.manifests for n, v in one.read_options(given).items()}
        if given.get("pack") is not None:
            from ringtable.games.wotr.packs.sections import read_pack

            options["pack"] = read_pack(given["pack"], options)
        return options

    def pack_rules(self) -> "PackRules":
        from ringtable.games.wotr.packs.sections import RULES

        return RULES

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        seating = seating_among(set_up.expansions_for(options))
        return {side: tuple(seating.seats(side)) for side in SIDES}

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        state = set_up.initial_state(options)
        if position is not None:
            from ringtable.games.wotr.position import arrange

            arrange(state, position)
        return state

    def step(self, game: Game) -> Flow[None]:
        step = turn.step(game)
        for expansion in game.state.expansions.values():
            step = expansion.wrap_step(game, step)
        return step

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
        return storage.load(options, data)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        return shape.of_state(options)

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
