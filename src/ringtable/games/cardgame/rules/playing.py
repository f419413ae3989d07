"""Where a card may go, playing it and moving it."""

from collections.abc import Sequence
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.cardgame import events
from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import costs, piles, points, table
from ringtable.games.cardgame.rules.asking import ACTING, FromPile, OfCard
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import (
    ARMY,
    ELIMINATED,
    EVENT,
    HAND,
    ITEM,
    PATH,
    RESERVE,
    WEAPON,
)
from ringtable.kit.effects import carry_out
from ringtable.kit.names import added, removed

ASK_PLACE: Final = ACTING.question("place", OfCard, N_("Where does {card} go?"))
ASK_MOVE: Final = ACTING.question("move", OfCard, N_("Where does {card} move?"))
ASK_PAY: Final = ACTING.question("pay", FromPile, N_("Cycle a card to pay for it."))


def locations_for(state: State, card: Card) -> list[str]:
    """The active ones to which a character or an army may go."""
    locations = state.setting.content.locations
    places = [PATH] if state.path and locations[state.path].number in card.paths else []
    for name in state.battlegrounds:
        battleground = locations[name]
        if battleground.admits(card.faction):
            places.append(name)
            continue
        for source, rule in points.lasting(state, points.Opens):
            if rule.opens(source, card, battleground):
                places.append(name)
                break
    for bar in points.own(card, points.Bars):
        places = [place for place in places if not bar.bars(state, place)]
    return places


def wielders(state: State, item: Card) -> list[str]:
    cards, fits = state.cards, item.wielders
    assert fits is not None
    found = sorted([name for name in state.in_play if fits.matches(cards[name])])
    if WEAPON not in item.keywords:
        return found
    return [w for w in found if not any(WEAPON in cards[i].keywords for i in table.at(state, w))]


def places_for(state: State, card: Card) -> list[str]:
    """Where it may be played. An event goes nowhere."""
    if card.kind == EVENT:
        return []
    return wielders(state, card) if card.kind == ITEM else [RESERVE, *locations_for(state, card)]


def may_play(state: State, card: Card) -> bool:
    if card.kind in (ARMY, EVENT):
        return True
    return card.id not in state.fresh and (card.kind != ITEM or bool(wielders(state, card)))


def announce(game: Game, player: str, pile: str, card: str) -> None:
    state = game.state
    piles.lift(state, player, pile, card)
    state.resolving += (card,)
    game.emit(events.PLAY, player, card)


def play_from_hand(game: Game, player: str, card: str) -> Flow[None]:
    announce(game, player, HAND, card)
    yield from finish_playing(game, player, card)


def finish_playing(
    game: Game, player: str, name: str, paid: bool = False, only: Sequence[str] | None = None
) -> Flow[None]:
    """Place an announced card, pay for it, and carry out its text, in that order."""
    state, card = game.state, game.state.cards[name]
    if card.kind != EVENT:
        verb = "on" if card.kind == ITEM else "to"
        places = only or places_for(state, card)
        place = yield from ASK_PLACE.choose(player, verb, places, card=name)
        if not place:
            _set_aside(state, player, name)
            return
        state.resolving = removed(state.resolving, name)
        state.in_play[name] = place
        state.fresh = added(state.fresh, name)
        game.emit(events.PLACE, player, name, table.location_at(state, place))
    if not paid:
        yield from costs.cycle_from_hand(game, player, 1, ASK_PAY, keep=name)
    if points.own(card, points.SeesTop):
        piles.look_at_top(game, player)
    if card.kind == EVENT or name in state.in_play:
        for trigger in points.own(card, points.Trigger):
            if trigger.fires(state, name, played=True):
                yield from carry_out(game, trigger.does, player, name)
    if card.kind == EVENT:
        _set_aside(state, player, name)
        if points.own(card, points.Lasting):
            state.this_round = added(state.this_round, name)


def _set_aside(state: State, player: str, card: str) -> None:
    state.resolving = removed(state.resolving, card)
    piles.put(state, player, ELIMINATED, card, seen=True)


def move(game: Game, name: str, place: str) -> Flow[None]:
    state = game.state
    player = state.setting.owner[name]
    state.in_play[name] = place
    game.emit(events.MOVE, player, name, table.location_at(state, place))
    for trigger in points.own(state.cards[name], points.Trigger):
        if trigger.fires(state, name, played=False):
            yield from carry_out(game, trigger.does, player, name)
