/** The turn, its dice and its cards (chapters IV and V). */
import { chapter, topic } from "../../../shell/guide/index.js";
import { t } from "../../../shell/index.js";

export default [
  chapter("turn", t("The turn"), [
    topic("phases", t("The six phases"), [
      t("**1. Draw.** Both sides get their dice back and draw a card from each of their two decks."),
      t("**2. Fellowship.** The Free Peoples may declare the Fellowship, enter Mordor from its gates, and " +
        "change the Guide."),
      t("**3. Hunt allocation.** The Shadow sets dice aside in the Hunt Box."),
      t("**4. Roll.** All other dice are rolled. Every Eye joins the Hunt Box."),
      t("**5. Actions.** The sides spend one die each in turn, the Free Peoples first, until no die is " +
        "left."),
      t("**6. Victory check.** Victory points are counted only now."),
    ]),
    topic("allocation", t("Dice in the Hunt Box"), [
      t("The Shadow may allocate one die for each Companion in the Fellowship, and one even if none is " +
        "left. The Ring-bearers do not count."),
      t("If the last turn ended with a Free Peoples die in the Hunt Box, the Shadow must allocate at least " +
        "one."),
      t("Dice in the Hunt Box give no action this turn."),
    ]),
    topic("passing", t("Passing and skipping"), [
      t("With fewer unused dice than your opponent, you may **pass**: you keep your dice and act again " +
        "after their next action."),
      t("You may always spend a die on nothing. Once one side is out of dice, the other plays the rest in a" +
        " row."),
    ]),
    topic("more-dice", t("Gaining and losing dice"), [
      t("Aragorn and Gandalf the White each bring the Free Peoples a die, for 6 at most. Each of the three " +
        "Minions brings the Shadow one, for 10 at most."),
      t("The die arrives next turn. If the character falls, it is gone from the next turn on."),
    ]),
    topic("elven-rings", t("Elven Rings"), [
      t("Just before you act, a Ring turns one of your unused dice to another face. It costs no action, and" +
        " you need not spend that die next."),
      t("A Ring used by the Free Peoples goes to the Shadow; used by the Shadow, it is gone. Each side may " +
        "use one a turn."),
      t("It cannot make a Will of the West or unmake an Eye. It can make an Eye, which goes straight to the" +
        " Hunt Box."),
    ]),
  ]),
  chapter("cards", t("Event cards"), [
    topic("hand", t("Decks and hand"), [
      t("Each side has two decks of 24: Character cards are mostly about the Ring and the heroes, Strategy " +
        "cards about war and politics."),
      t("The hand limit is 6. Whenever you are over it, choose what to discard at once, face down."),
      t("Discards are never reshuffled: an empty deck stays empty."),
    ]),
    topic("playing-cards", t("Playing an event"), [
      t("Pay with an Event die, or with a die that matches the card’s icon: Character, Army or Muster."),
      t("Its condition must hold. Then do as much of the card as can be done, even if that is nothing. A " +
        "card overrides only the rules that it names."),
      t("Each card also has a Combat half. You get one half or the other, never both."),
      t("When a card destroys an Army outside a battle, its Free Peoples Leaders fall too. Nazgûl and " +
        "characters survive unless the card says more."),
    ]),
    topic("table-cards", t("Cards on the table"), [
      t("Some cards stay on the table and keep working. Such a card goes when its text says so, or as soon " +
        "as the condition for playing it fails."),
      t("If removing one costs a die, that is the whole action."),
    ]),
  ]),
];
