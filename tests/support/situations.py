"""For each question that a game declares, a match that is waiting on it, found by seeded play.

`python -m tests.support.situations` prints the seeds that meet the rare ones. When a rule changes
what a seed meets, the search only takes longer.
"""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import ringtable
from benchmarks import tcg_decks
from ringtable.core.match import Match
from ringtable.games.five_armies.cards.catalogue import printed_content
from tests.support.cardgame_page import CROWDED
from tests.support.five_armies_page import LAST_ROUNDS
from tests.support.wotr_page import BASE_KINDS, BIDDING_KINDS, LORDS_KINDS, WARRIORS_KINDS, kinds_in
from tests.support.wotr_positions import base_match, expanded_match, lords_match

MOST_GAMES = 20_000


@dataclass(frozen=True)
class Setting:
    deal: Callable[[int, random.Random], Match]
    kinds: Collection[str]
    eager: tuple[str, ...]
    """How the keys begin that make things happen."""
    most_choices: int
    seeds: Sequence[int] = ()

    def play(self, seed: int) -> Iterator[Match]:
        chance = random.Random(seed)
        match = self.deal(seed, chance)
        for _ in range(self.most_choices):
            if not match.decision:
                return
            yield match
            keys = match.decision.keys
            eager = [key for key in keys if key.startswith(self.eager)]
            match.choose(chance.choice(eager if eager and chance.random() < 0.7 else keys))

    def examples(self) -> dict[str, Match]:
        """By kind. Of those met, each is the one with the most options."""
        found: dict[str, Match] = {}
        sizes = dict.fromkeys(self.kinds, 0)
        for seed in chain(self.seeds, range(MOST_GAMES)):
            for match in self.play(seed):
                assert match.decision
                kind, size = match.decision.kind, len(match.decision.keys)
                if size > sizes.get(kind, size):
                    found[kind], sizes[kind] = match.clone(), size
            if len(found) == len(sizes):
                return found
        raise AssertionError(f"never asked: {sorted(sizes.keys() - found.keys())}")


def _auction(seed: int, chance: random.Random) -> Match:
    return ringtable.new_match("wotr", seed, bidding=("tokens", "dwarven-rings")[seed % 2])


def _card_game(seed: int, chance: random.Random) -> Match:
    if seed % 10 == 0:
        return ringtable.new_match("cardgame", seed, players=4, position=CROWDED)
    if seed % 10 == 1:
        return ringtable.new_match("cardgame", seed, scenario="duel")
    return ringtable.new_match("cardgame", seed, players=chance.choice((2, 4)))


def _five_armies(seed: int, chance: random.Random) -> Match:
    if seed % 2:
        return ringtable.new_match("five-armies", seed)
    cards = printed_content().cards.values()
    hands = {
        side: chance.sample([card.id for card in cards if card.deck == f"{side}-story"], 5)
        for side in ("free", "shadow")
    }
    characters = LAST_ROUNDS["characters"] | {"bard": "eliminated", "dain": "eliminated"}
    eagles = {"eyrie": 1, "valley": 1, "eastern-bank": 1}
    position = LAST_ROUNDS | {"hands": hands, "characters": characters, "eagles": eagles}
    return ringtable.new_match("five-armies", seed, position=position)


def _trading_cards(players: int) -> Callable[[int, random.Random], Match]:
    def deal(seed: int, chance: random.Random) -> Match:
        card = chance.choice(list(tcg_decks.CARDS.values()))
        format, block = tcg_decks.format_for(card, chance)
        decks = [tcg_decks.build([card], format, block, chance).to_json() for _ in range(players)]
        return ringtable.new_match("tcg", seed, players=players, format=format.id, decks=decks)

    return deal


_TCG_KINDS = kinds_in("ringtable.games.tcg")
_TCG_EAGER = ("play:", "use:", "deck:", "bid:0", "bid:1", "assign:")
SETTINGS = {
    "wotr": Setting(
        base_match, BASE_KINDS, ("card:", "attack:"), 70, (2409, 1343, 688, 158, 144, 105, 96)
    ),
    "wotr-expanded": Setting(
        expanded_match,
        WARRIORS_KINDS,
        ("card:", "attack:", "summon:", "dispel:", "army:orthanc", "army:west-harondor"),
        45,
        (1440, 499, 772, 250, 307, 826, 2182),
    ),
    "wotr-lords": Setting(
        lords_match,
        LORDS_KINDS,
        ("card:", "attack:", "enter:", "token:", "declare:", "fellowship:move", "begin:", "lose:"),
        45,
        (15, 2, 8, 11, 30, 42),
    ),
    "wotr-bidding": Setting(_auction, BIDDING_KINDS, ("die:",), 30),
    "cardgame": Setting(
        _card_game,
        kinds_in("ringtable.games.cardgame"),
        ("play", "move", "use", "pass"),
        400,
        (68, 80, 1061),
    ),
    "five-armies": Setting(
        _five_armies,
        kinds_in("ringtable.games.five_armies"),
        ("card:", "attack:"),
        400,
        (300, 77, 6, 317, 346, 751),
    ),
    "tcg-2": Setting(
        _trading_cards(2),
        _TCG_KINDS - {"volley", "player"},
        _TCG_EAGER,
        500,
        (6, 81, 83, 7, 10, 121),
    ),
    "tcg-3": Setting(_trading_cards(3), _TCG_KINDS, _TCG_EAGER, 500, (24, 18, 30, 43, 54)),
}


def fruitful_seeds(setting: Setting) -> list[int]:
    """A few that meet every kind between them."""
    met: dict[int, set[str]] = {}
    missing = set(setting.kinds)
    for seed in range(MOST_GAMES):
        met[seed] = {match.decision.kind for match in setting.play(seed) if match.decision}
        missing -= met[seed]
        if not missing:
            break
    assert not missing, missing
    missing, seeds = set(setting.kinds), []
    while missing:
        seeds.append(max(met, key=lambda seed: len(met[seed] & missing)))
        missing -= met[seeds[-1]]
    return seeds


if __name__ == "__main__":
    for name, setting in SETTINGS.items():
        print(name, fruitful_seeds(setting), flush=True)
