"""Playing a card, from a hand or anywhere else."""

from typing import TYPE_CHECKING, Final, NamedTuple, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Card, Happening, Thing, Things, Use
from ringtable.games.tcg.rules import doors, piles, points, resolution, stats, table, upkeep
from ringtable.games.tcg.rules.asking import ACTING
from ringtable.games.tcg.rules.responses import announce, remember
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import COMPANION, EVENT, FREE, HAND_WEAPON, PLAYING, SHADOW, SITE

if TYPE_CHECKING:
    from ringtable.games.tcg.cards.selectors.base import Filter


class Placing(TypedDict):
    card: Card


ASK_BEARER: Final = ACTING.question("bearer", Placing, N_("{card}: where does it go?"))


class Terms(NamedTuple):
    """What the effect that plays a card says about it."""

    discount: int = 0
    reserved: int = 0
    """The twilight that its other costs would have taken by then."""
    onto: "tuple[Filter, Use] | None" = None
    exhausted: bool = False
    tiring: Things = ()
    """Those that its other costs would have exerted by then."""


USUAL: Final = Terms()


def cost(state: State, thing: Thing, host: int = 0, discount: int = 0) -> int:
    probe = Thing(0, thing.card, thing.owner, PLAYING, host)
    amount = thing.card.twilight + stats.total(state, probe, stat.COST) - discount
    if thing.card.kind == terms.MINION and stats.is_roaming(state, probe):
        amount += max(terms.ROAMING_PENALTY + stats.total(state, probe, stat.ROAMING_PENALTY), 0)
    return max(amount, 0)


def starting_spent(state: State) -> int:
    """While the starting fellowship is played, its costs are kept in the pool's place."""
    return state.twilight


def _affordable(state: State, thing: Thing, amount: int, reserved: int) -> bool:
    if state.phase == terms.STARTING:
        return starting_spent(state) + amount <= terms.STARTING_BUDGET
    return thing.card.side == FREE or amount + reserved <= state.twilight


def can_bear(state: State, host: Thing, item: Thing) -> bool:
    """Whatever the item's text says of its bearer."""
    card, borne = item.card, [one for one in table.borne(state, host) if one.id != item.id]
    if host.card.side == card.side and host.owner != item.owner:
        return False
    one_each = any(rule.one_each for rule in points.own(card, points.Attachment))
    if (one_each and any(one.card.title == card.title for one in borne)) or stats.banned(
        state, "bear", host, item
    ):
        return False
    rivals = [one for one in borne if card.item_class and one.card.item_class == card.item_class]
    if len(rivals) == 1 and card.item_class == HAND_WEAPON:
        return any(stats.flag(state, one, stat.SECOND_WEAPON) for one in (item, *rivals))
    return not rivals


def bearers(state: State, item: Thing) -> list[Thing]:
    use = Use(item, item.owner, item.owner)
    named = [
        one
        for rule in points.own(item.card, points.Attachment)
        for one in rule.who.find(state, use)
    ]
    return [host for host in named if can_bear(state, host, item)]


def obstacle(state: State, thing: Thing) -> str | None:
    """What bars a card, whatever it costs."""
    card, player = thing.card, state.players[thing.owner]
    if card.side != state.side_of(thing.owner):
        return "side"
    if card.unique:
        active = table.current(state).active
        if any(one.card.title == card.title and one.card.kind != SITE for one in active):
            return "unique"
        dead = [state.setting.cards[code].title for code in player.dead]
        if dead.count(card.title) > (thing.zone == terms.DEAD):
            return "dead"
    if card.kind == COMPANION:
        fallen = [code for code in player.dead if state.setting.cards[code].kind == COMPANION]
        count = len(table.of_kind(state, COMPANION)) + len(fallen) - (thing.zone == terms.DEAD)
        if count >= terms.RULE_OF_NINE:
            return "nine"
    return "forbidden" if stats.flag(state, thing, stat.UNPLAYABLE) else None


def _requirements_met(state: State, use: Use) -> bool:
    rules = points.own(use.source.card, points.Requirement)
    return all(resolution.can_pay(state, rule.cost, use) for rule in rules)


def _probe(thing: Thing, amount: int, reserved: int) -> Use:
    taken = reserved + amount * (thing.card.side == SHADOW)
    return Use(thing, thing.owner, thing.owner, reserved=taken)


def hosts(state: State, thing: Thing, given: Terms = USUAL) -> list[int]:
    """Where a card that is no event can be paid for and put; 0 for its own area."""
    if not points.own(thing.card, points.Attachment) or thing.card.support_area:
        found = [] if given.onto else [0]
    else:
        onto = given.onto
        found = [
            h.id for h in bearers(state, thing) if not onto or onto[0].matches(state, onto[1], h)
        ]
    places = []
    for host in found:
        if host and stats.banned(state, "play-on", state.things[host], thing):
            continue
        amount = cost(state, thing, host, given.discount)
        if _affordable(state, thing, amount, given.reserved):
            use = _probe(thing, amount, given.reserved)
            use.onto, use.tiring = state.things.get(host), given.tiring
            places += [host] * _requirements_met(state, use)
    return places


