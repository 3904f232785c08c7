import { useEffect, useState } from "preact/hooks";
import { gameCalled } from "../games";
import type { PastGames } from "../generated/shared";
import { Careers } from "../kit/careers";
import { useAsk } from "../kit/kernel";
import { AT_A_TIME, Games } from "./library";
import { DeadEnd, Page } from "./page";

/** The finished games of one kind, and who has won them. */
export function History({ name }: { name: string }) {
  const ask = useAsk();
  const game = gameCalled(name);
  const [past, setPast] = useState<PastGames>();
  const [most, setMost] = useState(AT_A_TIME);
  const list = () => game && ask("library.history", { game: name }).then(setPast);
  useEffect(() => void list(), [name]);
  if (!game) return <DeadEnd title="No such game">There is no game called {name}.</DeadEnd>;
  return (
    <Page title="History">
      <div class="app-sheet library">
        <h1>{game.title}</h1>
        {past?.games.length === 0 && (
          <p class="panel">
            No finished games yet. <a href={`#/play/${name}`}>Start one</a>.
          </p>
        )}
        <Careers
          by="player"
          headings={["plays", "wins", "share won"]}
          rows={(past?.careers ?? []).map(({ name, plays, wins }) => [
            name,
            plays,
            wins,
            `${Math.round((100 * wins) / plays)}%`,
          ])}
        />
        {past?.games.some((each) => each.damaged) && (
          <p class="faded">These figures leave out the games marked as damaged.</p>
        )}
        <Games games={past?.games ?? []} most={most} onMore={setMost} onDeleted={list} />
      </div>
    </Page>
  );
}
