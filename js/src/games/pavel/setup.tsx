import type { Choices, HeroFace } from "../../generated/pavel";
import { Opening } from "../../kit/opening";
import { type Option, Options, usual } from "../../table/options";
import { SetupForm, type SetupProps, useChoices } from "../../table/setup";
import { useSetupDraft } from "../../table/setup-draft";
import { HeroCard } from "./cards";
import { Rules } from "./rules";

const GAME = "missions-in-pavel";
const MOST_ROUNDS = 70;

const HOUSE_RULES: Option[] = [
  [
    "variance",
    "A target may stray",
    [
      [true, "By 1 either way"],
      [false, "Not at all"],
    ],
  ],
  [
    "friendly_ai",
    "Friendly AI's ability",
    [
      ["reset", "Reset its stats"],
      ["any-stat", "Use any stat"],
    ],
  ],
];

/** A shared device reaches the Reader only if the game stops for it. */
const briefing = (hosted?: boolean): Option => {
  const values: Option[2] = [
    [true, "Wait for the Reader"],
    [false, "Go straight on"],
  ];
  return ["briefing", "Once Fate is rolled", hosted ? values.toReversed() : values];
};

export function Setup(props: SetupProps) {
  const choices = useChoices<Choices>(GAME);
  const options = [...HOUSE_RULES, briefing(props.hosted)];
  const draft = useSetupDraft(GAME, props.hosted);
  const chosen = { ...usual(options), ...draft.options };
  const rounds = String(chosen.rounds ?? "");
  if (!choices) return <Opening />;
  return (
    <SetupForm<HeroFace>
      {...props}
      game={GAME}
      draft={draft}
      choices={choices}
      seats={3}
      note="The first player is the first Reader. Group missions and Friend Challenges need three."
      options={{ ...chosen, rounds: rounds ? Number(rounds) : null }}
      drawCharacter={(face) => <HeroCard face={face} />}
    >
      <h2>How long a quest?</h2>
      <label class="switch">
        Rounds
        <input
          type="number"
          class="pavel-rounds"
          min={1}
          max={MOST_ROUNDS}
          placeholder="Players + 5"
          value={rounds}
          onInput={(event) => draft.setOptions({ ...chosen, rounds: event.currentTarget.value })}
        />
      </label>
      <p class="faded">
        Everyone reads one mission a round. The usual length has one visit from the Alchemist.
      </p>
      <Options title="House rules" options={options} chosen={chosen} onChange={draft.setOptions} />
      <h2>How to play</h2>
      <Rules />
    </SetupForm>
  );
}
