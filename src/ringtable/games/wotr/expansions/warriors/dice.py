"""The faction dice, and bringing in a faction with a Muster result."""

from ringtable.core.decision import Flow, target
from ringtable.games.wotr.expansions.warriors import deck, events, recruiting, terms
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import FACTION_DECK, SIDE_OF_FACTION
from ringtable.games.wotr.rules import hand, points
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import EVENT, EYE, MUSTER, SERVES_AS
from ringtable.games.wotr.words import Words
from ringtable.kit.names import added


def roll(game: Game, side: str) -> None:
    state = game.state
    if side in of(state).dice:
        face = game.pick(f"{side}-faction-die", terms.FACES[side])
        game.emit(events.ROLL_FACTION, side, face)
        if face == EYE:
            state.hunt_box[side] += 1
        else:
            state.dice[side] = added(state.dice[side], face)


def playable(state: State, side: str) -> list[str]:
    cards = state.content.cards
    return [c for c in hand.playable(state, side, [EVENT]) if cards[c].deck == FACTION_DECK]


def _entries(state: State, side: str) -> list[str]:
    return [
        f"summon:{name}"
        for name, faction in of(state).factions.items()
        if faction.status == terms.WAITING
        and SIDE_OF_FACTION[name] == side
        and recruiting.may_enter(state, name)
    ]


class MusterSummons(points.ExtraAction):
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        return _entries(state, side) if MUSTER in SERVES_AS[face] else []

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        yield from recruiting.enter(game, target(key))

    def text(self, t: Words) -> str:
        return t("a Muster die brings in a faction whose condition is met")


class FactionDie(points.SpecialDieUse):
    """Its `card:` and `draw:` keys are carried out as any die's are."""

    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        allows, keys = terms.ALLOWS.get(face, ()), []
        if terms.RECRUIT in allows:
            keys += _entries(state, side)
            keys += [
                f"reinforce:{faction}"
                for faction, owner in SIDE_OF_FACTION.items()
                if owner == side and recruiting.ways(state, faction)
            ]
        if terms.DRAW in allows and (deck.size(state, side) or deck.discarded(state, side)):
            keys.append(f"draw:{FACTION_DECK}")
        if terms.PLAY in allows:
            keys += [f"card:{card}" for card in playable(state, side)]
        return keys

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        action = recruiting.enter if key.startswith("summon:") else recruiting.recruit
        yield from action(game, target(key))

    def text(self, t: Words) -> str:
        return t("the faction die recruits a faction, or plays or draws a faction card")
