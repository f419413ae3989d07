"""The names of the game's things in one language, and what a text has said so far."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Final, NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.language import N_, Language
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Amount, Card, Condition, Effect, falls
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.grammar import (
    ACC,
    GEN,
    NOM,
    Figure,
    Form,
    Phrase,
    Place,
    Referent,
    czech_adjective,
    czech_clause,
    czech_joints,
)
from ringtable.kit.speaker import Speaker, Worded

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
_COLOURS: Final = (N_("Blue"), N_("Red"), N_("Green"), N_("Purple"), N_("Brown"), N_("Teal"))
"""Of the seats' markers."""
ZONES: Final = {
    terms.PLAY: N_("the table"),
    terms.PLAYING: N_("the table"),
    terms.HAND: N_("hand"),
    terms.DECK: N_("draw deck"),
    terms.TOP: N_("top of the draw deck"),
    terms.BOTTOM: N_("bottom of the draw deck"),
    terms.DISCARD: N_("discard pile"),
    terms.DEAD: N_("dead pile"),
    terms.STACKED: N_("a stack"),
}
_FIELD: Final = re.compile(r"\{(\w+)\}(?:\[(\w+)\])?")
_MOODS: Final = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_ROWS: Final = TABLES["words"] | TABLES["wording"]


class Modifier(NamedTuple):
    """What goes before a noun, and what after it."""

    before: str = ""
    after: str = ""


def _notes(values: Iterable[object]) -> list[str]:
    return [one.note for one in values if isinstance(one, Phrase) and one.note]


