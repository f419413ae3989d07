/** The Fellowship, the Hunt, Mordor and the end of the game (chapters VIII to X). */
import { chapter, topic } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";

export default [
  chapter("fellowship", t("The Fellowship"), [
    topic("progress", t("Moving in secret"), [
      t("The figure on the map is only where the Fellowship was last seen. **Progress** counts the regions " +
        "that it has gone since; you choose the direction later."),
      t("A Character die adds 1 progress to a hidden Fellowship, up to 12. The Shadow hunts, and then the " +
        "die goes into the Hunt Box. A die that moves it by playing a card does not."),
      t("For every rule and card, the Fellowship is where its figure stands. Armies and sieges do not block" +
        " it; mountain walls do."),
    ]),
    topic("declaring", t("Declaring and healing"), [
      t("Once in the Fellowship phase, a hidden Fellowship may **declare**: move the figure as far as its " +
        "progress or less, and reset progress to 0. It stays hidden and draws no tile, even in a Shadow " +
        "Stronghold."),
      t("Declaring in an unconquered Free Peoples City or Stronghold **heals 1 Corruption** and activates " +
        "that nation. You can do it every turn without moving."),
      t("If a card draws a tile as you declare in such a place, that tile cannot reveal you."),
    ]),
    topic("revealed", t("Being revealed, and hiding"), [
      t("When a tile or card **reveals** the Fellowship, the Free Peoples move the figure as when " +
        "declaring, but it may not stop in one of their unconquered Cities or Strongholds."),
      t("Each unconquered Shadow Stronghold on the route, its first and last region included, costs **one " +
        "more tile**. An Eye on it deals 0. These come after the revealing tile and any tile from a card."),
      t("A revealed Fellowship cannot move, and some Shadow cards hurt only then. **Hiding** takes a " +
        "Character die of its own, which does not go into the Hunt Box."),
    ]),
    topic("guide", t("The Guide"), [
      t("The Guide is a Companion of the highest Level in the Fellowship. Among equals you choose: in the " +
        "Fellowship phase, and whenever someone leaves or falls."),
      t("Inside the Fellowship only the Guide’s ability works, and a new Guide’s works at once. When no " +
        "Companion is left, Gollum guides."),
    ]),
    topic("separating", t("Separating Companions"), [
      t("A Character die sends one Companion or one group off to a single region, as far from the figure as" +
        " **progress + the group’s highest Level**. They move like any Companions, so inside a besieged " +
        "Stronghold they stay put."),
      t("On the map they lead Armies and activate nations. They never rejoin, and no longer shield the " +
        "Ring-bearers."),
    ]),
  ]),
  chapter("hunt", t("The Hunt"), [
    topic("hunt-roll", t("The Hunt roll"), [
      t("At each move of the Fellowship the Shadow rolls a die for each of its dice in the Hunt Box, five " +
        "at most. A **6** is a success."),
      t("Each Free Peoples die already in the box adds 1: the second move of a turn is found on 5+, the " +
        "third on 4+. A natural 1 always fails."),
      t("The Shadow **re-rolls** one failure for each of these in the figure’s region: a Stronghold that it" +
        " holds, any of its units, any Nazgûl. That is three at most, with the same bonus."),
      t("One success or several, **one tile** is drawn."),
    ]),
    topic("hunt-tiles", t("Reading a tile"), [
      t("A **number** is the damage, and a negative one heals. An **Eye** deals as much as the roll had " +
        "successes. A **die** deals what the Shadow then rolls."),
      t("**Reveal** reveals the Fellowship after the damage. **Stop** matters only in Mordor."),
      t("Drawn tiles stay out until the pool is empty; then the standard ones return. Special tiles are " +
        "brought in by cards and join the pool only in Mordor."),
    ]),
    topic("damage", t("Paying for the damage"), [
      t("**1.** You may use one table card that lessens it."),
      t("**2.** You may use the Guide’s ability."),
      t("**3.** You may lose **one** Companion: the Guide, or one drawn by lot. He absorbs damage up to his" +
        " Level, and dies even if there was less."),
      t("**4.** The rest becomes **Corruption**. At 12 the Shadow wins on the spot."),
    ]),
  ]),
  chapter("mordor", t("Mordor and victory"), [
    topic("entering-mordor", t("Entering Mordor"), [
      t("In the Fellowship phase, with the figure in Minas Morgul or Morannon, you may enter. You can " +
        "declare there first, and you can enter while revealed."),
      t("The Fellowship leaves the map for step 0 of the Mordor Track, which is in no region. The Eyes " +
        "drawn so far return to the Hunt Pool, and the special tiles in play join it."),
    ]),
    topic("mordor-track", t("The Mordor Track"), [
      t("There is no Hunt roll: **every move draws a tile**. An Eye deals 1 for each die in the Hunt Box, " +
        "both sides’ counted."),
      t("After the tile the Fellowship takes a step, unless the tile says stop. If revealed, it must hide " +
        "before it moves again."),
      t("A turn in which it neither tries to move nor hides costs 1 Corruption."),
      t("Companions cannot separate here. One who is made to leave is lost."),
    ]),
    topic("victories", t("The four victories, in order of precedence"), [
      t("**1. Corruption reaches 12:** the Shadow wins at once, even on the tile of the very last step."),
      t("**2. The Fellowship reaches step 5,** the Crack of Doom: the Free Peoples win at once."),
      t("**3. The Shadow has 10 victory points** at the end of a turn, and wins."),
      t("**4. The Free Peoples have 4 victory points** at the end of a turn, and win."),
    ]),
  ]),
];
