"""What a trigger or a response waits for. Declarations import this as `on`."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from ringtable.core.language import N_
from ringtable.games.tcg import moment
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.selectors import CARD, CHARACTER, SITE, THIS
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.content import Happening, Use, Word
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words

MOMENTS: Final = {
    moment.TURN_STARTS: N_("a turn starts"),
    moment.TURN_ENDS: N_("a turn ends"),
    moment.PHASE_STARTS: N_("a phase starts"),
    moment.PHASE_ENDS: N_("a phase ends"),
    moment.LEAVES: N_("the fellowship leaves {who}"),
    moment.ARRIVES: N_("the fellowship comes to {who}"),
    moment.PLAYED: N_("someone has played {who}"),
    moment.EVENT_BEGINS: N_("someone is playing {who}"),
    moment.ABILITY_BEGINS: N_("someone is using a phase ability of {who}"),
    moment.TAKEN: N_("a card is drawn or taken into a hand"),
    moment.ABOUT_TO_WOUND: N_("a wound threatens {who}"),
    moment.WOUNDED: N_("a wound strikes {who}"),
    moment.ABOUT_TO_EXERT: N_("an exertion awaits {who}"),
    moment.EXERTED: N_("an exertion tires {who}"),
    moment.ABOUT_TO_HEAL: N_("healing awaits {who}"),
    moment.KILLED: N_("death takes {who}"),
    moment.ABOUT_TO_DISCARD: N_("someone is about to discard {who} from play"),
    moment.DISCARDED: N_("someone has discarded {who} from play"),
    moment.ASSIGNED: N_("someone has assigned {who}"),
    moment.WINS: N_("a skirmish is won by {who}"),
    moment.LOSES: N_("a skirmish is lost by {who}"),
    moment.OVERWHELMS: N_("a foe is overwhelmed by {who}"),
    moment.ABOUT_TO_BURDEN: N_("a burden is about to be added"),
    moment.BURDENED: N_("a burden has been added"),
    moment.UNBURDENED: N_("a burden has been removed"),
    moment.ABOUT_TO_ADD_TWILIGHT: N_("a card's text is about to add twilight"),
    moment.RING_WORN: N_("the Ring is put on"),
    moment.ABOUT_TO_CONTROL: N_("someone is about to take control of {who}"),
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

    def matches(self, state: State, use: Use, happening: Happening) -> bool:
        if happening.kind != self.kind or self.phase not in ("", state.phase):
            return False
        if self.player and happening.player not in players.seats(self.player, state, use):
            return False
        wanted = (
            (self.who, [happening.subject]),
            (self.other, happening.others),
            (self.source, [happening.source]),
        )
        return all(
            any(thing is not None and filter.matches(state, use, thing) for thing in things)
            for filter, things in wanted
            if filter is not None
        )

    def text(self, t: Words) -> str:
        usual = (
            SITE
            if self.kind in (moment.LEAVES, moment.ARRIVES)
            else CHARACTER
            if self.kind in _IN_SKIRMISH
            else CARD
        )
        text = t(MOMENTS[self.kind], who=(self.who or usual).text(t))
        notes = [t.phase(self.phase)] if self.phase else []
        if self.player:
            notes.append(t("player: {player}", player=t(players.NAMES[self.player])))
        if self.source:
            notes.append(t("through {cards}", cards=self.source.text(t)))
        if self.other and self.kind in (moment.EVENT_BEGINS, moment.ABILITY_BEGINS):
            notes.append(t("its cost spots or uses {cards}", cards=self.other.text(t)))
        elif self.other and self.kind == moment.PLAYED:
            notes.append(t("placed on {cards}", cards=self.other.text(t)))
        elif self.other:
            notes.append(t("the other side includes {cards}", cards=self.other.text(t)))
        return f"{text} ({'; '.join(notes)})" if notes else text


played, wins, loses = (
    partial(On, moment.PLAYED),
    partial(On, moment.WINS),
    partial(On, moment.LOSES),
)
wound, killed = partial(On, moment.ABOUT_TO_WOUND), partial(On, moment.KILLED)
event, assigned = partial(On, moment.EVENT_BEGINS), partial(On, moment.ASSIGNED)
moves, leaves = partial(On, moment.ARRIVES), partial(On, moment.LEAVES)
start, end = partial(On, moment.PHASE_STARTS), partial(On, moment.PHASE_ENDS)

PLAYED, WIN, ARRIVAL = played(THIS), wins(THIS), moves(THIS)
TURN_START, TURN_END = On(moment.TURN_STARTS), On(moment.TURN_ENDS)
