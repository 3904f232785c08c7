import { gameCalled } from "../games";
import type { Plan } from "../generated/shared";
import { useAsk } from "../kit/kernel";
import { goInstead, notePlace } from "../kit/route";
import { DeadEnd, Page } from "./page";

export function NewGame({ name, hosted }: { name: string; hosted: boolean }) {
  const ask = useAsk();
  const game = gameCalled(name);
  if (!game) return <DeadEnd title="No such game">There is no game called {name}.</DeadEnd>;

  async function start(plan: Plan) {
    const stillHere = notePlace();
    const table = await ask(hosted ? "library.host" : "library.begin", { plan });
    // Someone who has gone elsewhere meanwhile finds it under Continue.
    if (table && stillHere()) goInstead(`${hosted ? "table" : "game"}/${table}`);
    return Boolean(table);
  }

  return (
    <Page title={`${hosted ? "Host" : "Play"} ${game.title}`}>
      <game.Setup hosted={hosted} onStart={start} />
    </Page>
  );
}
