"""Paragraphs that many cards share. Declarations import this as `like`."""

from collections.abc import Sequence
from typing import Literal

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Response,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.content import Ability, Amount, Condition, Effect
from ringtable.games.tcg.terms import ARCHERY, MANEUVER, REGROUP, SHADOW, SKIRMISH

EXERT_THIS, DISCARD_THIS = do.Exert(a.THIS), do.Discard(a.THIS)
UNTIL_TURN_ENDS = Trigger(on.TURN_END, [DISCARD_THIS])
HEIR = Response(on.killed(a.FRODO), [do.BearRing()])
UNASSIGNABLE = Static(a.THIS, [be.Mod(stat.UNASSIGNABLE)], guard=True)
ALOOF = (Static(a.THIS, [be.NO_WOUNDS], when.During(ARCHERY), guard=True), UNASSIGNABLE)
CHEAPER_AT_START = Static(a.THIS, [be.cost(-1)], when.STARTING)


def boost(who: a.Filter, amount: Amount, *cost: Effect) -> Action:
    return Action(SKIRMISH, [do.Give(who, [be.strength(amount)])], cost)


def boost_with_damage(who: a.Filter, strength: Amount, damage: Amount, *cost: Effect) -> Action:
    return Action(SKIRMISH, [do.Give(who, [be.strength(strength), be.damage(damage)])], cost)


def boost_up_to(who: a.Filter, cap: int, *cost: Effect) -> Action:
    """By 1 for each use. The limit is on the bonus, so a cancelled use takes none of it."""
    return Action(SKIRMISH, [do.SetX(1, cap=cap), do.Give(who, [be.strength(n.X)])], cost)


def boost_by_spotting(who: a.Filter, most: n.Computed, *cost: Effect) -> Action:
    return Action(SKIRMISH, [do.SpotX(most, [do.Give(who, [be.strength(n.Spotted(most))])])], cost)


def boost_if_spotted(
    who: a.Filter, usual: int, other: int, *spots: when.Spot | when.AtLeast
) -> Action:
    more, less = [[do.Give(who, [be.strength(amount)])] for amount in (other, usual)]
    return Action(SKIRMISH, [do.IfSpotted(spots, more, less)])


def better(usual: int, other: int, what: a.Filter) -> n.Or:
    """More for a card that is `what`."""
    return n.Or(usual, other, when.Is(a.IT, what))


def spot(cards: a.Filter, count: int = 1) -> ToPlay:
    return ToPlay([when.Spot(cards, count)])


def fighting(who: a.Filter, foe: a.Filter, *mods: be.Mod) -> Static:
    return Static(who & a.Skirmishing(foe), mods)


def on_entering(does: Sequence[Effect], *cost: Effect) -> Trigger:
    return Trigger(on.PLAYED, does, cost, may=True)


def shield(who: a.Filter, *cost: Effect) -> Response:
    return Response(on.wound(who), [do.Prevent()], cost)


def from_hand(count: int) -> do.Discard:
    return do.Discard(a.Some(count, a.IN_HAND))


def skirmish_start(
    who: a.Filter, does: Sequence[Effect], *cost: Effect, may: bool = False
) -> Trigger:
    present: Condition = when.Is(who, a.IN_SKIRMISH)
    return Trigger(on.start(phase=SKIRMISH), does, (present, *cost), may)


def mill(count: Amount) -> do.As:
    return do.As("free", [do.Discard(a.Top(count))])


def trackers_help(minions: a.Filter, amount: int = -1) -> Static:
    return Static(minions & a.YOURS, [be.roaming_penalty(amount)])


CHARGE = skirmish_start(a.BEARER, [do.Exert(a.Each(a.MINION & a.Skirmishing(a.BEARER)))])
REVEAL_HAND = do.As("opponent", [do.Reveal(a.Each(a.IN_HAND))])
SPEND = do.Either([DISCARD_THIS, do.RemoveTokens(a.THIS)])
SOUTHRON = a.Keyword("southron")
OPPONENTS_SITE = a.SITE & a.LAID & a.OwnedBy("opponent")
FREE_RACES = n.Races(["dwarf", "elf", "man", "wizard"])
SPARE_CULTURES = n.Per(n.Cultures(a.FREE), over=2)

STAB = Action(SKIRMISH, [do.Wound(a.CHARACTER & a.Skirmishing(a.THIS))], [EXERT_THIS])
FRENZY = Trigger(on.WIN, [do.Give(a.THIS, [be.strength(2), be.FIERCE], REGROUP)], may=True)
FIRST_STRIKE = skirmish_start(
    a.THIS,
    [do.Wound((a.COMPANION | a.ALLY) & a.Skirmishing(a.THIS))],
    do.RemoveTwilight(3),
    may=True,
)
SABOTAGE = Action(
    REGROUP, [do.As("free", [do.Wound(a.COMPANION)])], [do.Discard(a.ISENGARD & a.ORC)]
)
ALLY_HAS_FALLEN = Static(a.THIS, [be.strength(3), be.FIERCE], when.Spot(a.ALLY & a.IN_DEAD_PILE))
HOMELESS = Whenever(
    when.Spot(a.SITE & a.HomeOf(a.THIS) & a.Controlled(by_opponent=True)), [DISCARD_THIS]
)
WARG_RIDER = Static(a.THIS & ~a.EXHAUSTED, [be.FIERCE])
WARG = (
    Bearer(a.Keyword("warg-rider")),
    Response(
        on.On(moment.ABILITY_BEGINS, phase=SKIRMISH),
        [do.Prevent()],
        [when.Is(a.BEARER, a.IN_SKIRMISH), do.Exert(a.BEARER)],
    ),
)


def hide(sites: a.Filter, elsewhere: be.Mod) -> Action:
    escape = do.If(when.At(sites), [do.CancelSkirmish(a.HOBBIT)], [do.Give(a.HOBBIT, [elsewhere])])
    return Action(SKIRMISH, [escape])


def wound_or_discard(hero: a.Filter, wounds: int, two_of: a.Filter, spots: a.Filter) -> Action:
    threat = do.Unless([do.Wound(hero, wounds)], "free", [do.Discard(a.Some(2, two_of))])
    return Action(MANEUVER, [threat], [when.Spot(spots)])


def toll(hero: a.Filter) -> Trigger:
    return Trigger(
        on.ARRIVAL, [do.Either([do.Exert(hero), do.Exert(a.Some(2, a.COMPANION & ~hero))])]
    )


def first_is_cheaper(cards: a.Filter, discount: int, span: Literal["phase", "site"]) -> Static:
    none_yet: Condition = when.Under(n.Happened(moment.PLAYED, cards, span), 1)
    return Static(
        cards,
        [be.cost(-discount)],
        when.Both([when.During(SHADOW), none_yet]) if span == "phase" else none_yet,
    )


def ent_discount(each: int) -> Static:
    return Static(a.THIS, [be.cost(n.Per(n.Count(a.ENT | a.UNBOUND & a.HOBBIT), -each))])


def silence(side: Literal["free", "shadow"], phase: str, *needs: Condition) -> Sequence[Ability]:
    """That side plays no events and uses no special abilities of the phase, not even a site's."""
    events = a.Side(side) & a.EVENT & a.Timing(phase)
    return (
        Static(events, [be.UNPLAYABLE], when.Both(needs) if needs else None),
        Ban("use", a.CARD, needs=when.Both([when.During(phase), *needs]), player=side),
    )
