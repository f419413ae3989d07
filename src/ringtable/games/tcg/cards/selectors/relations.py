"""Filters for how a card stands to others, and for where it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.content import Thing, Things, Use
from ringtable.games.tcg.rules import piles, stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words, form_for

_PRONOUNS: Final = {
    "this": N_("this card"),
    "bearer": N_("the bearer"),
    "it": N_("that card"),
    "earlier": N_("the card chosen before"),
    "subject": N_("the card concerned"),
    "others": N_("the other party"),
    "ring-bearer": N_("the Ring-bearer"),
    "here": N_("the fellowship's site"),
}
_ZONES: Final = {
    terms.HAND: N_("from hand"),
    terms.DECK: N_("from the draw deck"),
    terms.DISCARD: N_("from the discard pile"),
    terms.DEAD: N_("from the dead pile"),
    terms.REVEALED: N_("among those shown"),
    terms.PATH: N_("on the adventure path"),
}


@dataclass(frozen=True)
class Pronoun(Filter):
    """`subject` and `others` are those of the happening that is answered."""

    pooled = True
    name: Literal["this", "bearer", "it", "earlier", "subject", "others", "ring-bearer", "here"]

    def pool(self, state: State, use: Use) -> Things:
        name, happening = self.name, use.happening
        if name == "this":
            return (use.source,)
        if name == "it" or name == "earlier":
            return use.it if name == "it" else use.earlier
        if name == "others":
            return happening.others if happening else ()
        if name == "bearer":
            found = table.bearer(state, use.source)
            found = found or (
                happening.subject if happening and use.source.id not in state.things else None
            )
        elif name == "subject":
            found = happening.subject if happening else None
        else:
            found = table.here(state) if name == "here" else table.ring_bearer(state)
        return (found,) if found else ()

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing in self.pool(state, use)

    @property
    def is_self(self) -> bool:
        return self.name == "this"

    @property
    def rank(self) -> int:
        return 9

    @property
    def definite(self) -> bool:
        return True

    def noun(self, t: Words, form: int) -> str:
        return t(_PRONOUNS[self.name])


@dataclass(frozen=True)
class In(Filter):
    """The piles are the acting player's, but the dead pile is the Free Peoples player's."""

    pooled = True
    piles: Sequence[str]

    def pool(self, state: State, use: Use) -> Things:
        found: list[Thing] = []
        for zone in self.piles:
            if zone == terms.REVEALED:
                found += piles.revealed(state)
            elif zone == terms.PATH:
                found += [state.things[site] for _, site in sorted(state.path.items())]
            else:
                found += piles.things(
                    state, state.mover if zone == terms.DEAD else use.player, zone
                )
        # While an event is only being checked, it is still in the hand.
        if use.source.zone == terms.HAND and use.source in found:
            found.remove(use.source)
        return found

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        if terms.PATH in self.piles:
            return thing.card.kind == terms.SITE and thing.id not in state.control
        return thing.zone in self.piles or terms.REVEALED in self.piles

    @property
    def zones(self) -> Sequence[str]:
        return self.piles

    def suffix(self, t: Words) -> str:
        return t.one_of([t(_ZONES[zone]) for zone in self.piles])


@dataclass(frozen=True)
class StackedOn(Filter):
    pooled = True
    host: Filter

    def pool(self, state: State, use: Use) -> Things:
        return table.stacked(state, self.host.find(state, use)) if state.stacks else ()

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        host = state.things.get(thing.host) if thing.zone == terms.STACKED else None
        return host is not None and self.host.matches(state, use, host)

    def suffix(self, t: Words) -> str:
        return t("stacked on {cards}", cards=self.host.text(t))


@dataclass(frozen=True)
class Yours(Filter):
    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.owner == use.player

    def suffix(self, t: Words) -> str:
        return t("of yours")


@dataclass(frozen=True)
class Controlled(Filter):
    by_opponent: bool = False

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return (
            thing.id in state.control
            and (state.control[thing.id] != use.player) == self.by_opponent
        )

    def suffix(self, t: Words) -> str:
        return t("under an opponent's control") if self.by_opponent else t("under your control")


@dataclass(frozen=True)
class HomeOf(Filter):
    ally: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        place = f"{thing.card.block}-{thing.card.site_number}"
        return any(place in ally.card.home for ally in self.ally.find(state, use))

    def suffix(self, t: Words) -> str:
        return t("that is home to {cards}", cards=self.ally.text(t))


@dataclass(frozen=True)
class Present(Filter):
    """At the fellowship's site: all but an ally who is at home elsewhere."""

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.card.kind != terms.ALLY or stats.is_home(state, thing)

    def suffix(self, t: Words) -> str:
        return t("at the fellowship's site")


@dataclass(frozen=True)
class Skirmishing(Filter):
    foe: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        foes = table.foes(state, thing) if state.skirmish else ()
        return any(self.foe.matches(state, use, foe) for foe in foes)

    def suffix(self, t: Words) -> str:
        return t("now fighting {cards}", cards=self.foe.text(t))


@dataclass(frozen=True)
class AssignedTo(Filter):
    foe: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return any(self.foe.matches(state, use, foe) for foe in table.matched_with(state, thing))

    def suffix(self, t: Words) -> str:
        return t("assigned against {cards}", cards=self.foe.text(t))


@dataclass(frozen=True)
class Bearing(Filter):
    item: Filter
    count: int = 1

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        borne = table.borne(state, thing)
        return len([one for one in borne if self.item.matches(state, use, one)]) >= self.count

    def suffix(self, t: Words) -> str:
        many = f"{self.count} {self.item.phrase(t, form_for(self.count))}"
        return t("that bears {cards}", cards=many if self.count > 1 else self.item.text(t))


@dataclass(frozen=True)
class BorneBy(Filter):
    """Or, for the cost of a card, being played on."""

    bearer: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        bearer = table.bearer(state, thing)
        return bearer is not None and self.bearer.matches(state, use, bearer)

    def suffix(self, t: Words) -> str:
        return t("placed on {cards}", cards=self.bearer.text(t))
