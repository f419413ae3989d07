/** The lesson's script: most of a round in defence of Dale. */
import { t } from "../../shell/index.js";

/** @type {import("../../shell/guide/types.js").Lesson} */
export const LESSON = {
  title: t("Guided first game"),
  stored: "five-armies-lesson",
  options: {},
  seats: ["free", "shadow"],
  position: {
    phase: "generals",
    armies: { v8: "2 orcs, wargs", v9: "", v2: "2 lake-men" },
    hands: { free: ["blow-the-horns-1", "rescue"] },
    chance: {
      "fate-tile": ["two"],
      "free-dice": ["muster", "muster-army", "character", "event", "will"],
      "shadow-dice": ["army", "army", "muster", "event", "eye", "character"],
      "dwarves-and-men-token": ["dwarf-veterans", "dwarf-regulars"],
      "free-roll": [5, 2, 6, 5, 2, 3, 6, 1, 4],
      "shadow-roll": [2, 3, 5, 1],
    },
  },
  steps: [
    {
      id: "welcome",
      title: t("Hold the valley"),
      says: [
        t("You lead the **Free Peoples**: Elves, Dwarves and Men, in green and blue. The **Shadow**, in red, pours in from the east."),
        t("Its vanguard already stands beside the **Ruins of Dale**. Point at anything, or tap it, to learn what it is."),
      ],
      look: "place-ruins-of-dale",
    },
    {
      id: "points",
      title: t("What the Shadow wants"),
      says: [t("Each Settlement is worth 2 points to the Shadow, and each Fortification 4. With **10 points** it wins.")],
      look: "points",
    },
    {
      id: "fate",
      title: t("Time is on your side"),
      says: [t("**Fate** advances every round, and brings Bilbo, Thorin, the Eagles and Beorn. If it reaches 15, you win.")],
      look: "fate",
    },
    {
      id: "general",
      title: t("Activate a General"),
      says: [
        t("Each round you activate up to three **Generals**. Each gives you his ability and a Leadership token."),
        t("But each also lets the Shadow draw a Fate tile, and it will look for a slow one."),
      ],
      task: t("Activate Thranduil, and nobody else."),
      keys: ["general:thranduil", "done"],
    },
    {
      id: "lead",
      title: t("Give an Army a leader"),
      says: [t("For each point of **Leadership**, an Army rolls one miss again.")],
      task: t("Give the token to the Army in Dale."),
      keys: ["lead:ruins-of-dale"],
      reply: ["lead:v8", "lead:bl1", "lead:bl2", "lead:bl3", "lead:bl5", "bats:broken-lands"],
    },
    {
      id: "dice",
      title: t("Dice are actions"),
      says: [t("Fate has moved by 2, and the **Action dice** are rolled. The sides take turns to spend one, and its face says what it can do.")],
      look: "dice-free",
    },
    {
      id: "archery",
      title: t("Loose arrows"),
      says: [t("Before a die you may use one activated General. Thranduil has your archers shoot from high ground, and the map shades what is **out of range**.")],
      task: t("Use Thranduil, pick Archery, and aim at the vanguard."),
      keys: ["general:thranduil", "do:1", "aim:v8"],
      reply: ["done"],
    },
    {
      id: "muster",
      title: t("Call up reinforcements"),
      says: [
        t("Two hits: the red drop counts **damage**. It kills nobody until there is more of it than units."),
        t("A **Muster** die flips face-down tokens in two regions, and the units on them appear."),
      ],
      task: t("Pick the Muster die, then flip the tokens in Dale and in the Camp."),
      keys: ["die:muster", "recruit:ruins-of-dale", "recruit:camp"],
      reply: ["die:eye", "goblins"],
    },
    {
      id: "move",
      title: t("March"),
      says: [t("A move is three clicks: die, Army, destination. An **Army** die could then move a second Army, or attack. Five units fit in a region.")],
      task: t("March the Lake-men into Dale, then click Done."),
      keys: ["die:muster-army", "army:v2", "to:ruins-of-dale", "done"],
      reply: ["die:army", "army:v8", "attack:ruins-of-dale", "maneuver:orcs"],
    },
    {
      id: "combat",
      title: t("The Orcs attack"),
      says: [
        t("Each side rolls a die for each point of strength, five at most, and hits on **5 or 6**."),
        t("More of your units favour ruins, so you have **Terrain Superiority** and drew a card."),
      ],
      look: "combat",
    },
    {
      id: "maneuver",
      title: t("Pick a maneuver"),
      says: [t("Both sides pick a card in secret. A unit’s **maneuver** turns one die black for each such unit, and works if a black die hits.")],
      task: t("You have three units of Lake-men: pick their maneuver."),
      keys: ["maneuver:lake-men"],
      reply: ["lose:orcs", "lose:orcs", "done"],
    },
    {
      id: "losses",
      title: t("Count the cost"),
      says: [t("The Shadow had more damage than units, and lost both its Orcs: each **loss** sheds 2 damage. Your four units can easily bear 1.")],
      task: t("Keep the damage, and all your units."),
      keys: ["done"],
      reply: ["cease"],
    },
    {
      id: "cards",
      title: t("Your cards"),
      says: [t("A card is played with an Event die, or a die that shows its icon. An Event card can instead be your card in a combat.")],
      look: "hand",
    },
    {
      id: "bilbo",
      title: t("Help arrives"),
      says: [t("Fate has reached Bilbo’s space, so a **Character** die can bring him in.")],
      task: t("Pick the Character die, then Bilbo, and put him in Dale."),
      keys: ["die:character", "enter:bilbo", "at:ruins-of-dale"],
    },
    {
      id: "end",
      title: t("Dale stands"),
      says: [t("The main host is still to come. Fords, slopes and walls make it hit only on a 6, so meet it there, and give ground slowly until Fate brings your heroes.")],
    },
  ],
};
