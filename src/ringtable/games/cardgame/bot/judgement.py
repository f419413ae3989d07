"""What the bots are told. The evaluation gives the Free Peoples' chance."""

from collections import defaultdict
from pathlib import Path

from ringtable.core.data import Features
from ringtable.core.judgement import Judgement
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.encoding import CardGameEncoding
from ringtable.games.cardgame.bot.outlook import Outlook
from ringtable.games.cardgame.cards.catalogue import printed_content
from ringtable.games.cardgame.cards.location_effects import ASK_BATTLEGROUND, ASK_PATH
from ringtable.games.cardgame.cards.logic import ASK_EITHER, ASK_OFFER
from ringtable.games.cardgame.cards.table_effects import ASK_TOKEN
from ringtable.games.cardgame.content import Card
from ringtable.games.cardgame.rules import actions, playing, scoring, table
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    ACTIONS,
    ARMY,
    CHARACTER,
    COMBAT,
    ELIMINATED,
    FREE,
    HAND,
    PATH,
    RESERVE,
    SHADOW,
)
from ringtable.kit.handlers import spreads


class CardGameJudgement(Judgement[State]):
    weights = Path(__file__).parent.parent / "data" / "evaluation.json"
    spreads = spreads(
        0.5,
        actions.ASK_ACTION,
        playing.ASK_PLACE,
        playing.ASK_MOVE,
        ASK_EITHER,
        ASK_OFFER,
        ASK_TOKEN,
        ASK_PATH,
        ASK_BATTLEGROUND,
    )
    set_ups = (*[{}] * 5, {"players": 4}, {"scenario": "duel"}, {"scenario": "fellowship"})
    scorer = SCORERS

    def features(self, state: State, seat: str) -> Features:
        setting = state.setting
        first = {side: player for player, side in reversed(setting.side.items())}
        outlook = Outlook(state, first[FREE])
        found: Features = defaultdict(float)
        found[state.phase], found["rounds-left"] = 1, outlook.rounds_left
        found["decks"], found["rounds"] = len(setting.players), len(setting.paths)
        found["seen-by-free"] = self.sign(state, seat) > 0
        found["lead"] = scoring.score(state, FREE) - scoring.score(state, SHADOW)
        found["corruption"] = state.corruption
        found["rings"] = scoring.ring_points(state, FREE) - scoring.ring_points(state, SHADOW)
        fighting = state.phase in (ACTIONS, COMBAT)
        places = [*state.battlegrounds, *[PATH] * bool(state.path)] if fighting else []
        _cards(outlook, seat, places, found)
        for place in places:
            _location(outlook, place, found)
        if state.phase == ACTIONS:
            found[f"{setting.side[setting.order[state.to_act]]}-to-act"] = 1
        expected = found["lead"] + found["rings"] + found["path-expected"] + found["war-expected"]
        assets = found["free-reserve"] - found["shadow-reserve"]
        horizon = (outlook.rounds_left + 0.4 * (state.phase == ACTIONS) + 0.05) ** 0.5
        found["expected"], found["expected-late"] = expected, max(min(expected / horizon, 9), -9)
        found["assets-late"] = assets / horizon
        return found

    def encoding(self) -> CardGameEncoding:
        return CardGameEncoding(printed_content())

    def sign(self, state: State, seat: str) -> int:
        setting = state.setting
        sides = [setting.side[player] for player in setting.order if setting.seat[player] == seat]
        return 1 if sides[0] == FREE else -1


def _icons(card: Card, place: str) -> float:
    if place == PATH:
        return card.path_icons
    return max(card.attack + 0.6 * card.lead_attack, card.defense + 0.6 * card.lead_defense)


def _ready(state: State, card: Card, places: list[str], name: str, found: Features) -> None:
    """What the card could still bring to this round's combats."""
    if places and card.kind in (ARMY, CHARACTER):
        for place in playing.locations_for(state, card):
            found[f"{name}-for-{'path' if place == PATH else 'war'}"] += _icons(card, place)


def _cards(outlook: Outlook, seat: str, places: list[str], found: Features) -> None:
    state, setting = outlook.state, outlook.state.setting
    for player, side in setting.side.items():
        hand = state.piles[HAND][player]
        found[f"{side}-hand"] += len(hand)
        found[f"{side}-kept"] += min(len(hand), actions.carryover(state, player))
        found[f"{side}-passed"] += player in state.passed
        found[f"{side}-eliminated"] += len(state.piles[ELIMINATED][player]) * outlook.future
        for name in hand if setting.seat[player] == seat else ():
            found[f"{side}-in-hand"] += outlook.worth(state.cards[name]) - 0.5 * outlook.future
            _ready(state, state.cards[name], places, f"{side}-in-hand", found)
    for name, place in sorted(state.in_play.items()):
        card, where = state.cards[name], state.in_play.get(place, place)
        side, worth = card.side, outlook.worth(card)
        if where == RESERVE:
            found[f"{side}-reserve"] += worth
            found[f"{side}-engine"] += outlook.engine(card)
            found[f"{side}-reserve-{card.kind}"] += outlook.future
            found[f"{side}-reserve-war"] += _icons(card, "") * bool(outlook.rounds_left)
            if any(number > state.reached for number in card.paths):
                found[f"{side}-reserve-path"] += card.path_icons
            if name not in state.fresh:
                _ready(state, card, places, f"{side}-ready", found)
        else:
            defends = setting.content.locations[table.location_at(state, where)].side == side
            found[f"{side}-{'defending' if defends else 'attacking'}"] += worth


def _location(outlook: Outlook, place: str, found: Features) -> None:
    combat, kind = outlook.combat(place), "path" if place == PATH else "war"
    margin, points = combat.attack - combat.defense, combat.location.points
    sign = -1 if combat.location.side == FREE else 1
    if place == PATH:
        now = points if combat.winner == FREE else -margin
        expected = outlook.standing(place) + points
    else:
        now = sign * points * (1 if margin > 0 else -1)
        expected = outlook.standing(place) - sign * points
    found[f"{kind}-now"] += now
    found[f"{kind}-expected"] += expected if outlook.state.phase == ACTIONS else now
    found[f"{kind}-margin"] += sign * max(min(margin, 3), -3) * (points if kind == "war" else 1)
    found[f"{kind}-points"] += points
    found[f"{combat.location.side}-blows"] += min(combat.attack, combat.defense) * outlook.future
