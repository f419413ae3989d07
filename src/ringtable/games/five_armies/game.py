"""The Battle of Five Armies as the engine sees it."""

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
from ringtable.games.five_armies import invariants, secrets, set_up, storage, terms, view
from ringtable.games.five_armies.cards.catalogue import content_for
from ringtable.games.five_armies.rules import rounds
from ringtable.games.five_armies.standing_orders import ORDERS
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import SIDES
from ringtable.games.five_armies.words import Words

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules


class FiveArmies(GameRules[State]):
    id = "five-armies"
    state_version = 1
    standing_orders = tuple(ORDERS)
    chance_sources = (
        *terms.DECKS,
        *("fate-tile", "fate-card"),
        *[f"{side}-{dice}" for side in SIDES for dice in ("dice", "roll")],
        *[f"{pool}-token" for pools in terms.POOLS.values() for pool in pools],
    )

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        for name in given.keys() - {"players", "pack"}:
            raise BadOption(f"five-armies has no option {name!r}; there are: players, pack")
        players = given.get("players", 2)
        if type(players) is not int or players != 2:
            raise BadOption(f"five-armies is for 2 players, not {players!r}")
        options: JsonObject = {"players": players}
        if given.get("pack") is not None:
            options["pack"] = self.pack_rules().normalise(given["pack"])
        return options

    def pack_rules(self) -> "PackRules":
        from ringtable.games.five_armies.packs.rules import RULES

        return RULES

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {side: (side,) for side in SIDES}

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        state = set_up.initial_state(content_for(options))
        if position is not None:
            from ringtable.games.five_armies.position import arrange

            arrange(state, position)
        return state

    def step(self, game: Game) -> Flow[None]:
        return rounds.step(game)

    def view(self, state: State, seat: str | None) -> JsonObject:
        return view.view(state, seat)

    def redeal(self, state: State, seat: str | None, chance: Chance) -> None:
        secrets.redeal(state, seat, chance)

    def disguise_step(
        self, start: State, play: Game, seat: str | None, chance: Chance
    ) -> list[Entry]:
        return secrets.disguise_step(start, play, seat, chance)

    def follow_order(self, order: str, state: State, decision: Decision) -> str | None:
        return ORDERS[order].answer(decision)

    def refusal(self, state: State, decision: Decision, key: str) -> str:
        from ringtable.games.five_armies.text.hints import why_not

        return why_not(Words(language("en"), state.content), state, decision).get(key, "")

    def check(self, state: State) -> None:
        invariants.check(state)

    def check_between_steps(self, state: State) -> None:
        invariants.check_between_steps(state)

    def dump_state(self, state: State) -> JsonObject:
        return storage.dump(state)

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return storage.load(content_for(options), data)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        from ringtable.games.five_armies.shape import of_state

        return of_state(content_for(options))

    def heuristic(self, state: State, decision: Decision, seed: int) -> str:
        from ringtable.games.five_armies.bot import scorer

        return max(decision.keys, key=scorer(state, decision, seed))

    def odds(self) -> Mapping[str, Callable[..., JsonObject]]:
        from ringtable.games.five_armies.chances import combat_round

        return {"round": combat_round}

    def judgement(self) -> Judgement[State]:
        from ringtable.games.five_armies.bot.judgement import FiveArmiesJudgement

        return FiveArmiesJudgement()

    def wording(
        self, language: Language, options: Mapping[str, Any] | None = None
    ) -> Wording[State]:
        from ringtable.games.five_armies.text.wording import FiveArmiesWording

        return FiveArmiesWording(language, options)
