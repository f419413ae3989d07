"""A match's past: looking at it, taking it back, and playing on from it."""

from bisect import bisect_left
from contextlib import suppress

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption, IllegalChoice
from ringtable.core.events import TAKEN_BACK, Event, load_event
from ringtable.core.match import EVERYONE, Match
from ringtable.core.play import CHANCE, CHOICE, Entry, Mismatch
from ringtable.core.records.disguise import disguised
from ringtable.core.step import PastStep, RunningStep, notice, pack


def moments(match: Match) -> int:
    """Moment `n` is the start of step `n`, and the last one is now."""
    return match.step + 1 + bool(match.now.play.entries or match.now.play.events)


def view_at(match: Match, moment: int, seat: str | None) -> JsonObject:
    state = match.state_at(moment) if moment <= match.step else match.now.play.state
    if seat == EVERYONE:
        return match.game.open_view(state, match.seats)
    return match.game.view(state, seat)


def line_at(match: Match, moment: int) -> str:
    """The notation of a moment. An action that is under way is left out."""
    if moment > match.step:
        with suppress(IllegalChoice):
            return match.notation()
    return match.game.notation(match.options).write(match.state_at(min(moment, match.step)))


def events_before(match: Match) -> list[int]:
    """For each moment, how many events had happened."""
    counts = [0]
    for step in match.past:
        counts.append(counts[-1] + len(step.events))
    return [*counts, match.event_count][: moments(match)]


def turn_starts(match: Match) -> dict[int, int]:
    """The first moment of each turn."""
    steps = range(match.step + 1)
    turns = range(match.state_at(0).turn, match.now.start.turn + 1)
    return {t: bisect_left(steps, t, key=lambda step: match.state_at(step).turn) for t in turns}


def last_acted(match: Match, seat: str) -> int | None:
    """The last step in which the seat chose something.

    A finished auction does not count: whoever went back into it would know a side's cards.
    """
    game = match.game
    for step in range(match.step, -1, -1):
        if any(entry[:2] == (CHOICE, seat) for entry in entries_of(match, step)):
            decided = game.bids_for_sides(match.options) and not match.sides_open
            return None if decided and game.players(match.state_at(step)) is None else step
    return None


def take_back(match: Match, seat: str) -> Match:
    """The match before the seat's last action, whatever was rolled since.

    Each source of chance gives its undone outcomes again first, so nothing is gained by luck.
    """
    step = last_acted(match, seat)
    if match.over or step is None:
        raise IllegalChoice(f"{seat} has nothing to take back")
    entries = entries_of(match, step)
    kept = next(n for n, entry in enumerate(entries) if entry[:2] == (CHOICE, seat))
    undone = [entry for n in range(step, match.step + 1) for entry in entries_of(match, n)][kept:]
    chance = match.now.play.chance.copy()
    for _, source, *outcomes in reversed([entry for entry in undone if entry[0] == CHANCE]):
        chance.script = {**chance.script, source: (*outcomes, *chance.script.get(source, ()))}
    start = match.state_at(step)
    try:
        now = RunningStep(match.game, start, chance, entries[:kept])
    except Mismatch:
        raise IllegalChoice("that action was taken under earlier rules") from None
    past = [*match.past[:step], notice(_packed(match, start), (TAKEN_BACK, seat))]
    return Match(match.game, match.options, past, now, match.veiled)


def fork(match: Match, moment: int) -> Match:
    """A new game with the same past up to a moment, and dice of its own."""
    if not 0 <= moment <= match.step or (start := match.state_at(moment)).result is not None:
        raise BadOption(f"the game cannot go on from moment {moment}")
    past = match.past[:moment]
    if past:
        # No step after these may be replayed through them: they may follow earlier rules.
        past[-1] = past[-1]._replace(start=_packed(match, match.state_at(moment - 1)))
    now = RunningStep(match.game, start, Chance.seeded(None))
    return Match(match.game, match.options, past, now, match.veiled)


def without_secrets(match: Match, seat: str | None, seed: int | None = None) -> Match:
    """A match that looks the same to the seat, and whose record holds nothing else that is true.

    It has the seat's log and the unfinished step. A game that has no `disguise` loses that step.
    A seed is for tests: whoever knew the shuffle could undo it.
    """
    game, start, chance = match.game, match.now.start, Chance.seeded(seed, "disguise")
    seen = match.events(seat)
    earlier = seen[: len(seen) - len(match.now.play.events)]
    now = disguised(match.now, seat, chance)
    if now is None:
        start = start.copy()
        game.redeal(start, seat, chance)
        now = RunningStep(game, start, chance)
    now.play.chance = Chance.seeded(None)
    log = PastStep(_packed(match, now.start), (), tuple(map(_as_public, earlier)))
    return Match(game, game.disguise_options(match.options, seat), [log], now, {})


def _as_public(event: JsonObject) -> Event:
    return load_event(event["kind"], event["data"], None, [])


def entries_of(match: Match, step: int) -> tuple[Entry, ...]:
    return match.past[step].entries if step < match.step else tuple(match.now.play.entries)


def _packed(match: Match, state: object) -> bytes:
    return pack(match.game.state_version, match.game.dump_state(state))
