"""What the game's questions share."""

from typing import Final, NotRequired, TypedDict

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.tcg.content import Use
from ringtable.kit.effects import Word
from ringtable.kit.questions import Questions

QUESTIONS: Final = Questions()
OPENING: Final = QUESTIONS.topic(N_("{seat} is getting ready…"))
ACTING: Final = QUESTIONS.topic(N_("{seat} is deciding…"))
FIGHTING: Final = QUESTIONS.topic(N_("{seat} is deciding about the fight…"))


class OfEffect(TypedDict):
    """A card's `effect` asks."""

    use: Use
    effect: Word
    spot: NotRequired[bool]
    """It only asks how much the player spots."""


def is_spotting(decision: Decision) -> bool:
    return bool(decision.about.get("spot"))
