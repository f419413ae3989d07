"""Plans, made and followed as the server does."""

import json

from ringtable.core.plans.following import Autoplay
from ringtable.core.plans.rehearsal import Rehearsal

QUIET = {
    "dice": {
        "free": ["muster", "muster-army", "character", "character"],
        "shadow": ["army", "army", "event", "muster"],
    },
    "to_act": "shadow",
    "at_war": ["sauron", "isengard", "gondor"],
    "hands": {"free": ["athelas"], "shadow": ["worn-with-sorrow-and-toil"]},
}
"""War of the Ring, with the Shadow to act."""
MUSTER = ["die:muster", "muster:dol-amroth", "recruit:gondor-elite"]
MARCH = ["die:muster-army", "army:pelargir", "to:lamedon", "done"]
FAR_MOVE = ["die:army", "army:nurn", "to:gorgoroth", "done"]
CARD = ["die:event", "card:worn-with-sorrow-and-toil"]


class Away:
    """A seat that has left a plan."""

    def __init__(self, match, seat, keys, allows=(), orders=()):
        self.match, self.seat, self.orders = match, seat, {seat: orders}
        self.rehearsal = Rehearsal(match, seat, orders)
        for key in keys:
            self.rehearsal.choose(key)
        plan = self.rehearsal.plan([allows] * len(self.rehearsal.actions))
        self.plans = json.loads(json.dumps({seat: plan}))

    def meets(self, *keys):
        """The keys that were chosen for it after these of the others."""
        for key in keys:
            self.match.choose(key)
        autoplay = Autoplay(self.match, self.orders, self.plans, {})
        autoplay.play()
        self.match, self.plans = autoplay.match, autoplay.plans
        return [key for _, key in autoplay.chosen]

    @property
    def lapse(self):
        """Why, and the kind of the event."""
        why, n = self.plans[self.seat]["lapsed"].values()
        return why, n and self.match.events(self.seat)[n]["kind"]


def order_answers(match):
    """By standing order, the key that it chooses now."""
    game, state = match.game, match.known_state(match.decision.seat)
    keys = {one: game.follow_order(one, state, match.decision) for one in game.standing_orders}
    return {order: key for order, key in keys.items() if key}
