"""What the expansion's effects are worth, and the choices among its cards."""

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.bot import card_values, quest
from ringtable.games.wotr.bot.battles import battle_of, hits_gained, our_chance
from ringtable.games.wotr.bot.card_values import effect_value
from ringtable.games.wotr.bot.choices import deck_value, discard_value, play_value
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.teams.bot import give_value
from ringtable.games.wotr.expansions.warriors import (
    attacks,
    deck,
    expansion,
    figures,
    recruiting,
    voyages,
)
from ringtable.games.wotr.expansions.warriors.bot import factions
from ringtable.games.wotr.expansions.warriors.bot.factions import FIGURE
from ringtable.games.wotr.expansions.warriors.cards import (
    calls,
    card_effects,
    faction_effects,
    lasting,
    ring_effects,
)
from ringtable.games.wotr.expansions.warriors.terms import DEAD_MEN, EAGLES, ENTS
from ringtable.games.wotr.rules import hand


@effect_value.register
def _(effect: faction_effects.Reinforce, outlook: Outlook) -> float:
    share = 1 if figures.in_play(outlook.state, effect.faction) else 0.5
    return share * FIGURE * len(effect.regions(outlook.state, outlook.side))


@effect_value.register
def _(effect: faction_effects.MoveAll, outlook: Outlook) -> float:
    origins = figures.positions(outlook.state, effect.faction)
    return min(sum([max(factions.best_move(outlook, effect.faction, r), 0) for r in origins]), 2)


@effect_value.register
def _(effect: faction_effects.Spend, outlook: Outlook) -> float:
    last = figures.total(outlook.state, effect.faction) == 1
    gain = card_values.value(outlook, effect.effect) - FIGURE * (3 if last else 1)
    return max(gain, 0) if effect.optional else gain


@effect_value.register
def _(effect: faction_effects.MarchEnts, outlook: Outlook) -> float:
    state = outlook.state
    return 2 * max(
        factions.best_order(outlook, ENTS, wood, attacks.ent_orders(state, wood))
        for wood in recruiting.entwoods(state)
    )


@effect_value.register
def _(effect: faction_effects.MarchDead, outlook: Outlook) -> float:
    [region] = figures.positions(outlook.state, DEAD_MEN)
    return 2 * factions.best_order(outlook, DEAD_MEN, region, attacks.dead_orders(outlook.state))


@effect_value.register
def _(effect: faction_effects.Transport, outlook: Outlook) -> float:
    origins = voyages.fleets(outlook.state, effect.voyage, {})
    return max([factions.sailing(outlook, effect.voyage, origin) for origin in origins])


@effect_value.register
def _(effect: faction_effects.Dive, outlook: Outlook) -> float:
    return 0.7 * figures.total(outlook.state, EAGLES)


@effect_value.register
def _(
    effect: faction_effects.PutOnCard
    | faction_effects.GatherTheEnts
    | card_effects.Foresee
    | card_effects.Sift
    | card_effects.Reclaim
    | card_effects.PlayFactionCard,
    outlook: Outlook,
) -> float:
    return 1.3


@effect_value.register
def _(
    effect: card_effects.Recycle | card_effects.Trade | card_effects.DrawAny, outlook: Outlook
) -> float:
    return 0.6


@effect_value.register
def _(effect: ring_effects.MoveFellowship, outlook: Outlook) -> float:
    return quest.move(outlook.state) if effect.hunted else 11


@effect_value.register
def _(effect: ring_effects.Wound | ring_effects.DrawTile, outlook: Outlook) -> float:
    return 1.3 * quest.corruption_worth(outlook.state)


@hits_gained.register
def _(
    tactic: calls.Onset | calls.TakeTheBlows | calls.Ferry | calls.OneMoreRound, outlook: Outlook
) -> float:
    return 1.3


@hits_gained.register
def _(tactic: calls.PartTheArmies, outlook: Outlook) -> float:
    return 1.5 if battle_of(outlook).defender == outlook.side and our_chance(outlook) < 0.4 else 0


@hits_gained.register
def _(tactic: calls.FlyIn | calls.JoinIfArmed | calls.AwaitShips, outlook: Outlook) -> float:
    return 0


@SCORERS.of(expansion.ASK_PASS_CARD)
def _pass_card(outlook: Outlook, decision: Decision, key: str) -> float:
    if key != "decline":
        return give_value(outlook, decision, key)
    full = hand.over_limit(outlook.state, outlook.side, decision.seat)
    return -99 if full else 99


@SCORERS.of(deck.ASK_KEEP, card_effects.ASK_RECLAIM)
def _best_card(outlook: Outlook, decision: Decision, key: str) -> float:
    card = outlook.state.content.cards.get(target(key))
    return card_values.keeping_value(outlook, card) if card else 1.5


@SCORERS.of(deck.ASK_PUT_BACK)
def _put_back(outlook: Outlook, decision: Decision, key: str) -> float:
    return _best_card(outlook, decision, key) if key.startswith("top:") else 2


@SCORERS.of(ring_effects.ASK_BANISH_TILE)
def _worst_tile(outlook: Outlook, decision: Decision, key: str) -> float:
    tile = outlook.state.content.tiles[target(key)]
    return quest.damage(tile, eye=3.2) + tile.stop + 0.5 * tile.reveal


SCORERS[lasting.ASK_PAY_CARD] = discard_value
SCORERS[card_effects.ASK_TRADE] = discard_value
SCORERS[card_effects.ASK_FREE_FACTION_CARD] = play_value
SCORERS[card_effects.ASK_WHICH_DECK] = deck_value
SCORERS[lasting.ASK_OVERAWE] = lambda outlook, decision, key: (
    1.5 if key == "decline" else REGIONS[battle_of(outlook).region].points
)
SCORERS[ring_effects.ASK_DODGE] = lambda outlook, decision, key: float(
    (key == "reveal") == (quest.endurance(outlook.state) < 3)
)
