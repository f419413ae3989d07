"""Wording costs, effects and conditions together."""

from collections.abc import Sequence

from ringtable.games.tcg.cards import players
from ringtable.games.tcg.cards.conditions import At, Both, During, No, Spot
from ringtable.games.tcg.cards.selectors import YOURS, Filter, StackedOn
from ringtable.games.tcg.content import Condition, Effect, within
from ringtable.games.tcg.grammar import Form
from ringtable.games.tcg.words import Words


def price(t: Words, cost: Sequence[Effect]) -> str:
    return t.all_of([text for _, text in t.each_text(cost)])


def bargain(t: Words, cost: Sequence[Effect], does: Sequence[Effect]) -> str:
    """As it follows "may"."""
    paid, steps = price(t, cost), t.after(cost).steps(does) if does else ""
    return (
        t("{cost} in order to {does}", cost=paid, does=steps) if paid and steps else paid or steps
    )


def _goes_without_saying(need: Condition, does: Sequence[Effect]) -> bool:
    """It only asks that there be a card to act on."""
    if not isinstance(need, Spot) or need.count != 1 or not does:
        return False
    parts = [part for part in need.cards.parts if part != ~YOURS]
    first = does[0]
    if hasattr(first, "cost") and hasattr(first, "who"):  # It is done unless someone pays.
        first = getattr(first, "does", does)[0]
    targets = [getattr(first, name, None) for name in ("who", "onto")]
    return any(isinstance(one, Filter) and [*one.parts] == parts for one in targets)


def exchange(
    t: Words,
    cost: Sequence[Effect],
    does: Sequence[Effect],
    may: bool = False,
    player: players.Who | None = None,
) -> str:
    """With a `player`, he must do it, or `may`."""
    needs = [one for one in cost if isinstance(one, Condition)]
    needs = [one for one in needs if not _goes_without_saying(one, does)]
    paid = [one for one in cost if not isinstance(one, Condition)]
    if player:
        parts = {"player": players.name(t, player), "does": bargain(t.to_other(), paid, does)}
        text = t("{player} may {does}" if may else "{player} must {does}", **parts)
    else:
        place = "after-clause" if needs and not paid else "first"
        steps = t.after(paid).but(given=needs, place=place).steps(does) if does else ""
        text = " → ".join(filter(None, [price(t, paid), steps]))
    return t("if {condition}, {then}", condition=Both(needs).text(t), then=text) if needs else text


def each_of(needs: Condition | None) -> list[Condition]:
    if isinstance(needs, Both):
        return [one for need in needs.conditions for one in each_of(need)]
    return [needs] if needs else []


def so_long_as(t: Words, needs: Sequence[Condition], rule: str, *claims: str) -> str:
    rest = []
    for need in needs:
        match need:
            case During(phase):
                rule = t("in the {phase}, {rule}", phase=t.phase(phase), rule=rule)
            case No(During(phase)):
                rule = t("outside the {phase}, {rule}", phase=t.phase(phase), rule=rule)
            case _:
                rest.append(need)
    said = [*claims, *([Both(rest).text(t)] if rest else [])]
    return (
        t("so long as {condition}, {rule}", condition=t.all_of(said), rule=rule) if said else rule
    )


def says_stacked(needs: object) -> bool:
    return any(isinstance(word, StackedOn) for word in within(needs))


def first_played(t: Words, who: Filter, span: str, needs: Sequence[Condition]) -> str:
    played = t.adjective("word:played", Form(gender=who.gender(t)))
    first = f"{who.text(t, 'word:first')} {played}"
    if span == "phase":
        return who.text(t, "word:first")
    if span == "turn":
        return t("{first} in a turn", first=first)
    there = any(isinstance(one, At) for one in needs)
    return t("{first} there in a turn" if there else "{first} at this site in a turn", first=first)
