"""What is printed on the expansion's cards besides their text, copied apart from its own data."""

EVENTS = {
    "the-western-way": ("free", "character", "character", True, "daring-defiance"),
    "swift-boats": ("free", "character", "character", False, "orderly-withdrawal"),
    "premonition-of-danger": ("free", "character", "character", False, "heroic-death"),
    "majesty-and-glory": ("free", "character", "character", True, "huorn-dark"),
    "long-battle": ("free", "character", "character", False, "sudden-strike"),
    "take-someone-you-can-trust": ("free", "character", "character", True, "mighty-attack"),
    "not-on-anybodys-side": ("shadow", "character", "character", True, "devilry-of-orthanc"),
    "strongly-guarded": ("shadow", "strategy", "army", True, "deadly-strife"),
    "great-winged-creatures": ("shadow", "strategy", "muster", False, "relentless-assault"),
}
"""Side, deck, icon, whether it stays on the table, Combat effect."""

FACTION_EVENTS = {
    "saruman-is-a-neighbour": ("free", "ents", "muster", True, 1),
    "the-ents-awaken": ("free", "ents", "muster", False, 1),
    "fathers-of-trees": ("free", "ents", "army", False, 1),
    "march-of-the-ents": ("free", "ents", "character", False, 2),
    "in-long-swift-lines": ("free", "eagles", "army", True, 1),
    "speed-greater-than-any-wind": ("free", "eagles", "muster", False, 1),
    "upon-the-nazgul-they-bore": ("free", "eagles", "character", False, 1),
    "we-only-need-wings": ("free", "eagles", "character", False, 1),
    "lifted-up-and-borne-far-away": ("free", "eagles", "character", False, 1),
    "the-stone-of-erech": ("free", "dead-men", "muster", True, 1),
    "paths-of-the-dead": ("free", "dead-men", "muster", False, 1),
    "the-dark-door": ("free", "dead-men", "army", True, 1),
    "wraiths-of-fear": ("free", "dead-men", "character", False, 2),
    "the-union-of-all-our-strength": ("free", None, "muster", False, 2),
    "by-chance-or-by-foresight": ("free", None, "character", False, 3),
    "a-great-fleet": ("shadow", "corsairs", "muster", False, 2),
    "black-sails": ("shadow", "corsairs", "character", True, 1),
    "ships-of-great-draught": ("shadow", "corsairs", "army", False, 2),
    "wild-hillmen": ("shadow", "dunlendings", "muster", False, 2),
    "death-to-the-forgoil": ("shadow", "dunlendings", "army", False, 2),
    "armed-by-saruman": ("shadow", "dunlendings", "character", True, 1),
    "the-craft-of-shelob": ("shadow", "spiders", "character", False, 1),
    "evil-things": ("shadow", "spiders", "character", False, 1),
    "children-of-ungoliant": ("shadow", "spiders", "character", False, 1),
    "huge-and-horrible": ("shadow", "spiders", "army", True, 1),
    "her-own-offspring": ("shadow", "spiders", "muster", False, 1),
    "his-will-and-his-malice": ("shadow", None, "muster", False, 2),
    "servants-of-sauron": ("shadow", None, "character", False, 3),
}
"""Side, faction, icon, whether it stays on the table, copies."""

CALLS = {
    "with-doom-we-come": ("free", "ents", "strategy", 2),
    "the-forest-is-rising": ("free", "ents", "character", 8),
    "speeding-on-a-gathering-wind": ("free", "eagles", "strategy", 7),
    "out-of-the-high-airs": ("free", "eagles", "character", 1),
    "the-king-of-the-dead": ("free", "dead-men", "strategy", 2),
    "the-terror-of-the-dead": ("free", "dead-men", "character", 8),
    "borne-up-on-the-wind": ("shadow", "corsairs", "strategy", 7),
    "the-last-stroke-of-doom": ("shadow", "corsairs", "character", 8),
    "fierce-folk": ("shadow", "dunlendings", "strategy", 6),
    "old-hatred": ("shadow", "dunlendings", "character", 2),
    "webs-of-shadow": ("shadow", "spiders", "strategy", 7),
    "hideous-speed": ("shadow", "spiders", "character", 2),
}
"""Side, faction, back, initiative."""

REPLACED = [
    "gwaihir-the-windlord",
    "the-eagles-are-coming",
    "the-ents-awake-treebeard",
    "the-ents-awake-huorns",
    "the-ents-awake-entmoot",
    "dead-men-of-dunharrow",
    "corsairs-of-umbar",
    "rage-of-the-dunlendings",
    "shelobs-lair",
]
