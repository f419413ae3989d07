"""The named points at which cards change the rules. Each is a number; a flag holds above 0.

Every keyword is one too.
"""

from typing import Final

STRENGTH: Final = "strength"
VITALITY: Final = "vitality"
RESISTANCE: Final = "resistance"
COST: Final = "cost"
SITE_NUMBER: Final = "site-number"
ROAMING_PENALTY: Final = "roaming-penalty"
SHADOW_NUMBER: Final = "shadow-number"
DAMAGE: Final = "damage"
DEFENDER: Final = "defender"
AMBUSH: Final = "ambush"
ARCHER: Final = "archer"
FIERCE: Final = "fierce"
UNHASTY: Final = "unhasty"
SANCTUARY: Final = "sanctuary"

# Flags of a card.
TRIPLE: Final = "overwhelmed-at-triple"
ONE_WOUND: Final = "one-wound"
NO_WOUNDS: Final = "no-wounds"
NO_HEALING: Final = "no-healing"
NO_DAMAGE: Final = "no-damage"
NO_WEAPON_DAMAGE: Final = "no-weapon-damage"
NO_WEAPON_STRENGTH: Final = "no-weapon-strength"
NO_POSSESSION_STRENGTH: Final = "no-possession-strength"
NOT_FIERCE: Final = "not-fierce"
NOT_ROAMING: Final = "not-roaming"
HOLDS_FIRE: Final = "holds-fire"
PARTICIPATES: Final = "participates"
SKIRMISHES: Final = "skirmishes"
ABSTAINS: Final = "abstains"
UNASSIGNABLE: Final = "unassignable"
UNPLAYABLE: Final = "unplayable"
NO_PHASE_ABILITIES: Final = "no-phase-abilities"
NO_ABILITIES: Final = "no-abilities"
NO_TEXT: Final = "no-text"
ENTERS_EXHAUSTED: Final = "enters-exhausted"
SECOND_WEAPON: Final = "second-weapon"

# Of the whole table.
FELLOWSHIP_ARCHERY: Final = "fellowship-archery"
MINION_ARCHERY: Final = "minion-archery"
MOVE_LIMIT: Final = "move-limit"
NO_MOVE: Final = "no-move"
MUST_MOVE: Final = "must-move"
SKIP_ARCHERY: Final = "skip-archery"
SKIP_SKIRMISHES: Final = "skip-skirmishes"
LATE_VICTORY: Final = "late-victory"
