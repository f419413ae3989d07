"""Resolving a skirmish."""

from typing import NamedTuple

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, stat
from ringtable.games.tcg.content import Happening, Thing, Things
from ringtable.games.tcg.rules import harm, stats, upkeep
from ringtable.games.tcg.rules.responses import answer, at_once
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
    losers = end.losers or _removed(state)
    yield from harm.kill_all(game, end.overwhelmed)
    for loser in end.losers:
        for _ in range(end.wounds):
            yield from harm.wound(game, loser)
    yield from answer(game, at_once(state, _results(end._replace(losers=losers))))
    yield from upkeep.settle(game)


def _removed(state: State) -> Things:
    """The one who lost by leaving the skirmish. History gets him again with the result."""
    gone = [p for p in state.history if (p.kind, p.phase) == (moment.LOSES, state.serial)]
    state.history = tuple([past for past in state.history if past not in gone])
    return [Thing(past.thing, state.setting.cards[past.code], past.owner) for past in gone]


def _results(end: Outcome) -> list[Happening]:
    owners = [loser.owner for loser in end.losers]
    found = [
        Happening(moment.LOSES, loser, end.winners, loser.owner, repeats=loser.owner in owners[:n])
        for n, loser in enumerate(end.losers)
    ]
    found += [Happening(moment.WINS, one, end.losers, one.owner) for one in end.winners]
    if end.overwhelmed:
        found += [Happening(moment.OVERWHELMS, w, end.overwhelmed, w.owner) for w in end.winners]
    return found
