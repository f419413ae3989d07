"""The game's texts."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.tcg.text import log, questions, reference, unseen
from ringtable.games.tcg.words import Words
from ringtable.kit.wording import Choice, Texts

_FORMATS: Final = {
    "starter": N_("No bidding, and a shorter path. Good to begin with."),
    "fellowship_block": N_("Sets 1 to 3, on the path of The Fellowship of the Ring."),
    "towers_block": N_("Sets 4 to 6, on the path of The Two Towers."),
    "towers_standard": N_("Sets 1 to 6 with some cards banned, on the Towers path."),
    "towers_open": N_("Sets 1 to 6, on the Towers path."),
}
TEXTS: Final = Texts(
    N_("The Lord of the Rings Trading Card Game"),
    lambda language, content: Words(language, content.cards),
    log.VICTORIES,
    log.line,
    questions.label,
    lambda t, _: reference.cards(t),
    lambda t, _: reference.everything(t),
    recall=log.recall,
    unseen=unseen.decks,
    prompt=questions.prompt,
    choices={
        "players": Choice(N_("Players"), N_("Each plays against all the others.")),
        "format": Choice(
            N_("Format"),
            names={name: (name, hint) for name, hint in _FORMATS.items()},
            name_of=lambda t, name: reference.format_names(t)[name],
        ),
    },
)
