"""The Hunt for the Ring: the roll, the damage and Corruption (chapter IX)."""

from functools import partial
from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.events import EventKind
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.rules import company, control, hand, losses, points, victory
from ringtable.games.wotr.rules.asking import HUNTING, HuntDamage, OfSource, OfTile
from ringtable.games.wotr.state import Game, Hunt, State
from ringtable.games.wotr.terms import FATAL_CORRUPTION, FREE, MOST_DICE, SHADOW

# What the Free Peoples may do against a tile's damage.
AS_USUAL: Final = "as-usual"
NOTHING: Final = "nothing"
RANDOM_CASUALTY: Final = "random-casualty"
ASK_HUNT_DAMAGE = HUNTING.question(
    "hunt-damage", HuntDamage, N_("Hunt damage: {damage}. How do you bear it?")
)
ASK_AID_HUNT = HUNTING.question(
    "aid-hunt", OfSource, N_("Discard {source} for +1 on this Hunt roll?")
)
ASK_SPARE_REVEAL = HUNTING.question(
    "spare-reveal", OfTile, N_("The tile shows: {tile}. Discard {source} to stay hidden?")
)


def corrupt(game: Game, change: int) -> None:
    """The one way in which Corruption changes. A negative change heals."""
    fellowship = game.state.fellowship
    corruption = min(max(fellowship.corruption + change, 0), FATAL_CORRUPTION)
    if corruption != fellowship.corruption:
        game.emit(events.CORRUPTION, corruption - fellowship.corruption, corruption)
        fellowship.corruption = corruption
    if corruption == FATAL_CORRUPTION:
        victory.win(game, SHADOW, victory.CORRUPTED)


def hunt_dice(state: State) -> int:
    return min(state.hunt_box[SHADOW], MOST_DICE)


def hunt_number(state: State, bonus: int = 0) -> int:
    return max(6 - state.hunt_box[FREE] - bonus, 2)


def rerolls(state: State) -> int:
    region = state.fellowship.place
    if region is None:
        return 0
    force = state.at(SHADOW, region)
    hunters = points.lasting(state, points.AddsHunters)
    units = force.units > 0 or any(rule.count_as_units(force) for _, rule in hunters)
    return control.holds_stronghold(state, SHADOW, region) + units + (force.wraiths > 0)


def hunt_roll(game: Game) -> Flow[int]:
    state = game.state
    count, bonus = hunt_dice(state), 0
    if not count:
        return 0
    for source, _ in points.lasting(state, points.AidsHuntRoll):
        bonus += yield from hand.offer_table_card(game, source, ASK_AID_HUNT)
    needs = hunt_number(state, bonus)
    successes = _roll(game, events.HUNT_ROLL, count, needs)
    if again := min(rerolls(state), count - successes):
        successes += _roll(game, events.HUNT_REROLL, again, needs)
    return successes


def _roll(game: Game, kind: EventKind, count: int, needs: int) -> int:
    dice = game.d6("hunt", count)
    successes = losses.count_hits(dice, needs)
    game.emit(kind, dice, needs, successes)
    return successes


def tile_number(game: Game, tile: Tile, eye: int) -> int:
    if tile.die:
        value = game.d6("hunt", 1)[0]
        game.emit(events.ROLL_NUMBER, SHADOW, value)
        return value
    return eye if tile.value is None else tile.value


def will_reveal(state: State, hunt: Hunt) -> bool:
    if hunt.tile is None:
        return hunt.betrayed
    tile = state.content.tiles[hunt.tile]
    ignored = any(rule.ignores(tile) for _, rule in points.lasting(state, points.IgnoresReveal))
    return hunt.betrayed or (tile.reveal and hunt.may_reveal and not ignored)


def bear_tile(game: Game, tile: Tile, eye: int, defence: str, may_reveal: bool) -> Flow[bool]:
    """Return whether the Fellowship is to be revealed, as `bear_damage` does."""
    state = game.state
    number = tile_number(game, tile, eye)
    hunt = state.hunt = Hunt(tile.id, max(number, 0), may_reveal)
    game.emit(events.HUNT_DAMAGE, hunt.damage)
    if number < 0:
        corrupt(game, number)
    for card, _ in points.lasting(state, points.SparesReveal):
        if state.fellowship.hidden and will_reveal(state, hunt):
            spared = yield from hand.offer_table_card(game, card, ASK_SPARE_REVEAL, tile=tile.id)
            hunt.may_reveal = not spared
    return (yield from _bear(game, hunt, defence))


def bear_damage(game: Game, damage: int) -> Flow[bool]:
    """Hunt damage with no tile."""
    hunt = game.state.hunt = Hunt(None, damage)
    game.emit(events.HUNT_DAMAGE, damage)
    return (yield from _bear(game, hunt, AS_USUAL))


def _bear(game: Game, hunt: Hunt, defence: str) -> Flow[bool]:
    state = game.state
    if defence != NOTHING:
        yield from _defend(game, hunt, defence == RANDOM_CASUALTY)
    corrupt(game, hunt.damage)
    state.hunt = None
    return will_reveal(state, hunt)


def _defend(game: Game, hunt: Hunt, random_casualty: bool) -> Flow[None]:
    """One table card, the Guide's ability, one casualty. A new Guide's ability works at once."""
    state = game.state
    may_use_card = may_fall = True
    passed_over = ""
    while True:
        guides = dict(points.lasting(state, points.GuideProtects))
        guides.pop(passed_over, None)
        keys = partial(_defences, state, hunt, guides, may_use_card, may_fall, random_casualty)
        if any(rule.is_secret(state) for rule in guides.values()):
            key = yield ASK_HUNT_DAMAGE.secretly(FREE, keys, tile=hunt.tile, damage=hunt.damage)
        else:
            key = yield from ASK_HUNT_DAMAGE.ask(FREE, keys(), tile=hunt.tile, damage=hunt.damage)
        if key == "ring":
            return
        may_use_card = False
        if key.startswith("card:"):
            hand.use_table_card(game, target(key))
            hunt.damage -= 1
        elif key.startswith("ability:"):
            game.emit(events.ABILITY, FREE, target(key))
            yield from guides[target(key)].protect(game, target(key), hunt)
        else:
            may_fall, passed_over = False, state.fellowship.guide
            yield from _take_casualty(game, hunt, key == "casualty:random")


def _defences(
    state: State,
    hunt: Hunt,
    guides: dict[str, points.GuideProtects],
    may_use_card: bool,
    may_fall: bool,
    random_casualty: bool,
) -> list[str]:
    casualty = may_fall and hunt.damage > 0 and bool(state.fellowship.companions)
    keys = [] if casualty and random_casualty else ["ring"]
    if may_use_card and hunt.damage > 0:
        keys += [f"card:{card}" for card, _ in points.lasting(state, points.AbsorbsDamage)]
    keys += [f"ability:{guide}" for guide, rule in guides.items() if rule.usable(state, hunt)]
    if casualty and not random_casualty:
        keys.append("casualty:guide")
    if casualty and (random_casualty or len(state.fellowship.companions) > 1):
        keys.append("casualty:random")
    return keys


def _take_casualty(game: Game, hunt: Hunt, at_random: bool) -> Flow[None]:
    companion = company.random_companion(game) if at_random else game.state.fellowship.guide
    company.expose(game, companion)
    hunt.damage = max(hunt.damage - game.state.character(companion).level, 0)
    yield from company.eliminate(game, companion)
    for source, rule in points.lasting(game.state, points.AfterCasualty):
        yield from rule.follow(game, source)
