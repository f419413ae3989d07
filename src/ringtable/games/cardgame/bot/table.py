"""The cards in play as numbers: how each combat stands, and what a card could do about it."""

from collections.abc import Iterable, Mapping
from math import exp, log1p, sqrt
from typing import Final, NamedTuple

from ringtable.core.data import Features
from ringtable.core.features import Memo, counted
from ringtable.games.cardgame.bot.outlook import Outlook
from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import playing, scoring
from ringtable.games.cardgame.rules.strength import Combat
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    ACTIONS,
    ARMY,
    CHARACTER,
    COMBAT,
    FREE,
    PATH,
    RESERVE,
    SHADOW,
    SIDES,
)

FRONT: Final = ("icons", "lacking", "turns", "points", "attacks", "gain", "answers")
_SENT: Final = 0.6
"""The share of the icons that could go to a location, and are expected to."""
_UNSEEN: Final = 0.7
"""The icons that an unseen card could bring to a location."""
_KEPT: Final = {RESERVE: 0.8, PATH: 0.3, "war": 0.3}
"""The share of its worth that a card keeps there. An attacker keeps none."""
_PRINTED: Final = Memo[Features]()


class Front(NamedTuple):
    """A location's combat as it stands."""

    kind: str
    defender: str
    points: int
    margin: int
    """The attack less the defense."""
    blows: int
    factions: frozenset[str]
    """Of the armies there."""
    ready: dict[str, float]
    """By side: the icons in its reserve that could come."""

    def expected(self, held: Mapping[str, float], shift: int = 0) -> float:
        """The Free Peoples' gain in points, if each side holds so many more icons in hand."""
        free, shadow = [_SENT * (min(self.ready[side], 5) + held[side]) for side in SIDES]
        sign = -1 if self.defender == FREE else 1
        margin = self.margin + sign * (shift + free - shadow)
        blur = 0.1 + 0.4 * sqrt(free + shadow)
        falls = 1 / (1 + exp(min((0.5 - margin) / blur, 50)))
        if self.kind == PATH:
            return (1 - falls) * self.points - blur * log1p(exp(min(margin / blur, 500)))
        return sign * self.points * (2 * falls - 1)

    def lacking(self, side: str) -> int:
        """The icons that the side needs to win it; below 1 if it does."""
        return self.margin if side == self.defender else 1 - self.margin

    def icons(self, card: Card) -> int:
        if self.kind == PATH:
            return card.path_icons
        led = card.faction in self.factions
        if card.side == self.defender:
            return card.defense + led * card.lead_defense
        return card.attack + led * card.lead_attack


