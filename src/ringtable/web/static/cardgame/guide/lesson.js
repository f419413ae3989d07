/** The guided game: two rounds of the Fellowship scenario. What the coach says must agree with the draws. */
import { t } from "../../shell/index.js";

/** Each deck in the order drawn: the first hand, the first round, the second. */
const CHANCE = {
  path: ["path-bucklebury-ferry", "path-the-inn-of-the-prancing-pony", "path-imladris"],
  gandalf: [
    ["frodo-baggins", "sam-gamgee", "high-elves", "elrond", "mithril-coat", "lembas", "mirror-of-galadriel"],
    ["dwarven-axe"],
    ["strider", "merry-brandybuck", "blade-of-westernesse", "fatty-bolger", "sting"],
  ].flat(),
  balrog: [
    ["the-hunter", "barrow-wights", "goblins-of-the-misty-mountains", "hill-troll", "mordor-orcs", "ugluk", "grishnakh"],
    ["mordor-orcs-2", "the-reaver", "sarumans-staff", "palantir-of-orthanc", "nazguls-mantle", "flocks-of-crebain"],
    ["mordor-orcs-3", "cave-troll", "the-warrior", "morgul-blade", "black-breath", "saruman"],
  ].flat(),
};

/** @type {import("../../shell/guide/types.js").Step[]} */
const STEPS = [
  {
    id: "welcome",
    title: t("Welcome to the card table"),
    says: [
      t("You play **Gandalf** and the Free Peoples, against the **Balrog** and the Shadow. Each round you fight" +
        " over a **path** of the Fellowship’s journey and over a **battleground**. Whoever has more points at " +
        "the journey’s end wins."),
      t("We will play two rounds, in about five minutes. The cards and the Shadow follow a script, and a pink " +
        "ring shows you where to look or click."),
    ],
    look: "score",
    reply: ["cycle:ugluk", "cycle:grishnakh"],
  },
  {
    id: "opening",
    title: t("Your first hand"),
    says: [
      t("You have drawn seven cards and keep five. To **cycle** a card is to put it aside: it comes back when " +
        "your deck runs out and is reshuffled."),
      t("Point at any card to read it. On a touch screen, the first tap shows a card and the second chooses it."),
    ],
    task: t("Cycle the Mirror and the Lembas."),
    keys: ["cycle:mirror-of-galadriel", "cycle:lembas"],
    reply: ["play:the-reaver", "play:the-hunter", "to:path", "cycle:mordor-orcs"],
  },
  {
    id: "path",
    title: t("The path"),
    says: [
      t("A battleground and a path have opened, and each has done what its text says. On a path the Shadow " +
        "always attacks, and you defend."),
      t("The Hunter brings 1 attack, and the Ferry has 1 defense of its own. The bar under each location shows " +
        "who would win now: here a tie is enough for you."),
    ],
    look: "path",
  },
  {
    id: "battleground",
    title: t("The battleground"),
    says: [
      t("Only the factions whose emblems it shows may fight at a battleground. Minas Morgul can be attacked by " +
        "Wizards and Dúnedain, and you hold neither. Let it go: you cannot win everywhere."),
    ],
    look: "battleground",
  },
  {
    id: "reserve",
    title: t("Play a card, and pay"),
    says: [
      t("You and the Shadow take one action at a time. Every card that you play costs another, which you cycle."),
      t("A card in your **reserve** waits for a later round, and can then move out for free. The Elves will be " +
        "needed soon."),
    ],
    task: t("Play the High Elves to your reserve. Pay with the Axe."),
    keys: ["play:high-elves", "cycle:dwarven-axe"],
    reply: ["play:barrow-wights", "to:path", "cycle:flocks-of-crebain"],
  },
  {
    id: "defend",
    title: t("Defend the path"),
    says: [
      t("Now it is 2 against 1. Each attack that you leave unanswered on a path becomes **corruption**, a point" +
        " for the Shadow."),
      t("A character’s top right corner shows its strength on a path, and the numbers of the paths that it may " +
        "go to."),
    ],
    task: t("Click or drag Frodo to the path. Pay with Sam."),
    keys: ["play:frodo-baggins", "to:path", "cycle:sam-gamgee"],
    reply: ["pass"],
  },
  {
    id: "pass",
    title: t("Passing"),
    says: [
      t("You may **pass** when you hold at most two cards, or fewer than your opponent. Those two you keep for " +
        "the next round. When both have passed in a row, the combats are fought."),
    ],
    task: t("Pass, and watch the combats."),
    keys: ["pass"],
    reply: ["in-order"],
  },
  {
    id: "combat",
    title: t("What a combat costs"),
    says: [
      t("The Shadow kept Minas Morgul for 2 points, and you held the path for 1."),
      t("Attackers are always **eliminated**, for good. Defenders fall only as far as they are needed, and the " +
        "rest are cycled. Frodo was needed, but his own text spares him."),
    ],
    look: "score",
  },
  {
    id: "second-round",
    title: t("A new round"),
    says: [
      t("You have drawn three cards, and this time you start. Rivendell is under attack. Its text has given you" +
        " one more card, and makes you cycle one."),
    ],
    task: t("Cycle the Mithril Coat."),
    keys: ["cycle:mithril-coat"],
  },
  {
    id: "merry",
    title: t("Be there first"),
    says: [
      t("This path is worth 2 points. A strong defense may keep the Shadow from trying at all, since it loses " +
        "every card that it sends."),
    ],
    task: t("Play Merry to the path. Pay with Fatty Bolger."),
    keys: ["play:merry-brandybuck", "to:path", "cycle:fatty-bolger"],
    reply: ["play:hill-troll", "to:rivendell", "cycle:saruman"],
  },
  {
    id: "item",
    title: t("Items"),
    says: [
      t("An **item** goes on a character who is already in play. It adds its icons, and shares its wielder’s " +
        "fate."),
    ],
    task: t("Give Merry the Blade. Pay with Elrond."),
    keys: ["play:blade-of-westernesse", "cycle:elrond"],
    reply: ["play:goblins-of-the-misty-mountains", "to:rivendell", "cycle:black-breath"],
  },
  {
    id: "wait",
    title: t("Wait and see"),
    says: [
      t("You are winning in both places. Passing does not end your round: if the Shadow acts, you may act " +
        "again."),
    ],
    task: t("Pass for now."),
    keys: ["pass"],
    reply: ["play:cave-troll", "to:rivendell", "cycle:morgul-blade"],
  },
  {
    id: "move",
    title: t("Call on your reserve"),
    says: [
      t("Three attack against two: Rivendell would fall. But your Elves have waited since the last round, and a" +
        " **move** costs no card."),
    ],
    task: t("Move the High Elves to Rivendell."),
    keys: ["move:high-elves"],
    reply: ["use:the-reaver"],
  },
  {
    id: "forsake",
    title: t("Forsake"),
    says: [
      t("Some cards have an action of their own. The Reaver’s makes you **forsake** a card: eliminate one from " +
        "your hand, from your reserve, or unseen from the top of your deck."),
    ],
    task: t("Keep Strider: forsake the top card of your deck."),
    keys: ["forsake-top"],
  },
  {
    id: "fight",
    title: t("To battle"),
    says: [
      t("The Shadow has spent its strength. As the round’s starting player, you choose the order of the " +
        "combats."),
    ],
    task: t("Pass."),
    keys: ["pass"],
    reply: ["pass"],
  },
  {
    id: "order",
    title: t("Rivendell first"),
    says: [
      t("The order seldom matters. Rivendell’s own defense cancels two attacks, and the Elves must fall to stop" +
        " the third."),
    ],
    task: t("Fight them in the order shown."),
    keys: ["in-order"],
  },
  {
    id: "end",
    title: t("You lead, 5 to 2"),
    says: [
      t("That is the whole round. A lead of 10 wins at once; otherwise the score after the last path decides, " +
        "and a tie goes to the Shadow."),
      t("One thing more: a character’s icons in a white badge count only beside an army of its own faction. The" +
        " menu has all the rules and cards."),
    ],
    look: "score",
  },
];

/** @type {import("../../shell/guide/types.js").Lesson} */
export const LESSON = {
  title: t("Guided first game"),
  stored: "cardgame-lesson",
  options: { scenario: "fellowship" },
  seats: ["free", "shadow"],
  position: { chance: CHANCE },
  steps: STEPS,
};
