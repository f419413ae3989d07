/** The rules, in our own words. */
import { chapter, topic } from "../../shell/guide/index.js";
import { t } from "../../shell/index.js";
import { FACES } from "../table/faces.js";

export const CHAPTERS = [
  chapter("start", t("In one minute"), [
    topic("winning", t("How to win"), [
      t("The **Shadow** scores 2 **victory points** for each Settlement that it controls, and 4 for each Fortification. It wins with 10 at the end of a round, or at once if they include the Front Gate."),
      t("The **Free Peoples** win at once if Fate reaches 15, if Bolg falls, or if Beorn enters while the Shadow has fewer than 6 points."),
    ]),
    topic("round", t("A round"), [
      t("**Cards.** Each side draws an Event card and a Story card, and discards down to six."),
      t("**Generals.** The Free Peoples activate up to three, and give as many Armies a Leadership token."),
      t("**Fate.** The Shadow draws a tile, and the marker advances."),
      t("**The Shadow’s leaders.** For each of its Action dice, it gives an Army a Leadership token or a territory a Great Bat."),
      t("**Actions.** Both sides roll their dice and spend them in turn, the Free Peoples first. Then Leadership tokens, activation tokens and Bats are cleared away, and the Eagles fly home."),
    ]),
    topic("fate", t("The Fate Track"), [
      t("The Shadow may draw as many **Fate tiles** as there are activated Generals, and always draws one. It draws them one by one, and the last one counts. A special tile must be kept."),
      t("The tile’s number moves the marker, and an hourglass on it gives the Free Peoples a **Fate card**. That tile is then gone; the others go back."),
      t("A character is **ready** once the marker has reached his space. It still takes a die to bring him in."),
    ]),
  ]),
  chapter("actions", t("Actions"), [
    topic("dice", t("Action dice"), [
      t("The Free Peoples roll five dice, and six with Thorin or Beorn in play. The Shadow rolls six, and seven while it holds two Settlements or Fortifications in one territory."),
      t("A side with fewer dice left than the enemy may **pass**. Before a die, the Free Peoples may use the ability of one activated **General**, which spends his token."),
    ]),
    topic("faces", t("What each face does"), Object.values(FACES)),
    topic("moving", t("Moving Armies"), [
      t("An Army moves to a neighbouring region with no enemy Army. The **river** can be crossed only at a **ford**. A move of two regions ends early if it comes next to the enemy."),
      t("Part of an Army may stay behind, but neither part may have more damage than units. The **stacking limit** is five units in a region; any more are lost."),
      t("The Shadow takes **control** of a Settlement or Fortification by entering it, and keeps it until the Free Peoples come back."),
    ]),
    topic("recruiting", t("Recruiting and rallying"), [
      t("A **recruitment token** lies face down, unknown to both players, until it is flipped and replaced by the units on it. It cannot move or fight."),
      t("To **rally**, roll a die for each unit, with re-rolls for Leadership. Each 5 or 6 removes 1 damage."),
      t("**Goblins** gather at the two Mustering Points and move on to the **mountain passes**. A pass opens once five units have gathered in it."),
    ]),
  ]),
  chapter("combat", t("Combat"), [
    topic("fighting", t("A round of combat"), [
      t("Before the first round, the side with more units that favour the defender’s terrain has **Terrain Superiority**, and draws an Event card."),
      t("Each side picks a card in secret, then rolls dice equal to its **strength**, five at most. A 5 or 6 hits and deals 1 damage. Each point of **Leadership** rolls one miss again."),
      t("The attacker then calls the attack off or presses on. If it presses on, the defender may retreat."),
    ]),
    topic("maneuvers", t("Cards in combat"), [
      t("A unit’s **maneuver** makes one die **black** for each unit of that kind. It takes effect if a black die hits, and is then used up, hit or not."),
      t("**Regroup** brings back the used maneuvers. An Event card can be played for its combat effect instead, and is discarded."),
    ]),
    topic("obstacles", t("Fords, slopes and walls"), [
      t("An Army that attacks across a **ford** or up a **slope** hits only on a 6 in its first round."),
      t("While a **Fortification** stands, the attacker hits only on a 6, and the walls take the damage in the defender’s place. The Front Gate can take 6; Ravenhill and the Eastern Spur, 3 each."),
    ]),
    topic("losses", t("Damage and losses"), [
      t("**Damage** stays with an Army. While it has more damage than units, it must take **losses**: each unit removed sheds 2 damage. It may also take losses that it need not."),
      t("Characters fall with the last unit of their Army."),
    ]),
    topic("retreat", t("Retreat, rout and advance"), [
      t("A defender that played Regroup **retreats** in good order. Any other is **routed**, and first takes losses until at most 1 damage is left."),
      t("It goes to friends, to a place that its side controls, or to a region away from the enemy and not across a ford. With no such way, the attacker picks the region, and it suffers 1 damage."),
      t("Once the region is clear, all or part of the attacking Army may **advance** into it."),
    ]),
    topic("combined", t("Combined Attacks and shooting"), [
      t("If an Army die attacks without a move, all your Armies next to the target make a **Combined Attack**: you pick which one fights each round."),
      t("**Archery** and **Magic Blast** strike an Army in **range**, which cannot strike back. The map shows the range while you aim."),
    ]),
  ]),
];
