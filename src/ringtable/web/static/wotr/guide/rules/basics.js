/** What to know before the first die: how to win, and what stands on the map. */
import { chapter, topic } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";

export default [
  chapter("start", t("In one minute"), [
    topic("winning", t("How to win"), [
      t("**The Free Peoples** win by carrying the Ring to the end of the Mordor Track, or by holding " +
        "conquests worth 4 victory points when a turn ends."),
      t("**The Shadow** wins when Corruption reaches 12, or by holding conquests worth 10 victory points " +
        "when a turn ends."),
      t("An enemy Stronghold is worth 2 points and an enemy City 1."),
      t("It is a race. The Shadow has more dice and never runs out of troops; the Free Peoples must hold on" +
        " until the Ring arrives."),
    ]),
    topic("a-turn", t("A turn"), [
      t("Draw two cards, roll your Action dice, and take turns spending one die at a time. Its face says " +
        "what it can do."),
      t("**Character** moves the Fellowship or your heroes. **Army** moves two Armies or attacks. " +
        "**Muster** pushes a nation toward war, or recruits once it is at war. **Event** plays or draws a " +
        "card."),
      t("**Each step of the Fellowship is hunted.** If the Shadow rolls a 6, a tile deals damage, which you" +
        " pay with Corruption or with a Companion’s life."),
      t("**In battle** each unit rolls a die, five at most, and hits on 5+. Leaders re-roll misses. Against" +
        " a besieged Stronghold only a 6 hits."),
    ]),
  ]),
  chapter("board", t("Map and figures"), [
    topic("nations", t("Sides and nations"), [
      t("The Free Peoples are the Dwarves, the Elves, Gondor, the North and Rohan. The Shadow is Isengard, " +
        "Sauron, and the Southrons & Easterlings."),
      t("A region belongs to one nation or to none. Nothing walks across mountain walls or open water, so " +
        "regions parted by them are not neighbours. Rivers hinder nobody."),
    ]),
    topic("settlements", t("Settlements and Fortifications"), [
      t("**Town:** a place to recruit, and no more."),
      t("**City:** recruits, shields its defenders for the first round of a battle, and gives its conqueror" +
        " 1 victory point."),
      t("**Stronghold:** recruits, can stand a siege, and gives its conqueror 2 victory points."),
      t("**Fortification** (Osgiliath, Fords of Isen): shields like a City, but is not a Settlement. " +
        "Osgiliath belongs to no nation."),
    ]),
    topic("free-region", t("“Free” and “unconquered”"), [
      t("A region is **free** for you when the enemy has neither an Army nor a Settlement in it. An enemy " +
        "Stronghold that you besiege counts as free too."),
      t("A Settlement is **unconquered** while its first owner holds it, even under siege or after winning " +
        "it back."),
    ]),
    topic("figures", t("Units, Leaders and characters"), [
      t("**Units** are Regulars and Elites. Both roll one die; a Regular falls to one hit, an Elite to two."),
      t("**Leaders** of the Free Peoples give 1 Leadership to an Army of any friendly nation. They are not " +
        "units and take no hits. One left without a unit is lost."),
      t("**Nazgûl** are the Shadow’s Leaders. They need no Army and can share a region with the enemy."),
      t("**Characters** are the Companions of the Free Peoples and the Minions of the Shadow. Each has a " +
        "Level (how far he moves), Leadership and abilities."),
    ]),
    topic("set-up", t("How the game starts"), [
      t("The Fellowship is hidden in Rivendell with seven Companions, guided by Gandalf the Grey. Progress " +
        "and Corruption are 0."),
      t("The Free Peoples have 4 Action dice and the 3 Elven Rings; the Shadow has 7 dice. No Minion is in " +
        "play, and the Hunt Pool holds the 16 standard tiles."),
      t("Steps from war: Sauron and Isengard 1; Gondor and the Southrons 2; all others 3. Of the Free " +
        "Peoples only the Elves are active."),
    ]),
  ]),
];
