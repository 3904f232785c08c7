import { useAsk } from "../kit/kernel";
import { type Plan, Setup } from "../lore/setup";
import { Page } from "./bar";
import { goInstead } from "./route";

export function NewGame({ hosted }: { hosted: boolean }) {
  const ask = useAsk();

  async function start(plan: Plan) {
    const name = await ask<string>(hosted ? "library.host" : "library.begin", { plan });
    if (name) goInstead(`${hosted ? "table" : "game"}/${name}`);
  }

  return (
    <Page title={hosted ? "Host a table" : "New game"}>
      <Setup hosted={hosted} onStart={start} />
    </Page>
  );
}
