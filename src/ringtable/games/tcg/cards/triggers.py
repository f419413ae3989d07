"""What a trigger or a response waits for. Declarations import this as `on`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from ringtable.core.language import N_
from ringtable.games.tcg import moment, terms
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.selectors import CARD, CHARACTER, SITE, THIS, Timing
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.content import Happening, Use
from ringtable.games.tcg.grammar import Referent
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words
from ringtable.kit.effects import Word

MOMENTS: Final = {
    moment.TURN_STARTS: N_("a turn starts"),
    moment.TURN_ENDS: N_("a turn ends"),
    moment.PHASE_STARTS: N_("a phase starts"),
    moment.PHASE_ENDS: N_("a phase ends"),
    moment.LEAVES: N_("the fellowship leaves {who}"),
    moment.MOVES: N_("the fellowship moves"),
    moment.ARRIVES: N_("the fellowship reaches {who}"),
    moment.PLAYED: N_("{who} is played"),
    moment.EVENT_BEGINS: N_("{who} is being played"),
    moment.ABILITY_BEGINS: N_("a phase ability of {who} is being used"),
    moment.RESPONSE_BEGINS: N_("a response ability of {who} is being used"),
    moment.REVEALED: N_("{who} is shown from a hand"),
    moment.DISCARDED_FROM_HAND: N_("{who} has to be discarded from a hand"),
    moment.ABOUT_TO_SLAY: N_("{who} would die of a wound"),
    moment.ABOUT_TO_SWEEP: N_("cards would be discarded from play"),
    moment.WIELDED: N_("a minion takes {who} into a skirmish"),
    moment.ABOUT_TO_ADD_BURDENS: N_("one or more burdens are about to be added"),
    moment.TAKEN: N_("a card is drawn or taken into a hand"),
    moment.ABOUT_TO_WOUND: N_("{who} would take a wound"),
    moment.WOUNDED: N_("{who} takes a wound"),
    moment.ABOUT_TO_EXERT: N_("{who} would exert"),
    moment.EXERTED: N_("{who} exerts"),
    moment.ABOUT_TO_HEAL: N_("{who} would heal"),
    moment.KILLED: N_("{who} dies"),
    moment.ABOUT_TO_DISCARD: N_("{who} would be discarded from play"),
    moment.DISCARDED: N_("{who} is discarded from play"),
    moment.ASSIGNED: N_("{who} is assigned to a skirmish"),
    moment.WINS: N_("{who} wins a skirmish"),
    moment.LOSES: N_("{who} loses a skirmish"),
    moment.OVERWHELMS: N_("{who} overwhelms a foe"),
    moment.ABOUT_TO_BURDEN: N_("a burden is about to be added"),
    moment.BURDENED: N_("a burden has been added"),
    moment.UNBURDENED: N_("a burden has been removed"),
    moment.ABOUT_TO_ADD_TWILIGHT: N_("a card's text is about to add twilight"),
    moment.RING_WORN: N_("the Ring is put on"),
    moment.ABOUT_TO_CONTROL: N_("someone is about to take control of {who}"),
}
_BY_PLAYER: Final = {
    moment.PLAYED: N_("{player} plays {who}"),
    moment.ASSIGNED: N_("{player} assigns {who} to a skirmish"),
    moment.REVEALED: N_("{player} reveals {who} from your hand"),
    moment.TAKEN: N_("{player} draws a card or takes one into hand"),
    moment.ABOUT_TO_SWEEP: N_("{player} would discard cards from play"),
    moment.ABOUT_TO_CONTROL: N_("{player} is about to take control of {who}"),
}
_BY_YOU: Final = {moment.PLAYED: N_("you play {who}"), moment.UNBURDENED: N_("you remove a burden")}
_BY_CARD: Final = {
    moment.DISCARDED_FROM_HAND: N_("{source} forces {who} to be discarded from hand"),
    moment.ABOUT_TO_WOUND: N_("{source} would wound {who}"),
    moment.ABOUT_TO_DISCARD: N_("{source} would discard {who}"),
    moment.ABOUT_TO_BURDEN: N_("{source} would add a burden"),
    moment.ABOUT_TO_ADD_BURDENS: N_("{source} would add one or more burdens"),
    moment.BURDENED: N_("{source} adds a burden"),
    moment.ABOUT_TO_ADD_TWILIGHT: N_("the text of {source} would add twilight"),
}
_OF_PHASE: Final = {
    moment.PHASE_STARTS: N_("the {phase} starts"),
    moment.PHASE_ENDS: N_("the {phase} ends"),
}
_OF_YOUR_PHASE: Final = {
    moment.PHASE_STARTS: N_("your {phase} starts"),
    moment.PHASE_ENDS: N_("your {phase} ends"),
}
_OF_OWN_TURN: Final = {
    moment.TURN_STARTS: N_("your turn starts"),
    moment.TURN_ENDS: N_("your turn ends"),
}
_IN_SKIRMISH: Final = (moment.WINS, moment.LOSES, moment.OVERWHELMS, moment.KILLED, moment.ASSIGNED)


@dataclass(frozen=True)
class On(Word):
    """`who` is the subject, `other` one of the others, and `source` the card that causes it."""

    kind: str
    who: Filter | None = None
    other: Filter | None = None
    source: Filter | None = None
    player: players.Who | None = None
    phase: str = ""
    killer: Filter | None = None
    """It kills or wounds by an ability of its own, or by winning the skirmish."""
    by_action: bool = False
    """For a discard: only a phase action's counts."""
    once_each: bool = False
    """For a lost skirmish: a player's several minions count as one."""

    def matches(self, state: State, use: Use, happening: Happening) -> bool:
        if happening.kind != self.kind or self.phase not in ("", state.phase):
            return False
        if (self.by_action and not happening.by_action) or (self.once_each and happening.repeats):
            return False
        if self.player and happening.player not in players.seats(self.player, state, use):
            return False
        wanted = (
            (self.who, [happening.subject]),
            (self.other, happening.others),
            (self.source, [happening.source]),
            (self.killer, [happening.source] if happening.source else happening.others),
        )
        return all(
            any(thing is not None and filter.matches(state, use, thing) for thing in things)
            for filter, things in wanted
            if filter is not None
        )

    @property
    def happens_once(self) -> bool:
        return self.kind == moment.PLAYED and self.who == THIS

    @property
    def _player(self) -> players.Who | None:
        return "you" if self.happens_once else self.player

    @property
    def _subject(self) -> Filter:
        if self.kind in (moment.LEAVES, moment.ARRIVES) and self.who and not self.who.rank:
            return SITE & self.who
        return self.who or (CHARACTER if self.kind in _IN_SKIRMISH else CARD)

    def leaves(self, t: Words) -> Words:
        """The words for what answers it."""
        subject = self._subject.referent(t)._replace(near=False)
        if self.kind == moment.WINS and not self._subject.definite:
            subject = Referent(t.declinable("pronoun:winner"), t.gender("pronoun:winner"))
        return t.but(moment=self.kind, referents={**t.referents, "subject": subject})

    def _of_time(self, t: Words) -> str:
        if (self.kind, self.phase) == (moment.PHASE_STARTS, terms.SKIRMISH):
            return t("a skirmish starts")
        if self.kind in _OF_PHASE and self.phase:
            messages = _OF_YOUR_PHASE if self.player == "you" else _OF_PHASE
            return t(messages[self.kind], phase=t.phase(self.phase))
        # A Free Peoples card is active only in its owner's turn.
        if self.kind in _OF_OWN_TURN and t.card and t.card.side == terms.FREE:
            return t(_OF_OWN_TURN[self.kind])
        return ""

    def _clause(self, t: Words) -> tuple[str, str]:
        """With the field that it has made its subject."""
        kind, player, who = self.kind, self._player, self._subject.text(t.to_report())
        if time := self._of_time(t):
            return time, "player" * (player == "you")
        if self.killer and kind == moment.KILLED:
            return t("{killer} kills {who}", killer=self.killer.text(t), who=who), "source"
        if player == "you" and kind in _BY_YOU:
            return t(_BY_YOU[kind], who=self._subject.text(t)), "player"
        if player and player != "you" and kind in _BY_PLAYER:
            return t(_BY_PLAYER[kind], player=players.name(t, player), who=who), "player"
        if self.source and kind in _BY_CARD:
            return t(_BY_CARD[kind], source=self.source.text(t), who=who), "source"
        if kind == moment.ABILITY_BEGINS and not self.who:
            return t("a special ability is being used"), ""
        return t(MOMENTS[kind], who=who), ""

    def text(self, t: Words) -> str:
        clause, subject = self._clause(t)
        parts = [clause]
        if self.other and self.kind == moment.PLAYED:
            parts.append(t("onto {cards}", cards=self.other.text(t)))
        elif self.other and self.kind in (moment.WINS, moment.LOSES, moment.ASSIGNED):
            parts.append(t("against {cards}", cards=self.other.text(t)))
        elif self.other and self.kind == moment.ABOUT_TO_SWEEP:
            parts.append(t("including {cards}", cards=self.other.text(t)))
        elif self.other:
            parts.append(t("while fighting {cards}", cards=self.other.text(t)))
        if self.source and subject != "source":
            parts.append(t("by means of {cards}", cards=self.source.text(t)))
        if self.killer and subject != "source":
            parts.append(t("from {cause}", cause=self.killer.text(t)))
        if self.by_action and self.phase:
            parts.append(t("by an action of the {phase}", phase=t.phase(self.phase)))
        elif self.by_action:
            parts.append(t("by an action"))
        elif (
            self.phase
            and self.kind not in _OF_PHASE
            and Timing(self.phase) not in self._subject.parts
        ):
            parts.append(t("during the {phase}", phase=t.phase(self.phase)))
        if self.player and subject != "player":
            parts.append(t("(by {player})", player=players.name(t, self.player)))
        return " ".join(parts)


