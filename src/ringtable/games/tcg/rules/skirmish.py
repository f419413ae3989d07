"""Resolving a skirmish."""

from typing import NamedTuple

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, stat
from ringtable.games.tcg.content import Happening, Things
from ringtable.games.tcg.rules import harm, stats, upkeep
from ringtable.games.tcg.rules.happenings import announce
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import FREE, SHADOW


class Outcome(NamedTuple):
    free: int
    shadow: int
    winner: str
    winners: Things
    losers: Things
    overwhelmed: Things
    wounds: int


def sides(state: State, character: int) -> tuple[Things, Things]:
    free = [state.things[character]] if character in state.things else []
    return free, [state.things[minion] for minion in state.assignments.get(character, ())]


def outcome(state: State, character: int) -> Outcome:
    """As things stand. Bonuses for skirmishing count only once that skirmish has begun."""
    free, minions = sides(state, character)
    ours, theirs = [sum([stats.strength(state, one) for one in side]) for side in (free, minions)]
    won = bool(free) and (ours > theirs or not minions)
    winners, losers = (free, minions) if won else (minions, free)
    high, low = (ours, theirs) if won else (theirs, ours)
    overwhelmed = [
        loser
        for loser in losers
        if high > 0 and high >= low * (3 if stats.flag(state, loser, stat.TRIPLE) else 2)
    ]
    wounds = 1 + sum([stats.keyword(state, one, stat.DAMAGE) for one in winners])
    return Outcome(ours, theirs, FREE if won else SHADOW, winners, losers, overwhelmed, wounds)


def is_decided(state: State) -> bool:
    """No more actions are taken once one side is gone."""
    return state.cancelled or not all(sides(state, state.skirmish))


def resolve(game: Game) -> Flow[None]:
    state = game.state
    if state.cancelled or not any(sides(state, state.skirmish)):
        return
    end = outcome(state, state.skirmish)
    character = state.things.get(state.skirmish)
    code = character.card.code if character else None
    game.emit(
        events.OUTCOME,
        code,
        state.skirmish,
        end.free,
        end.shadow,
        end.winner,
        bool(end.overwhelmed),
    )
    for loser in end.losers:
        if loser in end.overwhelmed:
            yield from harm.kill(game, loser)
        for _ in range(end.wounds):
            yield from harm.wound(game, loser)
    for loser in end.losers:
        yield from announce(game, Happening(moment.LOSES, loser, end.winners, loser.owner))
    for winner in end.winners:
        yield from announce(game, Happening(moment.WINS, winner, end.losers, winner.owner))
        if end.overwhelmed:
            yield from announce(
                game, Happening(moment.OVERWHELMS, winner, end.overwhelmed, winner.owner)
            )
    yield from upkeep.settle(game)
