"""The names of the game's things in one language."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ringtable.core.language import N_, Language
from ringtable.core.speaker import Speaker
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Amount, Card
from ringtable.games.tcg.data import TABLES

ONE, FEW, MANY = 0, 1, 2
"""The forms of a noun. `FEW` follows "all" too, and `MANY` follows "the number of"."""

PHASES: Final = {
    terms.BIDDING: N_("bidding"),
    terms.STARTING: N_("starting fellowships"),
    terms.DAWN: N_("start of the turn"),
    terms.FELLOWSHIP: N_("fellowship phase"),
    terms.SHADOW: N_("Shadow phase"),
    terms.MANEUVER: N_("maneuver phase"),
    terms.ARCHERY: N_("archery phase"),
    terms.ASSIGNMENT: N_("assignment phase"),
    terms.SKIRMISH: N_("skirmish phase"),
    terms.REGROUP: N_("regroup phase"),
}
SPANS: Final = {
    terms.PHASE: N_("for this phase"),
    terms.TURN: N_("for this turn"),
    terms.ASSIGNMENT: N_("until assignment begins"),
    terms.REGROUP: N_("until regrouping begins"),
}


class Words(Speaker):
    """A Czech message takes a phrase for cards as the object of a verb, or after "pro"."""

    def __init__(self, language: Language, cards: Mapping[str, Card]) -> None:
        super().__init__(language)
        self.cards = cards

    def name(self, code: str) -> str:
        return self.cards[code].title

    def seat(self, seat: str) -> str:
        return self(N_("Player {number}"), number=terms.SEATS.index(seat) + 1)

    def phase(self, phase: str) -> str:
        return self(PHASES[phase])

    def span(self, span: str) -> str:
        return self(SPANS[span])

    def tag(self, word: str) -> str:
        """Of an id in `words.json`."""
        return str(self._field(word, "name"))

    def noun(self, word: str, form: int) -> str:
        return str(self._field(word, "forms")[form])

    def _field(self, word: str, field: str) -> Any:
        row = TABLES["words"][word]
        return row.get(f"{field}_{self.language.code}", row[field])

    def amount(self, amount: Amount) -> str:
        return str(amount) if isinstance(amount, int) else f"[{amount.text(self)}]"

    def signed(self, amount: Amount) -> str:
        if isinstance(amount, int):
            return f"{amount:+}".replace("-", "−")
        return amount.signed(self)

    def steps(self, pieces: Sequence[Any]) -> str:
        for index, piece in enumerate(pieces[:-1], 1):
            if piece.compound:
                first, second = super().steps(pieces[:index]), self.steps(pieces[index:])
                return self(N_("{first}. After that, {second}"), first=first, second=second)
        return super().steps(pieces)


def form_for(count: Amount) -> int:
    return MANY if not isinstance(count, int) or count > 4 else FEW if count > 1 else ONE
