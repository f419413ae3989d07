"""Answering by standing orders and plans, for as long as they have an answer."""

from collections.abc import Mapping, Sequence

from ringtable.core.match import Match
from ringtable.core.plans.plan import ASKED, TURN, Action, Plan, lapsed, learnt_since, question_of


def ordered_key(match: Match, orders: Sequence[str]) -> str | None:
    """What the first of the asked seat's orders that has a say chooses."""
    game, decision = match.game, match.decision
    if decision is None or not orders:
        return None
    state = match.known_state(decision.seat)
    known = (order for order in orders if order in game.standing_orders)
    return next(filter(None, (game.follow_order(one, state, decision) for one in known)), None)


def battle_of(match: Match) -> int | None:
    """The number of the event that began the running step's last battle."""
    planning, events = match.game.planning, match.now.play.events
    begun = [n for n, event in enumerate(events) if planning and event[0].name == planning.battle]
    return match.event_count - len(events) + begun[-1] if begun and not match.over else None


class Autoplay:
    """It changes the match that it is given, and may go on with a clone of it.

    Orders come before plans. `battle_orders` are by seat and `battle_of`, and come first of all.
    """

    def __init__(
        self,
        match: Match,
        orders: Mapping[str, Sequence[str]],
        plans: Mapping[str, Plan],
        battle_orders: Mapping[tuple[str, int | None], Sequence[str]],
    ) -> None:
        self.match, self.plans = match, dict(plans)
        self._orders, self._battle_orders = orders, battle_orders
        self.chosen: list[tuple[str, str]] = []
        """Each key, after its seat."""

    def orders(self, seat: str) -> list[str]:
        for_battle = self._battle_orders and self._battle_orders.get((seat, battle_of(self.match)))
        return [*(for_battle or ()), *self._orders.get(seat, ())]

    def play(self) -> None:
        while decision := self.match.decision:
            if key := ordered_key(self.match, self.orders(decision.seat)):
                self.match.choose(key)
                self.chosen.append((decision.seat, key))
            elif not self._follow_plan(decision.seat):
                return

    def _follow_plan(self, seat: str) -> bool:
        plan, before = self.plans.get(seat), self.match
        if plan is None or plan["lapsed"]:
            return False
        action, *rest = plan["actions"]
        ended = _objection(before, seat, plan)
        if ended or not (after := _carried_out(before, action)):
            self.plans[seat] = ended or lapsed(plan, ASKED)
            return False
        self.match = after
        self.chosen += [(seat, choice["key"]) for choice in action["choices"]]
        if rest:
            since = before.event_count
            self.plans[seat] = {"actions": rest, "step": after.step, "since": since, "lapsed": None}
        else:
            del self.plans[seat]
        return True


def _objection(match: Match, seat: str, plan: Plan) -> Plan | None:
    """The plan as lapsed, if something has happened that its next action does not allow."""
    planning, action = match.game.planning, plan["actions"][0]
    assert planning is not None
    state, expected = match.known_state(seat), list(action["expects"])
    places = {place for one in plan["actions"] for place in one["places"]}
    for n, event in enumerate(match.events(seat, plan["since"]), plan["since"]):
        if event in expected:
            expected.remove(event)
            continue
        for needed in planning.needs(state, seat, event, places):
            if needed not in action["allows"]:
                return lapsed(plan, needed, n)
    return lapsed(plan, TURN) if match.turn != action["turn"] else None


def _carried_out(match: Match, action: Action) -> Match | None:
    """All its choices or none. A roll on the way stops it whatever comes, and so tells nothing."""
    twin, mark = match.clone(), match.mark
    for choice in action["choices"]:
        decision = twin.decision
        if decision is None or learnt_since(twin, mark):
            return None
        if question_of(decision) != choice["question"] or choice["key"] not in decision.keys:
            return None
        twin.choose(choice["key"])
    return twin
