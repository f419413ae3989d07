"""The game's texts."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.five_armies.text import chances, hints, log, questions, reference, unseen
from ringtable.games.five_armies.words import Words
from ringtable.kit.wording import Texts

TEXTS: Final = Texts(
    N_("The Battle of Five Armies"),
    Words,
    log.VICTORIES,
    log.line,
    questions.label,
    lambda t, _: reference.cards(t),
    lambda t, _: reference.everything(t),
    unseen=unseen.decks,
    prompt=questions.prompt,
    warning=hints.warning,
    why_not=hints.why_not,
    extras={"forecasts": hints.forecasts},
    odds=chances.odds,
    luck=chances.luck,
)
