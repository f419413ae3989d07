"""The paragraphs of a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias

from ringtable.core.language import N_
from ringtable.core.names import Names
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.cards.selectors.pickers import Each
from ringtable.games.tcg.cards.triggers import On
from ringtable.games.tcg.content import Ability, Condition, Effect, Happening, Use
from ringtable.games.tcg.rules import points
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words

Declarations: TypeAlias = dict[str, Sequence[Ability]]

_SIDES: Final = {
    terms.FREE: N_("for the Free Peoples player"),
    terms.SHADOW: N_("for a Shadow player"),
}
BANS: Final = {
    "discard": N_("nothing discards {who}"),
    "exert": N_("nothing exerts {who}"),
    "unburden": N_("no burden comes off {who}"),
    "bear": N_("nothing can be placed on {who}"),
    "meet": N_("no one can assign {who}"),
    "defend": N_("the Free Peoples player cannot assign {who}"),
    "reveal": N_("no card shows {who}"),
    "fetch": N_("no card plays {who}"),
    "gang-up": N_("no second minion can be assigned against {who}"),
}


def exchange(t: Words, cost: Sequence[Effect], does: Sequence[Effect]) -> str:
    needs = [one.text(t) for one in cost if isinstance(one, Condition)]
    paid = [one for one in cost if not isinstance(one, Condition)]
    text = " → ".join([t.steps(part) for part in (paid, does) if part])
    return t("if {condition}, {then}", condition=t.all_of(needs), then=text) if needs else text


def _deed(t: Words, head: str, deed: points.Deed, *notes: str) -> str:
    said = [*notes, *[t(_SIDES[deed.side])] * bool(deed.side)] if deed.side else [*notes]
    if deed.limit and deed.per == terms.TURN:
        said.append(t("{n}× a turn at most", n=deed.limit))
    elif deed.limit:
        said.append(t("{n}× a phase at most", n=deed.limit))
    head = f"{head} ({', '.join(said)})" if said else head
    return f"{head}: {exchange(t, deed.cost, deed.does)}"


@dataclass(frozen=True)
class Action(points.PhaseAction):
    """An event's text or a special ability. `when` is a phase, or several."""

    when: str | Sequence[str]
    does: Sequence[Effect]
    cost: Sequence[Effect] = ()
    limit: int = 0
    per: str = terms.PHASE
    side: str = ""
    stacked: bool = False

    def __post_init__(self) -> None:
        phases = (self.when,) if isinstance(self.when, str) else tuple(self.when)
        object.__setattr__(self, "phases", phases)

    def text(self, t: Words) -> str:
        head = t.one_of([t.phase(phase) for phase in self.phases])
        return _deed(t, head, self, *[t("while this card is stacked")] * self.stacked)


@dataclass(frozen=True)
class Trigger(points.Reaction):
    on: On | Sequence[On]
    does: Sequence[Effect]
    cost: Sequence[Effect] = ()
    may: bool = False
    limit: int = 0
    per: str = terms.PHASE
    side: str = ""

    @property
    def awaited(self) -> Sequence[On]:
        return (self.on,) if isinstance(self.on, On) else self.on

    @property
    def moments(self) -> Names:
        return tuple([on.kind for on in self.awaited])

    @property
    def optional(self) -> bool:
        return self.may

    def answers(self, state: State, use: Use, happening: Happening) -> bool:
        return any(on.matches(state, use, happening) for on in self.awaited)

    def text(self, t: Words) -> str:
        head = t("whenever {moment}", moment=t.one_of([on.text(t) for on in self.awaited]))
        return _deed(t, t("{moment}, if you wish", moment=head) if self.may else head, self)


@dataclass(frozen=True)
class Response(Trigger):
    @property
    def optional(self) -> bool:
        return True

    @property
    def repeatable(self) -> bool:
        return True

    def text(self, t: Words) -> str:
        moments = t.one_of([on.text(t) for on in self.awaited])
        return _deed(t, t("response, when {moment}", moment=moments), self)


@dataclass(frozen=True)
class Static(points.Modifier):
    """In `needs` and the amounts, "it" is the card that is changed."""

    who: Filter | None
    mods: Sequence[be.Mod]
    needs: Condition | None = None
    stacked: bool = False

    def text(self, t: Words) -> str:
        text = be.listed(t, self.mods)
        text = (
            t("for {cards}: {mods}", cards=Each(self.who).text(t), mods=text) if self.who else text
        )
        whiles = [t("this card is stacked")] * self.stacked + (
            [self.needs.text(t)] if self.needs else []
        )
        return (
            t("so long as {condition}, {rule}", condition=t.all_of(whiles), rule=text)
            if whiles
            else text
        )


@dataclass(frozen=True)
class Whenever(points.Watch):
    needs: Condition
    does: Sequence[Effect]

    def text(self, t: Words) -> str:
        return t(
            "as soon as {condition}: {does}", condition=self.needs.text(t), does=t.steps(self.does)
        )


@dataclass(frozen=True)
class ToPlay(points.Requirement):
    cost: Sequence[Effect]

    def text(self, t: Words) -> str:
        parts = [
            t("only if {condition}", condition=one.text(t))
            if isinstance(one, Condition)
            else one.text(t)
            for one in self.cost
        ]
        return t("to be played: {cost}", cost="; ".join(parts))


@dataclass(frozen=True)
class Bearer(points.Attachment):
    who: Filter
    one_each: bool = False

    def text(self, t: Words) -> str:
        text = t("it goes on {cards}", cards=self.who.text(t))
        return t("{rule}, one copy on each at most", rule=text) if self.one_each else text


@dataclass(frozen=True)
class Ban(points.Ban):
    what: str
    who: Filter
    by: Filter | None = None
    needs: Condition | None = None

    def text(self, t: Words) -> str:
        text = t(BANS[self.what], who=self.who.text(t))
        text = (
            t("{rule}, if that involves {cards}", rule=text, cards=self.by.text(t))
            if self.by
            else text
        )
        return (
            t("so long as {condition}, {rule}", condition=self.needs.text(t), rule=text)
            if self.needs
            else text
        )
