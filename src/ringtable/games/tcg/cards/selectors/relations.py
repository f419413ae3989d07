"""Filters for how a card stands to others, and for where it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ringtable.core.language import N_
from ringtable.games.tcg import moment, terms
from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.cards.selectors.pickers import counted
from ringtable.games.tcg.cards.selectors.qualities import Kind
from ringtable.games.tcg.content import Card, Thing, Things, Use, within
from ringtable.games.tcg.grammar import NOM, Form, Phrase, Referent
from ringtable.games.tcg.rules import piles, points, stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Modifier, Words

_ZONES: Final = {
    terms.HAND: N_("held in hand"),
    terms.DECK: N_("from a draw deck"),
    terms.TOP: N_("on top of the draw deck"),
    terms.DISCARD: N_("from a discard pile"),
    terms.DEAD: N_("in the dead pile"),
    terms.PATH: N_("on the adventure path"),
}
_LIKENESSES: Final = {
    "race": N_("of the same race as {cards}"),
    "culture": N_("of the same culture as {cards}"),
    "title": N_("with the same title as {cards}"),
}


def _goes_on_site(card: Card) -> bool:
    hosts = [part for one in points.own(card, points.Attachment) for part in one.who.parts]
    return any(getattr(part, "trait", "") == "kind:site" for part in hosts)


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
            if use.source.id not in state.things:
                found = found or use.onto or (happening.subject if happening else None)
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
        return 9 if self.definite else 1

    @property
    def definite(self) -> bool:
        return self.name != "others"

    def _word(self, t: Words) -> str:
        if self.name == "this":
            return f"this:{t.card.kind if t.card and t.card.kind != terms.RING else 'card'}"
        if self.name == "bearer" and t.card and _goes_on_site(t.card):
            return "pronoun:host-site"
        return f"pronoun:{self.name}" if self.definite else "kind:character"

    def gender(self, t: Words) -> str:
        return self.referent(t).gender

    def noun(self, t: Words, form: Form) -> str:
        if self.definite:
            return format(self.referent(t).phrase, form.case)
        return f"{self.modifier(t, form).before} {t.noun(self._word(t), form)}"

    @property
    def just_named(self) -> bool:
        return self.name in ("this", "it")

    def referent(self, t: Words) -> Referent:
        word = self._word(t)
        return t.referents.get(self.name) or Referent(t.declinable(word), t.gender(word))

    def modifier(self, t: Words, form: Form) -> Modifier:
        if self.definite:
            return super().modifier(t, form)
        return t.modifier("word:losing" if t.moment == moment.WINS else "word:opposing", form)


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
        elif use.source.zone == terms.HAND and use.blind:
            # If it were held, it would be one of these: their number must not tell.
            held = [one for one in found if (one.owner, one.zone) == (use.source.owner, terms.HAND)]
            found = [*held[1:], *[one for one in found if one not in held]]
        return found

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        if terms.PATH in self.piles:
            return thing.card.kind == terms.SITE and thing.id not in state.control
        return thing.zone in self.piles or terms.REVEALED in self.piles

    @property
    def zones(self) -> Sequence[str]:
        return self.piles

    def modifier(self, t: Words, form: Form) -> Modifier:
        if terms.REVEALED in self.piles:
            return t.modifier("word:shown", form)
        return Modifier(after=t.one_of([self._where(t, zone) for zone in self.piles]))

    def _where(self, t: Words, zone: str) -> str:
        if zone == terms.DEAD and t.of_costs:
            return t("from the dead pile")
        if zone == terms.HAND and not t.reporting:
            return t("from their hand" if t.for_other else "from your hand")
        if zone in (terms.DECK, terms.DISCARD) and not t.reporting:
            return t("from {pile}", pile=t.pile(zone))
        return t(_ZONES[zone])

    def text(self, t: Words, lead: str = "") -> str:
        if terms.REVEALED in self.piles and t.shown == "shown:one":
            return t.declinable(t.shown)
        return super().text(t, lead)

    def several(self, t: Words) -> str:
        shown = t.declinable(t.shown or "shown:all")
        return shown if terms.REVEALED in self.piles else super().several(t)


@dataclass(frozen=True)
class StackedOn(Filter):
    pooled = True
    host: Filter

    def pool(self, state: State, use: Use) -> Things:
        return table.stacked(state, self.host.find(state, use)) if state.stacks else ()

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        host = state.things.get(thing.host) if thing.zone == terms.STACKED else None
        return host is not None and self.host.matches(state, use, host)

    def modifier(self, t: Words, form: Form) -> Modifier:
        stacked = t.adjective("word:stacked", form)
        return Modifier(after=t("{stacked} on {cards}", stacked=stacked, cards=self.host.text(t)))


@dataclass(frozen=True)
class Yours(Filter):
    order = 1

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.owner == use.player

    def determiner(self, t: Words, form: Form) -> str:
        """In Czech it is reflexive in the object of a command. English has one only for a name."""
        own = form.case != NOM and not t.reporting
        fallback = t.tag("word:your-own") if t.lead == "word:own" else ""
        return t.adjective("word:own" if own else "word:your", form) or fallback

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("of their own" if t.for_other else "of yours"))

    def complement(self, t: Words, gender: str) -> str:
        return t("their own" if t.for_other else "yours")

    def predicate(self, t: Words, gender: str) -> str:
        return t("belongs to that player") if t.for_other else t("belongs to you")

    def contrary(self, t: Words, form: Form) -> Modifier:
        return t.modifier("word:foreign", form)


@dataclass(frozen=True)
class Controlled(Filter):
    by_opponent: bool = False

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return (
            thing.id in state.control
            and (state.control[thing.id] != use.player) == self.by_opponent
        )

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(
            after=t("under an opponent's control" if self.by_opponent else "under your control")
        )


@dataclass(frozen=True)
class HomeOf(Filter):
    ally: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        place = f"{thing.card.block}-{thing.card.site_number}"
        return any(place in ally.card.home for ally in self.ally.find(state, use))

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(t.adjective("word:home", form), t("of {owner}", owner=self.ally.text(t)))


@dataclass(frozen=True)
class Present(Filter):
    """At the fellowship's site: all but an ally who is at home elsewhere."""

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.card.kind != terms.ALLY or stats.is_home(state, thing)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("at the fellowship's site"))


