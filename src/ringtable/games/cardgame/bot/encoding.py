"""The Card Game as numbers. An option that names a card says what it could do in this round."""

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import (
    ADVICE,
    Array,
    Encoding,
    Memo,
    advice,
    counted,
    keys_of,
    question,
)
from ringtable.games.cardgame import secrets
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.table import FRONT, Table, at_front
from ringtable.games.cardgame.content import Content
from ringtable.games.cardgame.rules import actions, scoring
from ringtable.games.cardgame.rules.asking import player_of
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    CYCLE,
    DECK,
    ELIMINATED,
    HAND,
    KINDS,
    PATH,
    RESERVE,
    SIDES,
)


class CardGameEncoding(Encoding[State]):
    option_names = (
        *(*KINDS, "worth", "engine", "in-play", "fresh", "paths-ahead", "strength", "leadership"),
        *[f"{kind} {name}" for kind in (PATH, "war") for name in FRONT],
        *("points", "defense", "own-location"),
        *ADVICE,
    )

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
        found = self._table(state).features | question(decision)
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
        return found

    def private(self, state: State, seat: str) -> Features:
        found: Features = {}
        table = self._table(state)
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
                for what in ("worth", "path icons", "war icons", "path turns", "war turns"):
                    key = f"{side} holds {what}"
                    found[key] = found.get(key, 0) + prospects.get(what, 0)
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
            elif name in fronts and sent:
                row = at_front(fronts[name], sent)
            elif place := locations.get(name):
                own = place.side == side
                row = {"points": place.points, "defense": place.defense, "own-location": own}
            rows.append(row)
        numbers = self.table(rows)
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
