"""Counting icons: who would win a combat now, and what a set of losses cancels."""

from collections.abc import Collection, Sequence

from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import points, table
from ringtable.games.cardgame.rules.matching import best_pairs
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import ARMY, ATTACK, CHARACTER, DEFENSE, FREE, PATH, SHADOW


class Force:
    """One side's cards at a place. `icons` leaves out all that depends on support."""

    __slots__ = ("icons", "pairs")

    def __init__(self, state: State, place: str, cards: Sequence[Card], icon: str) -> None:
        self.icons: dict[str, int] = {}
        self.pairs: list[tuple[str, list[tuple[str, int, int]]]] = []
        """For each character: the armies that could support it, its gain and theirs."""
        if not cards:
            return
        rules = points.lasting(state, points.AddsIcons)
        for card in cards:
            total = _printed(card, place, icon) + state.tokens.get((card.id, icon), 0)
            for source, rule in rules:
                total += rule.icons(state, source, card, place, icon)
            self.icons[card.id] = total
        for item, wielder in state.in_play.items():
            if wielder in self.icons:
                self.icons[wielder] += _printed(state.cards[item], place, icon)
        if place != PATH and (armies := [card for card in cards if card.kind == ARMY]):
            self._find_pairs(state, armies, [c for c in cards if c.kind == CHARACTER], icon)

    def _find_pairs(
        self, state: State, armies: list[Card], characters: list[Card], icon: str
    ) -> None:
        rules = points.lasting(state, points.Supports) if characters else []
        for character in characters:
            lead = character.lead_attack if icon == ATTACK else character.lead_defense
            ways = []
            for army in armies:
                reward = sum([r.icons(character) for r in points.own(army, points.RewardsSupport)])
                if (lead or reward) and (
                    army.faction == character.faction
                    or any(rule.supports(source, army, character) for source, rule in rules)
                ):
                    ways.append((army.id, lead, reward))
            if ways:
                self.pairs.append((character.id, ways))

    def worth(self, cards: Collection[str]) -> int:
        """The icons of some of the cards, with the support shared out to make the most of them."""
        total = sum([self.icons[card] for card in cards])
        return total + sum(self.support(cards).values()) if self.pairs else total

    def support(self, cards: Collection[str]) -> dict[str, int]:
        """By card, the icons that support gives. An army supports one character."""
        worth = {
            character: {
                army: lead * (character in cards) + reward * (army in cards)
                for army, lead, reward in ways
            }
            for character, ways in self.pairs
        }
        supported, gains = best_pairs(worth), {}
        for character, ways in self.pairs:
            for army, lead, reward in ways:
                if supported.get(army) == character:
                    gains[character] = lead * (character in cards)
                    gains[army] = reward * (army in cards)
        return gains


def _printed(card: Card, place: str, icon: str) -> int:
    if place == PATH:
        return card.path_icons
    return card.attack if icon == ATTACK else card.defense


class Combat:
    """The combat at a place, as it stands."""

    __slots__ = ("attack", "attackers", "defenders", "defense", "location", "tied_counts", "walls")

    def __init__(self, state: State, place: str) -> None:
        self.location = state.setting.content.locations[table.location_at(state, place)]
        cards = [state.cards[card] for card in table.at(state, place)]
        side = self.location.side
        self.attackers = Force(state, place, [c for c in cards if c.side != side], ATTACK)
        self.defenders = Force(state, place, [c for c in cards if c.side == side], DEFENSE)
        self.walls = state.tokens.get((place, DEFENSE), 0)
        """The defense that costs no card."""
        if place not in state.razed:
            self.walls += self.location.defense
        if place == PATH:
            guards = points.lasting(state, points.GuardsPath)
            self.walls += sum([rule.defense(state, source) for source, rule in guards])
        self.attack = state.tokens.get((place, ATTACK), 0)
        self.attack += self.attackers.worth(self.attackers.icons)
        self.defense = self.walls + self.defenders.worth(self.defenders.icons)
        self.tied_counts = place != PATH or state.setting.scenario.tied_paths_score

    @property
    def winner(self) -> str | None:
        if self.attack == self.defense and not self.tied_counts:
            return None
        if self.attack <= self.defense:
            return self.location.side
        return FREE if self.location.side == SHADOW else SHADOW

    @property
    def points(self) -> int:
        """The Shadow scores a path only as corruption."""
        if self.location.number and self.winner != FREE:
            return self.attack - self.defense
        return self.location.points
