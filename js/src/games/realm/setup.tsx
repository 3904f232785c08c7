import type { Choices, Side } from "../../generated/realm";
import { useBusy } from "../../kit/busy";
import { Opening } from "../../kit/opening";
import { useStorage } from "../../kit/storage";
import { Corrections } from "../../packs/corrections";
import { type Option, Options, usual } from "../../table/options";
import { SetupForm, type SetupProps, usePackChoices } from "../../table/setup";
import { useSetupDraft } from "../../table/setup-draft";
import { StandIns } from "./guide";
import { ownPack } from "./own-pack";
import { Arms, GAME, TEAMS } from "./symbols";

const CHAPTERS = [1, 2, 4, 6, 8, 12, 20];

const optionsFor = (chapters: number): Option[] => [
  [
    "mode",
    "Game",
    [
      ["full", "Full"],
      ["basic", "Basic: fewer cards"],
    ],
  ],
  ["chapters", "Chapters, at most", [...new Set([chapters, ...CHAPTERS])].map((n) => [n, `${n}`])],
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
  useStorage();
  const kept = ownPack.get();
  const [uploading, whileChecking] = useBusy();
  const draft = useSetupDraft(GAME, props.hosted);
  const {
    answer: choices,
    checking,
    refused,
  } = usePackChoices<Choices>(GAME, kept?.tables ?? null);
  if (!choices) return <Opening />;
  const own = refused ? null : kept;
  const offered = optionsFor(choices.chapters);
  const options = { ...usual(offered), ...draft.options };
  return (
    <SetupForm
      {...props}
      {...{ draft, choices, options }}
      pack={own?.tables}
      refused={refused && "tables"}
      checkingPack={uploading || checking}
      game={GAME}
      note="The two teams take the seats by turns."
      seatExtra={(seat) => <Team side={seat % 2 ? "usurper" : "loyal"} />}
    >
      <Options
        title="The tale"
        options={offered}
        chosen={options}
        onChange={draft.setOptions}
        open
      />
      <div class="panel">
        <StandIns parts={choices.stand_ins} />
        <Corrections game={GAME} stored={ownPack} {...{ own, whileChecking }} />
      </div>
    </SetupForm>
  );
}

const Team = ({ side }: { side: Side }) => (
  <b class="realm-seat">
    <span aria-hidden="true">
      <Arms side={side} />
    </span>
    {TEAMS[side]}
  </b>
);
