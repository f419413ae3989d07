"""The card game as the engine sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules, Wording
from ringtable.core.judgement import Judgement
from ringtable.core.language import Language, language
from ringtable.core.validation.shapes import Shape
from ringtable.games.cardgame import invariants, scenarios, secrets, set_up, storage, view
from ringtable.games.cardgame.cards.catalogue import content_for
from ringtable.games.cardgame.rules import rounds
from ringtable.games.cardgame.scenarios import SCENARIOS, Setting
from ringtable.games.cardgame.standing_orders import ORDERS
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import SIDES
from ringtable.games.cardgame.words import PLAYERS, Words

_CHOICES: Final = {"scenario": tuple(SCENARIOS), "players": (2, 3, 4)}

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules


def setting_for(options: Mapping[str, Any]) -> Setting:
    return scenarios.setting(options["scenario"], options["players"], content_for(options))


class CardGame(GameRules[State]):
    id = "cardgame"
    state_version = 1
    standing_orders = tuple(ORDERS)
    choices = _CHOICES
    chance_sources = ("path", "battleground", *[name for name in PLAYERS if name not in SIDES])

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        for name in given.keys() - {"players", "scenario", "pack"}:
            raise BadOption(f"cardgame has no option {name!r}; there are: players, scenario, pack")
        scenario, players = given.get("scenario", "trilogy"), given.get("players", 2)
        if not isinstance(scenario, str) or scenario not in SCENARIOS:
            known = ", ".join(SCENARIOS)
            raise BadOption(f"cardgame: scenario must be one of {known}, not {scenario!r}")
        if type(players) is not int or players not in SCENARIOS[scenario]:
            right = language("en").one_of([str(number) for number in SCENARIOS[scenario]])
            raise BadOption(
                f"cardgame: the scenario {scenario} is for {right} players, not {players!r}"
            )
        options: JsonObject = {"players": players, "scenario": scenario}
        if given.get("pack") is not None:
            options["pack"] = self.pack_rules().normalise(given["pack"])
        return options

    def pack_rules(self) -> "PackRules":
        from ringtable.games.cardgame.packs.rules import RULES

        return RULES

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        scenario = SCENARIOS[options["scenario"]][options["players"]]
        seats = scenarios.seats(scenario)
        return {
            side: tuple(dict.fromkeys(seats[p.id] for p in scenario.order if p.side == side))
            for side in SIDES
        }

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        state = set_up.initial_state(setting_for(options))
        if position is not None:
            from ringtable.games.cardgame.position import arrange

            arrange(state, position)
        return state

    def step(self, game: Game) -> Flow[None]:
        return rounds.step(game)

    def view(self, state: State, seat: str | None) -> JsonObject:
        return view.view(state, seat)

    def redeal(self, state: State, seat: str | None, chance: Chance) -> None:
        secrets.redeal(state, seat, chance)

    def disguise(
        self, start: State, now: State, seat: str | None, chance: Chance
    ) -> dict[str, str] | None:
        names = secrets.shuffle(now, seat, chance)
        secrets.rename(start, names)
        return names

    def follow_order(self, order: str, state: State, decision: Decision) -> str | None:
        return ORDERS[order].answer(decision)

    def refusal(self, state: State, decision: Decision, key: str) -> str:
        from ringtable.games.cardgame.text.hints import why_not

        return why_not(Words(language("en"), state.setting.content), state, decision).get(key, "")

    def check(self, state: State) -> None:
        invariants.check(state)

    def check_between_steps(self, state: State) -> None:
        invariants.check_between_steps(state)

    def dump_state(self, state: State) -> JsonObject:
        return storage.dump(state)

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return storage.load(setting_for(options), data)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        from ringtable.games.cardgame.shape import of_state

        return of_state(setting_for(options))

    def heuristic(self, state: State, decision: Decision, seed: int) -> str:
        from ringtable.games.cardgame.bot import scorer

        return max(decision.keys, key=scorer(state, decision, seed))

    def judgement(self) -> Judgement[State]:
        from ringtable.games.cardgame.bot.judgement import CardGameJudgement

        return CardGameJudgement()

    def wording(
        self, language: Language, options: Mapping[str, Any] | None = None
    ) -> Wording[State]:
        from ringtable.games.cardgame.text.wording import CardGameWording

        return CardGameWording(language, options)