def any_of(t: Words, awaited: Sequence[On]) -> str:
    first = awaited[0]
    abilities = [On(kind, first.who) for kind in (moment.ABILITY_BEGINS, moment.RESPONSE_BEGINS)]
    if first.who and [*awaited] == abilities:
        return t("a special ability of {who} is being used", who=first.who.text(t))
    if first.who and [*awaited] == [On(moment.EXERTED, first.who), On(moment.WOUNDED, first.who)]:
        return t("{who} exerts or takes a wound", who=first.who.text(t))
    return t.one_of([one.text(t) for one in awaited])


def moves(who: Filter | None = None, *more: Any, **fields: Any) -> On:
    """A move as such comes before the arrival at the site `who`. The rest is as for `On`."""
    return On(moment.MOVES if who is None else moment.ARRIVES, who, *more, **fields)


def kills(killer: Filter, victim: Filter, phase: str = "") -> On:
    return On(moment.KILLED, victim, phase=phase, killer=killer)


played, wins = partial(On, moment.PLAYED), partial(On, moment.WINS)
loses = partial(On, moment.LOSES)
wound, killed = partial(On, moment.ABOUT_TO_WOUND), partial(On, moment.KILLED)
event, assigned = partial(On, moment.EVENT_BEGINS), partial(On, moment.ASSIGNED)
leaves = partial(On, moment.LEAVES)
start, end = partial(On, moment.PHASE_STARTS), partial(On, moment.PHASE_ENDS)

PLAYED, WIN, ARRIVAL = played(THIS), wins(THIS), moves(THIS)
TURN_START, TURN_END = On(moment.TURN_STARTS), On(moment.TURN_ENDS)
