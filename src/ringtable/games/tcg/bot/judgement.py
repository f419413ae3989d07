"""What the bots are told. The evaluation gives the moving player's chance against one rival."""

from itertools import product
from pathlib import Path
from typing import Final

from ringtable.core.judgement import Judgement
from ringtable.games.tcg.bot import lessons
from ringtable.games.tcg.bot.encoding import TcgEncoding
from ringtable.games.tcg.bot.features import features
from ringtable.games.tcg.cards.catalogue import printed_content
from ringtable.games.tcg.cards.effects.logic import ASK_EITHER, ASK_MAY
from ringtable.games.tcg.cards.selectors.pickers import ASK_CHOOSE
from ringtable.games.tcg.rules.actions import ASK_ACTION
from ringtable.games.tcg.rules.archery import ASK_ARROW
from ringtable.games.tcg.rules.journey import ASK_SANCTUARY
from ringtable.games.tcg.rules.playing import ASK_BEARER
from ringtable.games.tcg.rules.responses import ASK_RESPOND
from ringtable.games.tcg.rules.turn import ASK_MOVE
from ringtable.games.tcg.state import State
from ringtable.kit.handlers import spreads

_FELLOWSHIP: Final = (
    *("fotr-aragorn", "fotr-gandalf", "mom-gandalf", "mom-gimli", "rotel-boromir"),
    *("rotel-legolas", "dwarves-swarm", "archers-nazgul", "hobbits-mordor", "gandalf-isengard"),
)
_TOWERS: Final = (
    *("ttt-aragorn", "ttt-theoden", "bohd-eowyn", "bohd-legolas", "eof-faramir"),
    *("eof-witch-king", "riders-dunland", "knights-machines", "elves-easterlings"),
    "hunters-southrons",
)
"""The other four sample decks are kept out of training, to measure the bot with."""
_PAIRS: Final = [
    {"decks": list(pair)}
    for both in zip(product(_FELLOWSHIP, repeat=2), product(_TOWERS, repeat=2), strict=True)
    for pair in both
]


class TcgJudgement(Judgement[State]):
    weights = Path(__file__).parent.parent / "data" / "evaluation.json"
    # A stride that shares no factor with their number, so that a short run meets every deck.
    set_ups = tuple([{} if n % 8 == 0 else _PAIRS[n * 37 % len(_PAIRS)] for n in range(229)])
    # At 1, the search puts off passing with useless actions when it holds unfamiliar cards.
    value_weight = 0.4
    features = staticmethod(features)
    scorer = staticmethod(lessons.scorer)
    spreads = (
        spreads(0.7, ASK_ACTION, ASK_CHOOSE, ASK_RESPOND, ASK_MAY, ASK_EITHER, ASK_SANCTUARY)
        | spreads(1.5, ASK_ARROW, ASK_BEARER)
        | spreads(25.0, ASK_MOVE)
    )

    def sign(self, state: State, seat: str) -> int:
        return 1 if seat == state.mover else -1

    def encoding(self) -> TcgEncoding:
        return TcgEncoding(printed_content().cards)
