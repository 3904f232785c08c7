import type { Hero } from "../../generated/pavel";
import { Dialog } from "../../kit/dialog";

/** Both a Tavern card and an ability may ask these. */
const AIMING = ["PickRival", "PickStat"];

/** A heading, the kinds of prompt that it explains, and its words. */
const TOPICS: [string, string[], string][] = [
  [
    "The aim",
    [],
    "Have the most Glory after the last round. A tie goes to the most stat points left, then to the most Meditations, and is otherwise shared. Stats are a purse: what you spend stays spent until the Alchemist comes.",
  ],
  [
    "The Reader and the target",
    ["RollFate", "Briefing"],
    "In a round, everyone is the Reader for one stage. The Reader turns up a mission, rolls Fate and sits the mission out. On 1 to 3 it is easy and pays 1 Glory; on 4 to 6 it is hard and pays 2. Only the Reader learns the target.",
  ],
  [
    "Your turn: attempt or meditate",
    ["Turn"],
    "Spend points of the mission's stat. If they reach the target with your bonuses, you take the Glory, up to 2 points come back, and the stage is over. If not, they are all lost and the next player tries. Or spend one of your 3 Meditations to pass. With none left you must try, if only with 0 points.",
  ],
  [
    "Challenging a friend",
    ["Bid"],
    "Name anyone but the Reader. You both bid in secret, and you add 3 for Courage. Whoever reaches the target takes the Glory, with 1 more if the other did not. Everyone but the Reader and you two then faces a new mission, even if their turn was over.",
  ],
  [
    "Group missions",
    ["Vote", "Contribute", "LastGamble"],
    "All but the Reader vote on going. Those who go put in points in secret, and the sum meets the target. Success pays each of them 2 Glory, or 4 if hard. A party that falls short may add one die; if it still fails, each member loses 3 from every stat. Staying behind is free.",
  ],
  [
    "Soul-Types",
    [],
    "Your hero has a secret Soul-Type. When a mission names it, you add 3 to whatever you put in, and only you are told.",
  ],
  [
    "Tavern cards and gambling",
    AIMING,
    "A Reader keeps any Tavern cards that lie above the next mission. Play them on your turn, before you decide. Once a turn you may also stake up to 5 of your Glory on an even chance.",
  ],
  [
    "The Alchemist",
    ["Shop"],
    "Everyone regains a Meditation, up to 3, and shares 10 points among their stats, at most 5 to each. The sign above the table says when the next visit is.",
  ],
];

interface RulesProps {
  /** The kind of prompt to explain first. */
  topic?: string;
  heroes?: Hero[];
}

export function Rules({ topic = "", heroes }: RulesProps) {
  const explained = TOPICS.findIndex(([, prompts]) => prompts.includes(topic));
  const aboutAbility = topic !== "" && (explained < 0 || AIMING.includes(topic));
  return (
    <div class="pavel-rules">
      {TOPICS.map(([heading, , words], at) => (
        <details key={heading} open={at === (topic ? explained : 0)}>
          <summary>{heading}</summary>
          <p>{words}</p>
        </details>
      ))}
      {heroes && (
        <details open={aboutAbility}>
          <summary>Abilities at this table</summary>
          {heroes.map(({ card, ability }) => (
            <p key={card.id}>
              <b>
                {card.name}, {ability.name}.
              </b>{" "}
              {ability.text}
            </p>
          ))}
        </details>
      )}
      <p class="faded">
        Unofficial. Missions in Pavel is by chamitro. The missions, and the stats of five heroes,
        are stand-ins of our own.
      </p>
    </div>
  );
}

export function RulesDialog({ onClose, ...props }: RulesProps & { onClose: () => void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <Rules {...props} />
    </Dialog>
  );
}
