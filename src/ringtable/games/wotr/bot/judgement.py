"""What the bots are told. The evaluation gives the Free Peoples' chance."""

from pathlib import Path

from ringtable.core.data import Features
from ringtable.core.judgement import Judgement
from ringtable.games.wotr.bot.encoding import WotrEncoding
from ringtable.games.wotr.bot.features import features
from ringtable.games.wotr.bot.heuristic import SCORERS
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.bot.strategies import STRATEGIES
from ringtable.games.wotr.cards import abilities
from ringtable.games.wotr.cards.effects import recruiting
from ringtable.games.wotr.rules import (
    actions,
    battle,
    dice,
    fellowship,
    hunt,
    movement,
    muster,
    turn,
)
from ringtable.games.wotr.set_up import content_for
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SIDE_OF_SEAT
from ringtable.kit.handlers import spreads


class WotrJudgement(Judgement[State]):
    weights = Path(__file__).parent.parent / "data" / "evaluation.json"
    spreads = (
        spreads(2.0, turn.ASK_ACTION, actions.ASK_USE, movement.ASK_ARMY, battle.ASK_ADVANCE)
        | spreads(
            2.0,
            fellowship.ASK_REVEAL,
            fellowship.ASK_FELLOWSHIP,
            dice.ASK_ALLOCATE,
            abilities.ASK_ENTER_WHERE,
        )
        | spreads(2.0, muster.ASK_RECRUIT, muster.ASK_SECOND_MUSTER, recruiting.ASK_RECRUIT_WHERE)
        | spreads(0.25, battle.ASK_SIEGE, battle.ASK_PRESS_ON, battle.ASK_EXTEND_SIEGE)
        | spreads(0.6, movement.ASK_MARCH)
        | spreads(1.5, hunt.ASK_HUNT_DAMAGE)
    )
    set_ups = (*[{}] * 8, *[options for part in bot_parts().values() for options in part.set_ups])
    strategies = STRATEGIES
    unlearned = frozenset(kind for part in bot_parts().values() for kind in part.unlearned)
    scorer = SCORERS

    def features(self, state: State, seat: str) -> Features:
        return features(state)

    def encoding(self) -> WotrEncoding:
        return WotrEncoding(*map(content_for, self.set_ups))

    def sign(self, state: State, seat: str) -> int:
        return 1 if SIDE_OF_SEAT[seat] == FREE else -1
