"""What the game's questions share."""

from typing import Final, TypedDict

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.kit.questions import Questions

DONE: Final = "done"
QUESTIONS: Final = Questions(stop=DONE)
PREPARING: Final = QUESTIONS.topic(N_("{side}: preparing…"))
ACTING: Final = QUESTIONS.topic(N_("{side}: giving orders…"))
FIGHTING: Final = QUESTIONS.topic(N_("{side}: deciding about the fighting…"))


class AtPlace(TypedDict):
    place: str


class Source(TypedDict):
    source: str


class OfCharacter(TypedDict):
    character: str


class Damage(TypedDict):
    damage: int


class DamageAt(AtPlace, Damage):
    pass


def place_of(decision: Decision) -> str:
    """Empty unless the question is `AtPlace`."""
    return str(decision.about.get("place", ""))
