import { Dialog } from "../../kit/dialog";

export const KEYWORDS: Record<string, string> = {
  Adventurous: "Never challenges, and has to quest if it can.",
  Alert: "Can challenge Evasive characters.",
  Bodyguard: "May arrive exerted. Challengers must pick it before your other characters.",
  Boost: "Once a turn, pay this much to tuck your deck's top card under it.",
  Challenger: "This much stronger when it makes the challenge.",
  Evasive: "Out of reach of challengers that are neither Evasive nor Alert.",
  Reckless: "Never quests, and has to challenge if it can.",
  Resist: "Each blow does this much less damage to it.",
  Rush: "Can challenge while it is still drying.",
  Shift: "Pay this instead, and lay it over your character of the same name.",
  "Sing Together": "Several characters whose costs add up to this can sing it.",
  Singer: "Sings as if it cost this much.",
  Support: "When it quests, it may lend its Strength to another character for the turn.",
  Vanish: "Banished once an opponent's action has chosen it.",
  Ward: "Opponents' effects cannot choose it. Challenges still can.",
};

/** Only imported cards have these, so they are explained on the card alone. */
export const SHIFTS = {
  "Combo Shift": "As Shift, onto a character of one or both of its names.",
  "Duo Shift": "As Shift, onto a character of each of its names.",
  "Potato Shift": "As Shift, onto your item named Potato.",
  Temporary: "As Shift, but the card returns to your hand as the turn ends.",
  "Universal Shift": "As Shift, onto any of your characters.",
};

const TURN = {
  Begin: "Your cards and ink become ready, your locations give lore, and you draw a card.",
  Ink: "Once a turn, a card with a gold ring round its cost can become ink.",
  Play: "Exert as much ink as the card costs. A new character dries until your next turn.",
  Quest: "Exert a dry character and gain its lore.",
  Challenge:
    "Exert a dry character against an exerted rival or a location. Both deal their Strength. " +
    "Damage stays, and banishes a card when it reaches its Willpower.",
  Sing: "Instead of paying for a song, exert a dry character that costs at least as much.",
  Move: "Pay a location's move cost to take a character there.",
  Win:
    "Be first to the end of the lore track, or be the last one in the game. Against the villain, " +
    "all of you must be at the end at once, and you lose if anyone runs out of cards.",
};

function Terms({ terms }: { terms: Record<string, string> }) {
  return (
    <dl class="lorcana-terms">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Reference({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <Terms terms={TURN} />
      <h3>Keywords</h3>
      <Terms terms={KEYWORDS} />
      <p class="faded">
        Lorcana is published by Ravensburger. This table is unofficial, and has none of its cards
        until you bring your own. A hand on a card marks text that you carry out yourself.
      </p>
    </Dialog>
  );
}
