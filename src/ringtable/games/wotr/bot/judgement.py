"""What the bots are told. The evaluation gives the Free Peoples' chance."""

from pathlib import Path

from ringtable.core.data import Features
from ringtable.core.judgement import Judgement
from ringtable.games.wotr.bot import scorer
from ringtable.games.wotr.bot.encoding import WotrEncoding
from ringtable.games.wotr.bot.features import features
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.bot.strategies import STRATEGIES
from ringtable.games.wotr.set_up import content_for
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    FREE,
    SIDE_OF_SEAT,
)


class WotrJudgement(Judgement[State]):
    weights = Path(__file__).parent.parent / "data" / "evaluation.json"
    spreads = {  # noqa: RUF012
        **dict.fromkeys(("action", "use", "army", "advance", "reveal", "fellowship"), 2.0),
        **dict.fromkeys(("recruit", "second-muster", "recruit-where", "enter-where"), 2.0),
        **dict.fromkeys(("siege", "press-on", "extend-siege"), 0.25),
        "march": 0.6,
        "allocate": 2.0,
        "hunt-damage": 1.5,
    }
    set_ups = (*[{}] * 8, *[options for part in bot_parts().values() for options in part.set_ups])
    strategies = STRATEGIES
    scorer = staticmethod(scorer)

    def features(self, state: State, seat: str) -> Features:
        return features(state)

    def encoding(self) -> WotrEncoding:
        return WotrEncoding(*map(content_for, self.set_ups))

    def sign(self, state: State, seat: str) -> int:
        return 1 if SIDE_OF_SEAT[seat] == FREE else -1
