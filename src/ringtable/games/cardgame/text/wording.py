"""The game's texts."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.cardgame.scenarios import setting
from ringtable.games.cardgame.text import hints, log, questions, reference, unseen
from ringtable.games.cardgame.words import Words
from ringtable.kit.wording import Choice, Texts

_SCENARIOS: Final = {
    "trilogy": (N_("Trilogy"), N_("The whole story, with four decks. For 2 to 4.")),
    "duel": (N_("Duel"), N_("All the Free Peoples in one deck. For 2 or 3.")),
    "fellowship": (N_("The Fellowship"), N_("A short game, good to begin with. For 2.")),
}
TEXTS: Final = Texts(
    N_("War of the Ring: The Card Game"),
    Words,
    log.VICTORIES,
    log.line,
    questions.label,
    lambda t, options: reference.printed(t, setting(options, t.content)),
    lambda t, options: reference.everything(t, setting(options, t.content)),
    unseen=unseen.decks,
    prompt=questions.prompt,
    warning=hints.warning,
    why_not=hints.why_not,
    extras={"places": hints.follow_ups},
    choices={
        "players": Choice(N_("Players"), N_("Three or four play in teams.")),
        "scenario": Choice(N_("Scenario"), names=_SCENARIOS),
    },
)
