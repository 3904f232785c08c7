import { useState } from "preact/hooks";
import { type Option, Options, usual } from "../table/options";
import { type Choices, Opening, SetupForm, type SetupProps, useChoices } from "../table/setup";
import { StandIns } from "./guide";

const GAME = "arthurs-realm";
const OPTIONS: Option[] = [
  [
    "mode",
    "Game",
    [
      ["full", "Full"],
      ["basic", "Basic: fewer cards"],
    ],
  ],
  ["chapters", "Chapters, at most", [8, 1, 2, 4, 6, 12, 20].map((count) => [count, `${count}`])],
  [
    "tom_thumb",
    "Tom Thumb",
    [
      [true, "Plays"],
      [false, "Stays in the box"],
    ],
  ],
];

export function Setup(props: SetupProps) {
  const choices = useChoices<Choices & { stand_ins: string[] }>(GAME);
  const [options, setOptions] = useState(usual(OPTIONS));
  if (!choices) return <Opening />;
  return (
    <SetupForm
      {...props}
      game={GAME}
      choices={choices}
      options={options}
      note="The teams alternate: the first, third and fifth players are Loyals, and the others Usurpers."
    >
      <Options title="The tale" options={OPTIONS} chosen={options} onChange={setOptions} open />
      <div class="panel">
        <StandIns parts={choices.stand_ins} />
      </div>
    </SetupForm>
  );
}
