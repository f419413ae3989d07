"""The first position (chapter II)."""

from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.rules import fate
from ringtable.games.five_armies.state import Army, State
from ringtable.games.five_armies.terms import SIDES
from ringtable.kit.names import added


def initial_state(content: Content) -> State:
    cards, faces = sorted(content.cards.items()), sorted(content.tokens.items())
    state = State(
        content=content,
        turn=1,
        phase=terms.RECOVER,
        to_act=terms.FREE,
        armies={},
        characters=dict.fromkeys(content.characters, terms.WAITING),
        tokens={},
        faces={
            pool: tuple([n for n, face in faces if face.pool == pool for _ in range(face.copies)])
            for side in SIDES
            for pool in terms.POOLS[side]
        },
        captured=(),
        breaches=dict.fromkeys(board.DEFENCE, 0),
        open_passes=(),
        eagles=dict.fromkeys((terms.EYRIE, *board.TERRITORIES), 0),
        bats=dict.fromkeys(board.TERRITORIES, 0),
        fate=0,
        spaces={name: one.space for name, one in content.characters.items() if one.space},
        tiles=fate.standard_tiles(content),
        dice=dict.fromkeys(SIDES, ()),
        active=(),
        commanded=False,
        hands=dict.fromkeys(SIDES, ()),
        decks={
            deck: tuple([name for name, card in cards if card.deck == deck])
            for deck in (*terms.DECKS, terms.FATE)
        },
        discards=dict.fromkeys(SIDES, ()),
        played=(),
        table={},
        counters={},
    )
    for entry in content.set_up.values():
        if entry.units:
            there = state.armies.get(entry.at, Army(entry.side, ()))
            state.armies[entry.at] = Army(entry.side, added(there.units, *entry.units))
        if entry.tokens:
            state.tokens[entry.at] = added(state.tokens.get(entry.at, ()), *entry.tokens)
        state.characters.update(dict.fromkeys(entry.characters, entry.at))
    open_full_passes(state)
    return state


def open_full_passes(state: State) -> None:
    for place in board.MUSTERING_POINTS:
        full = place in state.armies and len(state.armies[place].units) >= terms.PASS_OPENS_AT
        if full and board.LEADS_TO[place] not in state.open_passes:
            state.open_passes = added(state.open_passes, board.LEADS_TO[place])
