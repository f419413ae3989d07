/** The lesson on factions. What the coach says of the dice must agree with `chance`. */
import { t } from "../../../shell/index.js";

/** @type {import("../../../shell/guide/types.js").Lesson} */
export default {
  title: t("Lesson: factions"),
  stored: "wotr-lesson-factions",
  options: { warriors: true },
  seats: ["free", "shadow"],
  position: {
    turn: 4,
    armies: { orthanc: "isengard 3r, saruman", fangorn: "meriadoc" },
    at_war: ["isengard"],
    fellowship: { region: "dimrill-dale" },
    dice: { free: ["muster", "faction-recruit", "character", "event"], shadow: ["muster", "army", "event", "muster"] },
    hunt_box: { shadow: 3 },
    hands: { free: ["athelas", "march-of-the-ents", "wraiths-of-fear"] },
    warriors: { figures: { eagles: { "eagles-eyrie": 2 } }, extra: { ents: 2 } },
    // The Ents' call, the Riders' roll and re-roll, and the attack on Orthanc.
    chance: { "free-roll": [[4, 2, 5], [1, 3], [2], [5, 1, 3]].flat(), "shadow-roll": [2, 3] },
  },
  steps: [
    {
      id: "welcome",
      title: t("Allies in the wings"),
      says: [
        t("This lesson assumes the base game. Warriors of Middle-earth gives each side three **factions**, which " +
          "are not units and fight only through cards."),
        t("Each waits for its own **condition**. Point at one, or tap it, to read its card. Your Eagles are in " +
          "play already, and the Ents show a ✓."),
      ],
      look: "factions",
    },
    {
      id: "summon",
      title: t("The Ents wake"),
      says: [
        t("Saruman is in play and Merry is in Fangorn, so a **Muster** die can bring in the Ents. They start " +
          "with two figures, and earlier cards have added two more."),
      ],
      task: t("Pick the Muster die and bring in the Ents."),
      keys: ["die:muster", "summon:ents"],
      reply: ["die:muster", "summon:dunlendings"],
    },
    {
      id: "die",
      title: t("The faction die"),
      says: [
        t("Saruman has answered with the Dunlendings."),
        t("A side that begins a turn with a faction in play rolls one more die. Yours is the green one. It " +
          "recruits factions, or plays or draws their cards, and does nothing else."),
      ],
      task: t("Recruit an Ent with the green die."),
      keys: ["die:faction-recruit", "reinforce:ents"],
      reply: ["die:army", "army:orthanc", "attack:fords-of-isen"],
    },
    {
      id: "call",
      title: t("A call to battle"),
      says: [
        t("Isengard attacks the Fords, next to Fangorn. A faction that is near enough can be **called** in " +
          "place of a Combat card."),
        t("A call costs no card from your hand, and face down it looks like any other."),
      ],
      task: t("Call the Ents to strike first."),
      keys: ["card:with-doom-we-come"],
      reply: ["cease"],
    },
    {
      id: "march",
      title: t("The third deck"),
      says: [
        t("That cost one Ent and felled two Orcs, and the attack has stopped."),
        t("You draw a **faction card** every turn, and hold four of them beside your six others. They have no " +
          "Combat effect. Play one with the faction die, an Event die or the die in its corner."),
      ],
      task: t("Play March of the Ents with the Character die."),
      keys: ["die:character", "card:march-of-the-ents"],
    },
    {
      id: "chain",
      title: t("The chain of Ents"),
      says: [
        t("Ents leave their **Entwood** one to a region, in an unbroken chain. They reach whatever is on or " +
          "beside it."),
      ],
      task: t("Send an Ent to the Fords of Isen."),
      keys: ["to:fords-of-isen"],
    },
    {
      id: "orthanc",
      title: t("To Isengard!"),
      says: [t("An attack spends an Ent in the Entwood and rolls three dice that hit on 4+. Walls do not help, and no one strikes back.")],
      task: t("Attack Orthanc, then finish."),
      keys: ["attack:orthanc", "done"],
    },
    {
      id: "end",
      title: t("Saruman has fallen"),
      says: [
        t("Your factions are strong but few: each has eight figures, and one that is spent never returns. The " +
          "Shadow’s come back, and march along with its Armies."),
        t("Keep a Companion in Fangorn, or the Ents are gone for good. Every faction’s card says what ends it."),
      ],
    },
  ],
};
