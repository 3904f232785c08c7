import "./setup.css";
import { useMemo, useState } from "preact/hooks";
import type { Choices, ListedDeck, View } from "../../generated/lorcana";
import type { Plan } from "../../generated/shared";
import { Opening } from "../../kit/opening";
import { type Option, Options, usual } from "../../table/options";
import { SetupForm, type SetupProps, usePackChoices } from "../../table/setup";
import { useSetupDraft } from "../../table/setup-draft";
import { Card, CardBack } from "./card";
import { kept, packOf } from "./kept";

interface Variant {
  title: string;
  blurb: string;
  players: [fewest: number, most: number];
  /** What everyone plays with, if nobody chooses. */
  dealt?: string;
  options: Option[];
}

const EMPTY_DECK: Option = [
  "current_rules",
  "An empty deck loses",
  [
    [false, "When you must draw"],
    [true, "As your turn ends"],
  ],
];

const VARIANTS: Record<View["variant"], Variant> = {
  standard: {
    title: "Standard",
    blurb: "First to 20 lore. 2 to 4 players.",
    players: [2, 4],
    options: [EMPTY_DECK],
  },
  "pack-rush": {
    title: "Pack Rush",
    blurb: "Two boosters each, and first to 15.",
    players: [2, 4],
    dealt: "Two random boosters",
    options: [],
  },
  gateway: {
    title: "Gateway",
    blurb: "Small, simple decks for two beginners.",
    players: [2, 2],
    dealt: "A Gateway deck",
    options: [
      ["gateway_packs", "Card packs added", [0, 1, 2, 3, 4].map((n) => [n, String(n || "None")])],
      [
        "first_game",
        "The decks are",
        [
          [false, "Shuffled"],
          [true, "In first-game order"],
        ],
      ],
    ],
  },
  quest: {
    title: "Illumineer's Quest",
    blurb: "1 to 4 together against the villain.",
    players: [1, 4],
    options: [
      [
        "difficulty",
        "Difficulty",
        ["Easy", "Medium", "Hard", "Extreme"].map((word) => [word.toLowerCase(), word]),
      ],
      EMPTY_DECK,
    ],
  },
};

export function Setup({ onStart, hosted }: SetupProps) {
  const [own] = useState(() => kept().decks);
  const pack = useMemo(() => packOf(own), [own]);
  const { answer: choices, refused } = usePackChoices<Choices>("lorcana", pack);
  const draft = useSetupDraft("lorcana", hosted);
  if (!choices) return <Opening />;

  // A hosted table has no players yet, so there each deck goes with a chair.
  const { variant: wanted, chairs, ...rules } = draft.options;
  const name = (Object.keys(VARIANTS).find((each) => each === wanted) ??
    "standard") as View["variant"];
  const variant = VARIANTS[name];
  const [fewest_players, most_players] = variant.players;
  const options = { ...usual(variant.options), ...rules };
  const chairPicks = Array.from({ length: most_players }, (_, seat) =>
    Array.isArray(chairs) ? String(chairs[seat]) : "",
  );
  const deckOf = (pick: string, seat: number) =>
    choices.decks.find((deck) => deck.name === pick) ?? choices.decks[seat % choices.decks.length];
  const picker = (seat: number, pick: string, onChange: (deck: string) => void) => (
    <DeckPicker
      {...{ seat, onChange, decks: choices.decks, deck: deckOf(pick, seat), dealt: variant.dealt }}
    />
  );

  function start(plan: Plan, picks: string[]) {
    if (variant.dealt) return onStart(plan);
    const decks = (hosted ? chairPicks : picks).map((pick, seat) => deckOf(pick, seat)?.name);
    const used = refused ? [] : own.filter((deck) => decks.includes(deck.name));
    return onStart({ ...plan, options: { ...plan.options, decks }, pack: packOf(used) });
  }

  return (
    <div class="lorcana-setup">
      <SetupForm
        game="lorcana"
        draft={draft}
        picks={choices.decks.map((deck) => deck.name)}
        choices={{ ...choices, fewest_players, most_players }}
        hosted={hosted}
        refused={refused && "decks"}
        seats={2}
        note={
          name === "quest"
            ? "The villain goes first, and then you all share a turn."
            : "A player picked at random chooses who starts."
        }
        options={{ ...options, variant: name }}
        seatExtra={picker}
        onStart={start}
      >
        <h2>Which game?</h2>
        <div class="lorcana-variants" role="radiogroup" aria-label="Variant">
          {Object.entries(VARIANTS).map(([each, { title, blurb }]) => (
            <label key={each} class="panel">
              <input
                type="radio"
                name="variant"
                checked={each === name}
                onChange={() => draft.setOptions({ variant: each, chairs })}
              />
              <b>{title}</b>
              <span>{blurb}</span>
            </label>
          ))}
        </div>
        {hosted && !variant.dealt && (
          <>
            <h2>Each seat's deck</h2>
            <div class="party">
              {chairPicks.map((pick, seat) => (
                <div key={seat} class="party-seat panel" data-seat={seat}>
                  {picker(seat, pick, (deck) =>
                    draft.setOptions({ ...draft.options, chairs: chairPicks.with(seat, deck) }),
                  )}
                </div>
              ))}
            </div>
          </>
        )}
        {variant.options.length > 0 && (
          <Options
            title="Options"
            options={variant.options}
            chosen={options}
            onChange={(rules) => draft.setOptions({ ...rules, variant: name, chairs })}
            open={name !== "standard"}
          />
        )}
        <p class="faded">
          Lorcana is published by Ravensburger, and this table is unofficial. The starter decks are
          stand-ins of our own invention. <a href="#/lorcana/deck">Bring your own deck</a> to play
          with real cards.
        </p>
      </SetupForm>
    </div>
  );
}

interface DeckPickerProps {
  seat: number;
  decks: ListedDeck[];
  deck?: ListedDeck;
  dealt?: string;
  onChange: (name: string) => void;
}

function DeckPicker({ seat, decks, deck, dealt, onChange }: DeckPickerProps) {
  if (dealt || !deck) {
    return (
      <div class="lorcana-pick">
        <CardBack />
        <span>{dealt}</span>
      </div>
    );
  }
  return (
    <div class="lorcana-pick">
      <Card face={deck.cover} />
      <div>
        <select
          aria-label={`Player ${seat + 1}'s deck`}
          value={deck.name}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {decks.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <small class="faded">
          {deck.size} cards: {deck.inks.join(", ")}.
          {deck.manual > 0 && ` ${deck.manual} with text to carry out by hand, which bots skip.`}
        </small>
      </div>
    </div>
  );
}
