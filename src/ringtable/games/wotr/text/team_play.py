"""The questions, options and log lines that three and four players add."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.wotr.words import Words

PROMPTS: Final = {
    "turn-draw": N_("From which deck do you draw this turn?"),
    "exchange": N_("Swap a card with your partner? Neither sees the other's before choosing."),
    "give": N_("Which card do you give to your partner?"),
    "unite": N_("Your units and your partner's are in {region}. Do they form one Army?"),
}
WHOLE_KEYS: Final = {
    "exchange": N_("Swap a card"),
    "unite": N_("One Army, under one commander"),
    "keep-apart": N_("Keep them apart"),
}
VERBS: Final = {
    "give": (N_("Give {name}"), Words.card),
    "unite": (N_("Offer to unite the Armies in {name}"), Words.region),
    "hand": (N_("One from a hand, by lot: {name}"), Words.side),
}
LINES: Final = {
    "leads": N_("{side}: leading the team this turn."),
    "give": N_("{side}: gave {card} to the partner."),
    "receive": N_("{side}: received {card}."),
    "unite": N_("The partners' units in {region} are one Army."),
    "keep-apart": N_("The partners' Armies in {region} stay apart."),
}
WHEN_EMPTY: Final = {
    "give": ("card", N_("{side}: gave a card to the partner ({deck}).")),
    "receive": ("card", N_("{side}: received a card ({deck}).")),
}
