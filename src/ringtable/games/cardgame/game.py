"""The card game as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.games.cardgame import invariants, scenarios, secrets, set_up, view
from ringtable.games.cardgame.cards.catalogue import printed_content
from ringtable.games.cardgame.rules import asking, rounds
from ringtable.games.cardgame.scenarios import SCENARIOS, Setting
from ringtable.games.cardgame.standing_orders import ORDERS
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import SIDES
from ringtable.games.cardgame.words import PLAYERS
from ringtable.kit.codec import SET, Codec, Stored
from ringtable.kit.game import KitGame, lazy

_TOKENS = Stored(
    lambda rows: {(place, icon): count for place, icon, count in rows},
    lambda tokens: [(*key, count) for key, count in sorted(tokens.items())],
)


class CardGame(KitGame[State]):
    id = "cardgame"
    state_version = 1
    option_names = ("players", "scenario", "pack")
    choices = {"scenario": tuple(SCENARIOS), "players": (2, 3, 4)}  # noqa: RUF012
    chance_sources = ("path", "battleground", *[name for name in PLAYERS if name not in SIDES])
    questions = asking.QUESTIONS
    orders = ORDERS
    codec = Codec(State, "setting cards resolving fought losses", seen=SET, tokens=_TOKENS)
    printed = staticmethod(printed_content)
    step = staticmethod(rounds.step)
    view = staticmethod(view.view)
    redeal = staticmethod(secrets.redeal)
    disguise = staticmethod(secrets.disguise)
    check = staticmethod(invariants.check)
    check_between_steps = staticmethod(invariants.check_between_steps)
    arrange = lazy("position:arrange")
    shape = lazy("shape:of_state")
    packs = lazy("packs.rules:RULES")
    planning = lazy("planning:PLANNING")
    texts = lazy("text.wording:TEXTS")
    scorers = lazy("bot.choices:SCORERS")
    judgement = lazy("bot.judgement:CardGameJudgement")

    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        scenario, players = given.get("scenario", "trilogy"), given.get("players", 2)
        if not isinstance(scenario, str) or scenario not in SCENARIOS:
            known = ", ".join(SCENARIOS)
            raise BadOption(f"cardgame: scenario must be one of {known}, not {scenario!r}")
        if type(players) is not int or players not in SCENARIOS[scenario]:
            right = language("en").one_of([str(number) for number in SCENARIOS[scenario]])
            raise BadOption(
                f"cardgame: the scenario {scenario} is for {right} players, not {players!r}"
            )
        return {"players": players, "scenario": scenario}

    def setting(self, options: Mapping[str, Any]) -> Setting:
        return scenarios.setting(options, self.content(options))

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        scenario = SCENARIOS[options["scenario"]][options["players"]]
        seats = scenarios.seats(scenario)
        return {
            side: tuple(dict.fromkeys(seats[p.id] for p in scenario.order if p.side == side))
            for side in SIDES
        }

    def initial_state(self, options: Mapping[str, Any]) -> State:
        return set_up.initial_state(self.setting(options))

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        setting = self.setting(options)
        return self.codec.load(data, setting=setting, cards=setting.content.cards)
