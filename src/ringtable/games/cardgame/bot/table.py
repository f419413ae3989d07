"""The cards in play as numbers: how each combat stands, and what a card could do about it."""

from typing import Final, NamedTuple

from ringtable.core.data import Features
from ringtable.core.encoding import counted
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
)

FRONT: Final = ("icons", "lacking", "turns", "points", "attacks")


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
        for name, place in sorted(state.in_play.items()):
            card, where = state.cards[name], state.in_play.get(place, place)
            prospects = self.prospects(state, card)
            zone = where if where in (RESERVE, PATH) else "war"
            if where in fronts and fronts[where].defender != card.side:
                zone += " attack"
            sums += [(f"{card.side} {zone} worth", prospects["worth"])]
            sums += [(f"{card.printed} in {'reserve' if where == RESERVE else 'combat'}", 1)]
            if where == RESERVE and name not in state.fresh:
                for what in ("path icons", "war icons"):
                    sums += [(f"{card.side} ready {what}", prospects.get(what, 0))]
        for name, value in sums:
            found[name] = found.get(name, 0) + value
        rings = scoring.ring_points(state, FREE) - scoring.ring_points(state, SHADOW)
        found["outlook"] = outlook = lead + rings + found.get("in play", 0)
        found["outlook by rounds left"] = outlook / (left + 0.4) ** 0.5
        return found

    def prospects(self, state: State, card: Card) -> Features:
        if card.id not in self._prospects:
            outlook = Outlook(state, state.setting.order[0])
            found: Features = {
                card.kind: 1,
                "worth": outlook.worth(card),
                "engine": outlook.engine(card),
                "in-play": card.id in state.in_play,
                "fresh": card.id in state.fresh,
                "paths-ahead": len([number for number in card.paths if number > state.reached]),
                "strength": max(card.attack, card.defense),
                "leadership": max(card.lead_attack, card.lead_defense),
            }
            if self.fronts and card.kind in (ARMY, CHARACTER):
                ways = [at_front(self.fronts[p], card) for p in playing.locations_for(state, card)]
                for way in sorted(ways, key=lambda way: way.get("war turns", 0)):
                    found |= way
            self._prospects[card.id] = found
        return self._prospects[card.id]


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
        )
    return fronts


def at_front(front: Front, card: Card) -> Features:
    icons, lacking = front.icons(card), front.lacking(card.side)
    turns, attacks = front.points * (0 < lacking <= icons), card.side != front.defender
    values = (icons, min(max(lacking, -3), 5), turns, front.points, attacks)
    return {f"{front.kind} {name}": value for name, value in zip(FRONT, values, strict=True)}
