"""The Trading Card Game as the engine sees it. Its cards are loaded only when it is played."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow
from ringtable.core.decks import DeckRules
from ringtable.core.errors import BadOption
from ringtable.core.game import GameRules, Wording
from ringtable.core.judgement import Judgement
from ringtable.core.language import Language
from ringtable.core.play import Entry
from ringtable.core.validation.shapes import Shape
from ringtable.games.tcg import disguise, invariants, secrets, set_up, storage, terms, view
from ringtable.games.tcg.content import Content
from ringtable.games.tcg.rules import turn
from ringtable.games.tcg.setting import Setting, setting
from ringtable.games.tcg.standing_orders import ORDERS
from ringtable.games.tcg.state import Game, State

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules

_CHOICES: Final[dict[str, tuple[int | str, ...]]] = {
    "format": ("starter", "fellowship_block", "towers_block", "towers_standard", "towers_open"),
    "players": (2, 3, 4, 5, 6),
}


def content_for(options: Mapping[str, Any] | None) -> Content:
    from ringtable.games.tcg.cards.catalogue import printed_content

    if options and options.get("pack"):
        from ringtable.games.tcg.packs import content_with

        return content_with(options["pack"])
    return printed_content()


def setting_for(options: Mapping[str, Any]) -> Setting:
    from ringtable.games.tcg.options import block_of, deck_of

    content = content_for(options)
    block = block_of(content.cards, deck_of(options["decks"][0]))
    return setting(content, options["format"], block, options["players"])


@cache
def _deck_rules() -> DeckRules:
    from ringtable.games.tcg.decks.reports import Decks

    return Decks(content_for(None).cards)


class TradingCardGame(GameRules[State]):
    id = "tcg"
    state_version = 1
    standing_orders = tuple(ORDERS)
    brought = "decks"
    choices = _CHOICES
    chance_sources = ("first", "hand", *terms.SEATS)

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        from ringtable.games.tcg.options import read

        for name in given.keys() - {"players", "decks", "format", "pack"}:
            raise BadOption(f"tcg has no option {name!r}; there are: players, decks, format, pack")
        options = read(content_for(None).cards, given)
        if given.get("pack") is not None:
            options["pack"] = self.pack_rules().normalise(given["pack"])
        return options

    def pack_rules(self) -> "PackRules":
        from ringtable.games.tcg.packs import pack_rules

        return pack_rules()

    def deck_rules(self) -> DeckRules:
        return _deck_rules()

    def public_options(self, options: Mapping[str, Any]) -> JsonObject:
        known = {name: options[name] for name in ("players", "format")}
        return known | {"block": setting_for(options).block}

    def disguise_options(self, options: JsonObject, seat: str | None) -> JsonObject:
        from ringtable.games.tcg.options import starters_for

        known = setting_for(options)
        stand_in = starters_for(known.cards, known.format, known.block)[0]
        decks = zip(known.seats, options["decks"], strict=True)
        return options | {"decks": [deck if one == seat else stand_in for one, deck in decks]}

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {seat: (seat,) for seat in terms.SEATS[: options["players"]]}

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        from ringtable.games.tcg.options import deck_of, require_fellowships

        if position is None:
            require_fellowships(content_for(None).cards, options)
        state = set_up.initial_state(setting_for(options), [*map(deck_of, options["decks"])])
        if position is not None:
            from ringtable.games.tcg.position import arrange

            arrange(state, position)
        return state

    def step(self, game: Game) -> Flow[None]:
        return turn.step(game)

    def view(self, state: State, seat: str | None) -> JsonObject:
        return view.view(state, seat)

    def redeal(self, state: State, seat: str | None, chance: Chance) -> None:
        secrets.redeal(state, seat, chance)

    def disguise_step(
        self, start: State, play: Game, seat: str | None, chance: Chance
    ) -> list[Entry]:
        return disguise.disguise_step(start, play, seat, chance)

    def follow_order(self, order: str, state: State, decision: Decision) -> str | None:
        return ORDERS[order].answer(decision)

    def check(self, state: State) -> None:
        invariants.check(state)

    def check_between_steps(self, state: State) -> None:
        invariants.check_between_steps(state)

    def dump_state(self, state: State) -> JsonObject:
        return storage.dump(state)

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        return storage.load(setting_for(options), data)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        from ringtable.games.tcg.shape import of_state

        return of_state(setting_for(options))

    def heuristic(self, state: State, decision: Decision, seed: int) -> str:
        from ringtable.games.tcg.bot import choose

        return choose(state, decision, seed)

    def judgement(self) -> Judgement[State]:
        from ringtable.games.tcg.bot.judgement import TcgJudgement

        return TcgJudgement()

    def wording(
        self, language: Language, options: Mapping[str, Any] | None = None
    ) -> Wording[State]:
        from ringtable.games.tcg.text.wording import TradingCardGameWording

        return TradingCardGameWording(language, options)
