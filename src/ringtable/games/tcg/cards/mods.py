"""Changes to a card or to the table. Declarations import this as `be`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from ringtable.core.language import N_
from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.amounts import Or
from ringtable.games.tcg.cards.selectors.base import Filter
from ringtable.games.tcg.cards.selectors.qualities import Keyword
from ringtable.games.tcg.content import Amount, Condition, falls
from ringtable.games.tcg.grammar import Phrase
from ringtable.games.tcg.words import Words
from ringtable.kit.effects import Word

NUMBERS: Final = frozenset(
    [
        *(stat.STRENGTH, stat.VITALITY, stat.RESISTANCE, stat.COST, stat.SITE_NUMBER),
        *(stat.ROAMING_PENALTY, stat.SHADOW_NUMBER, stat.DAMAGE, stat.DEFENDER, stat.AMBUSH),
        *(stat.FELLOWSHIP_ARCHERY, stat.MINION_ARCHERY, stat.MOVE_LIMIT, stat.PIPES),
    ]
)
FLAGS: Final = {
    stat.TRIPLE: N_("is overwhelmed only by triple its strength"),
    stat.ONE_WOUND: N_("takes at most one wound in a skirmish"),
    stat.NO_WOUNDS: N_("takes no wounds"),
    stat.WOUNDS_PREVENTED: N_("is protected from all wounds"),
    stat.NO_HEALING: N_("cannot be healed"),
    stat.NO_DAMAGE: N_("loses all its damage bonuses"),
    stat.NO_WEAPON_DAMAGE: N_("loses any damage bonus from weapons"),
    stat.NO_WEAPON_STRENGTH: N_("loses any strength bonus from weapons"),
    stat.NO_POSSESSION_STRENGTH: N_("loses any strength bonus from possessions"),
    stat.NOT_FIERCE: N_("cannot be fierce"),
    stat.NOT_ROAMING: N_("does not count as roaming"),
    stat.HOLDS_FIRE: N_("adds nothing to its side's archery"),
    stat.PARTICIPATES: N_("takes part in archery and skirmishes"),
    stat.SKIRMISHES: N_("takes part in skirmishes"),
    stat.ABSTAINS: N_("takes no part in archery or skirmishes"),
    stat.UNASSIGNABLE: N_("cannot be assigned to a skirmish"),
    stat.UNPLAYABLE: N_("cannot be played"),
    stat.NO_PHASE_ABILITIES: N_("loses its special abilities of that phase"),
    stat.NO_ABILITIES: N_("loses its special abilities"),
    stat.NO_TEXT: N_("loses its text"),
    stat.ENTERS_EXHAUSTED: N_("enters play exhausted"),
    stat.SECOND_WEAPON: N_("may be borne beside one other hand weapon"),
    stat.NO_BONUS: N_("gives its bearer no strength"),
    stat.EXPOSED: N_("can be wounded and assigned despite its own text"),
    stat.ARROWS_AT_ALLIES: N_("the minions' arrows hit allies (at any site) instead of companions"),
    stat.NO_MOVE: N_("the fellowship cannot move again"),
    stat.MUST_MOVE: N_("the fellowship must move again if its limit allows"),
    stat.SKIP_ARCHERY: N_("there is no archery phase"),
    stat.SKIP_SKIRMISHES: N_("the assignment and skirmish phases are skipped"),
    stat.LATE_VICTORY: N_("the game is won only once the Shadow players have reconciled"),
}
_DENIALS: Final = {
    stat.NO_WOUNDS: N_("{cards} takes wounds"),
    stat.NO_HEALING: N_("{cards} can be healed"),
    stat.NOT_FIERCE: N_("{cards} can be fierce"),
    stat.NOT_ROAMING: N_("{cards} counts as roaming"),
    stat.ABSTAINS: N_("{cards} takes part in archery or skirmishes"),
    stat.UNASSIGNABLE: N_("{cards} can be assigned to a skirmish"),
    stat.UNPLAYABLE: N_("{cards} can be played"),
}
"""What a flag says of a whole kind, after "no"."""
_NO_BONUSES: Final = (stat.COST, stat.SITE_NUMBER, stat.SHADOW_NUMBER, stat.ROAMING_PENALTY)
"""Numbers that are said to be higher or lower."""


@dataclass(frozen=True)
class Mod(Word):
    """`stat` is one of `stat`, or a keyword."""

    stat: str
    amount: Amount = 1

    def text(self, t: Words) -> str:
        if self.stat in NUMBERS:
            name, change = t.declinable(f"stat:{self.stat}"), t.signed(self.amount)
            return Phrase(lambda case: f"{name:{case}} {change}")
        return t(FLAGS[self.stat]) if self.stat in FLAGS else t.tag(f"keyword:{self.stat}")


def _shifted(t: Words, mod: Mod) -> str:
    down = falls(mod.amount)
    if mod.stat == stat.COST:
        size = t.amount(mod.amount)
        return t("costs {size} less to play" if down else "costs {size} more to play", size=size)
    parts = {"stat": t.declinable(f"stat:{mod.stat}"), "size": t.amount(mod.amount)}
    return t(
        "has its {stat} lowered by {size}" if down else "has its {stat} raised by {size}", **parts
    )


def _gets(t: Words, mods: Sequence[Mod]) -> str:
    figures = [t.figure(mod.amount) for mod in mods]
    if len(mods) != 2 or not figures[0].unit or figures[0].note != figures[1].note:
        return t("gets {changes}", changes=t.listed([mod.text(t) for mod in mods]))
    each = [
        Mod(mod.stat, int(figure.number) * (-1 if falls(mod.amount) else 1)).text(t)
        for mod, figure in zip(mods, figures, strict=True)
    ]
    return t("gets, {unit}, {changes}", changes=t.listed(each), unit=figures[0].note)


def denial(t: Words, mods: Sequence[Mod], who: Filter) -> str:
    """That no such card does something, if that is all that they say."""
    sole = len(mods) == 1 and mods[0].stat in _DENIALS and not who.definite
    return t(_DENIALS[mods[0].stat], cards=who.none(t)) if sole else ""


def _both_better(
    t: Words, mods: Sequence[Mod], extras: Sequence[tuple[Mod, Condition]], gender: str
) -> str:
    """Where the condition of an extra bonus also raises the first."""
    match mods, extras:
        case [Mod(name, Or(usual, other, when)), _], [(extra, same)] if usual and when == same:
            does = predicate(t, [Mod(name, usual)], gender)
            better = t.listed([Mod(name, other).text(t), extra.text(t)])
            parts = {"does": does, "condition": when.text(t), "changes": better}
            return t("{does}; if {condition}, it gets {changes} instead", **parts)
    return ""


def predicate(t: Words, mods: Sequence[Mod], gender: str) -> str:
    """What is said of a card that has them."""
    bonuses = [mod for mod in mods if mod.stat in NUMBERS and mod.stat not in _NO_BONUSES]
    extras = [
        (Mod(mod.stat, mod.amount.other), mod.amount.when)
        for mod in bonuses[1:]
        if isinstance(mod.amount, Or) and not mod.amount.usual
    ]
    if text := _both_better(t, mods, extras, gender):
        return text
    apart = [mod.stat for mod, _ in extras]
    plain = [mod for mod in bonuses if mod.stat not in apart]
    said = [_gets(t, plain)] if plain else []
    for mod in mods:
        if mod.stat in _NO_BONUSES:
            said.append(_shifted(t, mod))
        elif mod.stat not in NUMBERS:
            keyword = Keyword(mod.stat)
            said.append(mod.text(t) if mod.stat in FLAGS else keyword.predicate(t, gender))
    text = t.both(said)
    for mod, when in extras:
        parts = {"does": text, "changes": mod.text(t), "condition": when.text(t)}
        text = t("{does}; if {condition}, it also gets {changes}", **parts)
    return text


def of_table(t: Words, mods: Sequence[Mod]) -> str:
    def clause(mod: Mod) -> str:
        if mod.stat not in NUMBERS:
            return mod.text(t)
        parts = {"stat": t.declinable(f"stat:{mod.stat}"), "size": t.amount(mod.amount)}
        if not falls(mod.amount):
            return t("{stat} rises by {size}", **parts)
        text = t("{stat} drops by {size}", **parts)
        return t("{rule} (but not below 1)", rule=text) if mod.stat == stat.MOVE_LIMIT else text

    return t.all_of([clause(mod) for mod in mods])


strength, vitality = partial(Mod, stat.STRENGTH), partial(Mod, stat.VITALITY)
cost, roaming_penalty = partial(Mod, stat.COST), partial(Mod, stat.ROAMING_PENALTY)
site_number, shadow_number = partial(Mod, stat.SITE_NUMBER), partial(Mod, stat.SHADOW_NUMBER)
damage, defender = partial(Mod, stat.DAMAGE), partial(Mod, stat.DEFENDER)
ambush = partial(Mod, stat.AMBUSH)
fellowship_archery = partial(Mod, stat.FELLOWSHIP_ARCHERY)
minion_archery = partial(Mod, stat.MINION_ARCHERY)
move_limit, resistance = partial(Mod, stat.MOVE_LIMIT), partial(Mod, stat.RESISTANCE)

FIERCE, ARCHER = Mod(stat.FIERCE), Mod(stat.ARCHER)
TRIPLE, ONE_WOUND, NO_WOUNDS = Mod(stat.TRIPLE), Mod(stat.ONE_WOUND), Mod(stat.NO_WOUNDS)
NO_DAMAGE, PARTICIPATES = Mod(stat.NO_DAMAGE), Mod(stat.PARTICIPATES)
HOLDS_FIRE = Mod(stat.HOLDS_FIRE)
UNPLAYABLE, NO_PHASE_ABILITIES = Mod(stat.UNPLAYABLE), Mod(stat.NO_PHASE_ABILITIES)
SECOND_WEAPON, SKIP_ARCHERY = Mod(stat.SECOND_WEAPON), Mod(stat.SKIP_ARCHERY)
NO_MOVE, MUST_MOVE, LATE_VICTORY = Mod(stat.NO_MOVE), Mod(stat.MUST_MOVE), Mod(stat.LATE_VICTORY)
NO_BONUS, EXPOSED = Mod(stat.NO_BONUS), Mod(stat.EXPOSED)
ARROWS_AT_ALLIES = Mod(stat.ARROWS_AT_ALLIES)
WOUNDS_PREVENTED = Mod(stat.WOUNDS_PREVENTED)
pipes = partial(Mod, stat.PIPES)
