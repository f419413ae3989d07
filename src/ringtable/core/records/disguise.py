"""The unfinished step over again, as one seat saw it, with all that it did not see made up."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Final

from ringtable.core.chance import Chance
from ringtable.core.events import seen_by
from ringtable.core.play import ANY, CHANCE, CHOICE, Entry
from ringtable.core.step import RunningStep

_MOST_TRIES: Final = 4000
_MOST_TRIES_A_DEAL: Final = 400


def disguised(true: RunningStep, seat: str | None, chance: Chance) -> RunningStep | None:
    """Deals until the step can go as the seat saw it go: a hidden card may have had to fit."""
    search = _Search(true, seat, chance)
    found = next(filter(None, islice(search.tries(), _MOST_TRIES)), None)
    return found and search.without_intentions(found)


class _Search:
    """Its iterators give None for each failure, so that the work can be bounded."""

    def __init__(self, true: RunningStep, seat: str | None, chance: Chance) -> None:
        self.true = true
        self.seat = seat
        self.chance = chance
        self.events = [seen_by(event, seat) for event in true.play.events]
        self.sight = self._sight(true)

    def tries(self) -> Iterator[RunningStep | None]:
        rules = self.true.rules
        while True:
            start = self.true.start.copy()
            entries = rules.disguise_step(start, self.true.play, self.seat, self.chance)
            if entries is None:
                return
            dice = Chance(self.chance.key, self.chance.pick("", range(2**60), 1)[0])
            for _, source, *outcomes in [entry for entry in entries if entry[0] == CHANCE]:
                dice.script = {**dice.script, source: (*dice.script.get(source, ()), *outcomes)}
            choices = [entry for entry in entries if entry[0] == CHOICE]
            yield from islice(
                self._go(RunningStep(rules, start, dice), choices), _MOST_TRIES_A_DEAL
            )

    def without_intentions(self, step: RunningStep) -> RunningStep:
        """Make anew each choice of another seat that has led to nothing that can be seen yet."""
        for n in reversed(range(len(step.play.entries))):
            entries = step.play.entries
            if entries[n][0] != CHOICE:
                break
            before = RunningStep(step.rules, step.start, self.chance.copy(), entries[:n])
            if len(before.play.events) < len(self.events):
                break
            if entries[n][1] != self.seat:
                anew = [(CHOICE, entries[n][1], ANY), *entries[n + 1 :]]
                step = next(filter(None, self._go(before, anew)))
        return step

    def _go(self, step: RunningStep, choices: Sequence[Entry]) -> Iterator[RunningStep | None]:
        for n, (_, seat, key) in enumerate(choices):
            keys = step.decision.keys if step.decision and step.decision.seat == seat else ()
            if key.endswith(ANY):
                yield None
                fitting = [one for one in keys if one.startswith(key.removesuffix(ANY))]
                for one in self.chance.shuffled(fitting if self._so_far(step) else []):
                    play = step.play
                    twin = RunningStep(step.rules, step.start, play.chance.copy(), play.entries)
                    yield from self._go(twin, [(CHOICE, seat, one), *choices[n + 1 :]])
                return
            if key not in keys:
                yield None
                return
            step.choose((CHOICE, seat, key))
        yield step if self._so_far(step) and self._sight(step) == self.sight else None

    def _so_far(self, step: RunningStep) -> bool:
        events = [seen_by(event, self.seat) for event in step.play.events]
        return events == self.events[: len(events)]

    def _sight(self, step: RunningStep) -> Any:
        """Of another seat's options, only that there are some is known."""
        decision = step.decision
        if decision is None or len(step.play.events) != len(self.events):
            return None
        keys = decision.keys if decision.seat == self.seat else bool(decision.keys)
        view = step.rules.view(step.play.state, self.seat)
        return decision.seat, decision.kind, keys, view
