"""The paragraphs of a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias

from ringtable.core.language import N_
from ringtable.core.names import Names
from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.conditions import Both
from ringtable.games.tcg.cards.selectors import CARD, IT, THIS, Filter
from ringtable.games.tcg.cards.triggers import On
from ringtable.games.tcg.content import Ability, Condition, Effect, Happening, Use, within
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
    "use": N_("no phase ability of {who} can be used"),
    "gang-up": N_("no second minion can be assigned against {who}"),
}
_NO_ONE_USES: Final = N_("no one can use a phase ability")
_BANS_BY: Final = {
    "discard": N_("{by} cannot discard {who}"),
    "exert": N_("{by} cannot exert {who}"),
    "bear": N_("{who} cannot bear {by}"),
    "meet": N_("no one can assign {who} against {by}"),
    "defend": N_("the Free Peoples player cannot assign {who} against {by}"),
}


def price(t: Words, cost: Sequence[Effect]) -> str:
    return t.all_of([one.text(t) for one in cost])


def exchange(t: Words, cost: Sequence[Effect], does: Sequence[Effect]) -> str:
    needs = [one for one in cost if isinstance(one, Condition)]
    paid = [one for one in cost if not isinstance(one, Condition)]
    text = " → ".join(filter(None, [price(t, paid), t.steps(does) if does else ""]))
    return t("if {condition}, {then}", condition=Both(needs).text(t), then=text) if needs else text


def _while(t: Words, conditions: Sequence[str], rule: str) -> str:
    if not conditions:
        return rule
    return t("so long as {condition}, {rule}", condition=t.all_of(conditions), rule=rule)


def _deed(t: Words, head: str, deed: points.Deed, *notes: str) -> str:
    said = [*notes, t(_SIDES[deed.side])] if deed.side else [*notes]
    if deed.limit and deed.per == terms.TURN:
        said.append(t.plural("once a turn", "up to {n} times a turn", deed.limit))
    elif deed.limit:
        said.append(t.plural("once a phase", "up to {n} times a phase", deed.limit))
    if IT not in within(deed):
        t = t.about_subject()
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
        moments = t.one_of([on.text(t) for on in self.awaited])
        if all(on.happens_once for on in self.awaited):
            head = t("when {moment}", moment=moments)
        else:
            head = t("whenever {moment}", moment=moments)
        return _deed(t, head, self, *[t("optional")] * self.may)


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
    guard: bool = False

    def text(self, t: Words) -> str:
        t = t.about_costs() if all(mod.stat == stat.COST for mod in self.mods) else t
        who, whiles = self.who, [t("this card is stacked")] * self.stacked
        whiles += [self.needs.text(t)] if self.needs else []
        if who is None:
            return _while(t, whiles, be.of_table(t, self.mods))
        gender = who.gender(t)
        does = be.predicate(t, self.mods, gender)
        if not who.definite:
            return _while(t, whiles, f"{who.each(t)} {does}")
        if not who.qualifiers:
            return _while(t, whiles, f"{who.text(t)} {does}")
        claims = t.all_of([part.predicate(t, gender) for part in who.qualifiers])
        return _while(t, [*whiles, f"{who.head.text(t)} {claims}"], t("it {does}", does=does))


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
        needs = [one for one in self.cost if isinstance(one, Condition)]
        paid = [one for one in self.cost if not isinstance(one, Condition)]
        said = [t("playable only if {condition}", condition=Both(needs).text(t))] if needs else []
        said += [t("extra cost to play: {cost}", cost=price(t, paid))] if paid else []
        return "; ".join(said)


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
    player: players.Who | None = None
    """For `discard`, `reveal` and `use`: only that player is bound."""

    def binds(self, state: State, use: Use, seat: str) -> bool:
        return self.player is None or seat in players.seats(self.player, state, use)

    def text(self, t: Words) -> str:
        who, player = self.who.text(t.to_report()), self.player and t(players.NAMES[self.player])
        if self.by and self.what in _BANS_BY:
            text = t(_BANS_BY[self.what], who=who, by=self.by.text(t))
        elif self.by:
            rule = t(BANS[self.what], who=who)
            text = t("{rule}, if that involves {cards}", rule=rule, cards=self.by.text(t))
        elif self.what == "use" and self.who == CARD:
            message = N_("{player} can use no phase ability") if player else _NO_ONE_USES
            text, player = t(message, player=player), None
        else:
            text = t(BANS[self.what], who=who)
        text = t("{rule} when {player} acts", rule=text, player=player) if player else text
        return _while(t, [self.needs.text(t)] if self.needs else [], text)


@dataclass(frozen=True)
class Borrow(points.Borrowing):
    """`site` is tried on each site of the path, by what is printed on it and who owns it."""

    site: Filter

    def text(self, t: Words) -> str:
        parts = {"card": THIS.text(t), "site": self.site.text(t)}
        return t("so long as {site} is on the path, {card} has its text too", **parts)
