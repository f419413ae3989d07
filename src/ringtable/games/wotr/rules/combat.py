"""One round of a battle (chapter VI)."""

from enum import IntEnum

from ringtable.core.decision import Flow, target
from ringtable.core.events import EventKind
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.rules import hand, losses, points, strength
from ringtable.games.wotr.rules.asking import FIGHTING
from ringtable.games.wotr.state import Battle, Game, State
from ringtable.games.wotr.terms import ENEMY, FOLLOWER, MOST_DICE
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

ASK_COMBAT_CARD = FIGHTING.question("combat-card", Nothing, N_("Play a Combat card, or none."))


class Timing(IntEnum):
    """When in a round a part of a Combat card acts. Within one, initiative gives the order."""

    BEFORE_ROLL = 0
    BEFORE_REROLL = 1
    BEFORE_LOSSES = 2
    AFTER_LOSSES = 3
    END_OF_ROUND = 4


def combat_round(game: Game, battle: Battle) -> Flow[None]:
    yield from choose_cards(game, battle)
    yield from resolve_cards(game, battle, Timing.BEFORE_ROLL)
    if not strength.decided(game.state, battle):
        combat_rolls(game, battle)
        yield from resolve_cards(game, battle, Timing.BEFORE_REROLL)
        leader_rerolls(game, battle)
        yield from resolve_cards(game, battle, Timing.BEFORE_LOSSES)
        yield from take_casualties(game, battle)
        yield from resolve_cards(game, battle, Timing.AFTER_LOSSES)
        yield from resolve_cards(game, battle, Timing.END_OF_ROUND)


def cards_banned(state: State, battle: Battle, side: str) -> bool:
    surprised = battle.terms.surprise and battle.round == 1 and side == battle.defender
    if surprised and not strength.fighting(state, battle, side).characters:
        return True
    return any(rule.bans(battle, side) for _, rule in points.lasting(state, points.BansCombatCards))


def fits(state: State, card: Card) -> bool:
    return bool(card.combat_id) and (card.combat.needs is None or card.combat.needs.holds(state))


def spare_cards(state: State, side: str) -> list[Card]:
    return [card for one in state.expansions.values() for card in one.spare_cards(state, side)]


def choose_cards(game: Game, battle: Battle) -> Flow[None]:
    state = game.state
    for side in (battle.attacker, battle.defender):
        if not cards_banned(state, battle, side):
            yield from _choose_card(game, battle, side)
    for side in (battle.attacker, battle.defender):
        fighter = battle.fighters[side]
        if fighter.card:
            fighter.card_shown = True
            game.secret_shown()
            game.emit(events.COMBAT_CARD, side, fighter.card)


def _choose_card(game: Game, battle: Battle, side: str) -> Flow[None]:
    state, fighter = game.state, battle.fighters[side]
    outside = [state.content.cards[c] for c, _ in points.lasting(state, points.FightsFromTable)]
    outside = [card for card in outside if card.side == side and fits(state, card)]
    outside += spare_cards(state, side)
    seat = state.seating.current(side)
    if not outside and not any(card.combat_id for card in hand.held(state, side)):
        return

    def keys() -> list[str]:
        cards = [card for card in hand.held(state, side) if fits(state, card)] + outside
        return [*(f"card:{card.id}" for card in cards), "none"]

    card = target((yield ASK_COMBAT_CARD.secretly(side, keys)))
    if not card:
        return
    fighter.card = card
    if card in state.table:
        state.table = removed(state.table, card)
        fighter.card_shown = True
        game.emit(events.LEAVE_TABLE, side, card)
    else:
        if state.content.cards[card].back is None:
            hand.remove(state, side, card)
        game.emit(events.COMMIT_CARD, seat, state.content.cards[card].shown_back, card)


def resolve_cards(game: Game, battle: Battle, timing: Timing) -> Flow[None]:
    """The lower initiative acts first, and on a tie the defender."""
    due = []
    for side in (battle.defender, battle.attacker):
        card_id = battle.fighters[side].card
        if card_id:
            card = game.state.content.cards[card_id]
            for index, tactic in enumerate(card.combat.does):
                if tactic.timing == timing:
                    due.append(
                        (card.initiative[min(index, len(card.initiative) - 1)], side, tactic)
                    )
    for _, side, tactic in sorted(due, key=lambda entry: entry[0]):
        may_act = tactic.after_defeat or not strength.decided(game.state, battle)
        if may_act and not battle.fighters[side].cancelled:
            yield from tactic.run(game, battle, side)


def combat_rolls(game: Game, battle: Battle) -> None:
    for side in (battle.attacker, battle.defender):
        fighter = battle.fighters[side]
        count = strength.combat_dice(game.state, battle, side)
        needs = strength.hit_number(battle, side, fighter.roll_bonus)
        fighter.roll, hits = roll(game, events.COMBAT_ROLL, side, count, needs)
        fighter.hits += hits
        fighter.misses = count - hits
        if fighter.ones_backfire and (ones := fighter.roll.count(1)):
            fighter.misses -= ones
            battle.fighters[ENEMY[side]].hits += ones
            game.emit(events.BACKFIRE, side, ones, battle.fighters[ENEMY[side]].card)


def leader_rerolls(game: Game, battle: Battle) -> None:
    for side in (battle.attacker, battle.defender):
        fighter = battle.fighters[side]
        count = min(fighter.misses, strength.leadership(game.state, battle, side))
        if count and not fighter.no_reroll:
            needs = strength.hit_number(battle, side, fighter.reroll_bonus)
            fighter.reroll, fighter.reroll_hits = roll(
                game, events.LEADER_REROLL, side, count, needs
            )
            fighter.hits += fighter.reroll_hits


def take_casualties(game: Game, battle: Battle) -> Flow[None]:
    for side in (battle.attacker, battle.defender):
        game.emit(events.HITS, side, battle.fighters[side].hits)
    for side in (battle.attacker, battle.defender):
        yield from suffer(game, battle, side, battle.fighters[ENEMY[side]].hits)


def suffer(game: Game, battle: Battle, side: str, hits: int) -> Flow[None]:
    slays, spared = not battle.fighters[side].rescue_due, battle.held_back(side)
    if not slays:
        army = strength.fighting(game.state, battle, side)
        spared += army.only(army.ranked(FOLLOWER))
    yield from losses.take_hits(game, side, battle.place(side), hits, slays=slays, spared=spared)


def extra_attack(game: Game, battle: Battle, side: str, count: int, needs: int) -> Flow[None]:
    """It has no re-roll and no modifier, and its losses come off at once."""
    if count:
        _, hits = roll(game, events.EXTRA_ATTACK, side, count, needs)
        battle.fighters[side].early_hits += hits
        yield from suffer(game, battle, ENEMY[side], hits)


def roll(
    game: Game, kind: EventKind, side: str, count: int, needs: int
) -> tuple[tuple[int, ...], int]:
    """Roll at most five Combat dice for a side. Return them and their hits."""
    dice = game.d6(f"{side}-roll", min(count, MOST_DICE))
    hits = losses.count_hits(dice, needs)
    game.emit(kind, side, dice, needs, hits)
    return dice, hits


def discard_cards(state: State, battle: Battle) -> None:
    for fighter in battle.fighters.values():
        if fighter.card and state.content.cards[fighter.card].back is None:
            state.played = added(state.played, fighter.card)
        fighter.card = None
