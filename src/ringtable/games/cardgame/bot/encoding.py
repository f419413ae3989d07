"""The Card Game as numbers. An option that names a card says what it could do in this round."""

from typing import ClassVar, Final

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import ADVICE, Array, Encoding, advice
from ringtable.core.features import Memo, counted, keys_of, question
from ringtable.games.cardgame import secrets
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.table import FRONT, Table, at_front
from ringtable.games.cardgame.content import Content
from ringtable.games.cardgame.rules import actions, costs, playing, rounds, scoring
from ringtable.games.cardgame.rules.asking import player_of
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    ACTIONS,
    CYCLE,
    DECK,
    ELIMINATED,
    FREE,
    HAND,
    KINDS,
    PATH,
    RESERVE,
    SIDES,
)
from ringtable.kit.questions import is_any

_UNADVISED: Final = (
    *(actions.ASK_ACTION, playing.ASK_PAY, playing.ASK_PLACE, playing.ASK_MOVE),
    *(costs.ASK_CYCLE, costs.ASK_FORSAKE, rounds.ASK_OPENING, rounds.ASK_ORDER),
)
"""Training meets these often enough to do without the rules of thumb, which are slow."""
_HELD: Final = (
    *(*KINDS, "worth", "engine", "paths-ahead"),
    *[f"{kind} {what}" for kind in (PATH, "war") for what in ("icons", "turns", "gain")],
)
_CARD, _LOST = 0.25, 0.15
"""In points: a card in hand, and one that is eliminated early."""


class CardGameEncoding(Encoding[State]):
    option_names = (
        *(*KINDS, "worth", "engine", "in-play", "fresh", "paths-ahead", "strength", "leadership"),
        *[f"{kind} {name}" for kind in (PATH, "war") for name in FRONT],
        *("points", "defense", "own-location"),
        *ADVICE,
    )
    estimate: ClassVar = {"standing": 0.3}
    gauge: ClassVar = estimate

    def __init__(self, content: Content) -> None:
        cards = dict.fromkeys([card.printed for card in content.cards.values()])
        self.actions = (
            *("pass", "ring", "winnow", "accept", "decline", "agree", "refuse", "in-order"),
            "forsake-top",
            *keys_of("cycle eliminate forsake lose move on play slay take use", cards),
            *keys_of("activate fight to", [RESERVE, PATH, *content.locations]),
        )
        self._tables = Memo[Table]()

    def public(self, state: State, decision: Decision) -> Features:
        setting, player = state.setting, player_of(decision)
        table = self._table(state)
        found = table.features | question(decision)
        if card := state.cards.get(str(decision.about.get("card"))):
            del found["about card " + card.id]
            found["about card " + card.printed] = 1
        for name, side in setting.side.items():
            role = "asked" if name == player else side
            held, kept = len(state.piles[HAND][name]), actions.carryover(state, name)
            found[name + " hand"] = held
            for what, count in (
                ("hand", held),
                ("plays", held // 2),
                ("surplus", max(held - kept, 0)),
                ("passed", name in state.passed),
                ("ring", name in state.rings),
                ("deck", len(state.piles[DECK][name]) + (name in state.top)),
                ("cycle", len(state.piles[CYCLE][name])),
                ("eliminated", len(state.piles[ELIMINATED][name])),
            ):
                for who in {role, side}:
                    found[f"{who} {what}"] = found.get(f"{who} {what}", 0) + count
        if player:
            found[setting.side[player] + " is asked"] = 1
        left, found["turn"] = found["rounds left"], state.turn
        found["expected"] = table.expected(_plays(state))
        cards = [
            _CARD * found[side + " hand"] * min(left, 1)
            - _LOST * found[side + " eliminated"] * min(left / 5, 1)
            for side in SIDES
        ]
        points = found["lead"] + found["rings"] + found["expected"]
        found["standing"] = standing = points + found.get("assets", 0) + cards[0] - cards[1]
        found["standing by rounds left"] = standing / (left + 0.4) ** 0.5
        return found

    def private(self, state: State, seat: str) -> Features:
        found: Features = {}
        table, held, side = self._table(state), list[str](), FREE
        for player, holder in state.setting.seat.items():
            if holder != seat:
                continue
            side, hand = state.setting.side[player], state.piles[HAND][player]
            found["plays " + player] = found["plays for " + side] = 1
            counted("holds ", [state.cards[name].printed for name in hand], found)
            lost = state.piles[ELIMINATED][player]
            counted("has lost ", [state.cards[name].printed for name in lost], found)
            for name in hand:
                prospects = table.prospects(state, state.cards[name])
                for what in _HELD:
                    key = f"{side} holds {what}"
                    found[key] = found.get(key, 0) + prospects.get(what, 0)
            held += hand
        plays = _plays(state)
        found["expected of the hand"] = table.expected(plays, side, held) - table.expected(plays)
        return found

    def options(self, state: State, decision: Decision) -> Array:
        side, rows = state.setting.side[player_of(decision)], []
        table = self._table(state)
        locations, fronts = state.content.locations, table.fronts
        sent = state.cards.get(str(decision.about.get("card")))
        for key in decision.keys:
            name, row = target(key), {}
            if name in state.cards:
                row = table.prospects(state, state.cards[name])
                if front := fronts.get(state.in_play.get(name, "")):
                    row = row | at_front(front, sent or state.cards[name])
            elif name in fronts and sent:
                row = at_front(fronts[name], sent) | {
                    "worth": table.prospects(state, sent)["worth"]
                }
            elif name == RESERVE and sent:
                row = table.prospects(state, sent)
            elif place := locations.get(name):
                own = place.side == side
                row = {"points": place.points, "defense": place.defense, "own-location": own}
            rows.append(row)
        numbers = self.table(rows)
        if not is_any(decision, *_UNADVISED):
            numbers[:, -len(ADVICE) :] = advice(state, decision, secrets.redeal, SCORERS)
        return numbers

    def labels(self, state: State, decision: Decision) -> list[str]:
        """Copies of a card share a label."""
        return [
            key.removesuffix(card.id) + card.printed
            if (card := state.cards.get(target(key)))
            else key
            for key in decision.keys
        ]

    def outcomes(self, state: State) -> list[float]:
        free, shadow = [scoring.score(state, side) for side in SIDES]
        lead = min(max(0.5 + (free - shadow) / 26, 0), 1)
        return [lead, min(free / 30, 1), min(shadow / 30, 1), min(state.corruption / 20, 1)]

    def _table(self, state: State) -> Table:
        key = (
            *(state.setting, state.phase, state.path, state.battlegrounds, state.walked),
            *(state.fresh, state.this_round, state.razed, state.corruption, state.rings),
            *(*state.scored.items(), *state.in_play.items(), *state.tokens.items()),
        )
        return self._tables.of(key, lambda: Table(state))


def _plays(state: State) -> dict[str, int]:
    """By side: the cards that it can still pay for in this round."""
    plays = dict.fromkeys(SIDES, 0)
    for player, side in state.setting.side.items() if state.phase == ACTIONS else ():
        plays[side] += len(state.piles[HAND][player]) // 2
    return plays
