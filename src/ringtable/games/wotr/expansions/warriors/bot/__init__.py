"""What the bots know of the expansion."""

from typing import Final

from ringtable.core.data import Features
from ringtable.core.features import keys_of
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.content import TILES, Card
from ringtable.games.wotr.expansions.warriors import figures, terms
from ringtable.games.wotr.expansions.warriors.bot import card_values, factions  # noqa: F401
from ringtable.games.wotr.expansions.warriors.card import faction_of
from ringtable.games.wotr.expansions.warriors.cards import calls
from ringtable.games.wotr.expansions.warriors.state import of
from ringtable.games.wotr.expansions.warriors.terms import SIDE_OF_FACTION
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State

_BARE: Final = "all at-home fewer give-ground leave-the-dead reveal roll suffer draw:faction"
_USES: Final = {"reinforce": 2.2, "release": 2.3, "patrol-recruit": 2.1, "patrol-move": 1}


class WarriorsBot(BotPart):
    actions = (
        *_BARE.split(),
        *keys_of("reinforce summon", SIDE_OF_FACTION),
        *keys_of("from spend", REGIONS),
        *keys_of("tile", TILES),
    )
    card_verbs = "bottom keep release take top"
    set_ups = ({"warriors": True}, {"players": 4, "warriors": True})

    def action_value(self, outlook: Outlook, key: str) -> float | None:
        """The first faction brings a die with it."""
        if key.startswith("summon:"):
            return 4.5 if figures.any_in_play(outlook.state, outlook.side) else 8.5
        if key == "leave-the-dead":
            return factions.leaving_the_dead(outlook)
        return _USES.get(key.partition(":")[0])

    def placement_value(self, outlook: Outlook, region: str, others: Force) -> float:
        """The Ents need company."""
        if region != terms.FANGORN or others.characters:
            return 0
        status = of(outlook.state).factions[terms.ENTS].status
        due = status == terms.WAITING and control.on_map(outlook.state, "saruman")
        return 4 * (due or status == terms.IN_PLAY)

    def spare_card_cost(self, outlook: Outlook, card: Card) -> float:
        """Many calls cost a figure, and the last of a faction is dear."""
        paid = any(isinstance(tactic, calls.Paid) for tactic in card.combat.does)
        last = figures.total(outlook.state, faction_of(card) or "") == 1
        return factions.FIGURE * (4 if last else 1 if paid else 0.3)

    def features(self, state: State) -> Features:
        return {"warriors": 1} | {f"{n}-{one.status}": 1 for n, one in of(state).factions.items()}

    def inputs(self, state: State) -> Features:
        found: Features = {}
        for name, faction in of(state).factions.items():
            found[f"{name} {faction.status}"], found[name + " figures"] = 1, len(faction.regions)
        return found
