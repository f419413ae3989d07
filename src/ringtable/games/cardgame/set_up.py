"""The table before anyone has drawn."""

from ringtable.games.cardgame.scenarios import Setting
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import DECK, PILES, SET_UP, SIDES


def initial_state(setting: Setting) -> State:
    piles: dict[str, dict[str, tuple[str, ...]]] = {
        pile: dict.fromkeys(setting.players, ()) for pile in PILES
    }
    for player in setting.players:
        piles[DECK][player] = tuple([c for c, owner in setting.owner.items() if owner == player])
    return State(
        setting=setting,
        cards=setting.content.cards,
        turn=1,
        phase=SET_UP,
        start=0,
        to_act=0,
        passed=(),
        piles=piles,
        top={},
        seen=frozenset(),
        in_play={},
        fresh=(),
        used=(),
        this_round=(),
        tokens={},
        path=None,
        walked=(),
        battlegrounds=(),
        razed=(),
        unused=setting.battlegrounds,
        scored=dict.fromkeys(SIDES, ()),
        corruption=0,
        rings=tuple(sorted(player.id for player in setting.players.values() if player.ring)),
    )