@dataclass(frozen=True)
class At(Filter):
    """A character at such a site. An ally is at home, wherever the fellowship is."""

    site: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        numbers = [state.site]
        if thing.card.kind == terms.ALLY:
            numbers = [n for n in state.path if f"{state.setting.block}-{n}" in thing.card.home]
        sites = [state.things[state.path[n]] for n in numbers if n in state.path]
        return any(self.site.matches(state, use, site) for site in sites)

    def modifier(self, t: Words, form: Form) -> Modifier:
        site = self.site if self.site.rank else Kind(terms.SITE) & self.site
        return Modifier(after=t("at {site}", site=site.text(t)))


@dataclass(frozen=True)
class Skirmishing(Filter):
    foe: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        foes = table.foes(state, thing) if state.skirmish else ()
        return any(self.foe.matches(state, use, foe) for foe in foes)

    def modifier(self, t: Words, form: Form) -> Modifier:
        fighting = t.adjective("word:fighting", form)
        return Modifier(after=t("{fighting} {foe}", fighting=fighting, foe=self.foe.text(t)))

    def predicate(self, t: Words, gender: str) -> str:
        return t("is fighting {cards}", cards=self.foe.text(t))


@dataclass(frozen=True)
class AssignedTo(Filter):
    foe: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return any(self.foe.matches(state, use, foe) for foe in table.matched_with(state, thing))

    def modifier(self, t: Words, form: Form) -> Modifier:
        assigned = t.adjective("state:assigned", form)
        return Modifier(
            after=t("{assigned} against {cards}", assigned=assigned, cards=self.foe.text(t))
        )