class Table:
    """All of it is public."""

    def __init__(self, state: State) -> None:
        self.fronts = _fronts(state)
        self._prospects: dict[str, Features] = {}
        self._ways: dict[str, dict[str, int]] = {}
        for name, place in state.in_play.items():
            if place == RESERVE and name not in state.fresh:
                card = state.cards[name]
                for where, icons in self.ways(state, card).items():
                    self.fronts[where].ready[card.side] += icons
        self.features = self._standing(state)

    def _standing(self, state: State) -> Features:
        fronts = self.fronts
        left = max(state.setting.paths) - state.reached
        lead = scoring.score(state, FREE) - scoring.score(state, SHADOW)
        found: Features = {state.phase: 1, f"{left} rounds left": 1, "rounds left": left}
        found |= {"lead": lead, "corruption": state.corruption, "decks": len(state.setting.side)}
        counted("active ", [*state.battlegrounds, state.path or ""], found)
        sums: list[tuple[str, float]] = []
        for front in fronts.values():
            name, free = f"{front.defender}'s {front.kind}", front.lacking(FREE) < 1
            lost = front.margin if front.kind == PATH else front.points
            sums += [("in play", front.points if free else -lost), (name + " blows", front.blows)]
            sums += [(f"{name} at {min(max(front.margin, -3), 4)}", front.points), (name, 1)]
            sums += [(f"{side} ready for {name}", front.ready[side]) for side in SIDES]
        for name, place in sorted(state.in_play.items()):
            card, where = state.cards[name], state.in_play.get(place, place)
            printed = _printed(state, card)
            zone = where if where in (RESERVE, PATH) else "war"
            if where in fronts and fronts[where].defender != card.side:
                zone += " attack"
            kept = _KEPT.get(zone, 0) * printed["worth"]
            sums += [(f"{card.side} {zone} worth", printed["worth"])]
            sums += [("assets", kept if card.side == FREE else -kept)]
            sums += [(f"{card.printed} in {'reserve' if where == RESERVE else 'combat'}", 1)]
            if where == RESERVE:
                for what in (card.kind, "engine", "strength", "leadership", "paths-ahead"):
                    sums += [(f"{card.side} reserve {what}", printed[what])]
        for name, value in sums:
            found[name] = found.get(name, 0) + value
        found["rings"] = scoring.ring_points(state, FREE) - scoring.ring_points(state, SHADOW)
        return found

    def expected(self, plays: Mapping[str, int], side: str = "", hand: Iterable[str] = ()) -> float:
        """Of this round's combats, by the cards that each side can still pay for.

        `hand` is that side's, after `ways` has seen each card.
        """
        total, held = 0.0, {one: _UNSEEN * count for one, count in plays.items()}
        ways = [self._ways[name] for name in hand]
        for place, front in self.fronts.items():
            if side:
                icons = sorted([way.get(place, 0) for way in ways], reverse=True)
                held[side] = sum(icons[: plays[side]])
            total += front.expected(held)
        return total

    def ways(self, state: State, card: Card) -> dict[str, int]:
        """The icons that it would bring to each location that it may go to."""
        if card.id not in self._ways:
            goes = self.fronts and card.kind in (ARMY, CHARACTER)
            places = playing.locations_for(state, card) if goes else ()
            self._ways[card.id] = {place: self.fronts[place].icons(card) for place in places}
        return self._ways[card.id]

    def prospects(self, state: State, card: Card) -> Features:
        """Of each kind of location, with the one where it would gain most."""
        if card.id not in self._prospects:
            found = {"in-play": card.id in state.in_play, "fresh": card.id in state.fresh}
            self._prospects[card.id] = row = _printed(state, card) | found
            ways = [at_front(self.fronts[place], card) for place in self.ways(state, card)]
            for way in sorted(ways, key=lambda way: way.get("war gain", 0)):
                row |= way
        return self._prospects[card.id]


def _printed(state: State, card: Card) -> Features:
    def find() -> Features:
        outlook = Outlook(state, state.setting.order[0])
        return {
            card.kind: 1,
            "worth": outlook.worth(card),
            "engine": outlook.engine(card),
            "paths-ahead": len([number for number in card.paths if number > state.reached]),
            "strength": max(card.attack, card.defense),
            "leadership": max(card.lead_attack, card.lead_defense),
        }

    return _PRINTED.of((card, state.reached, max(state.setting.paths)), find)


def _fronts(state: State) -> dict[str, Front]:
    fronts = {}
    places = [*state.battlegrounds, *[PATH] * bool(state.path)]
    for place in places if state.phase in (ACTIONS, COMBAT) else ():
        combat = Combat(state, place)
        cards = [state.cards[name] for name, at in state.in_play.items() if at == place]
        fronts[place] = Front(
            PATH if place == PATH else "war",
            combat.location.side,
            combat.location.points,
            combat.attack - combat.defense,
            min(combat.attack, combat.defense),
            frozenset([card.faction for card in cards if card.kind == ARMY]),
            dict.fromkeys(SIDES, 0),
        )
    return fronts


def at_front(front: Front, card: Card) -> Features:
    icons, lacking = front.icons(card), front.lacking(card.side)
    turns, attacks = front.points * (0 < lacking <= icons), card.side != front.defender
    sign, held = 1 if card.side == FREE else -1, dict.fromkeys(SIDES, _UNSEEN)
    gain = sign * (front.expected(held, sign * icons) - front.expected(held))
    answers = front.ready[SHADOW if card.side == FREE else FREE]
    values = (icons, min(max(lacking, -3), 5), turns, front.points, attacks, gain, answers)
    return {f"{front.kind} {name}": value for name, value in zip(FRONT, values, strict=True)}
