"""The Battle of Five Armies as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.games.five_armies import invariants, secrets, set_up, terms, view
from ringtable.games.five_armies.cards.catalogue import printed_content
from ringtable.games.five_armies.rules import asking, rounds
from ringtable.games.five_armies.standing_orders import ORDERS
from ringtable.games.five_armies.state import Army, State
from ringtable.games.five_armies.terms import SIDES
from ringtable.kit.codec import Codec, values
from ringtable.kit.game import KitGame, lazy


class FiveArmies(KitGame[State]):
    id = "five-armies"
    state_version = 1
    option_names = ("players", "pack")
    chance_sources = (
        *terms.DECKS,
        *("fate-tile", "fate-card"),
        *[f"{side}-{dice}" for side in SIDES for dice in ("dice", "roll")],
        *[f"{pool}-token" for pools in terms.POOLS.values() for pool in pools],
    )
    questions = asking.QUESTIONS
    orders = ORDERS
    codec = Codec(State, "content combat resolving drawn_tiles", armies=values(Army._make))
    printed = staticmethod(printed_content)
    step = staticmethod(rounds.step)
    view = staticmethod(view.view)
    redeal = staticmethod(secrets.redeal)
    disguise_step = staticmethod(secrets.disguise_step)
    check = staticmethod(invariants.check)
    check_between_steps = staticmethod(invariants.check_between_steps)
    arrange = lazy("position:arrange")
    shape = lazy("shape:of_state")
    packs = lazy("packs.rules:RULES")
    planning = lazy("planning:PLANNING")
    texts = lazy("text.wording:TEXTS")
    scorers = lazy("bot.choices:SCORERS")
    judgement = lazy("bot.judgement:FiveArmiesJudgement")
    odds = lazy("chances:questions")

    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        players = given.get("players", 2)
        if type(players) is not int or players != 2:
            raise BadOption(f"five-armies is for 2 players, not {players!r}")
        return {"players": players}

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {side: (side,) for side in SIDES}

    def initial_state(self, options: Mapping[str, Any]) -> State:
        return set_up.initial_state(self.content(options))

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return self.codec.load(data, content=self.content(options))
