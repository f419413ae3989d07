"""What a plan may allow."""

from typing import Final

from ringtable.core.language import N_
from ringtable.core.planning import HARMLESS, Planning, first_of

PLANNING: Final = Planning(
    idle=first_of("pass"),
    labels={
        "card": N_("A card is played or used"),
        "attack": N_("Archery, an assignment, a skirmish or a wound that the plan did not show"),
    },
    kinds={
        HARMLESS: "phase draw shuffle shift-unseen",
        "card": "play enter use transfer shift reveal look name change tokens twilight exert heal",
        "attack": "archery assign skirmish outcome wound kill cancel",
    },
)
