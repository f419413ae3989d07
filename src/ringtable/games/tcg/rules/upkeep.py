"""What happens by itself as soon as the table calls for it."""

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, stat
from ringtable.games.tcg.rules import harm, points, resolution, stats, table
from ringtable.games.tcg.state import Game, State


def settle(game: Game) -> Flow[None]:
    state = game.state
    now = table.current(state)
    changing = stat.VITALITY in now.mods or state.lasting
    for thing in now.characters:
        sound = state.wounds.get(thing.id, 0) < thing.card.vitality
        if (not sound or changing or thing.id in now.borne) and not stats.vitality(state, thing):
            yield from harm.kill(game, thing, source=thing)  # No foe has killed it.
    harm.check_corruption(game)
    if stat.MOVE_LIMIT in now.mods:
        note_move_limits(state)
    if now.watches and not state.settling:
        state.settling = True
        done: list[tuple[int, int]] = []
        while one := _due(state, done):
            assert isinstance(one.ability, points.Watch)
            source, player = one.use.source, one.use.controller
            done.append((source.id, one.number))
            game.emit(events.USE, player, source.card.code, source.id, one.number)
            yield from resolution.carry_out(game, one.ability.does, resolution.fresh(one, player))
            yield from settle(game)
        state.settling = False


def _due(state: State, done: list[tuple[int, int]]) -> table.Listed | None:
    for one in table.current(state).watches:
        watch, use = one.ability, resolution.fresh(one, one.use.controller)
        assert isinstance(watch, points.Watch)
        is_new = (use.source.id, one.number) not in done
        if (
            is_new
            and watch.needs.holds(state, use)
            and resolution.any_matters(state, watch.does, use)
        ):
            return one
    return None


def note_move_limits(state: State) -> None:
    """A change to the move limit outlasts its condition."""
    for use, rule, amount in table.current(state).mods.get(stat.MOVE_LIMIT, ()):
        if rule.needs is None or rule.needs.holds(state, use):
            change = amount if isinstance(amount, int) else amount.value(state, use)
            state.limits[use.source.id, use.source.card.rules.index(rule)] = change
