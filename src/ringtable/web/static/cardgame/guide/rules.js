/** The rules, in our own words. */
import { chapter, topic } from "../../shell/guide/index.js";
import { t } from "../../shell/index.js";

export const CHAPTERS = [
  chapter("start", t("In one minute"), [
    topic("winning", t("How to win"), [
      t("The **Free Peoples** and the **Shadow** race for points. A side that is 10 ahead when a round’s " +
        "combats are over wins there and then."),
      t("Otherwise the game ends with the round of the last path. Unused Ring tokens are added, the higher " +
        "score wins, and a **tie** goes to the Shadow."),
      t("Both sides score the battlegrounds that they win. The Free Peoples also score the paths that they " +
        "hold, and the Shadow scores corruption."),
    ]),
    topic("round", t("A round"), [
      t("**Locations.** A battleground opens, from the deck of the starting player’s side, and then a path with" +
        " the next number. Each does what its text says."),
      t("**Actions.** Players take one action each, round and round, until all have passed in a row."),
      t("**Combat.** Every active location is fought over, even an empty one, in the order that the starting " +
        "player likes."),
      t("**Draw step.** If no one has won, everyone draws, and the next player in turn starts the new round."),
    ]),
    topic("reading", t("Reading a card"), [
      t("The emblem beside the name is its **faction**. On the left are its **attack** (a red sword) and " +
        "**defense** (a blue shield), for battlegrounds. Those in a white badge need an army’s support."),
      t("On the right is its strength on a path: footprints defend, skulls attack. Under it are the numbers of " +
        "the paths that it may go to, in gold if the present path is among them."),
      t("In a card’s text, what stands before an arrow is the price of what follows it."),
    ]),
  ]),
  chapter("actions", t("Taking actions"), [
    topic("playing", t("Playing a card"), [
      t("Put the card in its place, cycle another from your hand as its **cost**, and then follow its text. If " +
        "it was your last card, forsake one instead."),
      t("When a text lets you play from cards that you look at, one of those that you cycle pays for it."),
      t("No character or item can be played twice in one round."),
    ]),
    topic("kinds", t("Armies, characters and events"), [
      t("An **army** goes to your reserve, or to a battleground that shows its faction."),
      t("A **character** may do the same, or go to the path if it has that path’s number."),
      t("An **event** does what it says and is eliminated."),
    ]),
    topic("items", t("Items"), [
      t("An item needs a **wielder** that it names, already in play; a partner’s character will do. It adds its" +
        " icons, goes wherever the wielder goes, and is cycled or eliminated with it."),
      t("It never changes hands. A character holds one **weapon** at most."),
    ]),
    topic("reserve", t("Reserve and moving"), [
      t("Cards in **reserve** stay from round to round, and their texts for the reserve work at once."),
      t("To **move** one to a location that admits it is an action, with no cost. A card that came this round, " +
        "marked with an hourglass, must wait."),
    ]),
    topic("other-actions", t("The other actions"), [
      t("**Use** the action written on one of your cards in play."),
      t("**Cycle** one card from your hand, which can buy time."),
      t("**Winnow:** give up two cards of your hand for good, and draw one."),
      t("Use your **Ring token**, as the scenario says."),
    ]),
    topic("passing", t("Passing"), [
      t("You may **pass** if your hand is within your **carryover** limit, which is 2 unless a card raises it, " +
        "or if every opponent holds more than you. You may still act later, if someone else does."),
      t("Before the combats, whoever is over the limit cycles down to it."),
    ]),
  ]),
  chapter("combat", t("Combats"), [
    topic("losses", t("Who wins, and who falls"), [
      t("The attackers win only with more attack than all the defense there. Win or lose, every attacking card " +
        "is eliminated."),
      t("The location’s own defense and its **tokens** cancel attack for free. For the rest, the defenders pick" +
        " **losses** until enough is cancelled. Their other cards there are cycled."),
      t("If partners disagree about the losses, the attackers pick them."),
    ]),
    topic("paths", t("On a path"), [
      t("The Shadow attacks and the Free Peoples defend. If they hold, the path’s points are theirs. If not, " +
        "each attack left over is one **corruption**."),
      t("Some cards lead on to a **new path** in mid-round. The old one is fought at once, and the new one at " +
        "the round’s end. No path is walked twice."),
    ]),
    topic("battlegrounds", t("On a battleground"), [
      t("The side that it belongs to defends it. The winner takes it, with its points."),
      t("A card may **reactivate** one that has been scored: its points are at stake again, and its text " +
        "happens again. If the attackers had taken it, its own defense no longer counts."),
    ]),
    topic("support", t("Support"), [
      t("A character’s **leadership**, the icons in a white badge, counts only with an army of its faction at " +
        "the same battleground. Each army supports one character; the table pairs them to your best advantage."),
    ]),
  ]),
  chapter("piles", t("Your piles"), [
    topic("cycle", t("Cycle"), [
      t("A cycled card waits in your **cycle pile**, which becomes your new deck as soon as the old one is " +
        "empty."),
      t("If you must cycle from an empty hand, you forsake instead."),
    ]),
    topic("eliminate", t("Eliminate and forsake"), [
      t("An **eliminated** card never returns."),
      t("To **forsake** is to eliminate a card of your choice: from your hand, from your reserve (an item alone" +
        " will do), or blind from the top of your deck."),
    ]),
    topic("secrets", t("Who sees what"), [
      t("Everyone sees the cards in play and the size of each pile. Only you may look through your own piles; " +
        "not even a partner sees your hand. A card that you **fetch** is shown to all."),
    ]),
  ]),
  chapter("scenarios", t("Scenarios"), [
    topic("trilogy", t("Trilogy"), [
      t("Four decks take turns: Frodo, the Witch-king, Aragorn, Saruman. With two or three people, someone " +
        "holds both decks of a side, and they stay apart in every way."),
      t("Each begins with seven cards and cycles two. Between rounds a Free Peoples deck draws 3, and a Shadow " +
        "deck 4."),
      t("The **Ring token** draws 2 cards, once a game. Kept to the end, it is a point."),
    ]),
    topic("duel", t("Duel"), [
      t("Gandalf has all the Free Peoples’ cards and draws 4; the Witch-king has all the Shadow’s and draws 6. " +
        "Their first hands are that size too."),
      t("Their **Ring token** works once a round: draw 3, eliminate 1, cycle 1. What a text asks of “each " +
        "player” of a side, they do twice. A tied path scores for no one."),
      t("With three people, the Shadow’s two decks play as in the Trilogy. Gandalf draws 6 and acts after each " +
        "of them."),
    ]),
    topic("fellowship", t("The Fellowship of the Ring"), [
      t("A short game for two, with 30 cards each and no Ring tokens. It ends with path 6. The Balrog starts " +
        "and draws 4; Gandalf draws 3."),
      t("The battlegrounds come in a fixed order: Minas Morgul, Rivendell, Moria, Lórien with Dol Guldur, " +
        "Orthanc, Morannon."),
    ]),
  ]),
];