def _timely(state: State, rule: points.Usable, use: Use) -> bool:
    if use.happening is None:
        return (
            isinstance(rule, points.PhaseAction) and state.phase in rule.phases and not rule.stacked
        )
    if not isinstance(rule, points.Reaction) or use.happening.kind not in rule.moments:
        return False
    return rule.answers(state, use, use.happening)


def event_ability(
    state: State,
    thing: Thing,
    happening: Happening | None = None,
    given: Terms = USUAL,
    blind: bool = False,
) -> points.Usable | None:
    """The part of an event that can be played now."""
    for rule in points.own(thing.card, points.Usable):
        use = Use(thing, thing.owner, thing.owner, happening=happening, blind=blind)
        if _timely(state, rule, use) and not obstacle(state, thing):
            amount = cost(state, thing, 0, given.discount)
            use.reserved = _probe(thing, amount, given.reserved).reserved
            if _affordable(state, thing, amount, given.reserved) and resolution.can_take(
                state, rule, use
            ):
                return rule
    return None


def can_play(state: State, thing: Thing, given: Terms = USUAL) -> bool:
    if thing.card.kind == EVENT:
        return not given.onto and event_ability(state, thing, None, given) is not None
    return not obstacle(state, thing) and bool(hosts(state, thing, given))


def play(
    game: Game, thing: Thing, given: Terms = USUAL, happening: Happening | None = None
) -> Flow[Thing]:
    """The card must be playable. Return it as it then is."""
    state, card, seat = game.state, thing.card, thing.owner
    rule = event_ability(state, thing, happening, given) if card.kind == EVENT else None
    places = [0] if rule else hosts(state, thing, given)
    piles.lift(game, thing)
    held = Thing(0, card, seat, PLAYING)
    state.playing += (held,)
    game.emit(events.PLAY, seat, card.code, thing.zone)
    host = places[0]
    if host:
        keys = [f"card:{place}" for place in places]
        host = int(target((yield from ASK_BEARER.ask(seat, keys, card=card))))
    amount = cost(state, held, host, given.discount)
    if state.phase == terms.STARTING:
        state.twilight += amount
    else:
        doors.change_twilight(game, amount if card.side == FREE else -amount)
    use = Use(held, seat, seat, happening=happening, onto=state.things.get(host))
    if rule:
        played = yield from _resolve_event(game, rule, use)
    else:
        played = yield from _bring_in(game, use, host, given.exhausted)
        yield from _announce_played(game, played)
    yield from upkeep.settle(game)
    return played


def _resolve_event(game: Game, rule: points.Usable, use: Use) -> Flow[Thing]:
    state, held, shown = game.state, use.source, game.state.shown
    played = Happening(moment.PLAYED, held, (), use.player)
    if (yield from resolution.pay_for(game, rule, use)):
        goes_on = yield from announce(
            game, Happening(moment.EVENT_BEGINS, held, (), use.player, held)
        )
        yield from announce(game, played)
        if goes_on:
            yield from resolution.carry_out(game, rule.does, use)
    state.shown = state.shown if shown else ()
    if held not in state.playing:
        return held
    if played.retrieved and piles.may_take(state, held.owner):
        return (yield from doors.take(game, held, use))
    piles.lift(game, held)
    return piles.put(game, held, terms.DISCARD, state.setting.seats)


def _announce_played(game: Game, thing: Thing) -> Flow[None]:
    """A card that is discarded as it enters play triggers nothing."""
    state = game.state
    if thing.id and table.current(state).watches:
        yield from upkeep.settle(game)
    if thing.id in state.things:
        bearer = table.bearer(state, thing)
        played = Happening(moment.PLAYED, thing, [bearer] if bearer else (), thing.owner)
        yield from announce(game, played)
    elif thing.id:
        remember(state, moment.PLAYED, thing)


def _bring_in(game: Game, use: Use, host: int, exhausted: bool) -> Flow[Thing]:
    state, held, paid = game.state, use.source, True
    for rule in points.own(held.card, points.Requirement):
        paid = paid and (yield from resolution.pay(game, rule.cost, use))
    if not paid or (host and host not in state.things):
        return doors.relocate(game, held, terms.DISCARD)
    piles.lift(game, held)
    thing = doors.enter(state, held.card, held.owner, host)
    game.emit(events.ENTER, thing.owner, thing.card.code, thing.id, host)
    if held.card.kind in terms.CHARACTERS and (
        exhausted or stats.flag(state, thing, stat.ENTERS_EXHAUSTED)
    ):
        for _ in range(stats.vitality(state, thing) - 1):
            state.wounds[thing.id] = state.wounds.get(thing.id, 0) + 1
            game.emit(events.EXERT, thing.card.code, thing.id)
    return thing