class Words(Speaker):
    """A `word` is an id in `words.json`.

    A translation asks for a case as in `{cards}[acc]`, and gives a verb as `<command|infinitive>`.
    """

    card: Card | None = None
    """The one whose text this is."""
    for_other = False
    """What is said is for another player to do."""
    infinitive = False
    """It follows "must" or "may"."""
    reporting = False
    """The clause is no command, and its subject is not the player."""
    of_costs = False
    """The cards that are spoken of are being played, and not in play."""
    lead = ""
    """The word, such as "each", that leads the phrase being built."""
    distinct = False
    """A card that is picked stays in play, but cannot be picked again."""
    given: Sequence[Condition] = ()
    """The conditions that the sentence has begun with."""
    place: Place = "first"
    """Where the next clause stands in its sentence."""
    joined = False
    """The condition follows another."""
    last: Effect | None = None
    """The effect that was told just before."""
    moment = ""
    """The kind of happening that is answered."""
    referents: Mapping[str, Referent] = {}
    """By the name of a pronoun."""
    x: Callable[[str], Figure] | None = None
    """Given a sign, what X stands for, if the text does not name it."""
    done = ""
    """What the last effect dealt with, as "for each …"."""
    aside = ""
    """A remark to follow the next effect, from one that has no text of its own."""
    shown = ""
    """The word for the cards that the text has had shown."""
    shown_by_other = False

    def __init__(self, language: Language, cards: Mapping[str, Card]) -> None:
        super().__init__(language)
        self.cards = cards

    def __call__(self, message: str, /, **values: object) -> str:
        template = self.in_mood(self.language(message, **{name: f"{{{name}}}" for name in values}))

        def field(found: re.Match[str]) -> str:
            value = values[found[1]]
            return format(value, found[2] or "") if isinstance(value, Phrase) else str(value)

        return self._mended(" ".join([_FIELD.sub(field, template), *_notes(values.values())]))

    def _mended(self, text: str) -> str:
        return czech_joints(text) if self.language.code == "cs" else text

    def conditional(self, when: Worded, then: Sequence[Worded], otherwise: Sequence[Worded]) -> str:
        return self._mended(super().conditional(when, then, otherwise))

    def in_mood(self, text: str) -> str:
        return _MOODS.sub(r"\2" if self.infinitive else r"\1", text)

    def but(self, **changes: object) -> "Words":
        words = copy(self)
        vars(words).update(changes)
        return words

    def on(self, card: Card) -> "Words":
        return self.but(card=card)

    def to_other(self) -> "Words":
        return self.but(for_other=True, infinitive=True)

    def to_report(self) -> "Words":
        return self.but(reporting=True)

    def about_costs(self) -> "Words":
        return self.but(of_costs=True)

    def about(self, referent: Referent) -> "Words":
        """As `Use.bind`."""
        before = {"earlier": self.referents["it"]} if "it" in self.referents else {}
        return self.but(referents={**self.referents, **before, "it": referent})

    def afar(self) -> "Words":
        """Other things come between, so no pronoun is a bare "it"."""
        return self.but(
            referents={k: one._replace(near=False) for k, one in self.referents.items()}
        )

    def after(self, effects: Sequence[Effect]) -> "Words":
        words = self
        for effect in effects:
            words = effect.leaves(words)
        return words.but(aside="")

    def name(self, code: str) -> str:
        return self.cards[code].title

    def seat(self, seat: str) -> str:
        return self.language.names.get(seat) or self(_COLOURS[terms.SEATS.index(seat)])

    def field(self, name: str, value: Any) -> str:
        if name in ("card", "minion"):
            if not value:
                return Phrase(self._a_card)
            return self.title(value.title if isinstance(value, Card) else self.name(value))
        if name in ("origin", "zone"):
            return self(ZONES[value])
        if name in ("order", "minions"):
            return ", ".join(map(self.seat if name == "order" else self.name, value))
        if name == "culture":
            return self.tag(f"culture:{value}")
        if name == "use":
            return str(value.source.card.title)
        if name == "change":
            return self.signed(value)
        return self.phase(value) if name == "phase" else super().field(name, value)

    def _a_card(self, case: str) -> str:
        return self(N_("a {cards}"), cards=self.noun("kind:card", Form(case)))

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

    def led(self, lead: str, word: str) -> Phrase:
        """A noun after a word such as "that"."""

        def decline(case: str) -> str:
            form = Form(case, gender=self.gender(word))
            return f"{self.adjective(lead, form)} {self.noun(word, form)}"

        return Phrase(decline)

    def pile(self, zone: str) -> Phrase:
        """The acting player's."""
        return self.led("word:their-own" if self.for_other else "word:your-own", f"pile:{zone}")

    def figure(self, amount: Amount, sign: str = "") -> Figure:
        return Figure(abs(amount)) if isinstance(amount, int) else amount.figure(self, sign)

    def amount(self, amount: Amount, sign: str = "") -> Phrase:
        """Its size, with a note if it has to be worked out."""
        figure = self.figure(amount, sign)
        return Phrase(lambda case: f"{sign}{figure.number}", figure.note)

    def signed(self, amount: Amount) -> str:
        size = self.amount(amount, "−" if falls(amount) else "+")
        return f"{size} {size.note}".strip()

    def count(self, amount: Amount, noun: str | Callable[[Form], str]) -> Phrase:
        figure = self.afar().figure(amount)
        if self.distinct and figure.unit:
            different = self(N_("a different one each time"))
            figure = figure._replace(remarks=(different, *figure.remarks))

        def decline(case: str) -> str:
            partitive = case in (NOM, ACC) and figure.number not in (1, 2, 3, 4)
            form = Form(GEN if partitive else case, figure.number != 1)
            return (
                f"{figure.number} {self.noun(noun, form) if isinstance(noun, str) else noun(form)}"
            )

        return Phrase(decline, figure.note)

    def listed(self, phrases: Sequence[str]) -> Phrase:
        """Joined by "and", and declined together."""
        note = " ".join(_notes(phrases))
        return Phrase(lambda case: self.all_of([f"{one:{case}}" for one in phrases]), note)

    def steps(self, pieces: Sequence[Any]) -> str:
        (last, text), *rest = self.each_text(pieces)
        chained = False
        for index, (piece, second) in enumerate(rest, 1):
            parts = {"first": text, "second": second}
            if self.infinitive:
                text = self(N_("{first} and then {second}"), **parts)
            elif piece.own_sentence or ((last.compound or piece.compound) and not piece.imperative):
                text = self.sentences(text, second)
            elif piece.compound or last.compound or (piece.imperative and not last.imperative):
                text = self(N_("{first}. Next, {second}"), **parts)
            elif piece.imperative and chained and index == len(rest):
                text = self(N_("{first}, and lastly {second}"), **parts)
            elif piece.imperative:
                text = self(N_("{first}, then {second}"), **parts)
            else:
                text = f"{text}; {second}"
            chained = not (last.compound or piece.compound) and last.imperative and piece.imperative
            last = piece
        return text

    def clause(self, subject: str, predicate: str, place: Place = "first") -> str:
        """With no subject, it is "it"."""
        if self.language.code == "cs":
            return czech_clause(subject, predicate, place)
        return f"{subject or 'it'} {predicate}"

    def both(self, clauses: Sequence[str]) -> str:
        """Predicates or conditions, joined by "and"."""
        rest = clauses[1:]
        if self.language.code == "cs":
            rest = [czech_clause("", one, "after-clause") for one in rest]
        return self.all_of([*clauses[:1], *rest])

    def conditions(self, conditions: Sequence[Condition]) -> list[str]:
        """To follow one conjunction."""
        later = self.afar().but(joined=True)
        return [one.text(later if index else self) for index, one in enumerate(conditions)]

    def sentences(self, first: str, second: str) -> str:
        return f"{first}. {second[:1].upper()}{second[1:]}"

    def each_text(self, effects: Sequence[Effect]) -> list[tuple[Effect, str]]:
        """Each in the light of those before it. One that only prepares another has none."""
        words, said = self, []
        for effect in effects:
            if text := effect.text(words):
                said.append((effect, f"{text} {words.aside}".strip()))
                words = words.but(aside="", given=(), place="first", last=effect)
            words = effect.leaves(words)
        return said
