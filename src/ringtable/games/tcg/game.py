"""The Trading Card Game as the engine sees it. Its cards are loaded only when it is played."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.decks import DeckRules
from ringtable.games.tcg import disguise, invariants, secrets, set_up, storage, terms, view
from ringtable.games.tcg.deck import deck_of
from ringtable.games.tcg.options import block_of, read, require_fellowships, starters_for
from ringtable.games.tcg.rules import asking, turn
from ringtable.games.tcg.setting import Setting, setting
from ringtable.games.tcg.standing_orders import ORDERS
from ringtable.games.tcg.state import State
from ringtable.kit.game import KitGame, lazy

_CHOICES: Final[dict[str, tuple[int | str, ...]]] = {
    "format": ("starter", "fellowship_block", "towers_block", "towers_standard", "towers_open"),
    "players": (2, 3, 4, 5, 6),
}


class TradingCardGame(KitGame[State]):
    id = "tcg"
    state_version = 1
    option_names = ("players", "decks", "format", "pack")
    brought = "decks"
    choices = _CHOICES
    chance_sources = ("first", "hand", *terms.SEATS)
    questions = asking.QUESTIONS
    orders = ORDERS
    codec = storage.CODEC
    step = staticmethod(turn.step)
    view = staticmethod(view.view)
    redeal = staticmethod(secrets.redeal)
    disguise_step = staticmethod(disguise.disguise_step)
    check = staticmethod(invariants.check)
    check_between_steps = staticmethod(invariants.check_between_steps)
    printed = lazy("cards.catalogue:printed_content")
    arrange = lazy("position:arrange")
    shape = lazy("shape:of_state")
    packs = lazy("packs:RULES")
    decks = lazy("decks.reports:Decks")
    planning = lazy("planning:PLANNING")
    texts = lazy("text.wording:TEXTS")
    scorers = lazy("bot.choices:SCORERS")
    judgement = lazy("bot.judgement:TcgJudgement")

    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        return read(self.printed().cards, given)

    def setting(self, options: Mapping[str, Any]) -> Setting:
        content = self.content(options)
        block = block_of(content.cards, deck_of(options["decks"][0]))
        return setting(content, options["format"], block, options["players"])

    @cached_property
    def _deck_rules(self) -> DeckRules:
        rules: DeckRules = self.decks(self.printed().cards)
        return rules

    def deck_rules(self) -> DeckRules:
        return self._deck_rules

    def public_options(self, options: Mapping[str, Any]) -> JsonObject:
        known = {name: options[name] for name in ("players", "format")}
        return known | {"block": self.setting(options).block}

    def disguise_options(self, options: JsonObject, seat: str | None) -> JsonObject:
        known = self.setting(options)
        stand_in = starters_for(known.cards, known.format, known.block)[0]
        decks = zip(known.seats, options["decks"], strict=True)
        return options | {"decks": [deck if one == seat else stand_in for one, deck in decks]}

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {seat: (seat,) for seat in terms.SEATS[: options["players"]]}

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        if position is None:
            require_fellowships(self.printed().cards, options)
        return super().set_up(options, position)

    def initial_state(self, options: Mapping[str, Any]) -> State:
        return set_up.initial_state(self.setting(options), [*map(deck_of, options["decks"])])

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return storage.load(self.setting(options), data)
