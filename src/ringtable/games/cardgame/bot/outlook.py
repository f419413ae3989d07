"""What cards are worth, and what sending them to a location would gain."""

from functools import cached_property
from math import exp, log1p
from typing import Final

from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import playing, points, table
from ringtable.games.cardgame.rules.strength import Combat
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    ARMY,
    BATTLE,
    CHARACTER,
    FREE,
    HAND,
    PATH,
    PATH_COMBAT,
    RESERVE,
)

CARD: Final = 0.35
"""The worth of one more card in hand."""
ICON: Final = 0.33
"""The worth of an icon that is kept for a later round."""
_MOST_HELPERS: Final = 3


class Outlook:
    """One player's reading of a position. It lasts for one decision and may change its state."""

    def __init__(self, state: State, player: str) -> None:
        self.state, self.player, self.side = state, player, state.setting.side[player]
        self.rounds_left = max(state.setting.paths) - state.reached
        self.future = min(self.rounds_left / 3, 1)
        self._plans: dict[tuple[str, str], float] = {}
        self._risks: dict[tuple[str, str], float] = {}
        self._clashes: dict[tuple[object, ...], Combat] = {}

    @property
    def hand(self) -> tuple[str, ...]:
        return self.state.piles[HAND][self.player]

    def combat(self, place: str) -> Combat:
        """Plans try the same few cards in many orders."""
        state = self.state
        key = (place, frozenset(state.in_play.items()), *state.tokens.items())
        if key not in self._clashes:
            self._clashes[key] = Combat(state, place)
        return self._clashes[key]

    def engine(self, card: Card) -> float:
        """What it brings by lying in reserve."""
        draws = sum(
            [rule.cards - 0.5 * len(rule.then) for rule in points.own(card, points.InDrawStep)]
        )
        return CARD * self.rounds_left * (draws + 0.25 * len(points.own(card, points.RaisesLimit)))

    def worth(self, card: Card) -> float:
        """What losing it for good would cost."""
        ahead = len([number for number in card.paths if number > self.state.reached])
        on_paths = card.path_icons * (min(ahead, 3) / 3 if card.paths else 1)
        in_war = max(card.attack + 0.6 * card.lead_attack, card.defense + 0.6 * card.lead_defense)
        uses = 0.15 * len(card.abilities)
        return self.future * (ICON * max(in_war, 1.3 * on_paths) + uses) + self.engine(card)

    def with_items(self, name: str) -> float:
        names = [name, *table.at(self.state, name)]
        return sum([self.worth(self.state.cards[card]) for card in names])

    def risk(self, name: str, place: str) -> float:
        """What sending a card there costs: an attacker is lost, a defender may be."""
        if (name, place) not in self._risks:
            self._risks[name, place] = self._risk(name, place)
        return self._risks[name, place]

    def _risk(self, name: str, place: str) -> float:
        state = self.state
        cause = PATH_COMBAT if place == PATH else BATTLE
        parts = [state.cards[card] for card in (name, *table.at(state, name))]
        spared = any(r.spares(cause) for card in parts for r in points.own(card, points.Spares))
        defends = state.content.locations[table.location_at(state, place)].side == self.side
        return self.with_items(name) * (0.3 if spared else 0.7 if defends else 1)

    def _answers(self, place: str) -> float:
        """How many icons the enemy may still bring to a place."""
        state, enemies = self.state, self.state.setting.enemies[self.player]
        held = sum([len(state.piles[HAND][enemy]) // 2 for enemy in enemies])
        ready = [
            name
            for name in table.at(state, RESERVE)
            if state.setting.owner[name] in enemies and name not in state.fresh
            if place in playing.locations_for(state, state.cards[name])
        ]
        return 0.3 * held + 0.5 * len(ready)

    @cached_property
    def answers(self) -> dict[str, float]:
        state = self.state
        return {at: self._answers(at) for at in (*state.battlegrounds, *[PATH] * bool(state.path))}

    def standing(self, place: str) -> float:
        """What the side may expect from a location's combat."""
        combat, answers = self.combat(place), self.answers[place]
        attacking = combat.location.side != self.side
        margin = combat.attack - combat.defense + 0.4 * (-answers if attacking else answers)
        blur = 0.12 + 0.25 * min(answers, 3)
        falls = 1 / (1 + exp(min(-(margin - 0.5 * combat.tied_counts) / blur, 50)))
        if place == PATH:
            corruption = blur * log1p(exp(min(margin / blur, 500)))
            gain = falls * combat.location.points + corruption
        else:
            gain = 2 * falls * combat.location.points
        return gain if attacking else -gain

    def change(self, name: str, place: str, where: str) -> float:
        """How `where` would stand with a card at a place, less how it stands now."""
        in_play, before = self.state.in_play, self.standing(where)
        self.state.in_play = {**in_play, name: place}
        after = self.standing(where)
        self.state.in_play = in_play
        return after - before

    def helpers(self, place: str) -> list[str]:
        """The side's other cards that could follow: those in reserve, and the player's hand."""
        state = self.state
        ready = [card for card in table.at(state, RESERVE) if state.cards[card].side == self.side]
        cards = [state.cards[name] for name in (*ready, *self.hand) if name not in state.fresh]
        return [
            card.id
            for card in cards
            if card.kind in (ARMY, CHARACTER) and place in playing.locations_for(state, card)
        ]

    def commit(self, name: str, place: str) -> float:
        """The net gain from sending a card, and after it the best few others."""
        if (name, place) not in self._plans:
            self._plans[name, place] = self._plan(name, place)
        return self._plans[name, place]

    def _plan(self, name: str, place: str) -> float:
        state, in_play = self.state, self.state.in_play
        helpers = [card for card in self.helpers(place) if card != name]
        spare = len(self.hand) - (2 if name in self.hand else name in state.resolving)
        before, cost, combat = self.standing(place), self.risk(name, place), self.combat(place)
        state.in_play = {**in_play, name: place}
        best = self.standing(place) - before - cost
        adds = self._icons(place) - combat.attack - combat.defense
        for sent in range(2, _MOST_HELPERS + 2) if adds > 0 else ():
            helpers = [card for card in helpers if card in in_play or spare >= 2]
            if not helpers:
                break
            card = max(helpers, key=lambda card: self._brings(card, place))
            helpers.remove(card)
            cost += self.risk(card, place) + CARD * (card not in in_play)
            spare -= 2 * (card not in in_play)
            state.in_play = {**state.in_play, card: place}
            best = max(best, (self.standing(place) - before - cost) * 0.8 ** (sent - 1))
        state.in_play = in_play
        return best

    def _icons(self, place: str) -> int:
        combat = self.combat(place)
        return combat.attack + combat.defense

    def _brings(self, name: str, place: str) -> float:
        in_play = self.state.in_play
        self.state.in_play = {**in_play, name: place}
        icons = self._icons(place)
        self.state.in_play = in_play
        return icons - self.risk(name, place)

    def token(self, place: str, icon: str) -> float:
        tokens, before = self.state.tokens, self.standing(place)
        self.state.tokens = {**tokens, (place, icon): tokens.get((place, icon), 0) + 1}
        after = self.standing(place)
        self.state.tokens = tokens
        return after - before

    def sign(self, side: str = FREE) -> int:
        return 1 if side == self.side else -1
