"""The options and log lines of Dwarven Rings."""

from typing import ClassVar

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.dwarven_rings.expansion import ASK_REROLL
from ringtable.games.wotr.state import State
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Choice


class RingsText(TextPart):
    choices: ClassVar = {
        "dwarven_rings": Choice(N_("Dwarven Rings"), N_("Each re-rolls one Action die."))
    }
    keys: ClassVar = {"roll-on": N_("Roll on")}
    verbs: ClassVar = {"reroll": (N_("Re-roll: {name}"), Words.face)}
    lines: ClassVar = {"dwarven-ring": N_("{who} <spends|spend> a Dwarven Ring on the {face} die.")}

    def label(self, t: Words, state: State, decision: Decision, key: str) -> str:
        return t("Keep the dice") if key == "done" and ASK_REROLL.asks(decision) else ""
