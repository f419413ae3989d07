/** The lesson on team play, from the seat of Gondor. */
import { t } from "../../../shell/index.js";

/** @type {import("../../../shell/guide/types.js").Lesson} */
export default {
  title: t("Lesson: team play"),
  stored: "wotr-lesson-teams",
  options: { players: 4 },
  seats: ["gondor", "rohan", "witch-king", "saruman"],
  position: {
    turn: 2,
    armies: { "druadan-forest": "rohan 2r" },
    hands: {
      gondor: ["athelas", "riders-of-theoden"],
      rohan: ["elven-rope", "guards-of-the-citadel"],
      "witch-king": ["olog-hai"],
      saruman: ["wormtongue"],
    },
    chance: {
      "free-character": ["elven-cloaks", "axe-and-bow"],
      "free-dice": ["muster-army", "muster", "character", "event"],
      "shadow-dice": ["muster", "muster", "army", "army", "event", "eye"],
    },
  },
  steps: [
    {
      id: "welcome",
      title: t("Two to a side"),
      says: [
        t("This lesson assumes the base game. You are **Gondor**, with the Elves. Your partner is **Rohan**, with " +
          "the North and the Dwarves. You share the dice and the Fellowship, but never see each other’s cards."),
        t("The crown marks the **leading player**, and changes hands every turn."),
      ],
      look: "seats",
      reply: ["draw:character"],
    },
    {
      id: "draw",
      title: t("One card each"),
      says: [t("After the first turn, each partner draws one card, from either deck, and holds four at most.")],
      task: t("Draw a Character card."),
      keys: ["draw:character"],
      reply: ["draw:strategy", "draw:strategy", "exchange"],
    },
    {
      id: "exchange",
      title: t("The blind exchange"),
      says: [
        t("A banner on a card says whose **event** it is. Riders of Théoden is Rohan’s: you could use only its " +
          "Combat effect."),
        t("Your partner offers a swap. Neither of you may say which card is coming."),
      ],
      task: t("Agree to swap."),
      keys: ["exchange"],
      reply: ["give:guards-of-the-citadel"],
    },
    {
      id: "give",
      title: t("A card for Rohan"),
      says: [t("Your partner has chosen. You learn what it is only after you have chosen too.")],
      task: t("Give Riders of Théoden."),
      keys: ["give:riders-of-theoden"],
      reply: ["decline", "done", "hunt:1"],
    },
    {
      id: "order",
      title: t("Who acts"),
      says: [
        t("Rohan, who leads, has answered for the Fellowship. Now the partners take their team’s actions in " +
          "turn, and the one who does **not** lead begins. The arrow shows who is next."),
      ],
      look: "seats",
    },
    {
      id: "march",
      title: t("Your own nations only"),
      says: [
        t("You move, recruit and rouse only your own nations. Your partner’s Armies are paler. Point " +
          "at a seat to pick out all that it commands."),
      ],
      task: t("March from Minas Tirith to the Riders in the Drúadan Forest."),
      keys: ["die:muster-army", "army:minas-tirith", "to:druadan-forest", "done"],
    },
    {
      id: "unite",
      title: t("A mixed Army"),
      says: [
        t("Partners whose units meet may form one Army if both agree. Whoever has **more units** in it commands " +
          "it, and plays its Combat cards."),
      ],
      task: t("Form one Army."),
      keys: ["unite"],
      reply: ["unite", "die:muster", "advance:sauron", "die:muster", "advance:rohan", "die:muster", "advance:isengard"],
    },
    {
      id: "end",
      title: t("Under Gondor’s banner"),
      says: [
        t("The Army flies your banner. The other three have each taken an action, and it is your turn again."),
        t("A team wins or loses together; the partner with the better count of Cities and Strongholds is its " +
          "**individual winner**. With three players, one has all the Free Peoples, but may not use a nation " +
          "twice running."),
      ],
    },
  ],
};
