"""Combat on a path or a battleground."""

from typing import Final, TypedDict

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.cardgame import events, terms
from ringtable.games.cardgame.rules import scoring, table
from ringtable.games.cardgame.rules.asking import FIGHTING
from ringtable.games.cardgame.rules.strength import Combat, Force
from ringtable.games.cardgame.state import Game
from ringtable.games.cardgame.terms import CYCLE, PATH, SHADOW
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Left


class Losses(Left):
    location: str


class Proposal(TypedDict):
    location: str
    cards: tuple[str, ...]


ASK_LOSSES: Final = FIGHTING.question(
    "losses", Losses, N_("{location}: choose a defender to lose. Attack still to cancel: {left}.")
)
ASK_CONSENT: Final = FIGHTING.question(
    "consent", Proposal, N_("{location}: your partner would lose {cards}. Do you agree?")
)


def fight(game: Game, place: str) -> Flow[None]:
    state, combat = game.state, Combat(game.state, place)
    location, cause = combat.location, terms.PATH_COMBAT if place == PATH else terms.BATTLE
    game.emit(events.COMBAT, location.id, combat.attack, combat.defense)
    state.fought = place
    if combat.attack > combat.defense:
        state.losses = tuple(combat.defenders.icons)
    elif combat.attack > combat.walls:
        yield from _agree_on_losses(game, combat)
    for card in combat.defenders.icons:
        if card in state.losses:
            table.eliminate(game, card, cause)
        else:
            table.leave(game, card, CYCLE)
    for card in combat.attackers.icons:
        table.eliminate(game, card, cause)
    state.fought, state.losses = None, ()
    table.clear_tokens(state, place)
    if place == PATH:
        state.path = None
    else:
        state.battlegrounds = removed(state.battlegrounds, place)
        state.razed = tuple([name for name in state.razed if name != place])
    if winner := combat.winner:
        state.scored[winner] = added(state.scored[winner], location.id)
    game.emit(events.SCORE, winner, location.id, combat.points)
    if place == PATH and winner == SHADOW:
        scoring.corrupt(game, combat.points)


def _agree_on_losses(game: Game, combat: Combat) -> Flow[None]:
    """The first defender proposes. If a second refuses, the attackers choose."""
    state, setting = game.state, game.state.setting
    present = {setting.owner[card] for card in combat.defenders.icons}
    first, *others = [player for player in state.in_turn_order() if player in present]
    had_a_choice = yield from _choose_losses(game, first, combat)
    for other in others if had_a_choice else ():
        if setting.seat[other] != setting.seat[first]:
            about = Proposal(location=combat.location.id, cards=state.losses)
            if (yield from ASK_CONSENT.ask(other, ["agree", "refuse"], **about)) == "refuse":
                game.emit(events.REFUSE, other)
                enemy = next(p for p in state.in_turn_order() if p in setting.enemies[first])
                yield from _choose_losses(game, enemy, combat)


def _choose_losses(game: Game, player: str, combat: Combat) -> Flow[bool]:
    state, force, due = game.state, combat.defenders, combat.attack - combat.walls
    state.losses, asked = (), False
    while (left := due - force.worth(state.losses)) > 0:
        useful = _useful(force, state.losses)
        chosen = (*state.losses, *useful)
        if all(force.worth(removed(chosen, card)) < due for card in useful):
            card = useful[0]
        else:
            location = combat.location.id
            card = yield from ASK_LOSSES.choose(
                player, "lose", useful, location=location, left=left
            )
            asked = True
        state.losses += (card,)
    return asked


def _useful(force: Force, losses: tuple[str, ...]) -> list[str]:
    """A card falls only for an icon that it cancels."""
    rest, so_far = [card for card in force.icons if card not in losses], force.worth(losses)
    return [card for card in rest if force.worth((*losses, card)) > so_far] or rest