@dataclass(frozen=True)
class Bearing(Filter):
    item: Filter
    count: int = 1

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        borne = table.borne(state, thing)
        return len([one for one in borne if self.item.matches(state, use, one)]) >= self.count

    def _cards(self, t: Words) -> str:
        cards = counted(t, self.count, self.item)
        if self.count == 1:
            return cards
        return Phrase(lambda case: t("at least {cards}", cards=format(cards, case)))

    def modifier(self, t: Words, form: Form) -> Modifier:
        bearing, cards = t.adjective("word:bearing", form), self._cards(t)
        return Modifier(after=t("{bearing} {cards}", bearing=bearing, cards=cards))

    def predicate(self, t: Words, gender: str) -> str:
        return t("bears {cards}", cards=self._cards(t))


@dataclass(frozen=True)
class BorneBy(Filter):
    """Or, for the cost of a card, being played on."""

    bearer: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        bearer = table.bearer(state, thing)
        return bearer is not None and self.bearer.matches(state, use, bearer)

    def modifier(self, t: Words, form: Form) -> Modifier:
        if t.of_costs:
            played, bearer = t.adjective("word:played", form), self.bearer.text(t)
            return Modifier(after=t("{played} onto {cards}", played=played, cards=bearer))
        if isinstance(self.bearer, Present):
            return self.bearer.modifier(t, form)
        return Modifier(after=t("on {cards}", cards=self.bearer.text(t)))

    def predicate(self, t: Words, gender: str) -> str:
        if t.of_costs:
            return t("is being played on {cards}", cards=self.bearer.text(t))
        return super().predicate(t, gender)


@dataclass(frozen=True)
class Holding(Filter):
    """Such a card is stacked on it."""

    stacked: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return any(self.stacked.matches(state, use, one) for one in table.stacked(state, [thing]))

    def modifier(self, t: Words, form: Form) -> Modifier:
        if getattr(self.stacked, "trait", "") == "kind:card":
            return Modifier(after=t("with cards stacked on it"))
        return Modifier(after=t("with {cards} in its stack", cards=self.stacked.text(t)))


@dataclass(frozen=True)
class Alike(Filter):
    order = 1
    what: Literal["race", "culture", "title"]
    model: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        own = getattr(thing.card, self.what)
        models = self.model.find(state, use) if own else ()
        return any(getattr(one.card, self.what) == own for one in models)

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t(_LIKENESSES[self.what], cards=self.model.text(t)))

    def contrary(self, t: Words, form: Form) -> Modifier:
        if self.what != "race" or getattr(self.model, "trait", "") != "kind:character":
            return super().contrary(t, form)
        return Modifier(after=t("of a race not yet in play"))


@dataclass(frozen=True)
class OwnedBy(Filter):
    order = 1
    who: players.Who

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.owner in players.seats(self.who, state, use)

    def determiner(self, t: Words, form: Form) -> str:
        return t.adjective("word:your", form) if players.is_you(t, self.who) else ""

    def modifier(self, t: Words, form: Form) -> Modifier:
        if players.is_you(t, self.who):
            return Modifier(after=t("of yours"))
        return Modifier(after=t("of {owner}", owner=players.name(t, self.who)))


@dataclass(frozen=True)
class Named(Filter):
    """After `do.NameCultures`."""

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.card.culture in use.named

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("of a culture that was named"))

    def contrary(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("of a culture that was not named"))


@dataclass(frozen=True)
class Requiring(Filter):
    """An event whose cost names such a card. It is not enough that one happens to pay it."""

    what: Filter

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return any(self.what in within(rule.cost) for rule in points.own(thing.card, points.Usable))

    def modifier(self, t: Words, form: Form) -> Modifier:
        return Modifier(after=t("whose cost calls for {cards}", cards=self.what.text(t)))


@dataclass(frozen=True)
class Laid(Filter):
    """A site on the path, or one that a player has taken from it."""

    pooled = True

    def pool(self, state: State, use: Use) -> Things:
        return [state.things[site] for _, site in sorted(state.path.items())]

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return thing.id in state.path.values()

    def modifier(self, t: Words, form: Form) -> Modifier:
        return t.modifier("state:in-play", form)
