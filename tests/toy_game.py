"""Footrace: the smallest game with dice and a hidden hand. It is docs/add-a-game.md's example.

On your turn roll a die, draw a card, play a card or rest. The first to the goal wins.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ringtable import BadOption, BrokenInvariant, Decision, Result
from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow, target
from ringtable.core.events import event_kind
from ringtable.core.play import Play
from ringtable.core.validation.documents import Document, parse
from ringtable.kit.codec import Codec
from ringtable.kit.game import KitGame
from ringtable.kit.handlers import Scorers
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Nothing, Questions
from ringtable.kit.speaker import Speaker
from ringtable.kit.wording import Texts

SEATS = ("hare", "tortoise")
CARDS = {"acorn": 1, "bramble": 2, "clover": 3, "damson": 4, "elder": 5, "fennel": 6}

MOVED = event_kind("moved", "seat paces")
DREW = event_kind("drew", "seat card", secret="card")
PLAYED = event_kind("played", "seat card")
RESTED = event_kind("rested", "seat")

QUESTIONS = Questions()
THINKING = QUESTIONS.topic("{seat} is thinking.")
ASK_ACTION = THINKING.question("action", Nothing, "What now?")
ASK_CARD = THINKING.question("card", Nothing, "Which card?")


class Options(Document):
    players: int = 2
    goal: int = 20


class Position(Document):
    paces: dict[str, int] = {}  # noqa: RUF012
    hands: dict[str, list[str]] = {}  # noqa: RUF012


@dataclass(slots=True)
class State:
    goal: int
    paces: dict[str, int]
    hands: dict[str, Names]
    mover: str = SEATS[0]
    turn: int = 1
    result: Result | None = None

    def copy(self) -> "State":
        return replace(self, paces=self.paces.copy(), hands=self.hands.copy())

    def deck(self) -> list[str]:
        return [card for card in CARDS if not any(card in hand for hand in self.hands.values())]


def actions(state: State, seat: str) -> list[str]:
    return ["roll", "rest"] + ["draw"] * bool(state.deck()) + ["play"] * bool(state.hands[seat])


def take_turn(game: Play[State]) -> Flow[None]:
    state, seat = game.state, game.state.mover
    action = yield from ASK_ACTION.ask(seat, actions(state, seat))
    if action == "roll":
        advance(game, seat, *game.d6("die", 1))
    elif action == "draw":
        card = game.pick("deck", state.deck())
        state.hands[seat] = added(state.hands[seat], card)
        game.emit(DREW, seat, card)
    elif action == "play":
        # The hand is read again whenever the keys are listed, since it may be dealt afresh.
        key = yield ASK_CARD.secretly(seat, lambda: [f"card:{card}" for card in state.hands[seat]])
        state.hands[seat] = removed(state.hands[seat], target(key))
        game.emit(PLAYED, seat, target(key))
        advance(game, seat, CARDS[target(key)])
    else:
        game.emit(RESTED, seat)
    state.mover = SEATS[seat == SEATS[0]]
    state.turn += state.mover == SEATS[0] and state.result is None


def advance(game: Play[State], seat: str, paces: int) -> None:
    game.state.paces[seat] += paces
    game.emit(MOVED, seat, paces)
    if game.state.paces[seat] >= game.state.goal:
        game.state.result = Result((seat,), "goal")


def arrange(state: State, position: JsonObject) -> None:
    given = parse(Position, position, BadOption, "position")
    state.paces = {seat: given.paces.get(seat, 0) for seat in SEATS}
    state.hands = {seat: added((), *given.hands.get(seat, [])) for seat in SEATS}


class Words(Speaker):
    seats = {"hare": "Hare", "tortoise": "Tortoise"}  # noqa: RUF012


def log_line(t: Words, kind: str, data: JsonObject) -> str:
    lines = {
        "moved": "{seat} moves {paces}.",
        "drew": "{seat} draws {card}." if data.get("card") else "{seat} draws a card.",
        "played": "{seat} plays {card}.",
        "rested": "{seat} rests.",
    }
    return t.fill(lines[kind], data)


def cards(t: Words, options: Mapping[str, Any]) -> list[JsonObject]:
    common = {"copies": 1, "origin": "invented", "playable": True}
    return [
        {"id": card, "name": card.title(), "text": t("Move {n}.", n=paces), **common}
        for card, paces in CARDS.items()
    ]


TEXTS = Texts(
    title="Footrace",
    words=lambda language, content: Words(language),
    victories={"goal": "{seat} wins."},
    event=log_line,
    label=lambda t, state, decision, key: target(key) or key,
    cards=cards,
    reference=lambda t, options: {"goal": options["goal"], "cards": cards(t, options)},
)

SCORERS = Scorers(lambda state, decision, seed: state.hands[decision.seat])
SCORERS[ASK_CARD] = lambda hand, decision, key: CARDS[target(key)]


@SCORERS.of(ASK_ACTION)
def _action(hand: Names, decision: Decision[Nothing], key: str) -> float:
    return key == ("play" if any(CARDS[card] > 3 for card in hand) else "roll")


class Footrace(KitGame[State]):
    id = "toy"
    state_version = 2
    chance_sources = ("die", "deck")
    questions = QUESTIONS
    codec = Codec(State, unstored="goal")
    texts = TEXTS
    scorers = SCORERS
    step = staticmethod(take_turn)
    arrange = staticmethod(arrange)

    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        options = parse(Options, given, BadOption, "options")
        if options.players != 2:
            raise BadOption("options: players: must be 2")
        return options.model_dump()

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {seat: (seat,) for seat in SEATS}

    def initial_state(self, options: Mapping[str, Any]) -> State:
        return State(options["goal"], dict.fromkeys(SEATS, 0), dict.fromkeys(SEATS, ()))

    def view(self, state: State, seat: str | None) -> JsonObject:
        sizes = {owner: len(hand) for owner, hand in state.hands.items()}
        return {
            "paces": {**state.paces},
            "cards": sizes,
            "hand": [*state.hands.get(seat or "", [])],
        }

    def redeal(self, state: State, seat: str | None, chance: Chance) -> None:
        unseen = [card for card in CARDS if card not in state.hands.get(seat or "", [])]
        for other in SEATS:
            if other != seat:
                state.hands[other] = added((), *chance.deal(unseen, len(state.hands[other])))
                unseen = [card for card in unseen if card not in state.hands[other]]

    def check(self, state: State) -> None:
        if len(state.deck()) + sum(map(len, state.hands.values())) != len(CARDS):
            raise BrokenInvariant("the cards are not conserved")

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        if version == 1:
            winner = data["winner"]
            data = data | {"result": winner and {"winners": [winner], "reason": "goal"}}
        return self.codec.load(data, goal=options["goal"])


GAME = Footrace()
