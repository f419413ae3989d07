"""What the game's questions share. The rules ask a player, and that player's seat answers."""

from collections.abc import Mapping
from typing import Any, Final, TypedDict

from ringtable.core.decision import Decision, Flow
from ringtable.core.language import N_
from ringtable.kit.questions import Left, Questions

QUESTIONS: Final = Questions(stop="decline")
ACTING: Final = QUESTIONS.topic(N_("{player}: taking an action…"))
CARDS: Final = QUESTIONS.topic(N_("{player}: deciding about a card…"))
FIGHTING: Final = QUESTIONS.topic(N_("{player}: deciding about a combat…"))


class OfCard(TypedDict):
    card: str


class FromPile(Left):
    pile: str


def seated(step: Flow[None], seats: Mapping[str, str]) -> Flow[None]:
    try:
        decision = next(step)
        while True:
            about: Any = decision.about
            about["player"], decision.seat = decision.seat, seats[decision.seat]
            decision = step.send((yield decision))
    except StopIteration:
        return


def player_of(decision: Decision) -> str:
    return str(decision.about.get("player", ""))
