import emblem from "icon:stone-pile";
import { Opening } from "../../kit/opening";
import type { Manifest } from "../../table/manifest";
import { SetupForm, type SetupProps, useChoices } from "../../table/setup";
import { useSetupDraft } from "../../table/setup-draft";
import { NimTable, StillTable } from "./table";

function Setup(props: SetupProps) {
  const [choices, draft] = [useChoices("nim"), useSetupDraft("nim", props.hosted)];
  if (!choices) return <Opening />;
  return (
    <SetupForm {...props} {...{ choices, draft }} game="nim" options={{}} note="Take turns.">
      {null}
    </SetupForm>
  );
}

export const nim: Manifest = {
  name: "nim",
  title: "Nim",
  blurb: "Take the last pebble. 2 players.",
  emblem,
  Setup,
  Table: NimTable,
  Still: StillTable,
};
