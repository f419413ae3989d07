"""The names of the game's things in one language."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Final, NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.language import N_, Language
from ringtable.core.speaker import Speaker
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Amount, Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.text.grammar import ACC, GEN, NOM, Form, Phrase, czech_adjective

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
    terms.PHASE: N_("until the phase ends"),
    terms.TURN: N_("until the turn ends"),
    terms.ASSIGNMENT: N_("until assignment begins"),
    terms.REGROUP: N_("until regrouping begins"),
    terms.NEXT_SKIRMISH: N_("until the next skirmish ends"),
}
_FIELD: Final = re.compile(r"\{(\w+)\}(?:\[(\w+)\])?")
_ROWS: Final = TABLES["words"] | TABLES["wording"]


class Modifier(NamedTuple):
    """What goes before a noun, and what after it."""

    before: str = ""
    after: str = ""


def _notes(values: Iterable[object]) -> list[str]:
    return [one.note for one in values if isinstance(one, Phrase) and one.note]


class Words(Speaker):
    """A `word` is an id in `words.json`. A translation asks for a case as in `{cards}[acc]`."""

    card: Card | None = None
    """The one whose text this is."""
    for_other = False
    """What is said is for another player to do."""
    subject_is_it = False
    """The subject of a happening can be "that card", since no other card is."""
    reporting = False
    """The clause is no command, and its subject is not the player."""
    of_costs = False
    """The cards that are spoken of are being played, and not in play."""

    def __init__(self, language: Language, cards: Mapping[str, Card]) -> None:
        super().__init__(language)
        self.cards = cards

    def __call__(self, message: str, /, **values: object) -> str:
        template = self.language(message, **{name: f"{{{name}}}" for name in values})

        def field(found: re.Match[str]) -> str:
            value = values[found[1]]
            return format(value, found[2] or "") if isinstance(value, Phrase) else str(value)

        text = _FIELD.sub(field, template)
        return " ".join([text, *_notes(values.values())])

    def on(self, card: Card) -> "Words":
        words = copy(self)
        words.card = card
        return words

    def to_other(self) -> "Words":
        words = copy(self)
        words.for_other = True
        return words

    def to_report(self) -> "Words":
        words = copy(self)
        words.reporting = True
        return words

    def about_costs(self) -> "Words":
        words = copy(self)
        words.of_costs = True
        return words

    def about_subject(self) -> "Words":
        words = copy(self)
        words.subject_is_it = True
        return words

    def name(self, code: str) -> str:
        return self.cards[code].title

    def seat(self, seat: str) -> str:
        return self(N_("Player {number}"), number=terms.SEATS.index(seat) + 1)

    def phase(self, phase: str) -> str:
        return self(PHASES[phase])

    def span(self, span: str) -> str:
        return self(SPANS[span])

    def tag(self, word: str) -> str:
        return str(self._own(word, "name") or _ROWS[word]["name"])

    def _own(self, word: str, field: str) -> Any:
        """None in English."""
        row: JsonObject = _ROWS.get(word, {})
        return row.get(f"{field}_{self.language.code}")

    def gender(self, word: str) -> str:
        return str(self._own(word, "gender") or "m")

    def noun(self, word: str, form: Form) -> str:
        forms = self._own(word, "forms")
        return str(forms[form.place] if forms else _ROWS[word]["forms"][form.plural])

    def declinable(self, word: str) -> Phrase:
        return Phrase(lambda case: self.noun(word, Form(case)))

    def title(self, title: str) -> Phrase:
        """Where a title cannot be declined, the word "card" before it is."""

        def decline(case: str) -> str:
            if f"title:{title}" in _ROWS:
                return self.noun(f"title:{title}", Form(case))
            return title if case == NOM else f"{self.noun('kind:card', Form(case))} {title}"

        return Phrase(decline)

    def modifier(self, word: str, form: Form) -> Modifier:
        if adjective := self._own(word, "adjective"):
            first, _, rest = adjective.partition(" ")
            first = czech_adjective(first, form)
            return Modifier(after=f"{first} {rest}") if rest else Modifier(first)
        if after := self._own(word, "after"):
            return Modifier(after=after)
        if self._own(word, "forms"):
            return Modifier(after=self.noun(word, form))
        if after := _ROWS[word].get("after"):
            return Modifier(after=after)
        return Modifier(self.tag(word))

    def adjective(self, word: str, form: Form) -> str:
        return "".join(self.modifier(word, form))

    def amount(self, amount: Amount, sign: str = "") -> Phrase:
        """One that has to be worked out is N, with a note that says how."""
        meaning = str(amount) if isinstance(amount, int) else amount.text(self)
        if isinstance(amount, int) or meaning == "X":
            return Phrase(lambda case: sign + meaning)
        return Phrase(lambda case: f"{sign}N", self(N_("(N is {amount})"), amount=meaning))

    def signed(self, amount: Amount) -> str:
        if isinstance(amount, int):
            return f"{amount:+}".replace("-", "−")
        return amount.signed(self)

    def count(self, amount: Amount, noun: str | Callable[[Form], str]) -> Phrase:
        number = self.amount(amount)

        def decline(case: str) -> str:
            partitive = case in (NOM, ACC) and amount not in (1, 2, 3, 4)
            form = Form(GEN if partitive else case, amount != 1)
            return f"{number} {self.noun(noun, form) if isinstance(noun, str) else noun(form)}"

        return Phrase(decline, number.note)

    def listed(self, phrases: Sequence[str]) -> Phrase:
        """Joined by "and", and declined together."""
        note = " ".join(_notes(phrases))
        return Phrase(lambda case: self.all_of([f"{one:{case}}" for one in phrases]), note)

    def steps(self, pieces: Sequence[Any]) -> str:
        for index, piece in enumerate(pieces[1:], 1):
            if piece.compound or pieces[index - 1].compound:
                first, second = super().steps(pieces[:index]), self.steps(pieces[index:])
                return self(N_("{first}. Next, {second}"), first=first, second=second)
        return super().steps(pieces)
