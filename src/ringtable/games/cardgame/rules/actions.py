"""The six actions, and passing."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.cardgame import events
from ringtable.games.cardgame.rules import costs, piles, playing, points, table
from ringtable.games.cardgame.rules.asking import ACTING
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import CARRYOVER, HAND, RESERVE
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

ASK_ACTION: Final = ACTING.question("action", Nothing, N_("Take an action, or pass."))


def carryover(state: State, player: str) -> int:
    sources = [source for source, _ in points.lasting(state, points.RaisesLimit)]
    return CARRYOVER + len([card for card in sources if table.controller(state, card) == player])


def may_pass(state: State, player: str) -> bool:
    hands = state.piles[HAND]
    held = len(hands[player])
    return (
        held <= CARRYOVER
        or all(held < len(hands[enemy]) for enemy in state.setting.enemies[player])
        or held <= carryover(state, player)
    )


def keys(state: State, player: str) -> list[str]:
    cards, hand = state.cards, state.piles[HAND][player]
    found = [f"play:{name}" for name in hand if playing.may_play(state, cards[name])]
    found += _in_play_keys(state, player)
    found += [f"cycle:{name}" for name in hand]
    if len(hand) > 1:
        found.append("winnow")
    if player in state.rings:
        found.append("ring")
    if may_pass(state, player):
        found.append("pass")
    return found


def _in_play_keys(state: State, player: str) -> list[str]:
    in_play, owner, found = state.in_play, state.setting.owner, []
    for name, place in in_play.items():
        if owner[place if place in in_play else name] != player:
            continue
        card = state.cards[name]
        if place == RESERVE and name not in state.fresh and playing.locations_for(state, card):
            found.append(f"move:{name}")
        if points.Usable in card.by_point and _usable(state, player, name):
            found.append(f"use:{name}")
    found.sort()
    return found


def _usable(state: State, player: str, name: str) -> points.Usable | None:
    for ability in points.own(state.cards[name], points.Usable):
        if ability.usable(state, player, name):
            return ability
    return None


def take_action(game: Game, player: str) -> Flow[None]:
    state = game.state
    key = yield ASK_ACTION.secretly(player, lambda: keys(state, player))
    verb, _, name = key.partition(":")
    if verb == "pass":
        game.emit(events.PASS, player)
        if player not in state.passed:
            state.passed = added(state.passed, player)
        return
    state.passed = ()
    if verb == "play":
        yield from playing.play_from_hand(game, player, name)
    elif verb == "cycle":
        piles.cycle(game, player, HAND, name)
    elif verb == "move":
        places = playing.locations_for(state, state.cards[name])
        place = yield from playing.ASK_MOVE.choose(player, "to", places, card=name)
        yield from playing.move(game, name, place)
    elif verb == "winnow":
        game.emit(events.WINNOW, player)
        yield from piles.choose_eliminations(game, player, HAND, 2)
        piles.draw(game, player, 1)
    elif verb == "ring":
        yield from _use_ring(game, player)
    elif ability := _usable(state, player, name):
        game.emit(events.USE, player, name)
        yield from ability.use(game, player, name)


def _use_ring(game: Game, player: str) -> Flow[None]:
    state = game.state
    state.rings = removed(state.rings, player)
    game.emit(events.RING, player)
    if state.setting.players[player].ring == ONCE_A_GAME:
        piles.draw(game, player, 2)
        return
    piles.draw(game, player, 3)
    yield from piles.choose_eliminations(game, player, HAND, 1)
    yield from costs.cycle_from_hand(game, player, 1)
