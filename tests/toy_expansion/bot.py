from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from tests.toy_expansion.expansion import ASK_LANTERN

SCORERS[ASK_LANTERN] = lambda outlook, decision, key: float(key == "to:north-downs")


class LanternBot(BotPart):
    actions = ("light",)

    def action_value(self, outlook, key):
        return 99 if key == "light" else None
