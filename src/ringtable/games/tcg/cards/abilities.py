"""The paragraphs of a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, TypeAlias

from ringtable.core.language import N_
from ringtable.games.tcg import moment, stat, terms
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.amounts import Happened
from ringtable.games.tcg.cards.clauses import (
    each_of,
    exchange,
    first_played,
    price,
    says_stacked,
    so_long_as,
)
from ringtable.games.tcg.cards.conditions import (
    FIERCE_SKIRMISH,
    At,
    AtLeast,
    Both,
    During,
    Is,
    Under,
)
from ringtable.games.tcg.cards.selectors import CARD, IT, THIS, Filter, Status, Timing, Title
from ringtable.games.tcg.cards.selectors.base import Not
from ringtable.games.tcg.cards.triggers import On, any_of, end, start
from ringtable.games.tcg.content import Ability, Condition, Effect, Happening, Use, within
from ringtable.games.tcg.rules import points
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words
from ringtable.kit.names import Names

Declarations: TypeAlias = dict[str, Sequence[Ability]]

_SIDES: Final = {
    terms.FREE: N_("for the Free Peoples player"),
    terms.SHADOW: N_("for a Shadow player"),
}
BANS: Final = {
    "discard": N_("nothing can discard {who}"),
    "exert": N_("nothing can exert {who}"),
    "unburden": N_("no burden can be removed from {who}"),
    "bear": N_("nothing can be placed on {who}"),
    "play-on": N_("nothing can be played on {who}"),
    "meet": N_("no one can assign {who}"),
    "defend": N_("the Free Peoples player cannot assign {who} to a skirmish"),
    "reveal": N_("no one can reveal or look at {who}"),
    "fetch": N_("no one can play {who}"),
    "use": N_("no phase ability of {who} can be used"),
    "gang-up": N_("{who} cannot be assigned more than one minion each"),
}
_BANS_BY: Final = {
    "discard": N_("{by} can discard {who}"),
    "exert": N_("{by} can exert {who}"),
    "bear": N_("{who} cannot bear {by}"),
    "play-on": N_("{by} can be played on {who}"),
    "meet": N_("no one can assign {who} against {by}"),
    "defend": N_("the Free Peoples player cannot assign {who} against {by}"),
}


def _cost_and_effect(
    t: Words, head: str, rule: points.Usable, *notes: str, may: bool = False
) -> str:
    """A site's trigger for one side is told of that side's player."""
    told = (
        bool(rule.side) and isinstance(rule, Trigger) and all(one.imperative for one in rule.does)
    )
    said = [*notes, *[t("optional")] * (may and not told)]
    said += [t(_SIDES[rule.side])] if rule.side and not told else []
    if rule.limit and rule.per == terms.TURN:
        said.append(t.plural("once a turn", "up to {n} times a turn", rule.limit))
    elif rule.limit:
        said.append(t.plural("once a phase", "up to {n} times a phase", rule.limit))
    head = f"{head} ({'; '.join(said)})" if said else head
    player = _side(rule.side) if told else None
    return f"{head}: {exchange(t, rule.cost, rule.does, may, player)}"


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
        unsaid = self.stacked and not says_stacked(self.cost)
        return _cost_and_effect(t, head, self, *[t("while this card is stacked")] * unsaid)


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

    def _moments(self, t: Words) -> str:
        awaited = self.awaited
        if self.side:
            t, player = t.but(for_other=True), _side(self.side)
            awaited = [replace(on, player=player) if on.player == "you" else on for on in awaited]
        return any_of(t, awaited)

    def _unfolded(self) -> "Trigger | None":
        """With what must be true of a named subject as a condition, which reads better."""
        on, *others = self.awaited
        if (
            others
            or not on.who
            or not (on.who.definite and on.who.head.pooled and on.who.qualifiers)
        ):
            return None
        claims = [Is(on.who.head, part) for part in on.who.qualifiers]
        return replace(self, on=replace(on, who=on.who.head), cost=[*claims, *self.cost])

    def _narrowed(self, t: Words) -> str:
        """Its head, where the first condition only says which phases are meant."""
        match self.cost[:1]:
            case [Is(who, Status("skirmishing"))] if self.on == start(phase=terms.SKIRMISH):
                return t("whenever a skirmish involving {cards} starts", cards=who.text(t))
            case [AtLeast(Happened(moment.ARRIVES, site, "phase"), 1)] if self.on == end():
                return t("after a move to {site}, as that phase ends", site=site.text(t))
        return ""

    def text(self, t: Words) -> str:
        if plainer := self._unfolded():
            return plainer.text(t)
        if head := self._narrowed(t):
            return _cost_and_effect(t, head, replace(self, cost=self.cost[1:]), may=self.may)
        once = all(on.happens_once for on in self.awaited)
        head = t("when {moment}" if once else "whenever {moment}", moment=self._moments(t))
        notes = [t("once for all of one player's minions")] * any(
            on.once_each for on in self.awaited
        )
        return _cost_and_effect(self.awaited[0].leaves(t), head, self, *notes, may=self.may)


@dataclass(frozen=True)
class Response(Trigger):
    @property
    def optional(self) -> bool:
        return True

    @property
    def repeatable(self) -> bool:
        return True

    def text(self, t: Words) -> str:
        if plainer := self._unfolded():
            return plainer.text(t)
        head = t("response, when {moment}", moment=self._moments(t))
        return _cost_and_effect(self.awaited[0].leaves(t), head, self, may=bool(self.side))


@dataclass(frozen=True)
class Static(points.Modifier):
    """In `needs` and the amounts, "it" is the card that is changed."""

    who: Filter | None
    mods: Sequence[be.Mod]
    needs: Condition | None = None
    stacked: bool = False
    guard: bool = False

    def _subject(self, t: Words, who: Filter) -> tuple[str, list[Condition]]:
        """With the conditions that it leaves unsaid. It is empty for "it"."""
        timings = [During(part.name) for part in who.parts if isinstance(part, Timing)]
        needs = [need for need in each_of(self.needs) if need not in timings]
        for need in needs:
            match need:
                case Under(Happened(moment.PLAYED, cards, span), 1) if cards == who:
                    needs = [one for one in needs if one not in (need, At(THIS))]
                    return first_played(t, who, span, needs), needs
        if not who.definite:
            return who.each(t), needs
        if not who.qualifiers:
            return who.text(t), needs
        first, *rest = who.qualifiers
        named = first if first.definite else who.head
        claims = [Is(who.head, first), *[Is(named, part) for part in rest]]
        alone = needs in ([], [FIERCE_SKIRMISH]) and not first.definite
        return "" if alone else who.head.text(t), [*claims, *needs]

    def text(self, t: Words) -> str:
        t = t.about_costs() if all(mod.stat == stat.COST for mod in self.mods) else t
        claims = [t("this card is stacked")] * (self.stacked and not says_stacked(self.needs))
        if self.who is None:
            return so_long_as(t, each_of(self.needs), be.of_table(t, self.mods), *claims)
        if (self.who, [*self.mods]) == (CARD, [be.NO_PHASE_ABILITIES]) and not claims:
            return Ban("use", CARD, needs=self.needs).text(t)
        inner = t.about(self.who.referent(t))
        does = be.predicate(inner, self.mods, self.who.gender(t))
        subject, needs = self._subject(t, self.who)
        if IT in within(needs):
            condition = Both(needs).text(inner)
            return t("{rule} if {condition}", rule=t.clause(subject, does), condition=condition)
        rule = t.clause(subject, does, "after-clause" if needs or claims else t.place)
        return so_long_as(t, needs, be.denial(t, self.mods, self.who) or rule, *claims)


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
        return t("{rule} (never two copies on the same one)", rule=text) if self.one_each else text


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

    def _rule(self, t: Words) -> str:
        what, player = self.what, self.player and players.any_such(t, self.player)
        who = self.who.text(t) if self.who.definite else self.who.several(t)
        if player and not self.by and what in _BANS_FOR:
            return t(_BANS_FOR[what], player=player, who=who)
        rule, t = t(BANS[what], who=who), t.about(self.who.referent(t))
        if what == "bear" and t.card and self.by == Title(t.card.title):
            rule = t("{who} cannot bear a second copy of this card", who=who)
        elif what == "exert" and isinstance(self.by, Not):
            rule = t("only {by} can exert {who}", who=who, by=self.by.filter.text(t))
        elif self.by and what in _BANS_BY:
            by = self.by.none(t) if what in ("discard", "exert", "play-on") else self.by.text(t)
            rule = t(_BANS_BY[what], who=who, by=by)
        elif self.by:
            rule = t("{rule}, if that involves {cards}", rule=rule, cards=self.by.text(t))
        if not self.player:
            return rule
        return t("{rule} when {player} acts", rule=rule, player=players.name(t, self.player))

    def text(self, t: Words) -> str:
        needs = each_of(self.needs)
        during = next((one for one in needs if isinstance(one, During)), None)
        if (self.what, self.who, self.by) != ("use", CARD, None) or not during:
            return so_long_as(t, needs, self._rule(t.to_report()))
        phase = t.phase(during.phase)
        if self.player:
            player = players.any_such(t, self.player)
            rule = t(
                "{player} cannot use special abilities of the {phase}", player=player, phase=phase
            )
        else:
            rule = t("no one can use special abilities of the {phase}", phase=phase)
        return so_long_as(t, [one for one in needs if one is not during], rule)


@dataclass(frozen=True)
class Borrow(points.Borrowing):
    """`site` is tried on each site of the path, by what is printed on it and who owns it."""

    site: Filter

    def text(self, t: Words) -> str:
        parts = {"card": THIS.text(t), "site": self.site.text(t)}
        return t("so long as {site} is on the path, {card} also has that site's text", **parts)


_BANS_FOR: Final = {
    "discard": N_("{player} cannot discard {who}"),
    "reveal": N_("{player} cannot reveal or look at {who}"),
    "use": N_("{player} cannot use a phase ability of {who}"),
}


def _side(side: str) -> players.Who:
    return "free" if side == terms.FREE else "shadow"
