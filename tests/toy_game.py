"""Footrace: the smallest game with dice and a hidden hand. It is docs/add-a-game.md's example.

On your turn roll a die, draw a card, play a card or rest. The first to the goal wins.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ringtable import BadOption, BrokenInvariant, Decision, Result
from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow, ask, ask_secretly, target
from ringtable.core.events import event_kind
from ringtable.core.game import GameRules, Wording
from ringtable.core.language import Language
from ringtable.core.play import Play
from ringtable.core.validation.documents import Document, parse

SEATS = ("hare", "tortoise")
CARDS = {"acorn": 1, "bramble": 2, "clover": 3, "damson": 4, "elder": 5, "fennel": 6}

MOVED = event_kind("moved", "seat paces")
DREW = event_kind("drew", "seat card", secret="card")
PLAYED = event_kind("played", "seat card")
RESTED = event_kind("rested", "seat")


class Options(Document):
    players: int = 2
    goal: int = 20


class Position(Document):
    paces: dict[str, int] | None = None
    hands: dict[str, list[str]] | None = None


@dataclass(slots=True)
class State:
    goal: int
    paces: dict[str, int]
    hands: dict[str, list[str]]
    mover: str = SEATS[0]
    turn: int = 1
    result: Result | None = None

    def copy(self) -> "State":
        hands = {seat: hand.copy() for seat, hand in self.hands.items()}
        return State(self.goal, self.paces.copy(), hands, self.mover, self.turn, self.result)

    def deck(self) -> list[str]:
        return [card for card in CARDS if not any(card in hand for hand in self.hands.values())]


def take_turn(game: Play[State]) -> Flow[None]:
    state, seat = game.state, game.state.mover
    actions = ["roll", "rest"] + ["draw"] * bool(state.deck()) + ["play"] * bool(state.hands[seat])
    action = yield from ask(seat, "action", actions)
    if action == "roll":
        advance(game, seat, *game.d6("die", 1))
    elif action == "draw":
        card = game.pick("deck", state.deck())
        state.hands[seat] = sorted([*state.hands[seat], card])
        game.emit(DREW, seat, card)
    elif action == "play":
        # The hand is read again whenever the keys are listed, since it may be dealt afresh.
        key = yield from ask_secretly(
            seat, "card", lambda: [f"card:{card}" for card in state.hands[seat]]
        )
        state.hands[seat].remove(target(key))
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


class Words(Wording[State]):
    def __init__(self, t: Language) -> None:
        self.t = t

    def title(self) -> str:
        return self.t("Footrace")

    def seat(self, seat: str) -> str:
        return self.t("Hare") if seat == "hare" else self.t("Tortoise")

    def result(self, result: Result) -> str:
        return self.t("{seat} wins.", seat=self.seat(result.winners[0]))

    def event(self, event: JsonObject) -> str:
        data = event["data"]
        lines = {
            "moved": "{seat} moves {paces}.",
            "drew": "{seat} draws {card}." if data.get("card") else "{seat} draws a card.",
            "played": "{seat} plays {card}.",
            "rested": "{seat} rests.",
        }
        return self.t(lines[event["kind"]], **{**data, "seat": self.seat(data["seat"])})

    def waiting(self, seat: str, kind: str) -> str:
        return self.t("{seat} is thinking.", seat=self.seat(seat))

    def decision(self, state: State, decision: Decision) -> JsonObject:
        prompt = self.t("What now?") if decision.kind == "action" else self.t("Which card?")
        options = [{"key": key, "label": target(key) or key} for key in decision.keys]
        return {"prompt": prompt, "options": options}

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        common = {"copies": 1, "origin": "invented", "playable": True}
        return [
            {"id": card, "name": card.title(), "text": self.t("Move {n}.", n=paces), **common}
            for card, paces in CARDS.items()
        ]

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        return {"goal": options["goal"], "cards": self.cards(options)}


class Footrace(GameRules[State]):
    id = "toy"
    chance_sources = ("die", "deck")
    state_version = 1

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        options = parse(Options, given, BadOption, "options")
        if options.players != 2:
            raise BadOption("options: players: must be 2")
        return options.model_dump()

    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        return {seat: (seat,) for seat in SEATS}

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> State:
        given = parse(Position, position or {}, BadOption, "position")
        paces = {seat: (given.paces or {}).get(seat, 0) for seat in SEATS}
        hands = {seat: sorted((given.hands or {}).get(seat, [])) for seat in SEATS}
        return State(options["goal"], paces, hands)

    def step(self, game: Play[State]) -> Flow[None]:
        return take_turn(game)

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
                state.hands[other] = sorted(chance.deal(unseen, len(state.hands[other])))
                unseen = [card for card in unseen if card not in state.hands[other]]

    def check(self, state: State) -> None:
        if len(state.deck()) + sum(map(len, state.hands.values())) != len(CARDS):
            raise BrokenInvariant("the cards are not conserved")

    def dump_state(self, state: State) -> JsonObject:
        copy = state.copy()
        winner = state.result.winners[0] if state.result else None
        position = {"paces": copy.paces, "hands": copy.hands}
        return {**position, "mover": state.mover, "turn": state.turn, "winner": winner}

    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> State:
        state = self.set_up(options, {"paces": data["paces"], "hands": data["hands"]})
        state.mover, state.turn = data["mover"], data["turn"]
        state.result = Result((data["winner"],), "goal") if data["winner"] else None
        return state

    def heuristic(self, state: State, decision: Decision, seed: int) -> str:
        if decision.kind == "card":
            return max(decision.keys, key=lambda key: CARDS[target(key)])
        return "play" if any(CARDS[card] > 3 for card in state.hands[decision.seat]) else "roll"

    def wording(
        self, language: Language, options: Mapping[str, Any] | None = None
    ) -> Wording[State]:
        return Words(language)


GAME = Footrace()
