/** The guided game, step by step. What the coach says of the dice must agree with position.js. */
import { t } from "../../../shell/index.js";

const LOSE_ONE = "lose:isengard-regular";

/** @type {import("../../../shell/guide/types.js").Step[]} */
export const STEPS = [
  {
    id: "welcome",
    title: t("Welcome to Middle-earth"),
    says: [
      t("You lead the **Free Peoples**. You win if the Fellowship carries the Ring from Rivendell to Mount " +
        "Doom. The **Shadow** wins if it corrupts the Ring-bearers or conquers your Strongholds first."),
      t("We will play two turns, in about ten minutes. The dice and the Shadow follow a script, and a pink " +
        "ring shows you where to look or click."),
    ],
    look: "fellowship",
  },
  {
    id: "turn",
    title: t("A turn begins"),
    says: [
      t("Each turn you draw two cards. Then comes the Fellowship phase, for showing where the Fellowship " +
        "has got to. It has not set out yet."),
    ],
    task: t("Go on to the dice."),
    keys: ["done"],
    reply: ["hunt:1"],
  },
  {
    id: "dice",
    title: t("Action dice"),
    says: [
      t("Both sides have rolled. **One die is one action**, and its face says which kind. You and the " +
        "Shadow take turns spending them."),
      t("You have two Character dice, an Event die, and a Will of the West, which can be anything."),
    ],
    look: "dice",
  },
  {
    id: "hunt-box",
    title: t("The Hunt Box"),
    says: [
      t("The Shadow set one die aside to hunt you, and the two Eyes that it rolled joined it. These three " +
        "give no actions: they are rolled each time the Fellowship moves."),
    ],
    look: "hunt-box",
  },
  {
    id: "first-step",
    title: t("The Ring goes south"),
    says: [
      t("A **Character** die moves the Fellowship. It travels in secret: its figure stays put and only its " +
        "**progress** grows."),
    ],
    task: t("Pick a Character die and move the Fellowship."),
    keys: ["die:character", "fellowship:move"],
    reply: ["die:muster", "advance:isengard"],
  },
  {
    id: "second-step",
    title: t("Unseen, so far"),
    says: [
      t("The Hunt needed a 6 and rolled 2, 5, 1. But your die now lies in the Hunt Box too, so a second " +
        "move this turn is found on **5 or 6**. Haste is a gamble."),
    ],
    task: t("Take the risk: move the Fellowship again."),
    keys: ["die:character", "fellowship:move"],
  },
  {
    id: "damage",
    title: t("Found!"),
    says: [
      t("A 5 was enough, so the Shadow drew a **Hunt tile**: 2 damage, and it reveals you."),
      t("A Companion could die to absorb it. Otherwise it becomes **Corruption**, and at 12 you lose. This " +
        "early, there is room to spare."),
    ],
    task: t("Take the 2 Corruption."),
    keys: ["ring"],
  },
  {
    id: "revealed",
    title: t("In plain sight"),
    says: [
      t("Now you must show where you are. With progress 2, the figure goes up to two regions from " +
        "Rivendell."),
    ],
    task: t("Put the Fellowship in Hollin, on the way south."),
    keys: ["to:hollin"],
    reply: ["die:muster", "muster:orthanc", "recruit:isengard-elite"],
  },
  {
    id: "hide",
    title: t("Out of sight again"),
    says: [
      t("A revealed Fellowship cannot move until it hides. That takes a Character die; yours are spent, but" +
        " the **Will of the West** stands in for any face."),
    ],
    task: t("Pick the Will of the West and hide the Fellowship."),
    keys: ["die:will-of-the-west", "fellowship:hide"],
    reply: ["die:muster", "advance:sauron"],
  },
  {
    id: "card",
    title: t("Play a card"),
    says: [
      t("Meanwhile the Shadow has brought Isengard and Sauron to war, and is massing troops in Orthanc. " +
        "Rohan needs help."),
      t("An **Event** die plays any card. Other dice play only the cards that bear their icon."),
    ],
    task: t("Pick the Event die and play Riders of Théoden."),
    keys: ["die:event", "card:riders-of-theoden"],
  },
  {
    id: "elite",
    title: t("Regular or Elite?"),
    says: [
      t("The card brings a Leader and a unit to Edoras. Every unit rolls one die in battle, but an " +
        "**Elite** takes two hits to kill."),
    ],
    task: t("Recruit the Elite."),
    keys: ["recruit:rohan-elite"],
  },
  {
    id: "guide",
    title: t("Gandalf’s counsel"),
    says: [
      t("The Fellowship’s **Guide** lends you his ability. Gandalf replaces a card that you play with an " +
        "Event die."),
    ],
    task: t("Draw the card."),
    keys: ["draw:strategy"],
    reply: ["die:army", "army:orthanc", "attack:fords-of-isen", "none"],
  },
  {
    id: "combat-card",
    title: t("Battle at the Fords"),
    says: [
      t("Isengard attacks! Each side rolls a die for each unit, five at most. First, each may play a card " +
        "for its lower half, the **Combat** effect."),
    ],
    task: t("Play Daylight (Celeborn’s Galadhrim) to cut the enemy to three dice."),
    keys: ["card:celeborns-galadhrim"],
    reply: [LOSE_ONE, LOSE_ONE, "continue"],
  },
  {
    id: "retreat",
    title: t("Hits and losses"),
    says: [
      t("A **5 or 6 hits**, but against a Fortification the attacker needs a 6 in the first round: you lost" +
        " one unit. You rolled one hit, and your **Leader** re-rolled the miss into another."),
    ],
    task: t("One unit cannot hold against six. Retreat to Helm’s Deep."),
    keys: ["retreat:helms-deep"],
    reply: ["to:fords-of-isen"],
  },
  {
    id: "turn-two",
    title: t("The second turn"),
    says: [
      t("All dice are spent, so a new turn begins with two more cards."),
      t("In this phase you may **declare** the Fellowship: turn its progress into a move on the map, " +
        "unharmed. In one of your Cities or Strongholds that also heals 1 Corruption."),
    ],
    task: t("There is no progress to declare. Go on."),
    keys: ["done"],
    reply: ["hunt:2"],
  },
  {
    id: "politics",
    title: t("Politics"),
    says: [
      t("Only a nation **at war** can attack, or recruit with dice. Most of yours start passive, and cannot" +
        " take the last step until something wakes them. The attack has woken Rohan, one step from war."),
    ],
    task: t("Pick a Muster die, then Rohan’s emblem under Politics."),
    keys: ["die:muster", "advance:rohan"],
    reply: ["die:muster", "advance:southrons"],
  },
  {
    id: "muster",
    title: t("Man the walls"),
    says: [
      t("Now a **Muster** die recruits for Rohan: one Elite, or two Regulars or Leaders in different " +
        "Settlements. Your fallen never return, so spend them well."),
    ],
    task: t("Pick the Muster die, then Helm’s Deep, and recruit an Elite."),
    keys: ["die:muster", "muster:helms-deep", "recruit:rohan-elite"],
    reply: ["die:army", "army:fords-of-isen", "attack:helms-deep"],
  },
  {
    id: "withdraw",
    title: t("The Stronghold"),
    says: [
      t("Isengard marches on Helm’s Deep. A Stronghold is worth **2 victory points**, and 10 win the Shadow" +
        " the game. Behind the walls you are besieged, but only a 6 hits you."),
    ],
    task: t("Withdraw into the Stronghold."),
    keys: ["withdraw"],
    reply: ["to:helms-deep"],
  },
  {
    id: "march",
    title: t("The Riders set out"),
    says: [
      t("An **Army** die moves up to two Armies one region each, or attacks with one. Yours shows Muster " +
        "and Army, so it serves as either."),
    ],
    task: t("Pick the Muster/Army die, then the Army in Edoras, then Westemnet."),
    keys: ["die:muster-army", "army:edoras", "to:westemnet"],
  },
  {
    id: "enough",
    title: t("A second Army?"),
    says: [
      t("The same die could still move a different Army. None needs to go anywhere today."),
    ],
    task: t("Finish the action."),
    keys: ["done"],
    reply: ["die:army", "army:helms-deep", "attack:helms-deep", "none"],
  },
  {
    id: "assault",
    title: t("The assault"),
    says: [
      t("The besiegers storm the walls. An assault lasts **one round**, unless the attacker weakens an " +
        "Elite to go on."),
    ],
    task: t("Trust the walls and save your cards: play none."),
    keys: ["none"],
    reply: [LOSE_ONE, LOSE_ONE],
  },
  {
    id: "losses",
    title: t("Choose your losses"),
    says: [
      t("Their two 5s broke on the walls; only the 6 hit. **You choose** who takes it. Reducing the Elite " +
        "to a Regular leaves you three units, and so three dice."),
    ],
    task: t("Reduce the Elite."),
    keys: ["reduce:rohan-elite"],
    reply: ["cease"],
  },
  {
    id: "relief",
    title: t("Ride to the rescue"),
    says: [
      t("The walls held. Now strike the besiegers from outside. A Character die can command an Army too, if" +
        " a **Leader** goes with it."),
    ],
    task: t("Pick the Character die, then the Army in Westemnet, and attack Helm’s Deep."),
    keys: ["die:character", "army:westemnet", "attack:helms-deep"],
  },
  {
    id: "valour",
    title: t("Forth Eorlingas!"),
    says: [
      t("A card gives you its event or its Combat effect, never both. Éomer could recruit later, but the " +
        "battle is now."),
    ],
    task: t("Play Valour (Éomer) to hit on 4 or more."),
    keys: ["card:eomer-son-of-eomund"],
    reply: ["none", LOSE_ONE, LOSE_ONE],
  },
  {
    id: "press-on",
    title: t("Three hits to none"),
    says: [
      t("After each round the attacker may stop. If the attack goes on, the defender must stand or retreat."),
    ],
    task: t("Fight on."),
    keys: ["continue"],
    reply: ["retreat:fords-of-isen"],
  },
  {
    id: "advance",
    title: t("They flee!"),
    says: [
      t("The siege is broken. The winner may advance with all of the Army, a part of it, or not at all."),
    ],
    task: t("Advance into Helm’s Deep."),
    keys: ["to:helms-deep"],
  },
  {
    id: "end",
    title: t("Helm’s Deep stands"),
    says: [
      t("That is the game: every die goes either to the Ring or to the war, and there are never enough for " +
        "both."),
      t("Move the Fellowship once or twice a turn, toward Minas Morgul or Morannon. From there, five steps " +
        "through Mordor end the war. Mordor, the Elven Rings and the Companions are in the rules, always in" +
        " the menu."),
    ],
  },
];
