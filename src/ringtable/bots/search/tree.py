"""Monte Carlo tree search for hidden information and chance. It knows no game.

Each simulation plays in a world of its own: the match with all that the seat cannot know, and all
chance to come, dealt afresh (Cowling, Powley and Whitehouse, "Information Set Monte Carlo Tree
Search", 2012). Keys are picked by the prior as the values found have improved it (Danihelka et al.,
"Policy improvement by planning with Gumbel", 2022), which is sound with few simulations. The
likeliest lines come first, so a short search compares many actions before it looks beyond any.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import exp, inf, log
from typing import Final
from zlib import crc32

from ringtable.bots.evaluation import Evaluator, final_chance, pass_forced
from ringtable.core.match import Match
from ringtable.core.play import CHOICE, SHOWN

# These four are in log-odds of winning.
TRUST: Final = 0.03
"""What one logit of the prior is taken to be worth, until a key has been tried."""
USUAL_GAP: Final = 0.1
"""Between that and what the key is really worth."""
ERROR: Final = 0.08
"""Of one value of the evaluator, unless it has an `error` of its own."""
LUCK: Final = 0.3
"""How much chance is taken to move a value before that has been seen."""

CURIOSITY: Final = 2.0
"""The temperature at which the seat's own action is explored. What follows it is played at 1."""
DEPTH: Final = 0.03
"""What a look beyond an action is worth, beside the first look at one as likely."""
ESTIMATE: Final = 4
"""The simulations below a position for which the evaluator's own value of it counts."""
_FAINTEST: Final = -10.0
"""No key's logit lies further below the best."""
_NEVER: Final = 2e-4
"""The chance that stands for none, so that log-odds and their merits stay finite."""


class Edge:
    """A key that has been tried, and what has come of it."""

    __slots__ = ("certain", "children", "key", "logit", "squares", "total", "visits")

    def __init__(self, key: str, logit: float) -> None:
        self.key, self.logit = key, logit
        self.children: dict[object, Node] = {}
        self.certain = True
        self.visits, self.total, self.squares = 0, 0.0, 0.0

    @property
    def urge(self) -> float:
        """As `Node.urge`. Another throw of the dice tells more than a look at the next action."""
        child = next(iter(self.children.values()))
        if child.estimate is None and len(self.children) == 1:
            return child.urge
        return (DEPTH if self.certain else 1.0) / (self.visits + 1)

    def noise(self, error: float) -> float:
        """The variance of its value, in log-odds."""
        if self.certain and len(self.children) == 1:
            return next(iter(self.children.values())).noise
        chance = self.total / self.visits
        spread = max(self.squares - self.total * chance, 0) / (chance - chance**2 + _NEVER) ** 2
        luck = (spread + (0 if self.certain else 2 * LUCK**2)) / (self.visits + 1)
        return luck / self.visits + error**2 / 2

    def count(self, child: "Node", sign: int) -> None:
        visits = sign * child.visits
        self.visits += visits
        self.total += visits * child.chance
        self.squares += visits * child.chance**2


class Node:
    """A decision. `chance` is that of the seat that searches, and `sign` is -1 for its enemies."""

    def __init__(self, sign: int, error: float, estimate: float | None = None) -> None:
        self.sign, self.error, self.estimate, self.noise = sign, error, estimate, error**2
        self.chance, self.visits = estimate or 0.0, 0
        self.ranked: list[tuple[float, str]] = []
        """Logits and keys, the likeliest first. `edges` has as many of them as have been tried."""
        self.edges: list[Edge] = []
        self.merits: list[float] = []
        self.urge = 1.0
        """The chance, by the improved prior, of its likeliest line that has not been looked at."""
        self._heat, self._next = 1.0, 0
        self._untried: list[float] = []

    def open(self, keys: Sequence[str], logits: Sequence[float], heat: float) -> None:
        best = max(logits)
        ranked = sorted(zip(logits, keys, strict=True), key=lambda one: -one[0])
        self.ranked = [(max(logit - best, _FAINTEST), key) for logit, key in ranked]
        weights = [exp(logit / heat) for logit, _ in reversed(self.ranked)]
        self._heat, self._untried = heat, [*accumulate(weights, initial=0.0)][::-1]

    def select(self) -> Edge:
        """The key under which the likeliest line that has not been looked at lies."""
        if self._next == len(self.edges):
            logit, key = self.ranked[self._next]
            self.edges.append(Edge(key, logit))
        return self.edges[self._next]

    def _weigh(self) -> None:
        tried, heat = len(self.edges), self._heat
        weights = [exp(merit / heat) for merit in self.merits]
        urges = [weight * edge.urge for weight, edge in zip(weights, self.edges, strict=True)]
        if tried < len(self.ranked):
            urges.append(exp(self.ranked[tried][0] / heat))
        self._next = urges.index(max(urges))
        self.urge = urges[self._next] / (sum(weights) + self._untried[tried])

    def update(self) -> None:
        """Each key's value takes the place of its prior as far as it is beyond luck and error.

        A surprise that is too large to be either counts in full.
        """
        edges = self.edges
        chances, priors = [e.total / e.visits for e in edges], [exp(e.logit / 2) for e in edges]
        noises = [edge.noise(self.error) for edge in edges]
        surprises = [
            self.sign * log((chance + _NEVER) / (1 - chance + _NEVER)) - TRUST * edge.logit
            for edge, chance in zip(edges, chances, strict=True)
        ]
        level = _mean(
            surprises, [p / (USUAL_GAP**2 + n) for p, n in zip(priors, noises, strict=True)]
        )
        self.merits = []
        for edge, surprise, noise in zip(edges, surprises, noises, strict=True):
            signal = USUAL_GAP**2 + (surprise - level) ** 2 / 4
            shift = (surprise - level) * signal / (signal + noise) / TRUST
            self.merits.append(edge.logit + shift)
        self.visits += 1
        shares = [exp(merit) for merit in self.merits]
        self.chance, self.noise = _mean(chances, shares), _mean(noises, shares)
        if self.estimate is not None:
            self.chance += (self.estimate - self.chance) * ESTIMATE / (ESTIMATE + self.visits - 1)
        self._weigh()

    def best(self) -> tuple[Edge, float]:
        """With its share of the improved prior."""
        top = max(self.merits)
        rest = [*self.merits, *[logit for logit, _ in self.ranked[len(self.edges) :]]]
        return self.edges[self.merits.index(top)], 1 / sum([exp(one - top) for one in rest])


