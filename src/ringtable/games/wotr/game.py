"""War of the Ring as the engine sees it."""

from collections.abc import Mapping
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.core.errors import BadOption
from ringtable.core.game import Notation
from ringtable.games.wotr import installed, invariants, secrets, set_up, shape, view
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import asking, turn
from ringtable.games.wotr.seating import seating_among
from ringtable.games.wotr.standing_orders import ORDERS
from ringtable.games.wotr.state import Fellowship, Game, State
from ringtable.games.wotr.terms import DECKS, SIDES
from ringtable.kit.codec import Codec, Stored, values
from ringtable.kit.game import KitGame, lazy

_FORCES: Final = Stored(
    values(values(Force.of).load).load,
    lambda forces: {side: dict(sorted(own.items())) for side, own in forces.items()},
)


class WarOfTheRing(KitGame[State]):
    id = "wotr"
    state_version = 2
    questions = asking.QUESTIONS
    orders = ORDERS
    codec = Codec(
        State,
        "content resolving battle hunt aside expansions seating",
        forces=_FORCES,
        reinforcements=Stored(Force.of),
        casualties=Stored(Force.of),
        fellowship=Stored(lambda data: Fellowship(**data)),
    )
    content = staticmethod(set_up.content_for)
    initial_state = staticmethod(set_up.initial_state)
    state_shape = staticmethod(shape.of_state)
    view = staticmethod(view.view)
    redeal = staticmethod(secrets.redeal)
    disguise_step = staticmethod(secrets.disguise_step)
    check = staticmethod(invariants.check)
    check_between_steps = staticmethod(invariants.check_limits)
    arrange = lazy("position:arrange")
    read_line = lazy("wpn.reading:arrange")
    write_line = lazy("wpn.writing:write")
    is_between_actions = lazy("wpn.writing:is_between_actions")
    packs = lazy("packs.sections:RULES")
    refuse_clashes = lazy("packs.sections:refuse_clashes")
    planning = lazy("planning:PLANNING")
    texts = lazy("text.wording:TEXTS")
    refusal = lazy("text.hints:refusal")
    odds = lazy("odds:calculators")
    scorers = lazy("bot.heuristic:SCORERS")
    judgement = lazy("bot.judgement:WotrJudgement")

    def __init__(self) -> None:
        super().__init__()
        self.manifests = list(installed.manifests().values())
        self.choices = {n: some for one in self.manifests for n, some in one.choices.items()}
        self.auction = next(filter(None, [one.auction for one in self.manifests]), None)
        self.handicaps = {n: most for one in self.manifests for n, most in one.handicaps.items()}
        others = [name for one in self.manifests for name in one.other_options]
        self.option_names = [*self.choices, *self.handicaps, *others, "pack"]
        self.chance_sources = [
            *("hunt", "tile", "companion", "discard"),
            *[f"{side}-{source}" for side in SIDES for source in ("dice", "roll", *DECKS)],
            *[source for one in self.manifests for source in one.chance_sources],
        ]

    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        return {n: value for one in self.manifests for n, value in one.read_options(given).items()}

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        options = super().read_options(given)
        if "pack" in options:
            self.refuse_clashes(options)
        return options

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        seating = seating_among(set_up.expansions_for(options))
        return {side: tuple(seating.seats(side)) for side in SIDES}

    def players(self, state: State) -> Mapping[str, str] | None:
        answers = [one.players() for one in state.expansions.values()]
        return next((answer for answer in answers if answer != {}), {})

    def rematch_options(self, options: JsonObject, state: State) -> JsonObject:
        for expansion in state.expansions.values():
            options = expansion.rematch_options(options)
        return options

    def notation(self, options: Mapping[str, Any]) -> Notation[State]:
        if "pack" in options or any(one.is_chosen(options) for one in self.manifests):
            raise BadOption("wotr: a line holds only the base game for two: no expansion or pack")
        return Notation(self.read_line, self.write_line, self.is_between_actions)

    def step(self, game: Game) -> Flow[None]:
        step = turn.step(game)
        for expansion in game.state.expansions.values():
            step = expansion.wrap_step(game, step)
        return step

    def dump_state(self, state: State) -> JsonObject:
        return self.codec.dump(state) | {name: one.dump() for name, one in state.expansions.items()}

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        content, expansions = self.content(options), set_up.expansions_for(options)
        for name, expansion in expansions.items():
            expansion.load(data[name])
        seating = seating_among(expansions)
        return self.codec.load(data, content=content, expansions=expansions, seating=seating)