def _mean(values: list[float], weights: list[float]) -> float:
    return sum([v * w for v, w in zip(values, weights, strict=True)]) / sum(weights)


class Search:
    """For the seat that is asked, which has several keys. A `favourite` is as likely as any."""

    def __init__(
        self, match: Match, evaluator: Evaluator, seed: int, favourite: str | None = None
    ) -> None:
        assert match.decision is not None
        self.match, self.evaluator, self.seat = match, evaluator, match.decision.seat
        [self._team] = [s for s in match.game.sides(match.options).values() if self.seat in s]
        self._first_world = crc32(f"{seed} {match.turn} {match.decision}".encode()) << 32
        self._settle = getattr(evaluator, "settle", None)
        self._weight = getattr(evaluator, "weight", 1)
        self.root = Node(1, getattr(evaluator, "error", ERROR))
        keys, logits = match.decision.keys, [*evaluator.prior(self.world(0))]
        if favourite:
            logits[keys.index(favourite)] = max(logits)
        self.root.open(keys, logits, CURIOSITY)

    def world(self, number: int) -> Match:
        return self.match.resample(self.seat, self._first_world + number)

    def simulate(self) -> None:
        """Go down the tree, and on to the end of one more action."""
        node, edge = self.root, self.root.select()
        # Every key meets the same worlds in the same order, so that luck cancels out.
        number = edge.visits
        world, path, heat = self.world(number), [], CURIOSITY
        while True:
            outcome, certain, goes_on = _take(world, edge.key, number, self._settle)
            edge.certain &= certain
            heat = heat if goes_on else 1.0
            child, decision = edge.children.get(outcome), world.decision
            if child is None:
                sign = 1 if decision and decision.seat in self._team else -1
                estimate = None if goes_on else 0.5 + self._weight * (self.chance(world) - 0.5)
                child = edge.children[outcome] = Node(sign, node.error, estimate)
            edge.count(child, -1)
            path.append((node, edge, child))
            if decision is None or not (goes_on or child.visits):
                break
            if not child.ranked:
                child.open(decision.keys, self.evaluator.prior(world), heat)
            node, edge = child, child.select()
        child.visits += 1
        for node, edge, child in reversed(path):
            edge.count(child, 1)
            node.update()

    def chance(self, world: Match) -> float:
        pass_forced(world)
        if world.over:
            return final_chance(world, self.seat)
        return min(max(self.evaluator.chance(world, self.seat), 0.0), 1.0)

    def action(self) -> tuple[list[str], float]:
        """The best keys until chance or another seat has a say, and how sure the search is."""
        node, keys, sure = self.root, [], 1.0
        while True:
            edge, share = node.best()
            keys.append(edge.key)
            node, sure = next(iter(edge.children.values())), sure * share
            if node.estimate is not None or len(edge.children) > 1:
                return keys, sure

    def cost(self, key: str) -> float:
        """In log-odds, against the best key. Endless if it was not tried."""
        merits = dict(zip([edge.key for edge in self.root.edges], self.root.merits, strict=True))
        return TRUST * (max(merits.values()) - merits.get(key, -inf))


def _take(
    world: Match, key: str, number: int, settle: Callable[[Match], None] | None
) -> tuple[object, bool, bool]:
    """What tells the outcome from others, whether it was certain, and if the action goes on.

    An evaluator that must play on before it can judge does so here, where its luck is seen.
    """
    assert world.decision is not None
    seat, mark = world.decision.seat, world.mark
    world.choose(key)
    pass_forced(world)
    entries, decision = world.entries_since(mark), world.decision
    own = all(entry[:2] == (CHOICE, seat) for entry in entries)
    goes_on = own and decision is not None and (decision.seat, world.step) == (seat, mark[0])
    if settle and not goes_on:
        settle(world)
        entries, decision = world.entries_since(mark), world.decision
    certain = all(entry[0] == CHOICE for entry in entries)
    # The log does not say what a secret that came to light was.
    outcome = (entries, decision and decision.keys, number if (SHOWN,) in entries else 0)
    return outcome, certain, goes_on
